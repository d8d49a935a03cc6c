package cart_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

func TestTheSheetGoesOnFor8192Rows(t *testing.T) {
	full := header + "__gff__\n" + strings.Repeat("0\n", 127) + strings.Repeat("00", 127) + "a5\n__gfx__\n" + strings.Repeat("0\n", 8191) + strings.Repeat("0", 127) + "7\n"
	c := parse(t, "a.cart", full)
	equal(t, []int{c.Sprites.Sprites(), int(c.Sprites.Row(8191)[63]), int(c.Sprites[62].Flags[255])}, []int{16384, 0x70, 0xa5})
	sameGame(t, parse(t, "flat.cart", encode(t, c, cart.FormatFC)), c)

	_, err := cart.Parse("a.cart", []byte(full+"0\n"))
	wantError(t, err, "a.cart:8324: too many rows: __gfx__ has 8192")

	inTempDir(t, contents{"a.cart": header + "__gfx__\n#include a.png\n", "a.png": string(c.Sheet())})
	equal(t, load(t, "a.cart").Sprites.Row(8191), c.Sprites.Row(8191))
}

func TestBlankPagesSurviveFlattening(t *testing.T) {
	c := parse(t, "a.cart", header+"__gfx__\n"+strings.Repeat("0\n", 300))
	equal(t, len(parse(t, "flat.cart", encode(t, c, cart.FormatFC)).Sprites), 2)
}

func TestAPICO8FileHasOnePage(t *testing.T) {
	inTempDir(t, contents{
		"a.p8":     p8Header + "__gfx__\n" + strings.Repeat("1\n", 130),
		"one.cart": header + "__gfx__\n#include a.p8\n", "two.cart": header + "__gfx__\n#include a.p8\n#include b.p8\n",
		"b.p8": p8Header + "__gfx__\n2\n",
	})
	equal(t, len(load(t, "a.p8").Sprites)+len(load(t, "one.cart").Sprites), 0)
	equal(t, load(t, "two.cart").Sprites.Row(128)[0], 2)
}

func TestAPictureMustBeOnTheCartsSheet(t *testing.T) {
	const objects = header + "__objects__\n[object.a]\nsprite = 240\nsize = [1, 2]\n"
	_, err := cart.Parse("a.cart", []byte(objects))
	if err == nil || !strings.Contains(err.Error(), "runs off the sheet, which ends at sprite 255") {
		t.Errorf("got %v", err)
	}
	parse(t, "a.cart", objects+"__gfx__\n"+strings.Repeat("0\n", 129))
}

func TestEditingSprites(t *testing.T) {
	original := frozen2(t)
	inTempDir(t, contents{"a.cart": original})
	d := open(t, "a.cart")
	sprites, rom := d.Sprites(), d.ROM()
	sprites.Row(128)[0] = 0x54
	sprites.Grow(512)
	must.Do(t, d.SetSprites(sprites))
	rom[0] = 9
	d.SetROM(&rom)
	must.Do(t, d.Save(false))
	want := strings.NewReplacer("\n23\n", "\n45000000\n", "0000000011111111", "9000000011111111").Replace(original)
	equal(t, read(t, "a.cart"), want+strings.Repeat(strings.Repeat("0", 128)+"\n", 128))

	saved := d.Sprites()
	sprites.Set(16383, &tiles.Pixels{63: 1}, 4)
	must.Do(t, d.SetSprites(sprites))
	equal(t, d.Sprites(), sprites)
	must.Do(t, d.SetSprites(saved))
	equal(t, len(d.Unsaved()), 0)
}

var (
	ink   = color.RGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff}
	rust  = color.RGBA{R: 0xb0, G: 0x40, B: 0x10, A: 0xff}
	cream = color.RGBA{R: 0xf0, G: 0xe0, B: 0xc0, A: 0xff}
	black = color.RGBA{A: 0xff}
)

// strip is a picture with a pixel of each colour.
func strip(colours ...color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, len(colours), 1))
	for x, c := range colours {
		img.SetRGBA(x, 0, c)
	}
	return img
}

func firstPixels(c *cart.Cart) string {
	_, row, _ := strings.Cut(string(first(c.Encode(cart.FormatFC, nil))), "__gfx__\n")
	return row[:4]
}

func first[T any](v T, _ error) T { return v }

func withPalette(value string) string {
	return header + "__meta__\npalette = " + value + " # mine\n__gfx__\n#include art.png\n"
}

