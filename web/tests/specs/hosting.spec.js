import { expect, test } from "../support/fixtures.js";
import { startOtherSite, startPrefixProxy, startServer } from "../support/servers.js";

/** Runs an operation in the API viewer, and returns the reply that it shows. */
async function tryIt(page, path, { id, body }) {
  const operation = page.locator(".opblock-post", { has: page.locator(`[data-path="${path}"]`) });
  await operation.locator(".opblock-summary-control").click();
  if (id) await operation.locator("[data-param-name=id] input").fill(id);
  await operation.locator("textarea").fill(JSON.stringify(body));
  await operation.getByRole("button", { name: "Execute" }).click();
  const reply = operation.locator(".live-responses-table .highlight-code code");
  return JSON.parse(await reply.textContent());
}

async function playInDocs(page) {
  const { id } = await tryIt(page, "/games", { body: { secret: "507" } });
  const result = await tryIt(page, "/games/{id}/guesses", { id, body: { guess: "507" } });
  expect(result).toEqual({ ball: 0, strike: 3, attempt: 1, solved: true });
}

test("“try it” in /docs plays a real game", async ({ page }) => {
  await page.goto("/docs");
  await playInDocs(page);
});

test("the page and the docs work behind a path prefix", async ({ page, game, server }) => {
  const proxy = await startPrefixProxy(server.url, "/arcade/baseball");
  const home = `${proxy.url}/arcade/baseball/`;
  try {
    await game.open(home);
    await game.play("134", "280");
    await expect(page.locator(".judgement")).toHaveCount(2);
    await game.follow("Duel");
    await game.fillInSeat("Mina");
    await expect(page.getByLabel("Link to the room")).toHaveValue(`${home}#room=${game.code}`);
    await page.getByText("QR code", { exact: true }).click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

    await page.getByRole("link", { name: "API documentation" }).click();
    await playInDocs(page);
    await page.goto(`${home}docs/`);
    await expect(page).toHaveURL(`${home}docs`);
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.stop();
  }
});

test("a page on another origin plays a whole game", async ({ page, server }) => {
  const site = await startOtherSite();
  // A JSON content type, like DELETE, makes the browser send a preflight first.
  const call = (method, path, body) =>
    page.evaluate(
      async ({ url, method, body }) => {
        const headers = { "Content-Type": "application/json" };
        const reply = await fetch(url, { method, headers, body: JSON.stringify(body) });
        const json = await reply.json().catch(() => null);
        return { status: reply.status, headers: Object.fromEntries(reply.headers), json };
      },
      { url: server.url + path, method, body },
    );
  try {
    await page.goto(site.url);
    const created = await call("POST", "/games", {});
    const path = created.headers.location;
    expect(path).toBe(`/games/${created.json.id}`);
    const guess = (body) => call("POST", `${path}/guesses`, body);

    expect(await guess({ guess: "112" })).toMatchObject({
      status: 422,
      json: { code: "repeated_digit" },
    });
    expect((await guess({ guess: "238" })).json).toMatchObject({ ball: 1, strike: 1 });
    expect((await guess({ guess: "238", attempt: 1 })).headers["idempotent-replayed"]).toBe("true");
    expect((await guess({ guess: "280" })).json).toMatchObject({ attempt: 2, solved: true });
    expect((await call("DELETE", path)).status).toBe(204);
    expect((await call("GET", path)).json.code).toBe("game_not_found");
  } finally {
    site.stop();
  }
});

test("a page on another origin can read Retry-After", async ({ page }) => {
  const [site, server] = [await startOtherSite(), await startServer("--games-per-hour", "1")];
  try {
    await page.goto(site.url);
    const refusal = await page.evaluate(async (url) => {
      await fetch(url, { method: "POST" });
      const { status, headers } = await fetch(url, { method: "POST" });
      return `${status} ${headers.get("Retry-After")}`;
    }, `${server.url}/games`);
    expect(refusal).toMatch(/^429 \d+$/);
  } finally {
    site.stop();
    await server.stop();
  }
});

test("the page is served under a CSP that allows only its own files", async ({ page }) => {
  const policy = (await page.goto("/")).headers()["content-security-policy"];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});
