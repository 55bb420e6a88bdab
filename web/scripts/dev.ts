// Serves the page from its source, and passes every other request on to a running server.
// Saving a file builds the page again and reloads its tabs.

import { watch } from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname } from "node:path";
import { bundle } from "./bundle";

const SERVER = process.env.BASEBALL_URL ?? "http://127.0.0.1:8080";
const PORT = Number(process.env.DEV_PORT ?? 5173);
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const RELOAD_ON_SAVE = `<script>fetch("/next-build").then(() => location.reload())</script>`;

let { files } = await bundle({ readable: true });
const waitingTabs: http.ServerResponse[] = [];

let building = Promise.resolve();
watch("src", { recursive: true }, () => {
  // esbuild prints its errors itself, and the last good build stays.
  building = building.then(rebuild).catch(() => {});
});

async function rebuild(): Promise<void> {
  ({ files } = await bundle({ readable: true }));
  for (const tab of waitingTabs.splice(0)) tab.end();
}

function answer(request: http.IncomingMessage, response: http.ServerResponse): unknown {
  const { url = "/", method, headers } = request;
  if (url === "/next-build") return waitingTabs.push(response);
  const name = url === "/" ? "index.html" : url.startsWith("/assets/") ? basename(url) : "";
  const file = files.get(name);
  if (file) {
    response.setHeader("Content-Type", MEDIA_TYPES[extname(name)] ?? "application/octet-stream");
    return response.end(url === "/" ? file + RELOAD_ON_SAVE : file);
  }
  const upstream = http.request(SERVER + url, { method, headers }, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
  );
  upstream.on("error", () => response.destroy());
  response.on("close", () => upstream.destroy());
  return request.pipe(upstream);
}

const server = http.createServer(answer).listen(PORT, "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`listening on http://127.0.0.1:${port}`);
});
