package cart_test

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/palette"
)

// randomCart uses every bit of the ROM, every colour of the label and every character that a .p8 can hold.
func randomCart(t testing.TB, seed byte) *cart.Cart {
	code := "-- title\n-- by me\ns=[["
	for b := 1; b < 256; b++ {
		code += p8scii.Glyph(byte(b))
	}
	c := parse(t, "a.p8", p8Header+"__lua__\n"+code+"]]\n"+strings.Repeat("x+=1\n", 50)+"\n__label__\n0")
	random := rand.NewChaCha8([32]byte{seed})
	_, _ = random.Read(c.ROM[:])
	for i := range c.Label {
		c.Label[i] = palette.Display(int(random.Uint64() % 32))
	}
	return c
}

func TestEveryFormatKeepsEveryBit(t *testing.T) {
	want := randomCart(t, 1)
	c := want
	for _, format := range []cart.Format{cart.FormatFC, cart.FormatP8PNG, cart.FormatFC, cart.FormatP8, cart.FormatP8ROM} {
		if format == cart.FormatP8ROM {
			want.Label, want.Meta.PICO8Version = nil, 0
		} else {
			equal(t, len(c.Losses(format)), 0)
		}
		c = parse(t, "a"+string(format), encode(t, c, format))
		sameGame(t, c, want)
		equal(t, c.Lua.String(), want.Lua.String())
	}
}

func TestPICO8TextComesBackByteForByte(t *testing.T) {
	text := encode(t, randomCart(t, 2), cart.FormatP8) + "__meta:tool__\nfree text\n"
	asCart := encode(t, parse(t, "a.p8", text), cart.FormatFC)
	equal(t, encode(t, parse(t, "a.cart", asCart), cart.FormatP8), text)
}

func TestBytesThatTextCannotHoldSurviveInACart(t *testing.T) {
	c := parse(t, "a.lua", "")
	c.Lua = source.NewText("a", "s='\x001'\r\n")
	for _, format := range []cart.Format{cart.FormatP8PNG, cart.FormatFC, cart.FormatP8ROM} {
		c = parse(t, "a"+string(format), encode(t, c, format))
		equal(t, c.Lua.String(), "s='\x001'\r\n")
	}
	equal(t, parse(t, "a.p8", encode(t, c, cart.FormatP8)).Lua.String(), `s='\0001'`+"\n")
	equal(t, len(c.Losses(cart.FormatP8)), 2)
}

func TestLossesSayWhatAFormatCannotHold(t *testing.T) {
	c := parse(t, "a.cart", frozen(t))
	equal(t, len(c.Losses(cart.FormatFC)), 0)
	equal(t, strings.ReplaceAll(c.Losses(cart.FormatP8ROM).Error(), "a .p8.rom cannot hold ", ""), `a.cart: the Headcannon script in __hcscript__
a.cart: the definitions in __objects__
a.cart: the sounds in __samples__
a.cart: warning: the label
a.cart: warning: the title, except as a comment on the code's first line
a.cart: warning: the author, except as a comment on the code's second line
a.cart: warning: extensions = true: functions that PICO-8 lacks will be missing
a.cart: warning: fps: the cart's callbacks will set the rate`)
	wantError(t, parse(t, "a.cart", header+"__map__\n01").Losses(cart.FormatLua), "a.cart: a .lua cannot hold the data in __map__")
}

func TestCodeThatAFormatCannotHoldIsRefused(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 2)), make([]byte, 20_000)
	for i := range noise {
		noise[i] = byte('(' + random.IntN(80))
	}
	for _, c := range []struct {
		code   string
		format cart.Format
		want   string
	}{
		{string(noise), cart.FormatP8PNG, "a.lua: a .p8.png cannot hold this cart: the code compresses to "},
		{strings.Repeat("x", 65536), cart.FormatP8ROM, "a.lua: a .p8.rom cannot hold this cart: the code has 65536 characters"},
		{"s=[[\n__gfx__\n]]", cart.FormatFC, "a.lua:2: a .cart cannot hold this line inside __lua__"},
	} {
		_, err := parse(t, "a.lua", c.code).Encode(c.format, nil)
		wantError(t, err, c.want)
	}
}

func TestCodeSize(t *testing.T) {
	characters, compressed := parse(t, "a.lua", strings.Repeat("?'⬅️'\n", 1000)).CodeSize()
	if characters != 4999 || compressed < 200 || compressed > 300 {
		t.Errorf("got %d characters and %d bytes; want 4999, and about 3 bits for every 7", characters, compressed)
	}
}

func TestACartridgeHidesItsBytesAsPICO8Does(t *testing.T) {
	c := parse(t, "a.p8", p8Header+"__gfx__\n4e\n")
	img, err := png.Decode(strings.NewReader(encode(t, c, cart.FormatP8PNG)))
	must.Do(t, err)
	pixels := img.(*image.NRGBA)
	hidden := func(at int) []byte {
		p := pixels.Pix[4*at:]
		return []byte{p[3] & 3, p[0] & 3, p[1] & 3, p[2] & 3}
	}
	equal(t, hidden(0), []byte{3, 2, 1, 0})
	equal(t, hidden(0x8000), []byte{0, 2, 2, 1})
	if parse(t, "a.png", pngOf(t, pixels)).Label != nil {
		t.Error("a cart without a label gained one")
	}

	pixels.Pix[400] ^= 1
	_, err = cart.Parse("a.p8.png", []byte(pngOf(t, pixels)))
	wantError(t, err, "a.p8.png: not a cart, or a damaged one")
}

func pngOf(t testing.TB, img image.Image) string {
	var b bytes.Buffer
	must.Do(t, png.Encode(&b, img))
	return b.String()
}
