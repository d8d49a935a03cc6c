// Package editortest drives the editors in tests, and has a sample cart for them to edit.
package editortest

import (
	"cmp"
	_ "embed" // for the sample cart
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/editorset"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/uitest"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/picturetest"
)

// Sample is a cart with sprites, a map, objects and music.
//
//go:embed sample.cart
var Sample string

// Blank is a cart with nothing in it.
const Blank = "fc cart 1\n"

// T is what a test and a property have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Rig is a page with every editor on it.
type Rig struct {
	*uitest.Driver
	Space *work.Space
	Page  *editors.Page
}

// Open edits a copy of a cart's content, with the named tab showing.
func Open(t T, tab, content string) *Rig {
	t.Helper()
	doc, err := cart.OpenBytes([]byte(content), cart.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return edit(work.New(doc), tab)
}

// OpenFile edits a cart on disk, with the named tab showing.
func OpenFile(t T, tab, path string) *Rig {
	t.Helper()
	doc, err := cart.Open(path, cart.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return edit(work.New(doc), tab)
}

func edit(space *work.Space, tab string) *Rig {
	a := app{ui.NewContext(), editorset.NewPage(space, code.New(space))}
	a.page.Show(tab)
	return &Rig{uitest.New(a, a.c), space, a.page}
}

type app struct {
	c    *ui.Context
	page *editors.Page
}

func (a app) Step(events []device.Event, view image.Point) device.Frame {
	return a.c.Step(a.page, events, view)
}

// Objects is the text of the cart's own __objects__.
func (r *Rig) Objects() string { return r.Space.Text(work.Objects).String() }

// Stroke drags the left button along a path, with modifiers held.
func (r *Rig) Stroke(mods device.Mods, path ...image.Point) {
	r.Mods = mods
	r.Drag(device.MouseLeft, path...)
	r.Mods = 0
}

// PressAt presses a key by its position, whatever is printed on it.
func (r *Rig) PressAt(key device.Key, symbol rune) {
	r.Send(device.Event{Kind: device.KeyDown, Key: key, Symbol: symbol}, device.Event{Kind: device.KeyUp, Key: key, Symbol: symbol})
}

// MatchManual compares the screen with its picture in the manual. It is for the tests of an editor's package.
func (r *Rig) MatchManual(t *testing.T, name string) {
	t.Helper()
	path := filepath.Join("..", "..", "..", "..", "docs", "images", name+".png")
	picturetest.MatchFile(t, path, picturetest.Enlarge(r.Picture(), 3))
}

// Pitch is the pitch, as a note holds it, of the next tenth of a second of sound. It is -1 for silence.
func (r *Rig) Pitch() int {
	const a440 = 33
	sound := r.Wait(ui.FPS / 10)
	var rises []int
	for i := 1; i < len(sound); i++ {
		if sound[i-1] < 0 && sound[i] >= 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return -1
	}
	hertz := float64((len(rises)-1)*device.SampleRate) / float64(rises[len(rises)-1]-rises[0])
	return a440 + int(math.Round(12*math.Log2(hertz/440)))
}

// Choose picks the item of the open menu that starts with the text.
func (r *Rig) Choose(t T, text string) {
	t.Helper()
	i := slices.IndexFunc(r.UI.Choices(), func(c ui.Choice) bool { return strings.HasPrefix(c.Text, text) })
	if i < 0 {
		t.Fatalf("the menu %q has no %q", r.UI.Question(), text)
	}
	r.Press(append(slices.Repeat([]string{"down"}, i), "enter")...)
}

// Answer replaces the text in the open dialog, and accepts it.
func (r *Rig) Answer(text string) {
	r.Clipboard = text
	r.Press("ctrl-a", "backspace", "ctrl-v", "enter")
}

// Saved saves the cart and loads it again.
func (r *Rig) Saved(t *testing.T) *cart.Cart {
	t.Helper()
	path := cmp.Or(r.Space.Path(), filepath.Join(t.TempDir(), "saved.cart"))
	if err := r.Space.Save(path, false); err != nil {
		t.Fatal(err)
	}
	c, err := cart.Load(path, cart.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// OpenFolder writes some files, and edits the one named a.cart.
func OpenFolder(t *testing.T, tab string, contents map[string]string) *Rig {
	t.Helper()
	dir := t.TempDir()
	for name, content := range contents {
		if err := files.OrDisk(nil).WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return OpenFile(t, tab, filepath.Join(dir, "a.cart"))
}
