// The screen as text and buttons, for screen readers. game/narration.py fills it.

const NEWS_KEPT = 30;
const buttons = new Map();
const unechoed = new Set(); // Where Tab has been, which the game will report a frame later.
let gamesFocus = null;
let pagesFocus = null;
let isKeyDown = false;

const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });

function newButton(id) {
  const button = document.createElement("button");
  button.addEventListener("focus", () => {
    if (id === pagesFocus) return; // The game has moved it, or the window is back in front.
    pagesFocus = id;
    unechoed.add(id);
    tell("focus", id);
  });
  // The game reads Enter and Space itself. Any other click is a screen reader's.
  button.addEventListener("click", () => {
    if (!isKeyDown) tell("press", id);
  });
  return button;
}

// Buttons that stay are left in place, or they would lose the focus and be read again.
function showControls(controls) {
  const wanted = new Set(controls.map(([id]) => id));
  for (const [id, button] of buttons) {
    if (wanted.has(id)) continue;
    buttons.delete(id);
    button.remove();
  }
  controls.forEach(([id, name, isAvailable, isOn], place) => {
    if (!buttons.has(id)) buttons.set(id, newButton(id));
    const button = buttons.get(id);
    if (button.textContent !== name) button.textContent = name;
    button.disabled = !isAvailable;
    if (isOn === null) button.removeAttribute("aria-pressed");
    else button.setAttribute("aria-pressed", isOn);
    const there = $("#controls").children[place] ?? null;
    if (there !== button) $("#controls").insertBefore(button, there);
  });
}

hiRoller.mirror = (view) => {
  const [[heading = "", ...lines], controls, focus, isDialog, canGoBack, language] = JSON.parse(view);
  document.documentElement.lang = language;
  $("#mirror").setAttribute("role", isDialog ? "dialog" : "main");
  $("#heading").textContent = heading;
  $("#lines").replaceChildren(...lines.map(paragraph));
  showControls(controls);
  const isAdrift = !$("#controls").contains(document.activeElement) || document.activeElement.disabled;
  if ((focus !== gamesFocus && !unechoed.has(focus)) || (isAdrift && document.hasFocus())) {
    pagesFocus = focus;
    buttons.get(focus)?.focus({ preventScroll: true });
  }
  if (buttons.get(focus) === document.activeElement) unechoed.clear();
  gamesFocus = focus;
  keepAStepBack(canGoBack);
};

hiRoller.say = (sentences) => {
  $("#news").append(paragraph(sentences));
  if ($("#news").children.length > NEWS_KEPT) $("#news").firstChild.remove();
};

addEventListener("keydown", ({ key }) => (isKeyDown = key === "Enter" || key === " "), true);
addEventListener("keyup", () => setTimeout(() => (isKeyDown = false)), true);
addEventListener("blur", () => (isKeyDown = false));
