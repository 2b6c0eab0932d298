// Keeps the site for use with no signal. The build puts FILES and MOST_UNASKED above this; site/roles.py has the roles.
// Stored characters are not in these caches, and are never touched.
/* global FILES, MOST_UNASKED */
const root = new URL("./", location);
const PREFIX = `d6srd ${root.pathname} `; // other sites may share this host
const CACHE = `${PREFIX}files`;
const WANTS_EVERYTHING = `${root}?everything`; // the cache has this key once the reader has asked
const NEEDED = ["tool", "search", "page"];
const UNASKED = [...NEEDED, "data", "picture"];
const EVERYTHING = [...UNASKED, "download"];
const AT_ONCE = 4; // downloads, so that the reader's own requests still get through
const HEADERS = 300; // bytes that come with each file
const BETWEEN_REPORTS = 200; // milliseconds
const PATIENCE = { wait: 20_000, bytesPerMillisecond: 5 };

// With its hash in its key, a file that a new build leaves unchanged is not downloaded again.
const files = new Map(
  FILES.map(([path, hash, size, role, { original = path, packed } = {}]) => {
    const url = root + path.split("/").map(encodeURIComponent).join("/");
    return [path, { url, key: `${url}?${hash}`, hash, size, role, original, packed }];
  }),
);

