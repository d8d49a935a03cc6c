// The functions that Go calls in the page, and the code that starts the player.

const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
const context2d = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const speaker = new Speaker();
let scratch = new Uint8Array(0);
let pointerLockWanted = false;
const notices = /** @type {HTMLDialogElement} */ (element("notices"));
/**
 * The canvas's left, top, width and height in real pixels, and the devicePixelRatio that its style was set for.
 * @type {{box: number[], density: number}}
 */
const placement = { box: [], density: devicePixelRatio };

/** The object that package web calls. */
const fcHost = {
  cart: new Uint8Array(0),

  /**
   * Calls tick at each refresh of the display, until it returns false.
   * @param {(milliseconds: number, urgent: boolean) => boolean} tick
   */
  start(tick) {
    let running = true;
    /** @type {(...args: Parameters<typeof tick>) => void} */
    const step = (now, urgent) => {
      try {
        running &&= tick(now, urgent);
      } catch (error) {
        running = false;
        fcHost.fail(`The player has crashed: ${error}`);
      }
    };
    /** @param {number} now */
    const refresh = (now) => {
      if (!notices.open) step(now, false);
      if (running) requestAnimationFrame(refresh);
    };
    requestAnimationFrame(refresh);
    // A hidden page gets no refreshes and may never come back, so the game is told at once.
    const leave = () => {
      events.push({ type: "blur" });
      step(performance.now(), true);
    };
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    addEventListener("pagehide", leave);
    element("about").addEventListener("click", leave);
  },

  takeEvents() {
    pollGamepads();
    return events.splice(0);
  },

  /** The stage's size in real pixels. */
  view() {
    // In full screen, zooming changes the size of a CSS pixel and nothing else.
    if (placement.density !== devicePixelRatio) styleCanvas();
    const { width, height } = stage.getBoundingClientRect();
    return [width, height].map((length) => Math.round(length * devicePixelRatio));
  },

  /** @param {...number} box left, top, width and height in real pixels */
  place(...box) {
    placement.box = box;
    styleCanvas();
    document.body.dataset.state = "playing";
  },

  /**
   * Returns a buffer for Go to fill, which is valid until the next call.
   * @param {number} length
   */
  buffer(length) {
    if (scratch.length < length) scratch = new Uint8Array(length);
    return scratch.subarray(0, length);
  },

  /**
   * @param {Uint8Array} pixels RGBA
   * @param {number} stride
   * @param {number} width
   * @param {number} height
   */
  draw(pixels, stride, width, height) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const picture = context2d.createImageData(stride / 4, height);
    picture.data.set(pixels.subarray(0, picture.data.length));
    context2d.putImageData(picture, 0, 0);
  },

  canSound: () => speaker.ready(),
  soundWaiting: () => speaker.waiting(),
  /** @param {Uint8Array} bytes */
  replaceSound: (bytes) => speaker.replace(new Int16Array(bytes.buffer, 0, bytes.length / 2)),

  setFullScreen,
  offerKeyboard,
  setControls,
  copy: copyText,

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  },

  /**
   * @param {boolean} hidden
   * @param {boolean} locked takes effect at the next click, as browsers demand
   */
  setPointer(hidden, locked) {
    stage.style.cursor = hidden ? "none" : "";
    pointerLockWanted = locked;
    if (!locked && document.pointerLockElement) document.exitPointerLock();
  },

  /** @param {string} name */
  option: (name) => new URLSearchParams(location.hash.slice(1)).get(name) ?? "",

  /** @param {string} name */
  read(name) {
    try {
      const text = localStorage.getItem(name);
      return text === null ? null : bytesOf(text);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} name
   * @param {Uint8Array} data
   */
  write(name, data) {
    const text = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
    const store = () => localStorage.setItem(name, text);
    return succeeds(store) || (succeeds(removeLogs) && succeeds(store));
  },

  /** @param {string} name */
  remove: (name) => void succeeds(() => localStorage.removeItem(name)),

  names: () => (succeeds(() => localStorage.length) ? Object.keys(localStorage) : []),

  /** @param {string} message */
  fail(message) {
    element("message").textContent = message;
    document.body.dataset.state = "failed";
  },
};

function styleCanvas() {
  placement.density = devicePixelRatio;
  const [left, top, width, height] = placement.box.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(canvas.style, { left, top, width, height });
}

/** @param {() => void} action */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Logs give way when the storage is full, so that they never cost a save. */
function removeLogs() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("fcon/saves/log-")) localStorage.removeItem(key);
  }
}

/** @param {string} text a character for each byte */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} id of an element that holds gzip as base 116 */
async function unpack(id) {
  try {
    const packed = new Blob([decodeBase116(element(id).textContent ?? "")]);
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch {
    throw new Error(`This page's ${id} is missing or damaged. Download it again.`);
  }
}

function listenToControls() {
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(gesture, () => speaker.resume());
  stage.addEventListener("click", () => {
    if (pointerLockWanted) stage.requestPointerLock();
  });
  element("full").hidden = !document.fullscreenEnabled;
  element("full").onclick = () => setFullScreen(!document.fullscreenElement);
  element("about").onclick = () => notices.showModal();
  // A form would need no script, but a sandboxed frame may forbid forms.
  element("close").onclick = () => notices.close();
  element("again").onclick = () => location.reload();
  // The Enter that chose "quit" may still be down.
  element("again").onkeydown = (e) => void (e.repeat && e.preventDefault());
}

/** @typedef {{importObject: WebAssembly.Imports, exit(status: number): void, run(instance: WebAssembly.Instance): Promise<void>}} GoRuntime */

async function main() {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) throw new Error("This game needs a newer browser.");
  listenForInput();
  listenForTouch();
  listenForText();
  listenToControls();
  const [code, data] = await Promise.all([unpack("player"), unpack("cart")]);
  fcHost.cart = data;
  Object.assign(window, { fcHost });
  /** @type {GoRuntime} */
  const go = new (Reflect.get(window, "Go"))();
  go.exit = (status) => status && fcHost.fail("The player has crashed. The browser's console says why.");
  await go.run((await WebAssembly.instantiate(undoDelta(unpackLZMA(code)), go.importObject)).instance);
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "ended";
  offerKeyboard(false);
  element("again").focus({ preventScroll: true });
}

// The player and the cart come later in the file, so that the cover shows while they load.
addEventListener("DOMContentLoaded", () => main().catch((error) => fcHost.fail(error.message)));
