package studio

// This file fits the studio to a host that keeps some keys for itself, or has a touch screen.

import (
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/manual"
	"github.com/fc/fc/firmware/workbench"
)

// hostTraits are the events in which a host describes itself. It sends each once, and every game needs them.
type hostTraits struct {
	events []device.Event
	// told is the game that has had them.
	told *workbench.Bench
}

// translate returns the events with each substitute key replaced by the shortcut that it stands for.
func (s *Studio) translate(events []device.Event) (translated []device.Event) {
	if s.router.inGame && s.host.told != s.runner.bench {
		translated, s.host.told = slices.Clone(s.host.events), s.runner.bench
	}
	for _, e := range events {
		if (e.Kind == device.Browser || e.Kind == device.TouchScreen) && !slices.Contains(s.host.events, e) {
			s.host.events = append(s.host.events, e)
		}
		s.ui.Keymap.Note(e)
		s.ui.TouchScreen = s.ui.TouchScreen || e.Kind == device.TouchScreen
		translated = append(translated, s.ui.Keymap.Translate(e))
	}
	return translated
}

// softKeys takes the label and the chord of each key in turn.
func softKeys(pairs ...string) (keys []device.SoftKey) {
	for pair := range slices.Chunk(pairs, 2) {
		e := chord.Parse(pair[1])
		keys = append(keys, device.SoftKey{Label: pair[0], Key: e.Key, Symbol: e.Symbol, Mods: e.Mods})
	}
	return keys
}

var (
	modifierKeys = []device.SoftKey{{Label: "Shift", Key: device.KeyLeftShift}, {Label: "Ctrl", Key: device.KeyLeftCtrl}}
	caretKeys    = softKeys("←", "left", "→", "right", "↑", "up", "↓", "down", "Tab", "tab", "Enter", "enter")
	editorKeys   = slices.Concat(
		softKeys("Esc", "esc", "Run", "ctrl-r", "Undo", "ctrl-z", "Redo", "ctrl-y", "Cut", "ctrl-x", "Copy", "ctrl-c", "Paste", "ctrl-v", "Delete", "backspace"),
		softKeys("Manual", manual.Key, "Space", "space"), modifierKeys, caretKeys)
	promptKeys    = slices.Concat(softKeys("Esc", "esc", "Run", "ctrl-r", "Paste", "ctrl-v", "Manual", manual.Key), caretKeys)
	gameKeys      = softKeys("Editors", "esc", "Restart", "ctrl-r", "Rewind", "ctrl-backspace", "Label", "ctrl-7", "Inspect", "f1")
	inspectorKeys = slices.Concat(gameKeys, softKeys("Hold", "f2", "Line", "f10", "When?", "shift-f4"))
)

// askForControls says what a touch screen is to show, and how it is to be read.
func (s *Studio) askForControls(frame *device.Frame) {
	r := s.router
	inspecting := r.inGame && s.runner.bench.Inspecting()
	frame.GrabKeys, frame.NoPad, frame.Gestures = true, !r.inGame, !r.inGame || inspecting
	switch {
	case s.keyConfig != nil:
	case inspecting:
		frame.SoftKeys = inspectorKeys
	case r.inGame:
		frame.SoftKeys = gameKeys
	case r.onEditors():
		frame.SoftKeys = editorKeys
	case r.page == r.prompt:
		frame.SoftKeys = promptKeys
	}
}
