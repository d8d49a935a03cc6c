package inspector

import (
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/internal/history"
)

const maxPromptLength = 1000

// prompt is a line of Lua to type, and the answer to the last one.
type prompt struct {
	focused bool
	typed   string
	history history.Lines
	answer  string
	failed  bool
}

// handleEvent edits the line, and says whether it used the event. It leaves key
// releases and shortcuts alone, so that no key stays stuck in the game.
func (p *prompt) handleEvent(e *device.Event, eval func(string) (string, error)) bool {
	switch {
	case e.Kind == device.Typed, e.Kind == device.Pasted:
		if text := strings.ReplaceAll(e.Text, "\n", " "); len(p.typed)+len(text) <= maxPromptLength {
			p.typed += source.Printable(text)
		}
	case e.Kind != device.KeyDown, e.Mods&device.Ctrl != 0:
		return false
	case e.Key == device.KeyEscape:
		p.focused = false
	case e.Key == device.KeyBackspace:
		_, size := utf8.DecodeLastRuneInString(p.typed)
		p.typed = p.typed[:len(p.typed)-size]
	case e.Key == device.KeyArrowUp:
		p.typed = p.history.Previous()
	case e.Key == device.KeyArrowDown:
		p.typed = p.history.Next()
	case e.Key == device.KeyEnter && strings.TrimSpace(p.typed) != "":
		answer, err := eval(p.typed)
		p.failed = err != nil
		if p.failed {
			answer = source.List(err)[0].Message
		}
		p.history.Add(p.typed)
		p.typed, p.answer = "", answer
	}
	return true
}

// eval runs a line in the call that the game has stopped in, if any.
func (in *Inspector) eval(line string) (string, error) {
	game := in.runner.Game()
	if game == nil {
		return "", in.player.Err()
	}
	frame, before := debugger.NoFrame, game.Digest()
	if stop := in.debugger.Stopped(); stop != nil && len(stop.Calls) > 0 {
		frame = 0
	}
	// "?x" would print on a screen that is not being updated, so it shows the value here instead.
	value, err := in.debugger.Execute(frame, strings.TrimPrefix(strings.TrimSpace(line), "?"))
	if game.Digest() != before {
		in.edited()
	}
	return value.Text, err
}
