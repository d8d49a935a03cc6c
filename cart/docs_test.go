package cart_test

import (
	"regexp"
	"testing"
)

func TestTheManualsExamplesLoad(t *testing.T) {
	page := read(t, "../docs/cart-format.md")
	block := func(start string) string {
		return regexp.MustCompile("(?s)```" + start + "(.*?)```").FindStringSubmatch(page)[1]
	}
	whole, objects, samples := block("\nfc cart 1\n"), block("toml\n"), block("\n__samples__\n")
	inTempDir(t, contents{
		"a.cart":          header + whole + "__objects__\n" + objects + "__samples__\n" + samples,
		"sounds/jump.wav": wav, "sounds/track 01.ogg": "OggS\x00",
	})
	c := load(t, "a.cart")
	equal(t, []any{c.Meta.Title, c.ROM[64], c.Objects.Animations[0].Frames[1].Ticks, c.Samples[1].Name}, []any{"Dot", byte(0x88), 6, "theme"})
}
