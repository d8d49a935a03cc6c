package cart_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
)

func wantPlaces(t *testing.T, err error) {
	for _, e := range source.List(err) {
		if e.Pos.File == "" {
			t.Errorf("this error has no place: %v", e)
		}
	}
}

// FuzzLoad reads a cart that may include a second file. What loads must flatten to the same game.
func FuzzLoad(f *testing.F) {
	small := parse(f, "a.p8", p8Header+"__lua__\nx=1 x=1 x=1 x=1 x=1 x=1\n-->8\ny=2\n__gfx__\n12\n")
	for _, seed := range [][2]string{
		{frozen(f), ""},
		{header + "__gfx__\n#include b\n__label__\n#include b\n", read(f, "testdata/interlaced.png")},
		{header + "__samples__\n[s]\n#include b\n", wav},
		{p8Header + "__lua__\n#include b\n--[[\n#include a.cart\n]]", "\xff\xfex\x00\r\x00"},
		{encode(f, small, cart.FormatP8), ""},
		{encode(f, small, cart.FormatP8PNG), ""},
	} {
		f.Add([]byte(seed[0]), []byte(seed[1]))
	}
	f.Fuzz(func(t *testing.T, a, b []byte) {
		c, err := cart.LoadFS(fstest.MapFS{"a.cart": {Data: a}, "b": {Data: b}}, "a.cart")
		wantPlaces(t, err)
		if err != nil {
			return
		}
		flat, err := c.Encode(cart.FormatFC, nil)
		wantPlaces(t, err)
		if err == nil {
			sameGame(t, parse(t, "flat.cart", string(flat)), c)
		}
	})
}

func FuzzROM(f *testing.F) {
	f.Add([]byte("cls()"))
	f.Add([]byte(":c:\x00\x00\x05\x00\x00\x0d\x3c\x21"))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := cart.Parse("a.p8.rom", data)
		wantPlaces(t, err)
	})
}

func FuzzObjects(f *testing.F) {
	_, objects, _ := strings.Cut(frozen(f), "__objects__")
	objects, _, _ = strings.Cut(objects, "__gfx__")
	f.Add(objects)
	f.Add("object.a.frames = [1]\n[[level.'b'.place]]\nobject = \"\"\"a\"\"\" # c")
	f.Fuzz(func(t *testing.T, text string) {
		objects, err := cart.ParseObjects(source.NewText("o", text))
		wantPlaces(t, err)
		// Editors use even the result of a text with errors, so its indices must hold.
		for _, d := range objects.Definitions {
			for _, track := range d.Tracks {
				_ = objects.Animations[track.Animation].Frames[0]
			}
		}
		for _, level := range objects.Levels {
			for _, p := range level.Placements {
				_ = objects.Definitions[p.Definition]
			}
		}
	})
}
