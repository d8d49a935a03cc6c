package studio

// People type commands from habit, without looking at which page shows. In the
// editors those letters are shortcuts or code, so this file sends them to the prompt.

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// wordPause is the longest pause between two letters of a word, in frames.
const wordPause = 3 * ui.FPS / 2

// typing is the latest run of typed text, which no click or other key has interrupted.
type typing struct {
	text    string
	lastKey int // in the ticks of the ui.Context
	// space and before are the cart and its state before the text reached the editors.
	space  *work.Space
	before work.Checkpoint
	// arrived is set if the user has done nothing but type since the editors appeared.
	arrived bool
	// fromGame is set if they have not even typed, or moved the mouse, since they left a game.
	fromGame bool
}

// commandLine matches a word with plain arguments, which is no statement of Lua.
var commandLine = regexp.MustCompile(`^[a-z_]+( +[\w#@~./][^=(){}"']*)?$`)

// redirectTyping sees each event before the page does. It reports whether it took it for the prompt.
func (s *Studio) redirectTyping(e device.Event) bool {
	t, r := &s.typing, s.router
	t.arrived = t.arrived || !r.editing()
	switch {
	case r.inGame || r.page == r.prompt:
		*t = typing{arrived: true}
	case e.Kind == device.MouseMove:
		t.fromGame = false
	case e.Kind == device.Typed:
		return s.redirectText(e.Text)
	case ui.IsChord(e, "enter") && s.typedCommand():
		s.moveTypingToPrompt("")
	case ui.IsChord(e, "esc"):
		t.text, t.space = "", nil
	case ui.IsChord(e, "backspace") && t.text != "":
		_, size := utf8.DecodeLastRuneInString(t.text)
		t.text = t.text[:len(t.text)-size]
	case e.Kind == device.MouseDown || e.Kind == device.Wheel || e.Kind == device.KeyDown && !typesText(e):
		*t = typing{arrived: !r.editing()}
	}
	return false
}

// typesText reports whether a key is one of those pressed in typing a word.
func typesText(e device.Event) bool {
	printable := e.Key == device.KeySpace || e.Symbol > ' ' && e.Key != device.KeyDelete
	return e.Key >= device.KeyLeftCtrl || printable && e.Mods&^device.Shift == 0
}

func (s *Studio) redirectText(text string) bool {
	t, r := &s.typing, s.router
	if s.ui.Ticks > t.lastKey+wordPause && !s.inCode() {
		t.text, t.space = "", nil
	}
	if t.space != s.project.Space {
		t.space, t.before = s.project.Space, s.project.Space.Checkpoint()
	}
	// Space plays a sound or pans, and the launcher's own letters have acted by now.
	unexpected := s.ui.Question() == "" && !s.ui.DropsText() && text != " " &&
		(t.fromGame && r.onEditors() && !s.inCode() || r.page == r.launcher && !r.launcher.IsShortcut(text))
	if unexpected {
		t.text = ""
	}
	if unexpected || text == " " && !s.inCode() && s.typedCommand() {
		s.moveTypingToPrompt(text)
		return true
	}
	t.text, t.lastKey, t.fromGame = strings.TrimLeft(t.text+text, " "), s.ui.Ticks, false
	return false
}

func (s *Studio) inCode() bool { return s.router.onEditors() && s.router.editors.Current() == s.code }

// typedCommand reports whether the editors have been sent a command. In the code, only the
// first line after arriving counts. The shortest names do not, since they are also notes or tools.
func (s *Studio) typedCommand() bool {
	line := strings.ToLower(s.typing.text)
	name, argument := splitCommand(line)
	c, isCommand := s.findCommand(name)
	switch {
	case !isCommand || !s.router.onEditors() || s.typing.space != s.project.Space:
		return false
	case s.inCode():
		return s.typing.arrived && len(name) > 1 && commandLine.MatchString(line) && c.accepts(argument)
	}
	return argument == "" && (len(name) > 2 || name == "ls")
}

// moveTypingToPrompt undoes what the typed text did, and types it and then more at the prompt.
func (s *Studio) moveTypingToPrompt(more string) {
	t := s.typing
	s.ui.CloseDialogs()
	s.router.showPrompt()
	t.space.UndoTo(t.before)
	s.router.prompt.SetLine(strings.ToLower(t.text + more))
	s.typing = typing{arrived: true}
}
