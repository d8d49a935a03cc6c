package chord_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
)

func keymap(platform string) (k chord.Keymap) {
	k.Note(device.Event{Kind: device.Browser, Text: platform})
	return k
}

func TestNames(t *testing.T) {
	for _, c := range [][3]string{
		{"", "ctrl-t", "alt-t"}, {"", "Ctrl-Shift-W", "Alt-Shift-W"}, {"", "ctrl-shift-tab", "ctrl-shift-,"}, {"", "f5", "f5"},
		{"mac", "ctrl-t", "ctrl-t"}, {"mac", "ctrl-tab", "ctrl-,"},
		{"chromeos", "Ctrl-F10", "Ctrl-Alt-0"}, {"chromeos", "alt-shift-up", "alt-shift-u"},
		{"chromeos", "up", "up"}, {"chromeos", "click, wheel", "click, wheel"}, {"chromeos", "", ""},
	} {
		if got := keymap(c[0]).Name(c[1]); got != c[2] {
			t.Errorf("on %q, %s is named %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestOtherLayouts(t *testing.T) {
	russian := device.Event{Kind: device.KeyDown, Key: device.KeyT, Symbol: 'е', Mods: device.Alt}
	if !chord.Is(keymap("").Translate(russian), "ctrl-t") {
		t.Error("Alt-T does nothing on a Russian layout")
	}
	if !chord.Is(device.Event{Kind: device.KeyDown, Key: device.KeyComma, Symbol: 'б'}, ",") {
		t.Error("the comma's key is no shortcut on a Russian layout")
	}
	for platform, typing := range map[string]device.Event{
		"mac": {Kind: device.KeyDown, Key: device.KeyN, Mods: device.Alt},
		"":    {Kind: device.KeyDown, Key: device.KeyQ, Symbol: 'q', Mods: device.Ctrl | device.Alt},
	} {
		if got := keymap(platform).Translate(typing); got != typing {
			t.Errorf("on %q, a key that types a sign became %v", platform, got)
		}
	}
}

var quotedChord = regexp.MustCompile(`"((?:(?:ctrl|alt|shift)-)+[^" ]+|f\d+)"`)

// studioChords are the chords that the studio's source names.
func studioChords(t *testing.T) (chords []string) {
	t.Helper()
	tree := os.DirFS("../../studio")
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(tree, name)
		for _, found := range quotedChord.FindAllSubmatch(source, -1) {
			chords = append(chords, string(found[1]))
		}
		return err
	})
	if err != nil || !slices.Contains(chords, "ctrl-s") {
		t.Fatalf("found %v, with the error %v", chords, err)
	}
	return chords
}

func TestEveryShortcutCanBePressedAndNoneIsASubstitute(t *testing.T) {
	// What Chromium and Firefox do not let a page have, and what a Chromebook cannot send.
	const (
		tabs     = `ctrl-(shift-)?(tab|pgup|pgdn)|f11|f12`
		browsers = tabs + `|ctrl-(shift-)?[ntwq]|ctrl-shift-p|ctrl-f4|alt-f4|alt-tab`
	)
	chords := studioChords(t)
	for platform, reserved := range map[string]string{"mac": tabs, "": browsers, "chromeos": browsers + `|.*f\d+|alt-(shift-)?(up|down|backspace)`} {
		k, kept := keymap(platform), regexp.MustCompile("^("+reserved+")$")
		for _, name := range chords {
			press, e := k.Name(name), chord.Parse(name)
			if kept.MatchString(press) {
				t.Errorf("on %q, %s needs a substitute", platform, name)
			}
			if k.Translate(chord.Parse(press)) != e || k.Translate(e) != e {
				t.Errorf("on %q, %s clashes with a substitute, or %s does not stand for it", platform, name, press)
			}
		}
	}
}
