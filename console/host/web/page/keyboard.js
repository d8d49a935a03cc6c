// A phone's keyboard, which shows only for a text field and tells of no keys, just of the field's new text.

const textField = /** @type {HTMLTextAreaElement} */ (element("text"));
/** The field starts with something in it, since a keyboard has nothing to report of Backspace in an empty one. */
const filler = " ".repeat(32);
let lastText = filler;

/**
 * Says whether the field will turn a key into an edit.
 * @param {KeyboardEvent} e
 */
function isForTextField(e) {
  return e.target === textField && (typesText(e) || e.isComposing || ["Backspace", "Enter", "Unidentified", "Process"].includes(e.key));
}

/** @param {string} code */
function tapKey(code) {
  for (const on of [true, false]) events.push({ type: "key", on, code, text: code, mods: 0 });
}

function resetTextField() {
  textField.value = lastText = filler;
}

/**
 * Reports an edit as the keys that would make it. Autocorrection rewrites the end of the text.
 * @param {Event} e
 */
function onTextEdit(e) {
  const before = [...lastText], after = [...textField.value];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let i = same; i < before.length; i++) tapKey("Backspace");
  for (const text of after.slice(same)) {
    if (text === "\n") tapKey("Enter");
    else events.push({ type: "typed", text });
  }
  lastText = textField.value;
  // A change of the field would break off a word that is being composed.
  if (!(/** @type {InputEvent} */ (e).isComposing) && after.length < filler.length) resetTextField();
}

/** @param {boolean} on */
function offerKeyboard(on) {
  element("keyboard").hidden = !on;
  if (!on) textField.blur();
}

function listenForText() {
  textField.addEventListener("input", onTextEdit);
  // The field keeps the focus through a press of the button, so that a second press can close the keyboard.
  element("keyboard").onmousedown = (e) => e.preventDefault();
  element("keyboard").onclick = () => {
    if (document.activeElement === textField) return textField.blur();
    resetTextField();
    textField.focus({ preventScroll: true });
    textField.setSelectionRange(filler.length, filler.length);
  };
}
