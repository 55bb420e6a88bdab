import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const DEBUG_BUILD = new URL("../../../target/debug/number-baseball", import.meta.url);
export const BINARY = process.env.BASEBALL_BIN || fileURLToPath(DEBUG_BUILD);

/** Starts the real server on a free port, with no settings but `flags`. */
export const startServer = (...flags) => launch({ PORT: "0" }, flags);

/**
 * A server on a SQLite file. `start` brings it back on the same port after `stop`, and with a
 * timestamp it also sets the server's clock, through libfaketime.
 */
export function restartableServer(file, ...flags) {
  let running;
  const server = {
    async start(timestamp) {
      await running?.stop();
      const env = { PORT: server.url ? new URL(server.url).port : "0", ...fakeTime(timestamp) };
      running = await launch(env, ["--store", `sqlite:${file}`, ...flags]);
      server.url = running.url;
    },
    stop: () => running?.stop(),
  };
  return server;
}

// The `faketime` command is not used, because it fails if a killed program with the same process id
// has left its semaphore behind.
const LIBFAKETIME = "/usr/$LIB/faketime/libfaketimeMT.so.1";

function fakeTime(timestamp) {
  if (!timestamp) return {};
  const seconds = Math.ceil((Date.parse(timestamp) - Date.now()) / 1000);
  const FAKETIME = seconds < 0 ? `${seconds}` : `+${seconds}`;
  return { LD_PRELOAD: LIBFAKETIME, FAKETIME, FAKETIME_DONT_FAKE_MONOTONIC: "1" };
}

async function launch(env, flags) {
  const child = spawn(BINARY, flags, {
    env: { RUST_LOG: "error", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const stop = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    return { url: line.replace("listening on ", ""), stop };
  }
  throw new Error(`${BINARY} ended before it was ready`);
}

async function listen(handler) {
  const server = http.createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

/** Somebody else's site: an empty page on an origin of its own. */
export const startOtherSite = () =>
  listen((request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end("<!doctype html><title>Another frontend</title>");
  });

function forward(request, response, url) {
  const { method, headers } = request;
  const upstream = http.request(url, { method, headers }, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
  );
  request.pipe(upstream.on("error", () => response.destroy()));
}

/** A reverse proxy that asks `rewrite` for each request's path. Browsers cache through it. */
export const startProxy = (target, rewrite) =>
  listen((request, response) => forward(request, response, target + rewrite(request.url)));

/** A reverse proxy that leaves a request alone if `intercept` returns something. */
export const startMeddlingProxy = (target, intercept) =>
  listen((request, response) => {
    if (!intercept(request, response)) forward(request, response, target + request.url);
  });

/** Serves `target` as game.school.test over HTTPS, and an empty page under any other such name. */
export async function startHttpsProxy(target) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout -".split(" ");
  const pem = execFileSync("openssl", request, { stdio: "pipe" });
  const server = https.createServer({ key: pem, cert: pem }, (request, response) => {
    if (request.headers.host.startsWith("game.")) forward(request, response, target + request.url);
    else response.setHeader("Content-Type", "text/html").end("<!doctype html>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const urlOf = (name) => `https://${name}.school.test:${server.address().port}`;
  return { urlOf, stop: () => server.close().closeAllConnections() };
}

/** A reverse proxy that strips `prefix`, and lists in `strays` the requests that lack it. */
export async function startPrefixProxy(target, prefix) {
  const strays = [];
  const proxy = await listen((request, response) => {
    const { url } = request;
    if (!url.startsWith(`${prefix}/`)) {
      strays.push(url);
      response.writeHead(404).end();
      return;
    }
    forward(request, response, target + url.slice(prefix.length));
  });
  return { ...proxy, strays };
}
