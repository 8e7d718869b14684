// A page opened from disk may not fetch its neighbours, so it always uses the CDN.
const FROM_DISK = location.protocol === "file:";
const RUNTIME = FROM_DISK ? {{runtime_on_cdn}} : {{runtime}};
const RUNTIME_BYTES = 18e6; // Roughly: a compressing server does not tell.
const CARDS = {{cards}};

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
    chosen ||= JSON.parse(localStorage["hi-roller/settings.json"]).language;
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
  show("failed");
}

function addToHead(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

// The loader reports no progress, and waits for ever for some files that will not come.
function watchDownloads() {
  const plainFetch = fetch;
  const seen = new Set();
  let bytes = 0;
  async function watch(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (seen.has(response.url)) return;
    seen.add(response.url);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      fillMeter((bytes += part.value.length) / RUNTIME_BYTES);
    }
  }
  window.fetch = (...request) => {
    const answer = plainFetch(...request);
    answer.then(watch).catch(fail);
    return answer;
  };
  // Its pictures do not come by fetch.
  for (const url of RUNTIME) if (url.endsWith(".png")) fetch(url);
}

function followLoader() {
  if ($("#pyxel-error-overlay")) {
    show(dataset.state === "playing" || dataset.state === "crashed" ? "crashed" : "failed");
  } else if ($("#pyxel-prompt")) {
    fillMeter(1);
    show("ready");
    if (!FROM_DISK) setTimeout(keepForOffline, 1000); // Not while the game is starting.
  }
}

const keepForOffline = () => navigator.serviceWorker?.register("worker.js").catch(console.warn);

// The loader waits for a click on the body, and then keeps the page busy for a while.
async function begin(press) {
  press.stopPropagation();
  if (dataset.state !== "ready") return;
  show("loading");
  navigator.storage?.persist?.().catch(console.warn);
  await painted();
  document.body.click();
}

// The engine gives its canvas one pixel per CSS pixel, which on a phone makes the game's pixels
// uneven. It measures the canvas on each resize, so for that moment the canvas is larger.
function sharpen() {
  const { style } = $("#pyxel-screen");
  style.width = style.height = `${100 * devicePixelRatio}%`;
  requestAnimationFrame(() => (style.width = style.height = ""));
}

// iOS leaves sound off after a switch of apps, and only a gesture may turn it on again.
function keepSoundOn() {
  window.AudioContext &&= class extends AudioContext {
    constructor(...options) {
      super(...options);
      for (const gesture of ["touchend", "pointerup", "keydown"]) {
        addEventListener(gesture, () => this.resume().catch(console.warn), true);
      }
    }
  };
}

async function load() {
  await Promise.all([
    addToHead("script", { src: RUNTIME.find((url) => url.endsWith("/pyxel.js")) }),
    new Promise((parsed) => addEventListener("DOMContentLoaded", parsed)),
  ]);
  $("link[rel=icon]:not(#icon)")?.remove();
  await launchPyxel({ command: "run", script: $("#unpack").text });
  dispatchEvent(new Event("resize"));
  await painted(); // Impatient clicks have been waiting, and land on the cover meanwhile.
  if (dataset.state === "loading") show("playing");
}

// From disk, asking for the manifest is an error.
if (!FROM_DISK) addToHead("link", { rel: "manifest", href: "manifest.json" });
$("#failed").onclick = $("#crashed").onclick = () => location.reload();
// The loader would start as a finger lands, and the rest of that tap would go into the game.
$("#cover").addEventListener("touchstart", (touch) => touch.stopPropagation(), { passive: true });
$("#cover").addEventListener("click", begin);
addEventListener("gamepadconnected", begin);
addEventListener("resize", sharpen);
new MutationObserver(followLoader).observe($("#pyxel-screen"), { childList: true });
speakPlayersLanguage();
keepSoundOn();
watchDownloads();
load().catch(fail);
