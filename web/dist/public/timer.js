"use strict";(()=>{self.addEventListener("message",({data:e,ports:[s]})=>setTimeout(()=>s?.postMessage(null),e));})();
