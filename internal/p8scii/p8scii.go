// Package p8scii converts between UTF-8 and P8SCII, the console's one-byte
// character set.
package p8scii

import (
	"strings"
	"unicode/utf8"
)

const (
	controls = "\x00¹²³⁴⁵⁶⁷⁸\t\nᵇᶜ\rᵉᶠ▮■□⁙⁘‖◀▶「」¥•、。゛゜"
	symbols  = "○█▒🐱⬇░✽●♥☉웃⌂⬅😐♪🅾◆…➡★⧗⬆ˇ∧❎▤▥" +
		"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ" +
		"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョ◜◝"
	// These characters are written with a variation selector after them.
	emoji             = "⬇⬅🅾➡⬆"
	variationSelector = "\ufe0f"
	italicA           = '𝘢'
)

var glyphs, codes = tables()

func tables() (glyphs [256]string, codes map[rune]byte) {
	all := []rune(controls)
	for r := ' '; r <= '~'; r++ {
		all = append(all, r)
	}
	codes = map[rune]byte{}
	for b, r := range append(all, []rune(symbols)...) {
		glyphs[b], codes[r] = string(r), byte(b)
		if strings.ContainsRune(emoji, r) {
			glyphs[b] += variationSelector
		}
	}
	for i := range rune(26) {
		codes[italicA+i] = byte('A' + i)
	}
	return glyphs, codes
}

// Next reads the first character of the UTF-8 text s, which must not be empty,
// and gives its P8SCII byte and the number of bytes that it took. An arrow or
// the O button takes the U+FE0F after it as well. If the set lacks the
// character, ok is false, and s[:size] stands for itself.
func Next(s string) (b byte, size int, ok bool) {
	if s[0] < utf8.RuneSelf {
		return s[0], 1, true
	}
	r, size := utf8.DecodeRuneInString(s)
	if r == utf8.RuneError && size == 1 {
		return s[0], 1, true
	}
	b, ok = codes[r]
	if ok && strings.HasSuffix(glyphs[b], variationSelector) && strings.HasPrefix(s[size:], variationSelector) {
		size += len(variationSelector)
	}
	return b, size, ok
}

// FromUTF8 converts text to P8SCII. A character that the set lacks keeps its
// UTF-8 bytes, as on PICO-8.
func FromUTF8(s string) string {
	out := make([]byte, 0, len(s))
	for s != "" {
		b, size, ok := Next(s)
		if ok {
			out = append(out, b)
		} else {
			out = append(out, s[:size]...)
		}
		s = s[size:]
	}
	return string(out)
}

// Glyph is the UTF-8 form of a P8SCII byte.
func Glyph(b byte) string { return glyphs[b] }

// ToUTF8 converts P8SCII to text. FromUTF8 gives the same bytes back.
func ToUTF8(s string) string {
	var out strings.Builder
	out.Grow(len(s))
	for i := range len(s) {
		out.WriteString(glyphs[s[i]])
	}
	return out.String()
}
