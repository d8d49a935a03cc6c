package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// charset is how a file stores its text.
type charset struct {
	// bom is the byte-order mark that the file starts with, if any.
	bom string
	// utf16 is nil for UTF-8, whose invalid bytes must reach File.Legacy unchanged.
	utf16 encoding.Encoding
}

func detect(data []byte) charset {
	for _, c := range []charset{{"\xef\xbb\xbf", nil}, {"\xff\xfe", utf16LE}, {"\xfe\xff", utf16BE}} {
		if bytes.HasPrefix(data, []byte(c.bom)) {
			return c
		}
	}
	// Without a mark, UTF-16 shows by the zero half of its ASCII characters.
	var zeros [2]int
	head := data[:min(len(data), 512)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case len(data)%2 != 0 || max(zeros[0], zeros[1])*4 <= len(head):
		return charset{}
	case zeros[1] > zeros[0]:
		return charset{utf16: utf16LE}
	}
	return charset{utf16: utf16BE}
}

func (c charset) decode(data []byte) string {
	data = data[len(c.bom):]
	if c.utf16 != nil {
		// An odd last byte is dropped. The decoder replaces what is invalid, and so cannot fail.
		data, _ = c.utf16.NewDecoder().Bytes(data[:len(data)&^1])
	}
	return string(data)
}

func (c charset) encode(text string) []byte {
	if c.utf16 != nil {
		// The encoder too replaces what is invalid.
		text, _ = c.utf16.NewEncoder().String(text)
	}
	return append([]byte(c.bom), text...)
}

// windows1252 reads the five bytes that the code page leaves undefined as the
// control characters of the same numbers, as Windows does, so that they stay distinct.
func windows1252(b byte) string {
	if r := charmap.Windows1252.DecodeByte(b); r != utf8.RuneError {
		return string(r)
	}
	return string(rune(b))
}
