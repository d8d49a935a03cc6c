// The keys that an App asks for on a touch screen.

/**
 * A device.SoftKey. One with a modifier holds that bit of mods until it is tapped again.
 * @typedef {{label: string, key: number, symbol: number, mods: number, modifier: number, pastes: boolean}} SoftKey
 */

const softKeyBar = Object.assign(document.createElement("nav"), { id: "softkeys" });
element("game").append(softKeyBar);
// A press must not take the focus from the text field, which would close the keyboard.
softKeyBar.onmousedown = (e) => e.preventDefault();

/** Lets go of each soft key that is down. @type {Set<() => void>} */
const softKeysDown = new Set();

/** @param {Partial<typeof controls> & {softKeys: SoftKey[]}} wanted */
function setControls({ softKeys, ...wanted }) {
  Object.assign(controls, wanted);
  for (const release of softKeysDown) release();
  for (const pointer of fingers.keys()) if (controls.noPad) setFinger(pointer, null);
  latch(0);
  document.body.classList.toggle("nopad", controls.noPad);
  softKeyBar.replaceChildren(...softKeys.map(softKeyButton));
}

/** @param {number} mods */
function latch(mods) {
  latchedMods = mods;
  for (const button of softKeyBar.querySelectorAll("[data-modifier]")) {
    button.setAttribute("aria-pressed", String((mods & Number(button.getAttribute("data-modifier"))) !== 0));
  }
}

/** @param {SoftKey} key */
function softKeyButton(key) {
  const button = Object.assign(document.createElement("button"), { textContent: key.label, tabIndex: -1 });
  if (key.modifier) {
    button.setAttribute("data-modifier", String(key.modifier));
    button.onpointerdown = () => latch(latchedMods ^ key.modifier);
  } else if (key.pastes) {
    button.onclick = pasteClipboard;
  } else {
    button.onpointerdown = (e) => holdSoftKey(key, button, e.pointerId);
  }
  return button;
}

/**
 * @param {SoftKey} key
 * @param {HTMLElement} button
 * @param {number} pointer
 */
function holdSoftKey(key, button, pointer) {
  const repeatDelay = 400, repeatInterval = 60;
  // Shift with Undo or Run would be another shortcut, so only plain keys take the modifiers.
  const event = /** @type {const} */ ({ type: "softkey", index: key.key, symbol: key.symbol, mods: key.mods || latchedMods });
  if (key.mods) latch(0);
  const repeat = () => {
    events.push({ ...event, on: true, repeat: true });
    timer = setTimeout(repeat, repeatInterval);
  };
  let timer = setTimeout(repeat, repeatDelay);
  const release = () => {
    if (!softKeysDown.delete(release)) return;
    clearTimeout(timer);
    button.classList.remove("held");
    events.push({ ...event, on: false, mods: 0 });
  };
  softKeysDown.add(release);
  button.setPointerCapture(pointer);
  button.addEventListener("lostpointercapture", release, { once: true });
  button.classList.add("held");
  events.push({ ...event, on: true });
}
