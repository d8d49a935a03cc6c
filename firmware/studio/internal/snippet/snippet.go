// Package snippet is the form in which editors put data on the system
// clipboard: hex digits between tags, as in [gfx]0101c[/gfx].
package snippet

import (
	"encoding/hex"
	"strings"
)

// WrapDigits puts values of 0-15 between tags, a digit each.
func WrapDigits(tag string, digits []byte) string {
	text := make([]byte, len(digits))
	for i, digit := range digits {
		text[i] = "0123456789abcdef"[digit&15]
	}
	return "[" + tag + "]" + string(text) + "[/" + tag + "]"
}

// Digits reads the first snippet with the tag in text. Case and white space do not matter.
func Digits(tag, text string) ([]byte, bool) {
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

// Wrap puts bytes between tags, two digits each.
func Wrap(tag string, data []byte) string {
	return "[" + tag + "]" + hex.EncodeToString(data) + "[/" + tag + "]"
}

// Bytes reads what Wrap wrote.
func Bytes(tag, text string) ([]byte, bool) {
	digits, ok := Digits(tag, text)
	if !ok || len(digits)%2 != 0 {
		return nil, false
	}
	data := make([]byte, len(digits)/2)
	for i := range data {
		data[i] = digits[2*i]<<4 | digits[2*i+1]
	}
	return data, true
}
