package editorset_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// screens are the editors' views, each with the keys that lead to it and some of the tools that it must name.
var screens = []struct{ name, tab, keys, tools string }{
	{"sprites", "Sprites", "", "Pencil Stamp Select Pan Fill Line Rectangle Oval Flip Turn Colour Pen Edit Flag Grid Full"},
	{"palette", "Sprites", "c", "Red Green Blue Type"},
	{"layers", "Map", "", "Layer Add This Hide Look Animate Overview"},
	{"whole sheet", "Sprites", "tab , , , , ,", "Pencil Colour"},
	{"map", "Map", "", "Pencil Fill Place Brush Show Levels Make"},
	{"whole map", "Map", "tab , , , p", "Plane"},
	{"placing", "Map", "e", "Levels Place"},
	{"objects", "Objects", "", "Main Attack Hurt Game Offset Play Start Frame Add Remove New Properties List"},
	{"graph", "Sounds", "=", "Graph Tracker Previous Next Ticks Loop Play Own Octave Volume"},
	{"tracker", "Sounds", "- tab", "Whiter Buzzier Detune Reverb Dampen Go"},
	{"music", "Music", "", "Pattern Loop Stop Turn Sound Open Play"},
}

func TestEachToolNamesItselfAndItsKey(t *testing.T) {
	if testing.Short() {
		t.Skip("it points at every part of every editor")
	}
	const lineLength = 32
	hint := regexp.MustCompile(`^(\w+).* \(.+\)$`)
	for _, screen := range screens {
		r := editortest.Open(t, screen.tab, ui.Choose(screen.name == "layers", editortest.Layered, editortest.Sample))
		r.Press(strings.Fields(screen.keys)...)
		named := map[string]bool{}
		for y := 4; y < 121; y += 7 {
			for x := 2; x < 128; x += 6 {
				r.Point(x, y)
				if m := hint.FindStringSubmatch(r.UI.Notice()); m != nil {
					named[m[1]] = true
				}
				// A second line would cover the foot of the editor.
				if len(r.UI.Notice()) >= lineLength {
					t.Errorf("%s: %q does not fit the status bar", screen.name, r.UI.Notice())
				}
			}
		}
		for _, tool := range strings.Fields(screen.tools) {
			if !named[tool] {
				t.Errorf("%s: nothing names %s with a key", screen.name, tool)
			}
		}
	}
}

func TestLookingChangesNothingAndIdlingPaintsNothing(t *testing.T) {
	for _, screen := range screens {
		r := editortest.Open(t, screen.tab, ui.Choose(screen.name == "layers", editortest.Layered, editortest.Sample))
		r.Press(strings.Fields(screen.keys)...)
		r.Point(60, 60)
		r.Wait(2)
		if r.Space.Modified() || !r.Frame.Still {
			t.Errorf("%s: modified is %v, and still is %v", screen.name, r.Space.Modified(), r.Frame.Still)
		}
	}
}

func TestAPICO8CartHasArtButNoObjects(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.p8")
	if err := os.WriteFile(path, []byte("pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	r := editortest.OpenFile(t, "Map", path)
	r.Click(20, 20)
	r.Press("ctrl-l")
	if !r.Space.Modified() || !strings.Contains(r.UI.Notice(), "save it as a .cart") {
		t.Errorf("modified is %v, and the message is %q", r.Space.Modified(), r.UI.Notice())
	}
}

func FuzzPaste(f *testing.F) {
	for _, seed := range []string{
		"[gfx]0201ab[/gfx]", "[gfx]0000[/gfx]", "[gfx]ff01" + strings.Repeat("1", 255) + "[/gfx]", "[tiles]010105[/tiles]", "[tiles]0000ff[/tiles]",
		"[notes]ffff[/notes]", "[effect]" + strings.Repeat("ff", 68) + "[/effect]", "[patterns]00404040" + strings.Repeat("ff", 68) + "[/patterns]",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := editortest.Open(t, "Sprites", editortest.Blank)
		before := r.Space.ROM
		for _, keys := range []string{"f2", "f3", "f5", "tab", "f6"} {
			r.Press(keys)
			r.Send(device.Event{Kind: device.Pasted, Text: text})
			if r.Space.Modified() {
				r.Press("ctrl-z")
			}
			if r.Space.ROM != before {
				t.Fatal("one undo did not take back the paste")
			}
		}
	})
}

// BenchmarkPointerMove is an event and the painting that follows it.
func BenchmarkPointerMove(b *testing.B) {
	for _, screen := range screens {
		b.Run(screen.name, func(b *testing.B) {
			r := editortest.Open(b, screen.tab, editortest.Sample)
			r.Press(strings.Fields(screen.keys)...)
			for x := 0; b.Loop(); x++ {
				r.Point(x%64, 50)
			}
		})
	}
}
