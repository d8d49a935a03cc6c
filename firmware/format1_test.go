package firmware_test

import (
	"os"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// The files of testdata/format1 are as users have them. Never change them.
func frozenCart(t *testing.T) *cart.Cart {
	t.Helper()
	c, err := cart.Load("testdata/format1/game.cart", cart.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFormat1SavesOpen(t *testing.T) {
	startCart(t, frozenCart(t), console.Config{Saves: saves.Folder("testdata/format1/saves")}).play(1, "").
		expect("true -1.5 50000 7 42 0 0,0,0,0,0 false 2000/0 400")
}

func TestFormat1RecordingPlays(t *testing.T) {
	file, err := os.ReadFile("testdata/format1/run.input")
	if err != nil {
		t.Fatal(err)
	}
	c, recording := frozenCart(t), input(t, string(file))
	if got := replay.Fingerprint(c); got != recording.Cart {
		t.Errorf("the cart's fingerprint has become %s", got)
	}
	startCart(t, c, firmware.ReplayConfig(console.Config{}, recording)).play(recording.Frames, string(file)).expect("true -1.5 50000 7 0" +
		" 33 0,0,0,0,0 false 2031/15 759" +
		" 1057 5,6,1,0,0 false 2031/15 165" +
		" 0 5,6,1,-1,3 true 2031/15 425" +
		" menu 112 0 0,0,0,0,0 khifalse 2031/15 512")
}
