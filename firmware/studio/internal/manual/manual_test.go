package manual

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts/tutorial"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/uitest"
)

type rig struct {
	*uitest.Driver
	*Reader
	c *ui.Context
}

func (r *rig) Step(events []device.Event, view image.Point) device.Frame {
	return r.c.Step(r.Reader, events, view)
}

func newRig(actions Actions) *rig {
	r := &rig{Reader: New(actions), c: ui.NewContext()}
	r.Driver = uitest.New(r, r.c)
	return r
}

func squeezed(s string) string { return strings.Join(strings.Fields(s), "") }

// shown is the text of a sheet, without its spaces.
func (s sheet) shown() string {
	var all strings.Builder
	for _, m := range s.marks {
		all.WriteString(m.text)
	}
	return squeezed(all.String())
}

func TestEverySectionFitsTheNarrowestScreenAndLosesNoText(t *testing.T) {
	r := newRig(Actions{})
	for _, s := range theBook().sections {
		laidOut := r.layOut(r.c, s, r.sheet.width)
		for _, m := range laidOut.marks {
			if m.area.Max.X > laidOut.width+1 {
				t.Errorf("%s: %q runs over the edge", s.address, m.text)
			}
		}
		shown := laidOut.shown()
		for _, b := range s.blocks {
			if want := squeezed(textOf(b)); !strings.Contains(shown, want) {
				t.Errorf("%s lacks %q", s.address, want)
			}
		}
	}
}

func TestEveryNameIsListedAndFoundWithAllItsHelp(t *testing.T) {
	r, b := newRig(Actions{}), theBook()
	for _, language := range []help.Language{help.Lua, help.Script, help.Cart} {
		listed := r.layOut(r.c, b.names(language), 300).shown()
		for _, e := range b.index.In(language).Entries() {
			shown := r.layOut(r.c, b.explain(e.Names[0]), 300).shown()
			for _, want := range []string{e.Signature, e.Help, e.Example} {
				if !strings.Contains(shown, squeezed(want)) || !strings.Contains(listed, squeezed(e.Names[0])) {
					t.Errorf("%s is not listed, or lacks %q", e.Names[0], want)
				}
			}
		}
	}
}

func TestTypingSearchesAndBackReturns(t *testing.T) {
	r := newRig(Actions{})
	r.follow("tutorial.md#2-the-sea")
	r.Press("pgdn")
	reading := r.place
	r.Type("circfill\n")
	if r.address != "help:circfill" {
		t.Fatalf("Enter led to %s", r.address)
	}
	r.Press("tab", "tab", "enter")
	if !strings.Contains(r.Clipboard, "circfill(") {
		t.Errorf("Copy gave %q", r.Clipboard)
	}
	r.Press("alt-left", "alt-left")
	if r.place != reading || reading.scroll == 0 {
		t.Errorf("back at %v, want %v", r.place, reading)
	}
	r.Type("cirkfill")
	if shown := r.sheet.shown(); !strings.Contains(shown, "circfill") {
		t.Errorf("a misspelt name shows %q", shown)
	}
}

func TestASwipeScrollsWithoutFollowingALinkAndATapFollowsIt(t *testing.T) {
	r := newRig(Actions{})
	link := r.sheet.targets[5].areas[0].Min.Add(image.Pt(20, 30))
	r.Swipe(link, link.Sub(image.Pt(3, 15)), link.Sub(image.Pt(5, 40)))
	if want := (place{contents, 40, -1}); r.place != want {
		t.Fatalf("at %v, want %v", r.place, want)
	}
	r.Click(link.X, link.Y-40)
	if !strings.HasPrefix(r.address, "tutorial.md#5-") {
		t.Errorf("the tap led to %s", r.address)
	}
}

func TestKeysAreNamedAsTheKeyboardHasThem(t *testing.T) {
	r := newRig(Actions{})
	r.c.Keymap.Note(device.Event{Kind: device.Browser, Text: "chromeos"})
	r.follow("tutorial.md#1-a-fish-that-swims")
	r.Send(device.Event{Kind: device.MouseMove})
	if shown := r.sheet.shown(); !strings.Contains(shown, squeezed("Press Alt-1 for the code editor, and Alt-T for")) {
		t.Errorf("the step reads %q", shown)
	}
}

func TestTheTutorialsButtonsWriteEachStepsCode(t *testing.T) {
	lua, script := text.New(""), text.New("")
	var opened []string
	r := newRig(Actions{
		Apply: func(code Code) {
			if _, err := code.ApplyTo(ui.Choose(code.Language == "hcscript", script, lua)); err != nil {
				t.Fatalf("%v:\n%s", err, code.Text)
			}
		},
		Open: func(name string, content []byte) {
			opened = append(opened, name)
			c, err := cart.Parse(name, content)
			if err != nil {
				t.Fatal(err)
			}
			for typed, want := range map[*text.Buffer]string{lua: c.Lua.String(), script: c.Script.String()} {
				if diff := cmp.Diff(strings.TrimSpace(want), strings.TrimSpace(typed.String())); diff != "" {
					t.Errorf("-%s +the buttons:\n%s", name, diff)
				}
			}
		},
	})
	for s := theBook().find(tutorialPage); s != nil; s = s.next {
		for _, button := range r.layOut(r.c, s, 300).targets {
			if button.label != "" {
				button.do(r.c)
			}
		}
	}
	if want, _ := fs.Glob(tutorial.Steps, "*.cart"); !slices.Equal(opened, want) {
		t.Errorf("opened %v, want %v", opened, want)
	}
}

func TestAChangeFitsCodeSpacedInAnyWayAndOnlyOnce(t *testing.T) {
	change := Code{"diff", "  cls(1)\n+ map()\n"}
	for before, want := range map[string]string{
		"a()\n\tcls( 1 )\nb()":  "a()\n cls(1)\n map()\nb()",
		"cls(1)\n\n map()":      "already",
		"cls(2)":                "not in your code",
		"cls(1)\nb()\ncls(1)\n": "twice",
	} {
		b := text.New(before)
		_, err := change.ApplyTo(b)
		if err == nil && b.String() != want || err != nil && (!strings.Contains(err.Error(), want) || b.String() != before) {
			t.Errorf("%q became %q with the error %v, want %q", before, b.String(), err, want)
		}
	}
}
