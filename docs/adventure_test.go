package docs_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/picturetest"
)

// adventureUpTo is the cart that a reader has on reaching a picture of the page.
func adventureUpTo(t *testing.T, picture string) *cart.Cart {
	t.Helper()
	page, _, found := strings.Cut(readPage(t, "adventure.md"), picture)
	if !found {
		t.Fatalf("the page lacks %s", picture)
	}
	var text strings.Builder
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		text.WriteString(block[2])
	}
	c, err := cart.Parse("cup.cart", []byte(text.String()))
	if err != nil {
		t.Fatal(source.Report(err))
	}
	if faults := slices.Concat(c.Warnings, firmware.Check(c)); len(faults) > 0 {
		t.Error(source.Report(faults))
	}
	return c
}

// playInput starts a game, and plays the text of an input file.
func playInput(t *testing.T, c *cart.Cart, store console.Store, input string) *firmware.Game {
	t.Helper()
	recording, err := replay.Parse("input", []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	game, err := firmware.Start(c, console.Config{Saves: store})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(game.Close)
	for tape := recording.Play(); !tape.Ended(); {
		if err := game.Replay(tape.Next()); err != nil {
			t.Fatal(source.Report(err))
		}
	}
	return game
}

func TestEachStepOfTheAdventurePlaysAsPictured(t *testing.T) {
	const (
		toCave = "1-9 up\n10-49 right\n50-58 down\n59-89 right\n"
		fight  = "200 x\n210 x\n220 x\n270 x\n280 x\n290 x\n"
		toKey  = "300-309 right\n310-321 up\n322-375 right\n376-387 down\n"
		toCup  = "1-22 left\n23-50 down\n"
	)
	for _, step := range []struct {
		picture string
		// runs are the inputs of runs that share their saves.
		runs      []string
		lua, want string
	}{
		{"rooms", []string{"frames 1"}, `#objects()`, "5"},
		{"talk", []string{"0-29 right"}, `message==objects("owl")[1].says`, "true"},
		{"hunt", []string{toCave + "frames 160"}, `get_level()=="cave" and objects("slime")[1].x<56`, "true"},
		{"sword", []string{toCave + "200 x\nframes 203"}, `objects("slime")[1].hp`, "1"},
		{"cup", []string{toCave + fight + toKey, toCup}, `message`, `"the cup is yours!"`},
	} {
		t.Run(step.picture, func(t *testing.T) {
			picture, store := "images/adventure-"+step.picture+".png", saves.Memory{}
			c := adventureUpTo(t, picture)
			var game *firmware.Game
			for _, input := range step.runs {
				if game != nil {
					game.Close()
				}
				game = playInput(t, c, store, input)
			}
			if got, err := game.Eval(step.lua); got != step.want {
				t.Errorf("%s is %s (%v), not %s", step.lua, got, err, step.want)
			}
			picturetest.MatchFile(t, picture, picturetest.Enlarge(game.Image().SubImage(image.Rect(0, 0, 128, 96)), 3))
		})
	}
}

func TestTheAdventurePagesPictureOfThimble(t *testing.T) {
	c, err := carts.Load("thimble")
	if err != nil {
		t.Fatal(err)
	}
	game := playInput(t, c, saves.Memory{}, "1 x")
	if _, err := game.Eval(`game.needle=true enter("throne","roots")`); err != nil {
		t.Fatal(err)
	}
	for range 70 {
		if err := game.Step(console.Input{}); err != nil {
			t.Fatal(err)
		}
	}
	picturetest.MatchFile(t, "images/adventure-thimble.png", picturetest.Enlarge(game.Image(), 3))
}
