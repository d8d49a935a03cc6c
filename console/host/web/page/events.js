// The keyboard and the mouse, as a queue of events for Go to take.

/**
 * One thing that the user did. Positions are in real pixels of the stage.
 * @typedef {object} HostEvent
 * @property {"key"|"typed"|"pasted"|"move"|"button"|"wheel"|"pad"|"unplugged"|"touch"|"touchscreen"|"blur"|"fullscreen"|"browser"|"finger"|"softkey"|"keystroke"} type
 * @property {boolean} [on] pressed or not; in full screen or not
 * @property {string} [code] a key's position
 * @property {string} [text]
 * @property {boolean} [repeat]
 * @property {number} [mods] Shift is 1, Ctrl or Command 2, Alt 4
 * @property {boolean} [command] a Mac's Command key is held
 * @property {number} [index] of a mouse button, a finger, a soft key's position, a gamepad, or a standard gamepad's button
 * @property {number} [symbol] a soft key's character
 * @property {number} [buttons] a bit for each button of a gamepad
 * @property {boolean} [standard] the browser knows the gamepad's layout
 * @property {readonly number[]} [axes]
 * @property {number} [hat] up is 1, right 2, down 4 and left 8
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [dx]
 * @property {number} [dy]
 */

/** @type {HostEvent[]} */
const events = [];

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const stage = element("stage");

/** What the App has asked for, as in device.Frame. */
const controls = { grabKeys: false, noPad: false, gestures: false };
/** The modifiers that soft keys hold. */
let latchedMods = 0;
/** Whether a finger was used since the mouse or a real keyboard was. */
let usingTouch = matchMedia("(pointer: coarse)").matches;

const platform = /CrOS/.test(navigator.userAgent) ? "chromeos" : /Mac OS X/.test(navigator.userAgent) ? "mac" : "";

/** @param {KeyboardEvent | MouseEvent} e */
function modifiers(e) {
  // Firefox calls a Mac's Option key AltGraph, but with an arrow it must be Alt.
  const named = platform === "mac" && e instanceof KeyboardEvent && e.key.length > 1;
  if (e.getModifierState("AltGraph") && !named) return +e.shiftKey;
  return +e.shiftKey | (+(e.ctrlKey || e.metaKey) << 1) | (+e.altKey << 2);
}

/** Outside a game, keys work the page's buttons. */
function gameHasKeys() {
  return !document.querySelector("dialog[open], input:focus") && !["ended", "failed"].includes(document.body.dataset.state ?? "");
}

/**
 * Says whether a key types its character. Alt with a letter or digit is the browser's shortcut;
 * any other character is what a Mac's Option key, or Ctrl-Alt on Windows, has made of the key.
 * @param {KeyboardEvent} e
 */
function typesText(e) {
  if ([...e.key].length !== 1 || e.metaKey) return false;
  return modifiers(e) <= 1 || (e.altKey && !/[a-z0-9]/i.test(e.key));
}

/**
 * The letter of a key, or "". On a layout without Latin letters it is the US layout's.
 * @param {KeyboardEvent} e
 */
function shortcutLetter(e) {
  const letter = e.key > "~" ? e.code.replace(/^Key/, "") : e.key;
  return /^[a-z]$/i.test(letter) ? letter.toLowerCase() : "";
}

/**
 * Says whether the browser is to act on a key too. It may not act on a plain one, which would scroll the page around an embedded game.
 * @param {KeyboardEvent} e
 */
function isForBrowser(e) {
  const mods = modifiers(e), letter = shortcutLetter(e);
  const pastes = ((mods & 6) === 2 && letter === "v") || (mods === 1 && e.code === "Insert");
  if (pastes || e.key === "Dead" || ["F11", "F12"].includes(e.code)) return true;
  // A game leaves the browser its shortcuts, except for the keys that mute it, and save and load its state.
  const isPlayers = mods === 2 && !e.metaKey && /[klm]/.test(letter);
  if (!controls.grabKeys) return /^F\d/.test(e.code) || (mods > 1 && !typesText(e) && !isPlayers);
  const opensTools = mods === 3 && letter === "i";
  return opensTools || (e.metaKey && /[hmqw]/.test(letter));
}

/** @param {KeyboardEvent} e */
function onKey(e) {
  if (!gameHasKeys()) return;
  const on = e.type === "keydown";
  const mods = modifiers(e);
  if (on && e.code === "Enter" && (mods & 6) === 4) {
    if (!e.repeat) setFullScreen(!document.fullscreenElement);
    return;
  }
  if (on && isForTextField(e)) return;
  usingTouch &&= e.target === textField;
  events.push({ type: "key", on, code: e.code, text: e.key, repeat: e.repeat, mods, command: e.metaKey });
  if (on && typesText(e)) events.push({ type: "typed", text: e.key });
  if (!isForBrowser(e)) e.preventDefault();
}

