package textfile

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
)

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

type encoding struct {
	mark string
	// wide is the byte order of UTF-16, or nil for UTF-8.
	wide byteOrder
}

func detect(data []byte) encoding {
	for _, e := range []encoding{{"\xef\xbb\xbf", nil}, {"\xff\xfe", binary.LittleEndian}, {"\xfe\xff", binary.BigEndian}} {
		if bytes.HasPrefix(data, []byte(e.mark)) {
			return e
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
		return encoding{}
	case zeros[1] > zeros[0]:
		return encoding{wide: binary.LittleEndian}
	}
	return encoding{wide: binary.BigEndian}
}

func (e encoding) decode(data []byte) string {
	data = data[len(e.mark):]
	if e.wide == nil {
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = e.wide.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func (e encoding) encode(text string) []byte {
	data := []byte(e.mark)
	if e.wide == nil {
		return append(data, text...)
	}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = e.wide.AppendUint16(data, unit)
	}
	return data
}

// windows1252 differs from Latin-1 only in bytes 0x80-0x9f.
func windows1252(b byte) string {
	if b >= 0x80 && b < 0xa0 {
		return string([]rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")[b-0x80])
	}
	return string(rune(b))
}
