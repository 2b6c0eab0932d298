// Keeps the whole site for use with no signal. The build puts BUILD above this: its version, a hash for each file,
// and the files that can wait until they are opened. Stored characters are not in these caches, and are never touched.
const root = new URL("./", location);
const PREFIX = `d6srd ${root.pathname} `; // other sites may share this host
const CACHE = PREFIX + BUILD.version;
const AT_ONCE = 4; // downloads, so that the reader's own requests still get through

const hashes = new Map(Object.entries(BUILD.hashes));

// With its hash in its key, a file that a new build leaves unchanged is not downloaded again.
const keyOf = (path) => `${root}${path.split("/").map(encodeURIComponent).join("/")}?${hashes.get(path)}`;

async function download(path) {
  const response = await fetch(keyOf(path).replace("/index.html?", "/?")); // the hash also gets past stale caches
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Response(await response.blob(), response); // a page may not be answered with a redirected response
}

async function install() {
  const cache = await caches.open(CACHE);
  const queue = [...hashes.keys()];
  async function work() {
    for (let path; (path = queue.pop()); ) {
      const response = (await caches.match(keyOf(path))) ?? (BUILD.later.includes(path) ? null : await download(path));
      if (response) await cache.put(keyOf(path), response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)); // if any fails, the previous build stays, whole
  await skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(path, event) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE });
  if (kept) return kept;
  const response = await download(path).catch(() => null);
  if (!response) return fetch(event.request);
  const copy = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(keyOf(path), copy)));
  return response;
}

async function notFound() {
  const page = await caches.match(keyOf("404.html"), { cacheName: CACHE });
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

function respond(event) {
  const { method, mode, headers } = event.request;
  const url = new URL(event.request.url);
  if (!["GET", "HEAD"].includes(method) || headers.has("range") || !url.href.startsWith(root.href)) return;
  const path = decodeURIComponent(url.pathname.slice(root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
  if (hashes.has(path)) {
    event.respondWith(answer(path, event));
  } else if (hashes.has(`${path}/index.html`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (mode === "navigate") {
    event.respondWith(fetch(event.request).catch(notFound));
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
if (hashes.size) addEventListener("fetch", respond);
