// Package clipboard is the text format in which editors put data on the system
// clipboard: hex digits between tags, as in [gfx]0101c[/gfx].
package clipboard

import (
	"encoding/hex"
	"strings"
)

// EncodeDigits puts values of 0-15 between tags, a digit each.
func EncodeDigits(tag string, digits []byte) string {
	text := make([]byte, len(digits))
	for i, digit := range digits {
		text[i] = "0123456789abcdef"[digit&15]
	}
	return "[" + tag + "]" + string(text) + "[/" + tag + "]"
}

// DecodeDigits reads the digits between the first pair of those tags in text. Case and white space do not matter.
func DecodeDigits(tag, text string) ([]byte, bool) {
	_, rest, opened := strings.Cut(strings.ToLower(text), "["+tag+"]")
	body, _, closed := strings.Cut(rest, "[/"+tag+"]")
	if !opened || !closed {
		return nil, false
	}
	digits := []byte(strings.Join(strings.Fields(body), ""))
	for i, char := range digits {
		value := strings.IndexByte("0123456789abcdef", char)
		if value < 0 {
			return nil, false
		}
		digits[i] = byte(value)
	}
	return digits, true
}

// Encode puts bytes between tags, two digits each.
func Encode(tag string, data []byte) string {
	return "[" + tag + "]" + hex.EncodeToString(data) + "[/" + tag + "]"
}

// Decode reads what Encode wrote.
func Decode(tag, text string) ([]byte, bool) {
	digits, ok := DecodeDigits(tag, text)
	if !ok || len(digits)%2 != 0 {
		return nil, false
	}
	data := make([]byte, len(digits)/2)
	for i := range data {
		data[i] = digits[2*i]<<4 | digits[2*i+1]
	}
	return data, true
}
