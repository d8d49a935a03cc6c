package cart_test

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/palette"
)

// stripes draws what testdata/interlaced.png shows.
func stripes[T draw.Image](img T) T {
	for i := range 16 * 9 {
		img.Set(i%16, i/16, palette.RGBA(byte(i%16+i/16)%16))
	}
	return img
}

var stripesSize = image.Rect(0, 0, 16, 9)

func TestSheetsOfEveryKindOfPNG(t *testing.T) {
	seeThrough := stripes(image.NewNRGBA(stripesSize))
	seeThrough.Set(0, 0, color.NRGBA{R: 255, G: 255, B: 255, A: 20})
	seeThrough.Set(8, 0, color.NRGBA{R: 0xff, B: 0x4d, A: 200})
	shuffled := palette.Colors(16)
	shuffled[1], shuffled[9] = shuffled[9], shuffled[1]
	rows := header + "__gfx__\n"
	for y := range 9 {
		rows += strings.Repeat("0123456789abcdef", 2)[y:][:16] + "\n"
	}
	for kind, data := range map[string]string{
		"plain":      pngOf(t, stripes(image.NewRGBA(stripesSize))),
		"indexed":    pngOf(t, stripes(image.NewPaletted(stripesSize, shuffled))),
		"16-bit":     pngOf(t, stripes(image.NewNRGBA64(stripesSize))),
		"alpha":      pngOf(t, seeThrough),
		"interlaced": read(t, "testdata/interlaced.png"),
	} {
		t.Run(kind, func(t *testing.T) {
			inTempDir(t, contents{"a.cart": header + "__gfx__\n#include a.png\n7\n", "a.png": data})
			c := load(t, "a.cart")
			sameData(t, c, parse(t, "b.cart", rows+"7"))
			equal(t, len(c.Warnings), 0)
		})
	}
}

func TestPictureErrors(t *testing.T) {
	odd := stripes(image.NewRGBA(stripesSize))
	odd.Set(3, 2, color.RGBA{R: 200, B: 255, A: 255})
	inTempDir(t, contents{"a.cart": header + "__gfx__\n#include a.png\n", "a.png": pngOf(t, odd)})
	wantError(t, load(t, "a.cart").Warnings, "a.cart:3: warning: a.png has colours that are not in the palette, first at 3,2")

	for data, want := range map[string]string{
		pngOf(t, image.NewGray(image.Rect(0, 0, 3000, 8))): "it is 3000x8 pixels, and __gfx__ has room for 128x8192",
		pngOf(t, odd)[:60]: "the PNG is damaged or cut short",
	} {
		write(t, "a.png", data)
		_, err := cart.Load("a.cart", cart.Options{})
		wantError(t, err, "a.cart:3: cannot include a.png: "+want)
	}
	_, err := cart.ReadPicture([]byte(pngOf(t, image.NewGray(image.Rect(0, 0, 3000, 8)))))
	wantError(t, err, "the picture is too large")
}

func TestTheSheetGoesToAPNGAndBack(t *testing.T) {
	want := randomCart(t, 3)
	inTempDir(t, contents{"sheet.png": string(want.Sheet())})
	doc := cart.New()
	equal(t, len(doc.ImportSheet("sheet.png")), 0)
	got := doc.ROM()
	equal(t, string(got[:0x2000]), string(want.ROM[:0x2000]))
}

func TestAnEditedPictureKeepsItsOtherPixels(t *testing.T) {
	original := stripes(image.NewNRGBA(stripesSize))
	original.Set(5, 0, color.NRGBA{R: 1, G: 2, B: 3, A: 4})
	const text = header + "__gfx__\n#include a.png\n"
	inTempDir(t, contents{"a.cart": text, "a.png": pngOf(t, original)})
	doc := open(t, "a.cart")
	rom := doc.ROM()
	rom[0], rom[20*64+10] = 0x18, 0x07
	doc.SetROM(&rom)
	must.Do(t, doc.Save(false))

	equal(t, read(t, "a.cart"), text)
	equal(t, load(t, "a.cart").ROM == rom, true)
	saved, err := png.Decode(strings.NewReader(read(t, "a.png")))
	must.Do(t, err)
	equal(t, saved.At(5, 0), original.At(5, 0))
	equal(t, saved.Bounds(), image.Rect(0, 0, 24, 21))
}
