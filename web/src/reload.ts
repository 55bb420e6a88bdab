// During a rolling deploy, a replica of another release may refuse this page's files. Reloading
// asks again. This script is written into the HTML, since a file of its own could be refused too.

const MAX_RELOADS = 8;
const A_MINUTE = 60_000;
let hasFailed = false;

function reloadSoon(): void {
  if (hasFailed) return;
  hasFailed = true;
  const reloads = Date.now() - history.state?.reloadedAt < A_MINUTE ? history.state.reloads : 0;
  history.replaceState({ reloads: reloads + 1, reloadedAt: Date.now() }, "");
  setTimeout(() => {
    if (reloads < MAX_RELOADS) return location.reload();
    document.body.textContent = "페이지를 불러오지 못했습니다. The page could not be loaded.";
  }, reloads * 500);
}

const isNeededFile = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("script, link[rel=stylesheet]");

window.addEventListener("error", (event) => isNeededFile(event) && reloadSoon(), { capture: true });
window.addEventListener("first-screen-missing", reloadSoon);
