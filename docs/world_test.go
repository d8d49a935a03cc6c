package docs_test

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/picturetest"
)

// worldExample matches a block of Lua or TOML, and the script and the picture that may follow it.
var worldExample = regexp.MustCompile("```(lua|toml)\n([^`]*)```(?:\n+```hcscript\n([^`]*)```)?(?:\n+!\\[[^]]*]\\(([^)]*)\\))?")

// TestTheExamplesOfTheWorldRun plays each with the playroom's art. Lua gets the
// first definitions above it on its page, and the map is there only for those that use it.
func TestTheExamplesOfTheWorldRun(t *testing.T) {
	art, err := cart.Load("testdata/playroom.cart", cart.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"collision.md", "objects.md", "levels.md", "script.md"} {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		definitions := ""
		for i, example := range worldExample.FindAllStringSubmatch(string(page), -1) {
			language, code, script, picture := example[1], example[2], example[3], example[4]
			sections := "__lua__\n" + code + definitions
			if language == "toml" {
				sections = "__objects__\n" + code
				if definitions == "" {
					definitions = sections
				}
			}
			if script != "" {
				sections += "__hcscript__\n" + script
			}
			t.Run(fmt.Sprint(name, i), func(t *testing.T) { playWorldExample(t, art, sections, picture) })
		}
	}
}

func playWorldExample(t *testing.T, art *cart.Cart, sections, picture string) {
	c, err := cart.Parse("example.cart", []byte("fc cart 1\n"+sections))
	if err != nil {
		t.Fatal(err)
	}
	c.ROM = art.ROM
	if !strings.Contains(sections, "raycast") && !strings.Contains(sections, ":move") && !strings.Contains(sections, "[level.") {
		clear(c.ROM[0x2000:0x3000])
	}
	game, err := firmware.Start(c, console.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	game.Machine().World.Background = 1
	frames := 1
	if strings.Contains(sections, "_update") {
		frames = 84
	}
	for range frames {
		if err := game.Step(console.Input{}); err != nil {
			t.Fatal(err)
		}
	}
	if picture != "" {
		picturetest.MatchFile(t, picture, picturetest.Enlarge(game.Image().SubImage(image.Rect(0, 0, 128, 64)), 3))
	}
}
