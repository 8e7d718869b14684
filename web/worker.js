// Keeps the latest release for playing offline. Saves are in localStorage, out of a worker's reach.
const PREFIX = `hi-roller ${registration.scope} `; // Other apps, and other copies, share the site.
const CACHE = `${PREFIX}files`;
const PAGES = [registration.scope, `${registration.scope}index.html`];
const PATIENCE_MS = 4000;

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

// A page lists its files, whose names change with their contents. It takes the place of the kept
// one as soon as they are all here, however briefly it was visited.
async function keep(answer) {
  const page = await answer.text();
  const listed = JSON.parse(page.match(/<script id="files"[^>]*>(.*?)<\/script>/)[1]);
  const files = listed.map((url) => new URL(url, registration.scope).href);
  const cache = await caches.open(CACHE);
  const here = (await cache.keys()).map((request) => request.url);
  await cache.addAll(files.filter((url) => !here.includes(url)));
  await cache.put(PAGES[0], new Response(page, { headers: { "Content-Type": "text/html" } }));
  const unused = here.filter((url) => url !== PAGES[0] && !files.includes(url));
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...unused.map((url) => cache.delete(url)), ...older.map((name) => caches.delete(name))]);
}

// The network comes first, so that a new release is played at once.
async function page(event) {
  const fresh = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(fresh.then((answer) => answer.ok && keep(answer.clone())).catch(console.warn));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => null);
  if (answer?.ok) return answer;
  return (await kept(PAGES[0])) ?? fresh;
}

const file = async ({ request }) => (await kept(request)) ?? fetch(request);

addEventListener("install", (event) => {
  event.waitUntil(fetch("index.html", { cache: "no-cache" }).then(keep).then(() => skipWaiting()));
});
addEventListener("fetch", (event) => {
  const isPage = PAGES.includes(event.request.url.split(/[?#]/)[0]);
  event.respondWith(isPage ? page(event) : file(event));
});
