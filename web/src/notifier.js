// A service worker, which Android needs in order to show a notification. It handles no requests.

/** The page is type-checked against a window, which has none of a worker's types. */
const worker = /** @type {any} */ (self);

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showTab(event.notification.data));
});

/** @param {string} url */
async function showTab(url) {
  /** @type {{ url: string, focus: () => Promise<unknown> }[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
