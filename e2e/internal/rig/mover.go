package rig

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/fc/fc/internal/palette"
)

// MoverTitle is the title of the Mover cart.
const MoverTitle = `</script><b>"& Mover`

// Mover is the path of a cart whose arrows move a block from (60,60), whose O
// holds a tone of 440 Hz, and whose X, when let go, adds to a saved count.
// It prints "start N" and "count N".
func Mover(t testing.TB) string {
	t.Helper()
	return filepath.Join(Root(t), "e2e", "testdata", "mover.cart")
}

// BlockAt returns a test for a screen that shows Mover's block at a place.
func BlockAt(x, y int) func(*image.RGBA) bool {
	return func(screen *image.RGBA) bool { return Find(screen, palette.RGBA(8)) == image.Rect(x, y, x+8, y+8) }
}

// Paused reports whether the pause menu dims Mover's screen.
func Paused(screen *image.RGBA) bool {
	return screen.RGBAAt(127, 0) == palette.RGBA(140)
}

// CheckMoverTone checks that samples have the pitch of Mover's tone, within 10 cents.
func CheckMoverTone(t testing.TB, samples []int16) {
	t.Helper()
	if pitch := Pitch(samples); pitch < 437.5 || pitch > 442.5 {
		t.Errorf("the tone is %.1f Hz, want 440", pitch)
	}
}
