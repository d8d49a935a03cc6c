// The pad on a touch screen. Its buttons have the numbers of a standard gamepad's.

const arrowUp = 12, arrowDown = 13, arrowLeft = 14, arrowRight = 15;

/**
 * The buttons under each finger, by pointer.
 * @type {Map<number, number[]>}
 */
const fingers = new Map();

/**
 * The directions for a finger on or near the d-pad. Straight ones get more of
 * the circle than diagonals, since a thumb wanders.
 * @param {PointerEvent} e
 */
function directions(e) {
  const box = element("cross").getBoundingClientRect();
  const x = (e.clientX - box.left) / box.width - 0.5;
  const y = (e.clientY - box.top) / box.height - 0.5;
  const distance = Math.hypot(x, y);
  const held = [];
  if (distance < 0.08) return [];
  if (Math.abs(x) > distance / 2) held.push(x < 0 ? arrowLeft : arrowRight);
  if (Math.abs(y) > distance / 2) held.push(y < 0 ? arrowUp : arrowDown);
  return held;
}

/**
 * The button under a finger now, which may have slid from another.
 * @param {PointerEvent} e
 */
function buttonUnder(e) {
  const button = document.elementFromPoint(e.clientX, e.clientY)?.closest("[data-button]");
  return button ? [Number(button.getAttribute("data-button"))] : [];
}

/**
 * @param {number} pointer
 * @param {number[] | null} buttons null when the finger has lifted
 */
function setFinger(pointer, buttons) {
  const before = new Set([...fingers.values()].flat());
  if (buttons) fingers.set(pointer, buttons);
  else fingers.delete(pointer);
  const after = new Set([...fingers.values()].flat());
  for (const index of new Set([...before, ...after])) {
    if (before.has(index) === after.has(index)) continue;
    events.push({ type: "touch", index, on: after.has(index) });
    document.querySelector(`[data-button="${index}"]`)?.classList.toggle("held", after.has(index));
  }
}

/**
 * @param {HTMLElement} area
 * @param {(e: PointerEvent) => number[]} buttonsAt
 */
function followFingers(area, buttonsAt) {
  area.addEventListener("pointerdown", (e) => {
    area.setPointerCapture(e.pointerId);
    setFinger(e.pointerId, buttonsAt(e));
  });
  area.addEventListener("pointermove", (e) => {
    if (fingers.has(e.pointerId)) setFinger(e.pointerId, buttonsAt(e));
  });
  area.addEventListener("pointerup", (e) => setFinger(e.pointerId, null));
  area.addEventListener("pointercancel", (e) => setFinger(e.pointerId, null));
}

function listenForTouch() {
  const showPad = () => {
    document.body.classList.add("touch");
    events.push({ type: "touchscreen" });
  };
  if (matchMedia("(pointer: coarse)").matches) showPad();
  addEventListener("touchend", showPad, { once: true });
  followFingers(element("left"), directions);
  followFingers(element("right"), buttonUnder);
  followFingers(element("pause"), buttonUnder);
}
