// The keyboard, the mouse and gamepads, as a queue of events for Go to take.

/**
 * One thing that the user did. Positions are in real pixels of the stage.
 * @typedef {object} HostEvent
 * @property {"key"|"typed"|"pasted"|"move"|"button"|"wheel"|"pad"|"unplugged"|"touch"|"blur"|"fullscreen"} type
 * @property {boolean} [on] pressed or not; in full screen or not
 * @property {string} [code] a key's position
 * @property {string} [text]
 * @property {boolean} [repeat]
 * @property {number} [mods] Shift is 1, Ctrl or Command 2, Alt 4
 * @property {number} [index] of a mouse button, a gamepad, or a standard gamepad's button
 * @property {number} [buttons] a bit for each button of a standard gamepad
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

/** @param {KeyboardEvent | MouseEvent} e */
function modifiers(e) {
  if (e.getModifierState("AltGraph")) return +e.shiftKey;
  return +e.shiftKey | (+(e.ctrlKey || e.metaKey) << 1) | (+e.altKey << 2);
}

/** @param {KeyboardEvent} e */
function onKey(e) {
  if (document.querySelector("dialog[open]")) return;
  const on = e.type === "keydown";
  if (on && e.altKey && e.code === "Enter") {
    if (!e.repeat) setFullScreen(!document.fullscreenElement);
    return;
  }
  const mods = modifiers(e);
  events.push({ type: "key", on, code: e.code, text: e.key, repeat: e.repeat, mods });
  // The browser keeps its shortcuts. Other keys would scroll the page around an embedded game.
  if (mods > 1 || /^F\d/.test(e.code)) return;
  e.preventDefault();
  if (on && [...e.key].length === 1) events.push({ type: "typed", text: e.key });
}

/** @param {MouseEvent} e */
function pointerAt(e) {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (e.clientX - left) * devicePixelRatio, y: (e.clientY - top) * devicePixelRatio, mods: modifiers(e) };
}

/** Bits of the left, middle and right buttons in MouseEvent.buttons. */
const mouseBits = [1, 4, 2];
let mouseHeld = 0;

/**
 * A browser reports the press of a second button as a move, so every pointer event is compared with the last.
 * @param {PointerEvent} e
 */
function onPointer(e) {
  if (!e.isPrimary) return;
  if (e.type === "pointerdown" && !document.pointerLockElement) stage.setPointerCapture(e.pointerId);
  const at = pointerAt(e);
  events.push({ type: "move", ...at, dx: (e.movementX || 0) * devicePixelRatio, dy: (e.movementY || 0) * devicePixelRatio });
  mouseBits.forEach((bit, index) => {
    if ((e.buttons ^ mouseHeld) & bit) events.push({ type: "button", index, on: (e.buttons & bit) !== 0, ...at });
  });
  mouseHeld = e.buttons;
}

/** @param {WheelEvent} e */
function onWheel(e) {
  events.push({ type: "wheel", ...pointerAt(e), dx: Math.sign(e.deltaX), dy: -Math.sign(e.deltaY) });
}

/**
 * The last state reported for each gamepad, by index.
 * @type {Map<number, string>}
 */
const gamepadStates = new Map();

/** Browsers send no event for a gamepad's buttons. */
function pollGamepads() {
  const gone = new Set(gamepadStates.keys());
  for (const pad of gamepads()) {
    if (!pad) continue;
    gone.delete(pad.index);
    const buttons = pad.buttons.slice(0, 16).reduce((bits, button, i) => bits | (+button.pressed << i), 0);
    const [x = 0, y = 0] = pad.axes;
    const state = `${buttons} ${x} ${y}`;
    if (gamepadStates.get(pad.index) !== state) events.push({ type: "pad", index: pad.index, buttons, x, y });
    gamepadStates.set(pad.index, state);
  }
  for (const index of gone) {
    gamepadStates.delete(index);
    events.push({ type: "unplugged", index });
  }
}

/** A page that embeds the game may forbid gamepads. */
function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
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
  events.push({ type: "fullscreen", on: !!document.fullscreenElement });
}

function listenForInput() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => events.push({ type: "blur" }));
  addEventListener("pointerdown", () => window.focus());
  document.addEventListener("paste", (e) => events.push({ type: "pasted", text: e.clipboardData?.getData("text") ?? "" }));
  document.addEventListener("fullscreenchange", reportFullScreen);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    stage.addEventListener(type, onPointer);
  }
  stage.addEventListener("wheel", onWheel, { passive: true });
  element("game").addEventListener("contextmenu", (e) => e.preventDefault());
}
