"""A CDN that answers from memory, and a runtime that starts at once and runs no game."""

import json
from base64 import b64decode
from pathlib import PurePath

from tools.build_web import runtime
from tools.build_web.server import TYPES

# It goes through the same steps as Pyxel's loader, and like it hangs if a file does not come.
TOY_LOADER = f"""
const PYODIDE = "{runtime.CDN["pyodide"]}";
const LOGO = new URL("images/pyxel_logo_76x32.png", document.currentScript.src);
async function launchPyxel() {{
  await new Promise((onload) => Object.assign(new Image(), {{ onload, src: LOGO }}));
  await new Promise((resolve) => fetch(PYODIDE + "pyodide.asm.wasm").then(resolve, console.warn));
  const prompt = Object.assign(document.createElement("img"), {{ id: "pyxel-prompt" }});
  document.querySelector("#pyxel-screen").append(prompt);
  await new Promise((resolve) => document.body.addEventListener("click", resolve));
  prompt.remove();
  window.played = Array.from(new Uint8Array(appZip), (byte) => String.fromCharCode(byte)).join("");
}}
"""
ONE_PIXEL = b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
TOY_RUNTIME = dict.fromkeys(runtime.FILES, ONE_PIXEL) | {runtime.LOADER: TOY_LOADER.encode()}


def answer_for_the_cdn(context, files):
    """Returns the files by address. One that is taken out can no longer be reached."""
    stock = {runtime.address(file, runtime.CDN): data for file, data in files.items()}

    def answer(route):
        if (url := route.request.url) not in stock:
            route.abort()
            return
        kind = (TYPES | {".css": "text/css"}).get(PurePath(url).suffix, "application/octet-stream")
        headers = {"Content-Type": kind, "Access-Control-Allow-Origin": "*"}
        route.fulfill(body=stock[url], headers=headers)

    context.route(lambda url: url.startswith("https:"), answer)
    return stock


SETTINGS = json.dumps({"version": 1, "speed": "instant"})
INSTANT = f"localStorage['hi-roller/settings.json'] ??= {SETTINGS!r}"
SPEAKERS = "pyxelContext.pyodide._module.SDL2.audioContext"

# It counts the locks that are held, and grants none until a finger has lifted from the game.
WEBKITS_WAKE_LOCK = """
Object.assign(window, { locks: 0, refusals: 0, hasPressed: false });
addEventListener("touchend", () => (hasPressed = document.body.dataset.state === "playing"), true);
navigator.wakeLock.request = async () => {
  if (!hasPressed) {
    refusals++;
    throw new DOMException("Permission was denied", "NotAllowedError");
  }
  locks++;
  window.lastLock = { released: false, async release() { locks--; this.released = true; } };
  return lastLock;
};
"""
