// What only the console's own page has: files in and out, links, and locks between tabs.

/** @typedef {{path: string, data: Uint8Array}} NamedBytes */

/** The most that one drop may hold, which is far more than the browser's storage does. */
const maxDropMB = 32, maxDropFiles = 1000;
/**
 * The drops and picks that Go has yet to take. A string says why one failed.
 * @type {(NamedBytes[] | string)[]}
 */
const arrivals = [];
let downloadRequested = false;
let newFragment = location.hash;

/** Each tab names its locks apart, since a lock's holder can be asked for only in the background. */
const lockSuffix = `\n${Math.random()}`;
/** @type {string[]} */
let otherTabsLocks = [];

/** The object that web.Browser calls. */
const fcStudio = {
  persistent: succeeds(() => localStorage.length),

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} data
   */
  download(name, data) {
    const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  pickFiles: () => element("files").click(),
  takeFiles: () => arrivals.shift(),

  takeDownloadRequest() {
    const requested = downloadRequested;
    downloadRequested = false;
    return requested;
  },

  takeFragment() {
    const fragment = newFragment.slice(1);
    newFragment = "";
    return fragment;
  },

  /** @param {string} fragment */
  setFragment(fragment) {
    const address = Object.assign(new URL(location.href), { hash: fragment }).href;
    // A sandboxed frame may not change its address.
    succeeds(() => history.replaceState(null, "", address));
    return address;
  },

  /**
   * @param {string} text
   * @param {boolean} urgent work would be lost with the page, so the browser asks before leaving it
   */
  showNote(text, urgent) {
    element("note").textContent = text;
    element("note").classList.toggle("urgent", urgent);
    onbeforeunload = urgent ? (e) => e.preventDefault() : null;
  },

  /**
   * Returns the function that releases the lock, or null if another tab holds it.
   * A page on plain http has no locks, and always succeeds.
   * @param {string} name
   */
  tryLock(name) {
    if (otherTabsLocks.some((held) => held.startsWith(`${name}\n`))) return null;
    const done = new AbortController();
    const released = new Promise((resolve) => (done.signal.onabort = resolve));
    navigator.locks?.request(name + lockSuffix, () => released).catch(() => {});
    return () => done.abort();
  },

  /** @returns {NamedBytes[]} */
  player() {
    const text = (/** @type {Element | null} */ holder) => new TextEncoder().encode(holder?.textContent ?? "");
    return [
      { path: "player", data: new Uint8Array(decodeBase116(element("player").textContent ?? "")) },
      { path: "wasm_exec.js", data: text(element("runtime")) },
      { path: "NOTICES.txt", data: text(notices.querySelector("pre")) },
    ];
  },
};

async function lookAtLocks() {
  const state = await navigator.locks?.query().catch(() => null);
  otherTabsLocks = (state?.held ?? []).map((lock) => lock.name ?? "").filter((name) => !name.endsWith(lockSuffix));
}

/**
 * Yields the files of a dropped file or folder, but not hidden ones such as those of .git.
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* walk(entry) {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    yield [entry.fullPath.slice(1), await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) yield* walk(child);
  }
}

/** @param {(AsyncIterable<[string, File]> | [string, File][])[]} sources of files with their paths */
async function receive(sources) {
  /** @type {NamedBytes[]} */
  const received = [];
  let size = 0;
  try {
    for (const source of sources) {
      for await (const [path, file] of source) {
        size += file.size;
        if (size > maxDropMB * 1e6 || received.length === maxDropFiles) {
          return void arrivals.push(`that is too much to open: the limit is ${maxDropMB} MB and ${maxDropFiles} files at a time`);
        }
        received.push({ path, data: new Uint8Array(await file.arrayBuffer()) });
      }
    }
    arrivals.push(received);
  } catch {
    arrivals.push("the browser could not read that. for a folder, use the button under the console");
  }
}

/** @param {DragEvent} e */
function onDrop(e) {
  e.preventDefault();
  document.body.classList.remove("dropping");
  const items = [...(e.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) return;
  // The items are emptied when this handler returns.
  receive(items.map((item) => {
    const entry = item.webkitGetAsEntry(), file = /** @type {File} */ (item.getAsFile());
    return entry?.isDirectory ? walk(entry) : [[file.name, file]];
  }));
}

/** @param {Event} e */
function onPick(e) {
  const input = /** @type {HTMLInputElement} */ (e.target);
  const picked = [...(input.files ?? [])].filter((file) => !file.webkitRelativePath.includes("/."));
  receive([picked.map((file) => [file.webkitRelativePath || file.name, file])]);
  input.value = "";
}

function setUpStudio() {
  element("keys").after(/** @type {HTMLTemplateElement} */ (element("tools")).content);
  element("again").textContent = "Start again";
  element("files").onchange = element("folder").onchange = onPick;
  element("open-files").onclick = fcStudio.pickFiles;
  element("open-folder").onclick = () => element("folder").click();
  element("download").onclick = () => void (downloadRequested = true);
  // The keys stay with the console.
  for (const id of ["open-files", "open-folder", "download"]) element(id).onmousedown = (e) => e.preventDefault();
  addEventListener("dragover", (e) => {
    e.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", onDrop);
  addEventListener("hashchange", () => (newFragment = location.hash));
  lookAtLocks();
  setInterval(lookAtLocks, 500);
  Object.assign(window, { fcStudio });
}

setUpStudio();
