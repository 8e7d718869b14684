// The page during play: sound, keys, gestures, copying, errors, Back, the wake lock and lost graphics.

const tell = (name, detail) => dispatchEvent(new CustomEvent(`hi-roller:${name}`, { detail }));

// The engine stops its sound only within a frame, and a hidden tab gets no frames. iOS leaves
// sound off after a switch of apps, and only a gesture may turn it on again.
window.AudioContext &&= class extends AudioContext {
  constructor(...options) {
    super(...options);
    const follow = () => (document.hidden ? this.suspend() : this.resume()).catch(console.warn);
    document.addEventListener("visibilitychange", follow);
    for (const gesture of ["touchend", "pointerup", "keydown"]) addEventListener(gesture, follow, true);
  }
};

// The engine would swallow every key.
function belongsToBrowser(key) {
  if (key.getModifierState?.("AltGraph")) return false;
  return key.ctrlKey || key.metaKey || /^(Tab|F[2-9]|F1\d|Browser.*)$/.test(key.key) ||
    (key.altKey && /^(Arrow.*|Home)$/.test(key.key));
}

for (const kind of ["keydown", "keypress"]) {
  addEventListener(kind, (key) => {
    if (belongsToBrowser(key)) key.stopImmediatePropagation();
  }, true);
}

// WebKit allows copying, a file picker and the like only in a press's own handler, or in a timer
// that the handler has set. The game learns of a press a frame later, so it leaves the action for
// one of these timers. A gamepad's press sets none.
const GESTURES = ["touchend", "mouseup", "click", "keydown"];
const GESTURE_MS = [20, 40, 70, 110, 200, 400, 900];
const actions = [];
let timersLeft = 0;
for (const kind of GESTURES) {
  addEventListener(kind, () => {
    timersLeft += GESTURE_MS.length;
    for (const delay of GESTURE_MS) setTimeout(runActions, delay);
  }, true);
}

function runActions() {
  timersLeft--;
  while (actions.length) actions.shift()();
}

hiRoller.withGesture = (action) => {
  if (timersLeft > 0) actions.push(action);
  else action();
};

// This old way also works in a frame that is denied the clipboard, as itch.io's is. WebKit copies
// only while something is selected.
hiRoller.copy = (text) => {
  const selected = Object.assign(document.createElement("pre"), { className: "unseen", textContent: text });
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.body.append(selected);
  getSelection().selectAllChildren(selected);
  addEventListener("copy", write);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", write);
  selected.remove();
  return isCopied;
};

// The loader takes any error on the page for its own. Only one that stops the frames is.
let framesDrawn = 0;

async function checkOnGame() {
  const before = framesDrawn;
  for (let waited = 0; waited < 60 && framesDrawn === before; waited++) await painted();
  if (framesDrawn === before && dataset.state === "playing") show("crashed");
}

for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.stopImmediatePropagation();
    if (dataset.state === "playing") checkOnGame();
  });
}

// Away from the title there is one more step in the history, for Back to take.
let canGoBack = false;

function keepAStepBack(isWanted) {
  canGoBack = isWanted;
  if (canGoBack && !history.state?.isStep) history.pushState({ isStep: true }, "");
}

addEventListener("popstate", ({ state }) => {
  if (location.hash || state?.isStep) return; // The game takes a new link's code out of the address.
  if (!canGoBack) return history.back(); // The step was left over.
  tell("back");
  keepAStepBack(true);
});

// A browser drops the lock when the page is hidden, and may refuse it, as in battery saving. WebKit
// grants the first one only after a press, and a finger's press counts only once it has lifted.
let wantsAwake = false;
let wakeLock = null;
let lastChange = Promise.resolve();

async function changeWakeLock() {
  const isHeld = wakeLock && !wakeLock.released;
  if (wantsAwake && !isHeld && !document.hidden) {
    wakeLock = await navigator.wakeLock?.request("screen");
  } else if (!wantsAwake && isHeld) {
    await wakeLock.release();
  }
}

function followWakeLock() {
  lastChange = lastChange.then(changeWakeLock).catch(console.warn);
}

hiRoller.keepAwake = (isWanted) => {
  wantsAwake = isWanted;
  followWakeLock();
};
document.addEventListener("visibilitychange", followWakeLock);
for (const kind of GESTURES) addEventListener(kind, followWakeLock, true);

// A lost WebGL context takes the engine's textures with it, so the page paints from then on.
let spare = null;
let isSpareBlank = false;

addEventListener("webglcontextlost", () => {
  spare ??= Object.assign(document.createElement("canvas"), { id: "spare" });
  spare.addEventListener("contextrestored", () => (isSpareBlank = true));
  $("#pyxel-screen").append(spare);
  isSpareBlank = true;
}, true);

hiRoller.needsPicture = (hasChanged) => {
  framesDrawn++;
  return spare !== null && (hasChanged || isSpareBlank);
};

hiRoller.paint = (pixels, colours, width, height) => {
  const picture = new ImageData(width, height);
  const view = new DataView(picture.data.buffer);
  pixels.forEach((colour, at) => view.setUint32(4 * at, (colours[colour] << 8) | 255));
  Object.assign(spare, { width, height }).getContext("2d").putImageData(picture, 0, 0);
  isSpareBlank = false;
};
