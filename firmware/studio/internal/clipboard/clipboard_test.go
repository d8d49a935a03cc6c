package clipboard_test

import (
	"bytes"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/clipboard"
)

func TestDecodeReadsTextAsPeoplePasteIt(t *testing.T) {
	for _, text := range []string{"[x]0aff[/x]", "[X]0AFF[/X]", "look:\r\n[x]0a\r\n ff\n[/x] nice", "[y]00[/y][x]0aff[/x]"} {
		if got, ok := clipboard.Decode("x", text); !ok || !bytes.Equal(got, []byte{0x0a, 0xff}) {
			t.Errorf("%q gave %x, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "0aff", "[x]0aff", "[x]0af[/x]", "[x]0g[/x]", "[/x]00[x]", "[y]00[/y]"} {
		if got, ok := clipboard.Decode("x", text); ok {
			t.Errorf("%q gave %x", text, got)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{"[x]0aff[/x]", "[x]İ[/x]", "[x][/x]", "\xff[x]1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if digits, ok := clipboard.DecodeDigits("x", text); ok {
			if again, _ := clipboard.DecodeDigits("x", clipboard.EncodeDigits("x", digits)); !bytes.Equal(again, digits) {
				t.Errorf("digits %x came back as %x", digits, again)
			}
		}
		if again, _ := clipboard.Decode("x", clipboard.Encode("x", []byte(text))); string(again) != text {
			t.Errorf("%q came back as %q", text, again)
		}
	})
}
