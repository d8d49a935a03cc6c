// The text in which a page holds its player and its cart.

/**
 * Undoes base116.go's encode.
 * @param {string} text
 */
function decodeBase116(text) {
  const values = new Uint8Array(256);
  let base = 0;
  for (let code = 0; code < 0x7f; code++) {
    if (!"\0\t\n\v\f\r\x1a\x1b &<".includes(String.fromCharCode(code))) values[code] = base++;
  }
  const digits = new TextEncoder().encode(text.trim());
  const bytes = new DataView(new ArrayBuffer(Math.ceil(digits.length / 7) * 6));
  for (let at = 0, out = 0; at < digits.length; at += 7, out += 6) {
    let group = 0;
    // A short last group is filled with the highest digit.
    for (let i = at; i < at + 7; i++) group = group * base + (i < digits.length ? values[digits[i]] : base - 1);
    bytes.setUint16(out, group / 2 ** 32);
    bytes.setUint32(out + 2, group >>> 0);
  }
  return bytes.buffer.slice(0, Math.floor((digits.length * 6) / 7));
}
