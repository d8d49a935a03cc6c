// The filter that a player goes through before it is compressed.

/**
 * Undoes the command in internal/delta, in place.
 * @param {Uint8Array<ArrayBuffer>} code
 */
function undoDelta(code) {
  const beforeAddress = 0x00200142, beforeDepth = 0x0021010d;
  const address = new Uint8Array(4), depth = new Uint8Array(1);
  for (let i = 0, recent = 0; i < code.length; ) {
    recent = (recent << 8) | code[i++];
    if (recent !== beforeAddress && recent !== beforeDepth) continue;
    const last = recent === beforeAddress ? address : depth;
    for (let k = 0; k < last.length && i < code.length; k++, i++) code[i] = last[k] += code[i];
  }
  return code;
}
