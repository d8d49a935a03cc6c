// Text that does not come a key at a time: from dead keys, input methods and on-screen keyboards.
// A browser gives it only to a text field, so there is a hidden one, whose edits become events.

const textField = /** @type {HTMLTextAreaElement} */ (element("text"));
/** For an on-screen keyboard the field starts with something in it, since one has nothing to report of Backspace in an empty field. */
let filler = "";
let lastText = "";
let textWanted = false;

/**
 * Says whether a key is left to the field, to turn into an edit.
 * @param {KeyboardEvent} e
 */
function isForTextField(e) {
  if (e.target !== textField) return false;
  // 229 is the code of any key that an input method has taken.
  if (e.isComposing || e.keyCode === 229 || e.key === "Unidentified") return true;
  return filler !== "" && (typesText(e) || (["Backspace", "Enter"].includes(e.key) && modifiers(e) === 0));
}

/** @param {string} code */
function tapKey(code) {
  for (const on of [true, false]) events.push({ type: "key", on, code, text: code, mods: 0 });
  // Hints would otherwise name keys that an on-screen keyboard lacks.
  if (filler) events.push({ type: "touchscreen" });
}

function resetTextField() {
  textField.value = lastText = filler;
}

/**
 * Reports an edit as the keys that would make it. Autocorrection rewrites the end of the text.
 * @param {boolean} composing
 */
function onTextEdit(composing) {
  // An on-screen keyboard composes every word, which must show as it is typed. Other text shows in the field until it is settled.
  textField.classList.toggle("composing", composing && !filler);
  if (composing && !filler) return;
  const before = [...lastText], after = [...textField.value];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let i = same; i < before.length; i++) tapKey("Backspace");
  for (const text of after.slice(same)) {
    if (text === "\n") tapKey("Enter");
    else events.push({ type: filler && controls.noPad ? "keystroke" : "typed", text, mods: latchedMods });
    latch(0);
  }
  lastText = textField.value;
  // A change of the field would break off a word that is being composed.
  if (!composing && (!filler || after.length < filler.length)) resetTextField();
}

/** @param {boolean} onScreen */
function focusTextField(onScreen) {
  filler = onScreen ? " ".repeat(32) : "";
  resetTextField();
  textField.focus({ preventScroll: true });
  textField.setSelectionRange(filler.length, filler.length);
}

/** Readies the field for a real keyboard. After a touch that would bring up an on-screen one. */
function expectText() {
  if (textWanted && !usingTouch && gameHasKeys() && document.hasFocus() && document.activeElement !== textField) focusTextField(false);
}

/** @param {boolean} on */
function offerKeyboard(on) {
  textWanted = on;
  element("keyboard").hidden = !on;
  if (on) expectText();
  else textField.blur();
}

/** Keeps the page above an on-screen keyboard, which covers it without resizing it. */
function fitAboveKeyboard() {
  const view = /** @type {VisualViewport} */ (visualViewport);
  document.body.style.height = filler && document.activeElement === textField ? `${view.height * view.scale}px` : "";
}

function listenForText() {
  textField.addEventListener("input", (e) => onTextEdit(/** @type {InputEvent} */ (e).isComposing));
  textField.addEventListener("compositionend", () => onTextEdit(false));
  textField.addEventListener("blur", fitAboveKeyboard);
  visualViewport?.addEventListener("resize", fitAboveKeyboard);
  for (const type of ["focus", "keydown", "click"]) addEventListener(type, expectText);
  // The field keeps the focus through a press on the screen, and on the button, so that a second press can close the keyboard.
  stage.addEventListener("mousedown", (e) => document.activeElement === textField && e.preventDefault());
  element("keyboard").onmousedown = (e) => e.preventDefault();
  element("keyboard").onclick = () => {
    const open = document.activeElement === textField && filler;
    textField.blur();
    if (!open) focusTextField(true);
  };
}
