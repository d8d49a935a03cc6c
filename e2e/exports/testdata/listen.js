// Gathers in `heard` what a page sends to its sound device, as 16-bit samples.

/** @type {number[]} */
var heard = [];

window.AudioContext = class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    const tap = this.createScriptProcessor(4096, 1, 1);
    tap.onaudioprocess = (e) => e.inputBuffer.getChannelData(0).forEach((sample) => heard.push(Math.round(sample * 32767)));
    tap.connect(this.destination);
    Object.defineProperty(this, "destination", { value: tap });
  }
};