const withRole = (...roles) => [...files.values()].filter((file) => roles.includes(file.role));
const pathOf = (url) => decodeURIComponent(url.pathname.slice(root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
const addressOf = (url) => url.replace(/\/index\.html(?=\?|$)/, "/");

/** What a file took of the reader's data, which is less than its size if it came compressed. */
const cost = (file, response) =>
  HEADERS + (Number(response?.headers.get("Content-Length")) || (file.packed ?? file).size);

async function download(file, signal) {
  const response = await fetch(addressOf(file.key), { signal }); // the hash also gets past stale caches
  return response.ok ? new Response(response.body, response) : response; // a page may not be a redirected response
}

async function unpacked({ packed }, signal) {
  const response = packed && (await fetch(new URL(packed.path, root), { signal }));
  if (!response?.ok) return null;
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": packed.type } });
}

/** The copy that came with the first page, if it is this version, so that it is not fetched twice. */
async function alreadyFetched(file) {
  const response = await fetch(addressOf(file.url), { cache: "only-if-cached", mode: "same-origin" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(file.hash) ? new Response(body, response) : null;
}

/** One pass over the files, role by role. Each is kept as it arrives, so the next pass goes on from there. */
class Saving {
  kept = new Set();
  refused = 0; // by the host
  stopped = null; // "signal" or "room"
  isOver = false;
  #room;
  #reporting = null;

  /** Only if it `mayTakeEverything` does it heed the reader's wish for that. */
  async run(mayTakeEverything) {
    this.cache = await caches.open(CACHE);
    this.kept = new Set((await this.cache.keys()).map(({ url }) => url));
    this.everything = mayTakeEverything && this.kept.has(WANTS_EVERYTHING);
    this.#room = this.everything ? Infinity : MOST_UNASKED;
    const roles = this.everything ? EVERYTHING : UNASKED;
    for (const role of this.#missing(...roles).length ? roles : []) {
      for (const file of withRole(role).filter(({ key }) => this.kept.has(key) && this.#room > 0)) {
        this.#room -= cost(file, await this.cache.match(file.key));
      }
      const queue = this.#missing(role);
      const work = async () => {
        while (queue.length && !this.stopped) await this.#keep(queue.shift());
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }
    this.isOver = true;
    return this;
  }

  #missing(...roles) {
    return withRole(...roles).filter(({ key }) => !this.kept.has(key));
  }

  async #keep(file) {
    if (cost(file) > this.#room) return;
    this.#room -= cost(file);
    this.reportSoon();
    try {
      const patience = AbortSignal.timeout(PATIENCE.wait + Math.ceil(file.size / PATIENCE.bytesPerMillisecond));
      const response =
        (await alreadyFetched(file).catch(() => null)) ??
        (await unpacked(file, patience)) ??
        (await download(file, patience));
      this.#room += cost(file) - cost(file, response);
      if (response.ok) await this.cache.put(file.key, response).then(() => this.kept.add(file.key));
      else this.refused++;
    } catch (error) {
      this.stopped = error.name === "QuotaExceededError" ? "room" : "signal";
    }
    this.reportSoon();
  }

  reportSoon() {
    this.#reporting ??= setTimeout(() => this.report(), BETWEEN_REPORTS);
  }

  /** Tells each open page, where web/site/offline.js shows it. */
  async report() {
    clearTimeout(this.#reporting);
    this.#reporting = null;
    const bytes = (some) => some.reduce((total, file) => total + (file.packed ?? file).size, 0);
    const pages = withRole("page").length;
    const progress = {
      ...{ isOver: this.isOver, stopped: this.stopped, refused: this.refused, everything: this.everything },
      ...{ pages, savedPages: pages - this.#missing("page").length, isUsable: !this.#missing(...NEEDED).length },
      ...{ bytes: bytes(withRole(...EVERYTHING)), bytesLeft: bytes(this.#missing(...EVERYTHING)) },
    };
    for (const client of await clients.matchAll({ includeUncontrolled: true })) {
      if (client.url.startsWith(root.href)) client.postMessage({ root: root.href, progress });
    }
  }
}

let underWay = null; // { saving, ended }

async function save(message) {
  if (message === "save everything") {
    await (await caches.open(CACHE)).put(WANTS_EVERYTHING, new Response());
    await underWay?.ended;
  }
  if (underWay) {
    underWay.saving.reportSoon(); // to the page that has just opened
  } else {
    const saving = new Saving();
    const ended = saving.run(true).then(() => saving.report());
    underWay = { saving, ended: ended.finally(() => (underWay = null)) };
  }
  await underWay.ended;
}

const earlierCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** The first worker takes over at once. A later one waits for its files, so that no page meets another build's scripts. */
async function install() {
  const cache = await caches.open(CACHE);
  for (const name of await earlierCaches()) {
    const earlier = await caches.open(name);
    for (const request of await earlier.keys()) await cache.put(request, await earlier.match(request));
  }
  if (registration.active && (await new Saving().run(false)).stopped === "signal") throw new Error("No signal");
  await skipWaiting();
}

/** One version of each file stays. An outdated one still serves a reader who has no signal. */
async function activate() {
  for (const name of await earlierCaches()) await caches.delete(name);
  const cache = await caches.open(CACHE);
  const keys = (await cache.keys()).map(({ url }) => url).filter((key) => key !== WANTS_EVERYTHING);
  const best = new Map();
  for (const key of keys) {
    const file = files.get(pathOf(new URL(key)));
    if (file && best.get(file) !== file.key) best.set(file, key);
  }
  const staying = new Set(best.values());
  await Promise.all(keys.filter((key) => !staying.has(key)).map((key) => cache.delete(key)));
  await clients.claim();
}

const anyVersion = (file) => caches.match(file.url, { cacheName: CACHE, ignoreSearch: true });

/** The same picture at another size will do, the larger the better. */
async function standIn(file) {
  const sizes = [...files.values()]
    .filter(({ original }) => original === file.original)
    .sort((a, b) => b.size - a.size);
  return (await Promise.all(sizes.map(anyVersion))).find(Boolean);
}

async function explanation(path, status) {
  const page = await anyVersion(files.get(path));
  return page ? new Response(page.body, { status, headers: page.headers }) : Response.error();
}

/** Audio and video are asked for in parts. */
async function part(response, range) {
  const whole = await response.blob();
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)/.exec(range) ?? [];
  const start = first ? Number(first) : Math.max(whole.size - (Number(last) || whole.size), 0);
  const end = first && last ? Math.min(Number(last) + 1, whole.size) : whole.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${whole.size}` } });
  const headers = { "Content-Range": `bytes ${start}-${end - 1}/${whole.size}`, "Content-Length": end - start };
  return new Response(whole.slice(start, end, whole.type), { status: 206, headers });
}

async function answer(file, event) {
  const { request } = event;
  const range = request.headers.get("Range");
  let kept = await caches.match(file.key, { cacheName: CACHE });
  if (!kept) {
    const response = await (range ? fetch(request) : download(file)).catch(() => null);
    if (response?.ok && !range) {
      const copy = response.clone();
      event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file.key, copy)));
    }
    kept = response?.ok ? null : await standIn(file);
    if (!kept) return response ?? (request.mode === "navigate" ? explanation("not-saved.html", 503) : Response.error());
  }
  return range ? part(kept, range) : kept;
}

function respond(event) {
  const { method, mode } = event.request;
  const url = new URL(event.request.url);
  if (!["GET", "HEAD"].includes(method) || !url.href.startsWith(root.href)) return;
  const path = pathOf(url);
  if (files.has(path)) {
    event.respondWith(answer(files.get(path), event));
  } else if (files.has(`${path}/index.html`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (mode === "navigate") {
    event.respondWith(fetch(event.request).catch(() => explanation("404.html", 404)));
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
if (files.size) {
  addEventListener("fetch", respond);
  addEventListener("message", (event) => event.waitUntil(save(event.data)));
}
