package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/p8scii"
)

// The words for buttons, by bit, and for the tracks from mouseTrack on.
var (
	buttonWords = []string{"left", "right", "up", "down", "o", "x", "pause"}
	mouseWords  = []string{"left", "right", "middle"}
	trackWords  = []string{"mouse", "wheel", "motion", "key", "type", "paste", "menu"}
)

func (s *span) apply(f *Frame) {
	in := &f.Input
	switch s.track {
	case mouseTrack:
		in.Mouse.X, in.Mouse.Y, in.Mouse.Buttons = s.x, s.y, device.MouseButtons(s.buttons)
	case wheelTrack:
		in.Mouse.Wheel = s.y
	case motionTrack:
		in.Mouse.DX, in.Mouse.DY = s.x, s.y
	case keyTrack:
		for i, keys := range s.keys {
			in.Keys[i] |= keys
		}
	case typeTrack:
		in.Typed += s.text
	case pasteTrack:
		in.Pasted = s.text
	case menuTrack:
		f.Menu = append(f.Menu, MenuAction{Slot: s.x, Button: console.Buttons(s.buttons)})
	default:
		in.Buttons[s.track] |= console.Buttons(s.buttons)
	}
}

// String is the span's line in a file.
func (s *span) String() string {
	line := strconv.Itoa(s.from)
	if s.to != s.from {
		line += "-" + strconv.Itoa(s.to)
	}
	switch {
	case s.track >= mouseTrack:
		line += " " + trackWords[s.track-mouseTrack]
	case s.track > 0:
		line += fmt.Sprintf(" p%d", s.track)
	}
	return line + s.arguments()
}

func (s *span) arguments() string {
	switch s.track {
	case mouseTrack:
		return fmt.Sprintf(" %d %d%s", s.x, s.y, wordsFor(s.buttons, mouseWords))
	case wheelTrack:
		return fmt.Sprintf(" %d", s.y)
	case motionTrack:
		return fmt.Sprintf(" %d %d", s.x, s.y)
	case keyTrack:
		var names strings.Builder
		for key := range 256 {
			if s.keys.Has(device.Key(key)) {
				names.WriteString(" " + device.Key(key).String())
			}
		}
		return names.String()
	case typeTrack, pasteTrack:
		return " " + strconv.Quote(p8scii.ToUTF8(s.text))
	case menuTrack:
		return fmt.Sprintf(" %d%s", s.x, wordsFor(s.buttons, buttonWords))
	}
	return wordsFor(s.buttons, buttonWords)
}

func wordsFor(bits int, words []string) string {
	var text strings.Builder
	for bit, word := range words {
		if bits>>bit&1 != 0 {
			text.WriteString(" " + word)
		}
	}
	return text.String()
}
