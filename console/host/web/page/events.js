// The keyboard and the mouse, as a queue of events for Go to take.

/**
 * One thing that the user did. Positions are in real pixels of the stage.
 * @typedef {object} HostEvent
 * @property {"key"|"typed"|"pasted"|"move"|"button"|"wheel"|"pad"|"unplugged"|"touch"|"touchscreen"|"blur"|"fullscreen"} type
 * @property {boolean} [on] pressed or not; in full screen or not
 * @property {string} [code] a key's position
 * @property {string} [text]
 * @property {boolean} [repeat]
 * @property {number} [mods] Shift is 1, Ctrl or Command 2, Alt 4
 * @property {boolean} [command] a Mac's Command key is held
 * @property {number} [index] of a mouse button, a gamepad, or a standard gamepad's button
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

/** @param {KeyboardEvent | MouseEvent} e */
function modifiers(e) {
  if (e.getModifierState("AltGraph")) return +e.shiftKey;
  return +e.shiftKey | (+(e.ctrlKey || e.metaKey) << 1) | (+e.altKey << 2);
}

/** Outside a game, keys work the page's buttons. */
function gameHasKeys() {
  return !document.querySelector("dialog[open]") && !["ended", "failed"].includes(document.body.dataset.state ?? "");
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
  events.push({ type: "key", on, code: e.code, text: e.key, repeat: e.repeat, mods, command: e.metaKey });
  if (on && typesText(e)) events.push({ type: "typed", text: e.key });
  // The browser keeps its shortcuts. Other keys would scroll the page around an embedded game.
  if (mods <= 1 && !/^F\d/.test(e.code)) e.preventDefault();
}

/** @param {MouseEvent} e */
function pointerAt(e) {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (e.clientX - left) * devicePixelRatio, y: (e.clientY - top) * devicePixelRatio, mods: modifiers(e) };
}

/** Bits of the left, middle and right buttons in MouseEvent.buttons. */
const mouseBits = [1, 4, 2];
let mouseHeld = 0;
/** The pointer that holds them. A finger on the stage is not the primary one while a thumb is on the pad. */
let mousePointer = 0;

/**
 * A browser reports the press of a second button as a move, so every pointer event is compared with the last.
 * @param {PointerEvent} e
 */
function onPointer(e) {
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
