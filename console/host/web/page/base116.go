package page

import (
	"encoding/binary"
	"slices"
	"strings"
)

// digits are the characters of ASCII that HTML and text editors leave alone: all but white space, NUL,
// "&", "<", Ctrl-Z and Escape, and DEL, which is not needed. base116.js has the same list.
var digits = func() (list []byte) {
	for c := range byte(0x7f) {
		if !strings.ContainsRune("\x00\t\n\v\f\r\x1a\x1b &<", rune(c)) {
			list = append(list, c)
		}
	}
	return list
}()

// encode writes each 6 bytes as 7 digits of base 116, which makes a page an eighth smaller than base 64
// does. A shorter last group is filled with zeros, and has one digit more than it has bytes.
func encode(data []byte) string {
	const groupBytes = 6
	base := uint64(len(digits))
	text := make([]byte, 0, len(data)/groupBytes*(groupBytes+1)+groupBytes)
	for group := range slices.Chunk(data, groupBytes) {
		var padded [8]byte
		copy(padded[len(padded)-groupBytes:], group)
		var written [groupBytes + 1]byte
		for i, n := groupBytes, binary.BigEndian.Uint64(padded[:]); i >= 0; i, n = i-1, n/base {
			written[i] = digits[n%base]
		}
		text = append(text, written[:len(group)+1]...)
	}
	return string(text)
}
