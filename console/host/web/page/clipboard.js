// The system clipboard.

/** What the App copied last. The Paste button uses it if the browser will not let the page read the clipboard. */
let lastCopied = "";

/** @param {string} text */
function copyText(text) {
  lastCopied = text;
  if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(() => {});
  // A page that came over plain HTTP has no navigator.clipboard.
  /** @param {ClipboardEvent} e */
  const fill = (e) => {
    e.clipboardData?.setData("text/plain", text);
    e.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

async function pasteClipboard() {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  events.push({ type: "pasted", text: text ?? lastCopied });
}

/** @param {ClipboardEvent} e */
function onPaste(e) {
  if (!gameHasKeys()) return;
  // Otherwise the text field would type it too.
  e.preventDefault();
  events.push({ type: "pasted", text: e.clipboardData?.getData("text") ?? "" });
}
