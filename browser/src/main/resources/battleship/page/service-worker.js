// Keeps one whole version of the game, so that it opens offline. Site.java fills in the settings.
{
  /** @type {{folder: string, routes: string, files: string[]}} */
  const { folder, routes, files } = JSON.parse("{settings}");
  /** TypeScript cannot know a page's types and a service worker's at once. @type {any} */
  const worker = self;
  /** @type {string} */
  const root = worker.registration.scope;
  const cacheName = root + folder;
  const pages = new RegExp(`^(${routes})$`);
  const catalogues = files.filter((path) => path.includes("/words/"));
  // The language is in this script's address, which an update keeps.
  const catalogue = `/words/${new URLSearchParams(location.search).get("language") ?? "en"}.txt`;

  /** A host may be halfway through an upload, or answer a missing file with a page. @param {string} path */
  async function download(path) {
    const isPage = path === "";
    const response = await fetch(root + path, { cache: path.startsWith(folder) ? "default" : "no-cache" });
    const isRight = isPage
      ? (await response.clone().text()).includes(folder)
      : !response.headers.get("Content-Type")?.startsWith("text/html");
    if (!response.ok || !isRight) throw new Error(response.url);
    // A browser refuses a page from the cache if a host had redirected it, so a plain copy is kept.
    await (await caches.open(cacheName)).put(root + path, new Response(response.body, response));
  }

  /** If any file fails, the version before stays in use, and the next visit tries again. */
  async function install() {
    await Promise.all(
      ["", ...files.filter((path) => path.endsWith(catalogue) || !catalogues.includes(path))].map(download),
    );
    await worker.skipWaiting();
  }

  /** Earlier versions are kept for as long as a tab may be showing one. @param {{data: string}} message */
  async function tidy({ data: senderFolder }) {
    const others = (await caches.keys()).filter((name) => name.startsWith(`${root}static/`) && name !== cacheName);
    /** @type {{url: string}[]} */
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const isAlone = senderFolder === cacheName && tabs.filter((tab) => tab.url.startsWith(root)).length === 1;
    if (isAlone && !worker.registration.installing && !worker.registration.waiting)
      await Promise.all(others.map((name) => caches.delete(name)));
  }

  /** @param {Notification} notification */
  async function showTab(notification) {
    notification.close();
    /** @type {{url: string, focus: () => Promise<unknown>}[]} */
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    await (tabs.find((tab) => tab.url === notification.data)?.focus() ?? worker.clients.openWindow(notification.data));
  }

  /** @param {string} path */
  const find = (path) => caches.match(root + path, { cacheName, ignoreVary: true });

  /** A language is kept from the moment that it is picked. @param {string} path */
  const findOrKeep = async (path) => (await find(path)) ?? download(path).then(() => find(path));

  /** @param {Request} request @param {Promise<Response | undefined>} kept */
  const orFetch = async (request, kept) => (await kept.catch(() => undefined)) ?? fetch(request);

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
  worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tidy(event));
  worker.onnotificationclick = (/** @type {any} */ event) => event.waitUntil(showTab(event.notification));
  worker.onfetch = (/** @type {any} */ event) => {
    /** @type {Request} */
    const request = event.request;
    if (request.method !== "GET" || !request.url.startsWith(root)) return;
    const path = request.url.slice(root.length).replace(/[?#].*/, "");
    if (pages.test(`/${path}`)) event.respondWith(orFetch(request, find("")));
    else if (catalogues.includes(path)) event.respondWith(orFetch(request, findOrKeep(path)));
    else if (files.includes(path)) event.respondWith(orFetch(request, find(path)));
    else if (path.startsWith("static/battleship-"))
      event.respondWith(orFetch(request, caches.match(request, { ignoreVary: true })));
  };
}
