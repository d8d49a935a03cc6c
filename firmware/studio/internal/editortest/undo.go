package editortest

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/proptest"
	"github.com/fc/fc/internal/tiles"
)

// contents is all that the editors can change.
type contents struct {
	rom     [cart.ROMSize]byte
	objects string
	// rest is the palette, the further sprites and the layers, as the cart would be saved with them.
	rest string
}

func (r *Rig) contents(t T) contents {
	built, err := r.Space.Cart()
	if err != nil {
		t.Fatalf("the edits left an error: %v\n%s", err, r.Objects())
	}
	if built.ROM != r.Space.ROM || !slices.Equal(built.Sprites, r.Space.Sprites) || !reflect.DeepEqual(valuesOf(built.Maps), valuesOf(r.Space.Layers().Maps)) {
		t.Fatalf("the cart is not what the editors show")
	}
	return contents{r.Space.ROM, r.Objects(), fmt.Sprint(built.Palette, built.Sprites, valuesOf(built.Maps), built.AnimatedTiles)}
}

func valuesOf(maps []*tiles.Map) (values []tiles.Map) {
	for _, m := range maps {
		values = append(values, *m)
		values[len(values)-1].Layers = append([]tiles.Layer(nil), m.Layers...)
	}
	return values
}

// UndoRestores is the property that any run of the keys, with any use of the mouse, leaves
// a valid cart; that undoing all of it restores the bytes; and that redoing brings it back.
func UndoRestores(t *testing.T, tab string, keys ...string) {
	actions, edited := ui.Choose(testing.Short(), 8, 30), 0
	proptest.Check(t, func(t *rapid.T) {
		r := Open(t, tab, rapid.SampledFrom([]string{Layered, Sample, Layered, Blank}).Draw(t, "cart"))
		before := r.contents(t)
		for range actions {
			r.randomAction(t, keys)
			r.Page.Show(tab)
		}
		for r.UI.Question() != "" {
			r.Press("esc")
		}
		after, steps := r.contents(t), 0
		for r.Press("ctrl-z"); r.UI.Notice() != "Nothing to undo"; r.Press("ctrl-z") {
			steps++
		}
		if r.contents(t) != before {
			t.Fatalf("undoing %d steps did not restore the cart", steps)
		}
		for range steps {
			r.Press("ctrl-y")
		}
		if r.contents(t) != after {
			t.Fatalf("redoing %d steps did not bring back the edits", steps)
		}
		if after != before {
			edited++
		}
	})
	if edited == 0 {
		t.Error("no run changed the cart, so nothing was shown")
	}
}

func (r *Rig) randomAction(t *rapid.T, keys []string) {
	// Drawn as one large number, since rapid favours small ones and would crowd a corner.
	point := rapid.Custom(func(t *rapid.T) image.Point {
		n := int(rapid.Uint32().Draw(t, "point") * 2654435761 >> 18)
		return image.Pt(n%128, n/128)
	})
	r.Mods = rapid.SampledFrom([]device.Mods{0, 0, 0, device.Shift, device.Ctrl}).Draw(t, "mods")
	button := rapid.SampledFrom([]device.MouseButtons{device.MouseLeft, device.MouseLeft, device.MouseRight, device.MouseMiddle})
	key := rapid.SampledFrom(append([]string{"ctrl-z", "ctrl-y", "ctrl-c", "ctrl-x", "ctrl-v", "enter"}, keys...))
	switch at := point.Draw(t, "at"); rapid.IntRange(0, 7).Draw(t, "action") {
	case 0, 1, 2:
		r.Drag(button.Draw(t, "button"), append([]image.Point{at}, rapid.SliceOfN(point, 0, 2).Draw(t, "path")...)...)
	case 3:
		r.Wheel(at.X, at.Y, rapid.IntRange(-2, 2).Draw(t, "turn"))
	case 4:
		// A key in the middle of a drag, which then leaves the screen.
		outside := at.Mul(3).Sub(ui.ConsoleSize)
		r.Send(device.Event{Kind: device.MouseDown, At: at, Mouse: device.MouseLeft, Mods: r.Mods})
		r.Press(key.Draw(t, "key"))
		r.Point(outside.X, outside.Y)
		r.Send(device.Event{Kind: device.MouseUp, At: outside, Mouse: device.MouseLeft})
	default:
		r.Press(key.Draw(t, "key"), key.Draw(t, "key"))
	}
	r.Mods = 0
}