func TestEveryFormOfPalette(t *testing.T) {
	sheet := &image.Paletted{Pix: []byte{1, 1, 2, 0}, Stride: 2, Rect: image.Rect(0, 0, 2, 2), Palette: color.Palette{ink, cream, rust}}
	optimised := &image.Paletted{Pix: []byte{2, 0, 1}, Stride: 3, Rect: image.Rect(0, 0, 3, 1), Palette: color.Palette{cream, rust, ink}}
	inTempDir(t, contents{
		"art.png": pngOf(t, strip(rust, cream, ink, color.RGBA{})),
		"a.hex":   "\xef\xbb\xbf102030\r\n#F0E0C0\r\n\r\nb04010",
		"a.gpl":   "GIMP Palette\nName: Mine\nChannels: RGBA\n#\n 16  32  48 255\tink\n240 224 192\n176 64 16 Untitled\n",
		"a.png":   pngOf(t, strip(ink, cream, cream, rust)), "b.png": pngOf(t, sheet), "c.png": pngOf(t, optimised),
	})
	for _, value := range []string{`["#102030", "#F0E0C0", "b04010"]`, `"a.hex"`, `"a.gpl"`, `"a.png"`, `"b.png"`, `"c.png"`} {
		write(t, "a.cart", withPalette(value))
		c := load(t, "a.cart")
		equal(t, []any{value, c.Palette, firstPixels(c), len(c.Warnings)}, []any{value, palette.Own{ink, cream, rust}, "2100", 0})
		sameGame(t, parse(t, "flat.cart", encode(t, c, cart.FormatFC)), c)
	}
	equal(t, load(t, "a.cart").Files, []string{"a.cart", "c.png", "art.png"})
}

func TestAutoPalette(t *testing.T) {
	var ramp []color.RGBA
	for i := range byte(64) {
		ramp = append(ramp, color.RGBA{R: 4 * i, G: 4 * i, B: 255 - 2*i, A: 0xff})
	}
	twins := &image.Paletted{Pix: []byte{3, 1, 2, 0}, Stride: 4, Rect: image.Rect(0, 0, 4, 1), Palette: color.Palette{cream, ink, rust, ink}}
	auto := func(img image.Image) *cart.Cart {
		inTempDir(t, contents{"a.cart": withPalette(`"auto"`), "art.png": pngOf(t, img)})
		c := load(t, "a.cart")
		equal(t, len(c.Warnings), 0)
		sameGame(t, parse(t, "flat.cart", encode(t, c, cart.FormatFC)), c)
		return c
	}
	c := auto(strip(cream, black, color.RGBA{}, rust))
	equal(t, []any{c.Palette, firstPixels(c)}, []any{palette.Own{black, black, rust, cream}, "3102"})
	c = auto(twins)
	equal(t, []any{c.Palette, firstPixels(c)}, []any{palette.Own{cream, ink, rust, ink}, "3120"})
	equal(t, auto(strip(ramp[:16]...)).Palette, ramp[:16])
	equal(t, len(auto(strip(ramp...)).Palette), 16)
}

func TestPaletteErrors(t *testing.T) {
	inTempDir(t, contents{"art.png": pngOf(t, strip(black)), "long.hex": strings.Repeat("123456\n", 17), "bad.gpl": "GIMP Palette\n1 2 300\n"})
	for value, want := range map[string]string{
		`["#12345"]`: `3:12: expected a colour such as "#ff77a8", not "#12345"`,
		`7`:          `3:11: 'palette' must be a list such as`,
		`"pastel"`:   `3:11: cannot use pastel as the palette: name a .hex, .gpl or .png file`,
		`"long.hex"`: `3:11: cannot use long.hex as the palette: it has 17 colours, and a palette has 1 to 16`,
		`"bad.gpl"`:  `3:11: cannot use bad.gpl as the palette: its line 2 is not a colour`,
		`"lng.hex"`:  `3:11: cannot use lng.hex as the palette: no such file; did you mean 'long.hex'?`,
		`"../a.hex"`: `3:11: cannot use ../a.hex as the palette: it is outside the cart's folder`,
		"[" + strings.Repeat(`"#123456",`, 17) + "]": `3:11: the list has 17 entries: the limit is 16`,
	} {
		write(t, "a.cart", withPalette(value))
		_, err := cart.Load("a.cart", cart.Options{})
		wantError(t, err, "a.cart:"+want)
	}
}

func TestEditingThePaletteKeepsColourNumbers(t *testing.T) {
	inTempDir(t, contents{"a.cart": withPalette(`["#000000", "#102030", "#b04010"]`), "art.png": pngOf(t, strip(rust, ink, black, rust))})
	d := open(t, "a.cart")
	must.Do(t, d.SetPalette([]color.RGBA{black, rust, cream}))
	must.Do(t, d.SetPalette([]color.RGBA{black, ink, rust}))
	equal(t, len(d.Unsaved()), 0)

	must.Do(t, d.SetPalette([]color.RGBA{black, rust, cream}))
	must.Do(t, d.Save(false))
	equal(t, read(t, "a.cart"), withPalette(`["#000000", "#b04010", "#f0e0c0"]`))
	equal(t, firstPixels(load(t, "a.cart")), "2102")
}