/** @param {MouseEvent} e */
function pointerAt(e) {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (e.clientX - left) * devicePixelRatio, y: (e.clientY - top) * devicePixelRatio, mods: modifiers(e) | latchedMods };
}

/** Bits of the left, middle and right buttons in MouseEvent.buttons. */
const mouseBits = [1, 4, 2];
let mouseHeld = 0;
/** The pointer that holds them. A finger on the stage is not the primary one while a thumb is on the pad. */
let mousePointer = 0;

/** The fingers whose gestures Go follows. Each is followed until it lifts, whatever the App shows by then. @type {Set<number>} */
const gesturing = new Set();

/** @param {PointerEvent} e */
function onFinger(e) {
  if (e.type === "pointerdown") gesturing.add(e.pointerId);
  else if (e.type !== "pointermove") gesturing.delete(e.pointerId);
  events.push({ type: "finger", text: e.type, index: e.pointerId, ...pointerAt(e) });
}

/**
 * A browser reports the press of a second button as a move, so every pointer event is compared with the last.
 * @param {PointerEvent} e
 */
function onPointer(e) {
  if (gesturing.has(e.pointerId) || (controls.gestures && e.pointerType === "touch" && e.type === "pointerdown")) return onFinger(e);
  if (mouseHeld && e.pointerId !== mousePointer) return;
  // A second finger that stays down when the first lifts is no new click.
  if (!mouseHeld && e.pointerType === "touch" && e.type !== "pointerdown") return;
  mousePointer = e.pointerId;
  if (e.type === "pointerdown" && !document.pointerLockElement) stage.setPointerCapture(e.pointerId);
  const at = pointerAt(e);
  events.push({ type: "move", ...at, dx: (e.movementX || 0) * devicePixelRatio, dy: (e.movementY || 0) * devicePixelRatio });
  mouseBits.forEach((bit, index) => {
    if ((e.buttons ^ mouseHeld) & bit) events.push({ type: "button", index, on: (e.buttons & bit) !== 0, ...at });
  });
  mouseHeld = e.buttons;
}

/** A notch of a wheel in each WheelEvent.deltaMode: pixels, lines and pages. */
const notchSizes = [100, 3, 1];
/** The scrolling that has not yet made a notch. */
const wheelRemainder = { x: 0, y: 0 };

/**
 * A wheel's notch is one large event, whose size differs between browsers. A touchpad sends many small ones, which add up.
 * @param {"x" | "y"} axis
 * @param {number} notches
 */
function wholeNotches(axis, notches) {
  if (notches * wheelRemainder[axis] < 0) wheelRemainder[axis] = 0;
  if (Math.abs(notches) >= 0.5) return Math.sign(notches) * Math.round(Math.abs(notches));
  const sum = wheelRemainder[axis] + notches;
  wheelRemainder[axis] = sum % 1;
  return Math.trunc(sum);
}

/** @param {WheelEvent} e */
function onWheel(e) {
  // The browser would zoom with Ctrl, and go back a page at a sideways scroll.
  if (controls.grabKeys) e.preventDefault();
  const size = notchSizes[e.deltaMode];
  const dx = wholeNotches("x", e.deltaX / size), dy = wholeNotches("y", -e.deltaY / size);
  if (dx || dy) events.push({ type: "wheel", ...pointerAt(e), dx, dy });
}

/** @param {boolean} on */
async function setFullScreen(on) {
  if (on === !!document.fullscreenElement) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullScreen();
  }
}

function reportFullScreen() {
  // Chromium then gives Esc to the page, and leaves full screen only when it is held.
  if (controls.grabKeys) Reflect.get(navigator, "keyboard")?.lock(["Escape"]).catch(() => {});
  events.push({ type: "fullscreen", on: !!document.fullscreenElement });
}

function listenForInput() {
  events.push({ type: "browser", text: platform });
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => events.push({ type: "blur" }));
  addEventListener("pointerdown", (e) => {
    usingTouch = e.pointerType !== "mouse";
    window.focus();
  });
  document.addEventListener("paste", onPaste);
  document.addEventListener("fullscreenchange", reportFullScreen);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    stage.addEventListener(type, onPointer);
  }
  stage.addEventListener("wheel", onWheel, { passive: false });
  element("game").addEventListener("contextmenu", (e) => e.preventDefault());
}
