package rig

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
)

// webDriverKeys are the characters that stand for named keys.
var webDriverKeys = map[string]string{
	"\n": "\ue006", "Enter": "\ue006", "Control": "\ue009", "Escape": "\ue00c",
	"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015", "F1": "\ue031", "F2": "\ue032",
}

func keyAction(kind, key string) object {
	return object{"type": kind, "value": cmp.Or(webDriverKeys[key], key)}
}

// Type is that of Browser.
func (f *Firefox) Type(text string) {
	f.t.Helper()
	f.Press(strings.Split(text, "")...)
}

// Press is that of Browser.
func (f *Firefox) Press(chords ...string) {
	f.t.Helper()
	var actions []object
	for _, chord := range chords {
		key, ctrl := strings.CutPrefix(chord, "ctrl+")
		if ctrl {
			actions = append(actions, keyAction("keyDown", "Control"))
		}
		actions = append(actions, keyAction("keyDown", key), keyAction("keyUp", key))
		if ctrl {
			actions = append(actions, keyAction("keyUp", "Control"))
		}
	}
	f.act(func() {}, object{"type": "key", "id": "keyboard", "actions": actions})
}

// ClickAt is that of Browser.
func (f *Firefox) ClickAt(x, y float64) {
	f.t.Helper()
	f.act(func() {}, object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(x), "y": int(y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
}

// Reload is that of Browser.
func (f *Firefox) Reload() {
	f.t.Helper()
	f.command("Refresh", object{})
}

// Downloads is that of Browser.
func (f *Firefox) Downloads() string {
	home := f.cmd.Args[slices.Index(f.cmd.Args, "--profile")+1]
	return filepath.Join(home, "Downloads")
}

// Pick is that of Browser.
func (f *Firefox) Pick(selector string, paths ...string) {
	f.t.Helper()
	var found struct{ Value map[string]string }
	Check(f.t, json.Unmarshal(f.command("FindElement", object{"using": "css selector", "value": selector}), &found))
	for _, id := range found.Value {
		f.command("ElementSendKeys", object{"id": id, "text": strings.Join(paths, "\n")})
	}
}
