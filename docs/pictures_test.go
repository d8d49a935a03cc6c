package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/picturetest"
)

// illustrated matches a block of Lua, and the picture that follows it.
var illustrated = regexp.MustCompile("```lua\n([^`]*)```\n+!\\[[^]]*]\\(([^)]*)\\)")

func TestEachPictureOfDrawingIsWhatItsCodeDraws(t *testing.T) {
	page, err := os.ReadFile("drawing.md")
	if err != nil {
		t.Fatal(err)
	}
	art, err := carts.Load("chase")
	if err != nil {
		t.Fatal(err)
	}
	examples := illustrated.FindAllStringSubmatch(string(page), -1)
	if pictures, _ := filepath.Glob("images/drawing-*.png"); len(examples) == 0 || len(examples) < len(pictures) {
		t.Fatalf("%d examples for the pictures %v", len(examples), pictures)
	}
	for _, example := range examples {
		code, path := example[1], example[2]
		t.Run(filepath.Base(path), func(t *testing.T) {
			c, err := cart.Parse("example.lua", []byte(code))
			if err != nil {
				t.Fatal(err)
			}
			c.ROM = art.ROM
			game, err := firmware.Start(c, console.Config{})
			if err != nil {
				t.Fatal(err)
			}
			defer game.Close()
			if err := game.Step(console.Input{}); err != nil {
				t.Fatal(err)
			}
			picturetest.MatchFile(t, path, picturetest.Enlarge(game.Image(), 2))
		})
	}
}
