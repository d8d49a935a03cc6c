package hcscript_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/hcscript"
)

// exampleCart is the cart in which examples run, with body as the rest of its last function.
func exampleCart(t testing.TB, body string) string {
	t.Helper()
	stage, err := os.ReadFile("testdata/stage.cart")
	if err != nil {
		t.Fatal(err)
	}
	if strings.HasPrefix(body, "~Function") {
		return string(stage) + "~EndFunction\n" + body
	}
	return string(stage) + body + "\n~EndFunction\n"
}

// runExample runs the example in an example cart in the first frame, when the hero
// and the shot have just come down on the block.
func runExample(t testing.TB, c *cart.Cart, program *hcscript.Program) *game {
	g := attach(t, c, program)
	g.Lua = stubLua{
		"greet": func() error { g.Log("hello from Lua"); return nil },
		"perform": func() error {
			blocks := g.World.Objects(nil, "block")
			if g.Frames() > 0 || len(blocks) == 0 {
				return nil
			}
			before := *g.Mem
			err := g.Script.CallFunction("Example", blocks[0])
			g.changedMemory = *g.Mem != before
			return err
		},
	}
	return g
}

func TestEveryExampleDoesWhatItSays(t *testing.T) {
	for _, entry := range hcscript.Reference() {
		if entry.Example == "" {
			if !slices.Contains([]string{"Registers", "Object variables", "Player variables", "Constants"}, entry.Topic) {
				t.Errorf("%s has no example", entry.Name)
			}
			continue
		}
		t.Run(entry.Name, func(t *testing.T) {
			if !strings.Contains(entry.Example, entry.Name) {
				t.Errorf("the example does not use it:\n%s", entry.Example)
			}
			c := parse(t, exampleCart(t, entry.Example))
			program, errs := hcscript.Compile(c)
			if len(errs) > 0 {
				t.Fatal(errs)
			}
			g, heard := runExample(t, c, program), false
			for frame := 0; frame < 8 && g.Status() == console.Running; frame++ {
				g.run(1)
				heard = heard || slices.Max(g.Samples()) > 0
			}
			g.wantLog(expectedLog(entry.Example))
			switch playing := slices.Max(g.Samples()) > 0; {
			case entry.Topic == "Sound" && (!heard || playing == strings.HasPrefix(entry.Name, "_Stop")):
				t.Errorf("heard: %t; still playing: %t", heard, playing)
			case entry.Topic == "Drawing and text" && !g.changedMemory:
				t.Error("nothing was drawn")
			case entry.Topic != "Sound" && entry.Topic != "Drawing and text" && expectedLog(entry.Example) == "":
				t.Error("the example promises nothing")
			}
		})
	}
}
