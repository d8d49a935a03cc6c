package p8code_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/cart/internal/p8code"
)

// pxa makes a stream from its bits, written in the order in which they are read.
func pxa(length byte, bits string) string {
	data := []byte{0, 'p', 'x', 'a', 0, length, 0, 0}
	for i, bit := range strings.ReplaceAll(bits, " ", "") {
		if i%8 == 0 {
			data = append(data, 0)
		}
		data[len(data)-1] |= byte(bit-'0') << (i % 8)
	}
	return string(data)
}

func old(length byte, stream string) string {
	return ":c:\x00\x00" + string(length) + "\x00\x00" + stream
}

const (
	// Index 97 is 49 past the start of the third class.
	literalA     = "1 110 100011 "
	literalFirst = "1 0 0000 "
)

var streams = []struct{ region, code, fault string }{
	{region: "plain\x00rest", code: "plain"},
	{region: old(6, "\x0d\x02\x03\x3b\x00A\x01"), code: "a 0_A\n"},
	{region: old(7, "\x0d\x0e\x3c\x32"), code: "abababa"},
	{region: old(3, "\x0d\x3c\xf1"), code: "aaa"},
	{region: old(9, "\x0d\x00\x00"), code: "a"},
	{region: old(9, "\x0d\x3c\x00"), fault: "refers 0 back"},
	{region: old(9, "\x0d\x3d\x00"), fault: "refers 16 back"},
	{region: old(9, "\x0d\x3c"), fault: "ends too soon"},
	{region: ":c:\x00\x00", fault: "ends too soon"},
	{region: pxa(2, literalA+literalFirst), code: "aa"},
	{region: pxa(12, literalA+"011 00000 111 100"), code: "aaaaaaaaaaaa"},
	{region: pxa(5, literalA+literalFirst+"010 1000000000 000"), code: "aaaaa"},
	{region: pxa(3, literalA+"00 000000000000000 110"), code: "aaa"},
	{region: pxa(3, "010 0000000000 01000110 11000110 00000000"+literalFirst), code: "bc\x00"},
	{region: pxa(9, literalA+"011 10000 000"), fault: "refers 2 back"},
	{region: pxa(1, "1 11110 00001000"), fault: "not a byte"},
	{region: pxa(9, literalA), fault: "ends too soon"},
}

func TestDecode(t *testing.T) {
	for _, s := range streams {
		code, err := p8code.Decode([]byte(s.region))
		if string(code) != s.code || (err == nil) != (s.fault == "") || err != nil && !strings.Contains(err.Error(), s.fault) {
			t.Errorf("Decode(%q) = %q, %v; want %q, %q", s.region, code, err, s.code, s.fault)
		}
	}
}

func roundTrip(t *testing.T, code []byte) (size int) {
	t.Helper()
	packed := p8code.Encode(code)
	if got, err := p8code.Decode(append(packed[:len(packed):len(packed)], 0)); err != nil || !bytes.Equal(got, code) {
		t.Fatalf("%.80q came back as %.80q, %v", code, got, err)
	}
	return len(packed)
}

func TestNoiseGrowsByLittleAndItsRepeatCostsLittle(t *testing.T) {
	noise := make([]byte, 4000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if size := roundTrip(t, append(noise, noise...)); size > 4400 {
		t.Errorf("it takes %d bytes", size)
	}
}

func fuzzDecoder(f *testing.F, magic string) {
	for _, s := range streams {
		if stream, ok := strings.CutPrefix(s.region, magic); ok {
			f.Add([]byte(stream))
		}
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		if code, err := p8code.Decode(append([]byte(magic), stream...)); err == nil && len(code) > int(stream[0])<<8|int(stream[1]) {
			t.Errorf("got %d characters, more than the header states", len(code))
		}
	})
}

func FuzzDecodeOld(f *testing.F) { fuzzDecoder(f, ":c:\x00") }

func FuzzDecodePXA(f *testing.F) { fuzzDecoder(f, "\x00pxa") }

func FuzzEncode(f *testing.F) {
	for _, code := range []string{"", "a", ":c:", "\x00pxa", strings.Repeat("ab\x00", 500), strings.Repeat("function _draw() cls() end\n", 9)} {
		f.Add([]byte(code))
	}
	f.Fuzz(func(t *testing.T, code []byte) { roundTrip(t, code[:min(len(code), p8code.MaxLength)]) })
}
