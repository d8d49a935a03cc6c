package p8scii_test

import (
	"testing"
	"unicode/utf8"

	"github.com/fc/fc/internal/p8scii"
)

func TestFromUTF8(t *testing.T) {
	for text, want := range map[string]string{
		"Ab~\t\n":   "Ab~\t\n",
		"¹⁸ᵇᶠ▮゜○":   "\x01\x08\x0b\x0f\x10\x1f\x7f",
		"█⬅️➡️🅾️❎▥": "\x80\x8b\x91\x8e\x97\x99",
		"⬅x":        "\x8bx",
		"♥\ufe0f":   "\x87\ufe0f",
		"あょアョ◜◝":    "\x9a\xcb\xcc\xfd\xfe\xff",
		"𝘢𝘻":        "AZ",
		"é\xff":     "é\xff",
	} {
		if got := p8scii.FromUTF8(text); got != want {
			t.Errorf("FromUTF8(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	var all []byte
	for b := range 256 {
		all = append(all, byte(b))
	}
	f.Add(string(all))
	f.Add("\x8b\ufe0f")
	f.Fuzz(func(t *testing.T, code string) {
		text := p8scii.ToUTF8(code)
		if got := p8scii.FromUTF8(text); got != code || !utf8.ValidString(text) {
			t.Errorf("%q became %q and then %q", code, text, got)
		}
	})
}
