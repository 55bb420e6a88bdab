/** Swagger UI's own script defines this. */
declare function SwaggerUIBundle(options: object): void;

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#swagger-ui",
  layout: "BaseLayout",
  tryItOutEnabled: true,
  // The default sends the spec's address to an online validator.
  validatorUrl: null,
});
