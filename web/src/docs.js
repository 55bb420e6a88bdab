/** @type {(options: object) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

startSwaggerUi({
  url: "openapi.yaml",
  dom_id: "#swagger-ui",
  layout: "BaseLayout",
  tryItOutEnabled: true,
  // The default sends the spec's address to an online validator.
  validatorUrl: null,
});
