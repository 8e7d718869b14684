// The cover, and loading the game behind it.

// A page opened from disk may not fetch its neighbours, so it always uses the CDN.
const FROM_DISK = location.protocol === "file:";
const RUNTIME = FROM_DISK ? {{runtime_on_cdn}} : {{runtime}};
const RUNTIME_BYTES = FROM_DISK ? 18e6 : {{runtime_bytes}}; // Roughly: a compressing server does not tell.
const PACKED = FROM_DISK ? {} : {{packed}}; // What the loader gets in place of what it asks for.
const BESIDE = {{beside}}; // The addresses of the files that the game fetches when it needs them.
const CARDS = {{cards}};

const IDLE_MS = 1500;

const $ = (selector) => document.querySelector(selector);
const { dataset } = document.body;
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const fillMeter = (part) => $("#loading").style.setProperty("--progress", Math.min(part, 1));

function show(state) {
  dataset.state = state;
  $(`button#${state}`)?.focus();
}

// The same choice as the game will make: the address, then the options, then the browser.
function speakPlayersLanguage() {
  let chosen = new URLSearchParams(location.search).get("lang");
  try {
    chosen ||= JSON.parse(localStorage["hi-roller/settings-browser.json"] ?? localStorage["hi-roller/settings.json"]).language;
  } catch {} // There may be no storage, or no options yet.
  const codes = [chosen, ...navigator.languages].map((tag) => `${tag}`.toLowerCase().split(/[-_.]/)[0]);
  const language = codes.find((code) => Object.hasOwn(CARDS, code)) ?? "en";
  document.documentElement.lang = language;
  for (const [state, [picture, words]] of Object.entries(CARDS[language])) {
    $("#cover").style.setProperty(`--${state}`, `url(${picture})`);
    $(`#${state}`)?.setAttribute("aria-label", words);
  }
}

function fail(error) {
  console.error(error);
  if (dataset.state !== "playing") show("failed");
}

function addToHead(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

const inflater = new Worker(URL.createObjectURL(new Blob([$("#inflater").text], { type: "text/javascript" })));
inflater.onerror = fail;

// The stream comes as bytes, or as text in base64.
function inflate(packed) {
  const { port1, port2 } = new MessageChannel();
  inflater.postMessage(packed, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.bytes ? resolve(data.bytes) : reject(new Error(data.error)));
  });
}

// The loader reports no progress, and waits for ever for some files that will not come.
function watchDownloads() {
  const plainFetch = fetch;
  const whole = (url) => new URL(url, location).href;
  const needed = new Set(RUNTIME.map(whole));
  const seen = new Set();
  let bytes = 0;
  async function watch(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (seen.has(response.url)) return;
    seen.add(response.url);
    const reader = response.clone().body.getReader();
    while (true) {
      const part = await reader.read();
      if (part.done) return;
      bytes += part.value.length;
      fillMeter(bytes / RUNTIME_BYTES);
    }
  }
  function watched(...request) {
    const answer = plainFetch(...request);
    if (needed.has(whole(request[0].url ?? request[0]))) answer.then(watch).catch(fail);
    return answer;
  }
  const unpack = async (url) => inflate(await (await watched(url)).arrayBuffer());
  const unpacked = new Map(Object.entries(PACKED).map(([asked, sent]) => [whole(asked), unpack(sent)]));
  for (const file of unpacked.values()) file.catch(fail);
  // The loader would come to the largest file only after three others.
  const wasm = whole(RUNTIME.find((url) => url.endsWith(".wasm")));
  const early = [watched(wasm)];
  window.fetch = (...request) => {
    const url = whole(request[0].url ?? request[0]);
    if (url === wasm && early.length) return early.pop();
    return unpacked.get(url)?.then((bytes) => new Response(bytes)) ?? watched(...request);
  };
  for (const [ending, link] of [["/pyodide.js", { rel: "preload", as: "script" }], [".mjs", { rel: "modulepreload" }]]) {
    addToHead("link", { ...link, href: RUNTIME.find((url) => url.endsWith(ending)) }).catch(console.warn);
  }
  // Its pictures do not come by fetch.
  for (const url of RUNTIME) if (url.endsWith(".png")) fetch(url);
}

function followLoader() {
  if ($("#pyxel-error-overlay")) {
    show(dataset.state === "playing" || dataset.state === "crashed" ? "crashed" : "failed");
  } else if ($("#pyxel-prompt")) {
    Promise.all([appInflated, filesFromDisk]).then(offerStart, fail);
  }
}

