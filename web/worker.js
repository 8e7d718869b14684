// Keeps one release for playing offline. Saves are in localStorage, which a worker cannot reach.
const FILES = {{files}};
const PREFIX = `hi-roller ${registration.scope} `; // Other apps, and other copies, share the site.
const CACHE = `${PREFIX}{{release}}`;
const PAGES = [registration.scope, `${registration.scope}index.html`];
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  await skipWaiting();
}

async function forgetOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

// The network comes first, so that a new release is played at once.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => null);
  const copy = !answer?.ok && (await kept("index.html"));
  // A new Response, because a page may not be one that was reached by a redirect.
  return copy ? new Response(copy.body, copy) : fresh;
}

const file = async (request) => (await kept(request)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
addEventListener("fetch", (event) => {
  const isPage = PAGES.includes(event.request.url.split(/[?#]/)[0]);
  event.respondWith((isPage ? page : file)(event.request));
});
