// A decoder for LZMA, which browsers lack. It saves nearly a third of a page's size:
// a player of 12.6 MB compresses to 2.25 MB with LZMA, and to 3.21 MB with gzip -9.

/** The places in a RangeDecoder's state. */
const RANGE = 0, CODE = 1;

/** The arithmetic decoder under LZMA. A model is the probability, in 2048ths, that each of its bits is 0. */
class RangeDecoder {
  /**
   * @param {Uint8Array} input
   * @param {number} at
   */
  constructor(input, at) {
    this.input = input;
    this.at = at + 5;
    // Both are unsigned, but held as signed in an array, since a field of over 31 bits would be a boxed double.
    this.state = new Int32Array(2);
    this.state[RANGE] = -1;
    this.state[CODE] = new DataView(input.buffer, input.byteOffset).getInt32(at + 1);
  }

  refill() {
    if (this.state[RANGE] >>> 24) return;
    if (this.at >= this.input.length) throw new Error("the data ends early");
    this.state[RANGE] <<= 8;
    this.state[CODE] = (this.state[CODE] << 8) | this.input[this.at++];
  }

  /**
   * @param {Uint16Array} model
   * @param {number} index
   */
  bit(model, index) {
    this.refill();
    const probability = model[index], bound = Math.imul(this.state[RANGE] >>> 11, probability);
    if (this.state[CODE] >>> 0 < bound >>> 0) {
      this.state[RANGE] = bound;
      model[index] = probability + ((2048 - probability) >> 5);
      return 0;
    }
    this.state[RANGE] = (this.state[RANGE] - bound) | 0;
    this.state[CODE] = (this.state[CODE] - bound) | 0;
    model[index] = probability - (probability >> 5);
    return 1;
  }

  /**
   * Reads a number whose bits each depend on those before, highest first.
   * @param {Uint16Array} model
   * @param {number} start
   * @param {number} bits
   */
  tree(model, start, bits) {
    let node = 1;
    while (node >> bits === 0) node = (node << 1) | this.bit(model, start + node);
    return node - (1 << bits);
  }

  /** @type {RangeDecoder["tree"]} lowest bit first */
  reversedTree(model, start, bits) {
    const read = this.tree(model, start, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = (value << 1) | ((read >> i) & 1);
    return value;
  }

  /** @param {number} bits that are as likely 0 as 1 */
  directBits(bits) {
    let value = 0;
    for (; bits > 0; bits--) {
      this.refill();
      this.state[RANGE] >>>= 1;
      const bit = +(this.state[CODE] >>> 0 >= this.state[RANGE]);
      this.state[CODE] = (this.state[CODE] - bit * this.state[RANGE]) | 0;
      value = (value << 1) | bit;
    }
    return value;
  }
}

/**
 * Unpacks what `xz --format=lzma --lzma1=lc=3,lp=0,pb=0` writes.
 * @param {Uint8Array} input
 */
function unpackLZMA(input) {
  const headerSize = 13, settings = 3, endMarker = -1, longestMatch = 273;
  if (input[0] !== settings) throw new Error("the data has other settings");
  const decoder = new RangeDecoder(input, headerSize);
  const model = (/** @type {number} */ size) => new Uint16Array(size).fill(1024);
  const isMatch = model(12), isRepeat = model(12), isNotLast = model(12), isLong = model(12), isOlder = model(12), isOldest = model(12);
  const literals = model(8 * 0x300), matchLengths = model(274), repeatLengths = model(274), slots = model(4 * 64), nearBits = model(128), lowBits = model(16);

  /**
   * @param {number} previous the last byte
   * @param {number} expected the byte that would have made the last match longer, or -1
   */
  function literal(previous, expected) {
    const start = 0x300 * (previous >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = decoder.bit(literals, start + node + (expected < 0 ? 0 : (1 + guess) << 8));
      if (bit !== guess) expected = -1;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  }

  /** @param {Uint16Array} lengths */
  function length(lengths) {
    if (!decoder.bit(lengths, 0)) return 2 + decoder.tree(lengths, 2, 3);
    if (!decoder.bit(lengths, 1)) return 10 + decoder.tree(lengths, 10, 3);
    return 18 + decoder.tree(lengths, 18, 8);
  }

  /** @param {number} count the match's length */
  function distance(count) {
    const slot = decoder.tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1, base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + decoder.reversedTree(nearBits, base - slot, bits);
    return base | (decoder.directBits(bits - 4) << 4) | decoder.reversedTree(lowBits, 0, 4);
  }

  // The last four distances, less one, newest first.
  const recent = new Int32Array(4);
  let output = new Uint8Array(8 * input.length + longestMatch), size = 0;
  // The state sums up the last few items; below 7, the last was a literal.
  for (let state = 0; ; ) {
    if (size + longestMatch > output.length) {
      const larger = new Uint8Array(2 * output.length);
      larger.set(output);
      output = larger;
    }
    if (!decoder.bit(isMatch, state)) {
      output[size] = literal(size ? output[size - 1] : 0, state < 7 ? -1 : output[size - recent[0] - 1]);
      size++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let count = 1, age = 3, back;
    if (!decoder.bit(isRepeat, state)) {
      count = length(matchLengths);
      back = distance(count);
      if (back === endMarker) return output.subarray(0, size);
      state = state < 7 ? 7 : 10;
    } else {
      age = decoder.bit(isNotLast, state) ? (decoder.bit(isOlder, state) ? 2 + decoder.bit(isOldest, state) : 1) : 0;
      back = recent[age];
      if (age > 0 || decoder.bit(isLong, state)) count = length(repeatLengths);
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = back;
    if (back < 0 || back >= size) throw new Error("a match lies before the start");
    for (; count > 0; count--, size++) output[size] = output[size - back - 1];
  }
}