function offerStart() {
  fillMeter(1);
  show("ready");
  takeKeptFiles();
  setTimeout(() => {
    if (dataset.state === "ready") whenIdle();
  }, IDLE_MS);
}

const fetched = {};
const inBase64 = {};
let hasBeenIdle = false;

async function take(name, answer) {
  if (answer?.ok) fetched[name] = new Uint8Array(await answer.arrayBuffer());
}

// Nothing here is needed for the first frame.
function whenIdle() {
  if (hasBeenIdle || FROM_DISK) return;
  hasBeenIdle = true;
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
  for (const [name, url] of Object.entries(BESIDE).filter(([name]) => name.endsWith(".bin"))) {
    if (!fetched[name]) fetch(url).then((answer) => take(name, answer)).catch(console.warn);
  }
}

// A request that Python waits for passes the service worker by, so offline it would fail.
function takeKeptFiles() {
  if (FROM_DISK) return;
  for (const [name, url] of Object.entries(BESIDE)) {
    window.caches?.match(url).then((answer) => take(name, answer), console.warn);
  }
}

// Python cannot wait for a promise, so a file that has not come yet is fetched on the spot.
function file(name) {
  if (inBase64[name]) return Uint8Array.from(atob(inBase64[name]), (c) => c.charCodeAt(0));
  if (fetched[name] || !BESIDE[name]) return fetched[name];
  const request = new XMLHttpRequest();
  try {
    request.open("GET", BESIDE[name], false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? Uint8Array.from(request.response, (c) => c.charCodeAt(0)) : undefined;
}

const takeFiles = (asText) => Object.assign(inBase64, asText);

// From disk nothing can be fetched on the spot, so these files are read while the runtime downloads.
async function readFilesFromDisk() {
  if (FROM_DISK && Object.keys(BESIDE).length) await addToHead("script", { src: "from-disk.js" }).catch(console.warn);
}

window.hiRoller = { file, takeFiles, address: {{address}} };

// The loader waits for a click on the body, and then keeps the page busy for a while.
async function begin(press) {
  press.stopPropagation();
  if (dataset.state !== "ready") return;
  show("loading");
  await painted();
  document.body.click();
}

// A gamepad's press is no event. It presses the cover's button on release, so that the game does not
// start with that button down.
function followGamepads(wasDown) {
  const isDown = navigator.getGamepads().some((pad) => pad?.buttons.some((button) => button.pressed));
  if (wasDown && !isDown) $(`button#${dataset.state}`)?.click();
  setTimeout(followGamepads, 30, isDown);
}

// The engine gives its canvas one pixel per CSS pixel, which on a phone makes the game's pixels
// uneven. It measures the canvas on each resize, so for that moment the canvas is larger.
function sharpen() {
  const { style } = $("#pyxel-screen");
  style.width = style.height = `${100 * devicePixelRatio}%`;
  requestAnimationFrame(() => (style.width = style.height = ""));
}

// The browser inflates the app while the runtime starts, which spares Python that work.
async function inflateApp() {
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  window.appZip = await inflate($("#app").text);
}

async function load() {
  await addToHead("script", { src: RUNTIME.find((url) => url.endsWith("/pyxel.js")) });
  $("link[rel=icon]:not(#icon)")?.remove();
  await launchPyxel({ command: "run", script: $("#unpack").text });
  dispatchEvent(new Event("resize"));
  await painted(); // Impatient clicks have been waiting, and land on the cover meanwhile.
  if (dataset.state === "loading") show("playing");
  inflater.terminate();
  setTimeout(whenIdle, IDLE_MS);
}

// From disk, asking for the manifest is an error.
if (!FROM_DISK) addToHead("link", { rel: "manifest", href: "manifest.json?{{icons}}" });
$("#failed").onclick = $("#crashed").onclick = () => location.reload();
// The loader would start as a finger lands, and the rest of that tap would go into the game.
$("#cover").addEventListener("touchstart", (touch) => touch.stopPropagation(), { passive: true });
$("#cover").addEventListener("click", begin);
addEventListener("gamepadconnected", () => followGamepads(true), { once: true });
addEventListener("resize", sharpen);
new MutationObserver(followLoader).observe($("#pyxel-screen"), { childList: true });
speakPlayersLanguage();
load().catch(fail); // First, so that the loader's small file does not queue behind the large ones.
watchDownloads();
const appInflated = inflateApp();
appInflated.catch(fail);
const filesFromDisk = readFilesFromDisk();
