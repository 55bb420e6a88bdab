"use strict";(()=>{SwaggerUIBundle({url:"openapi.yaml",dom_id:"#swagger-ui",layout:"BaseLayout",tryItOutEnabled:!0,validatorUrl:null});})();
