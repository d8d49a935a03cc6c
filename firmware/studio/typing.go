package studio

// People type commands from habit, without looking at which page shows. In the
// editors those letters are shortcuts or code, so this file sends them to the prompt.
// Any other word that changes the art or the sound is pointed out.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/music"
	"github.com/fc/fc/firmware/studio/internal/sfx"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// wordPause is the longest pause between two letters of a word, in frames.
const wordPause = 3 * ui.FPS / 2

// typing is the latest run of typed text, which no click or other key has interrupted.
type typing struct {
	typed
	lastKey int // in the ticks of the ui.Context
	// arrived is set if the user has done nothing but type since the editors appeared.
	arrived bool
	// fromGame is set if they have not even typed, or moved the mouse, since they left a game.
	fromGame bool
}

// typed is the text of that run, and what is known of it.
type typed struct {
	text string
	// space and before are the cart and its state before the text reached the editors.
	space  *work.Space
	before work.Checkpoint
	// answer is set if the text began in a dialog that asks for some.
	answer bool
	// ignored is set if one of its keys was no shortcut, and word once it is taken not to be meant as shortcuts.
	ignored, word bool
}

func (t *typing) keyIgnored(e device.Event) {
	t.ignored = t.ignored || e.Symbol > ' ' && typesText(e)
}

// commandLine matches a word with plain arguments, which is no statement of Lua.
var commandLine = regexp.MustCompile(`^[a-z_]+( +[\w#@~./][^=(){}"']*)?$`)

// redirectTyping sees each event before the page does. It reports whether it took it for the prompt.
func (s *Studio) redirectTyping(e device.Event) bool {
	t, r := &s.typing, s.router
	t.arrived = t.arrived || !r.editing()
	switch {
	case r.inGame || r.page == r.prompt || r.page == r.manual:
		*t = typing{arrived: true}
	case e.Kind == device.MouseMove:
		t.fromGame = false
	case e.Kind == device.Typed:
		return s.redirectText(e.Text)
	case e.Kind == device.KeyDown && e.Key < device.KeyLeftCtrl && typesText(e):
		// The key acts as a shortcut before its text arrives.
		s.continueTyping()
	case chord.Is(e, "enter") && (s.typedCommand() || s.typedWord()):
		s.moveTypingToPrompt("")
	case chord.Is(e, "esc"):
		t.typed = typed{}
	case chord.Is(e, "backspace") && t.text != "":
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

// continueTyping starts a new run of text, unless one is under way.
func (s *Studio) continueTyping() {
	t, space := &s.typing, s.project.Space
	if t.space == nil || s.typingPaused() && !s.inCode() {
		t.typed = typed{answer: s.ui.Question() != "" && s.ui.Choices() == nil}
	}
	// A letter at the launcher may have opened another cart.
	if t.space != space {
		t.space, t.before = space, space.Checkpoint()
	}
	t.lastKey = s.ui.Ticks
}

func (s *Studio) typingPaused() bool { return s.ui.Ticks > s.typing.lastKey+wordPause }

func (s *Studio) redirectText(text string) bool {
	t, r := &s.typing, s.router
	s.continueTyping()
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
	t.text, t.fromGame = strings.TrimLeft(t.text+text, " "), false
	if r.onEditors() && !s.inCode() && s.ui.Question() == "" {
		s.noticeWord()
	}
	return false
}

// noticeWord tells the user if a word has changed the cart. Shortcuts come one or two at
// a time, but notes in any number, so among notes only a key that is none gives a word away.
func (s *Studio) noticeWord() {
	const wordLength = 3
	t, changed := &s.typing, s.typingChangedCart()
	keys := []rune(strings.ReplaceAll(t.text, " ", ""))
	t.word = t.word || t.ignored && (len(keys) >= wordLength || changed)
	switch s.router.editors.Current().(type) {
	case *sfx.Editor, *music.Editor:
	default:
		slices.Sort(keys)
		t.word = t.word || changed && len(slices.Compact(keys)) >= wordLength
	}
	if t.word && changed {
		s.ui.Fail(fmt.Errorf("typing '%s' has changed the cart. enter undoes that, and takes it to the prompt", s.ui.Face.Cut(t.text, s.ui.Screen.Dx()/2)))
	}
}

func (s *Studio) typingChangedCart() bool { return s.typing.space.Checkpoint() != s.typing.before }

// typedWord reports whether an editor of art or sound has just been sent a word, or is still warning of one.
func (s *Studio) typedWord() bool {
	return s.typing.word && s.typing.space == s.project.Space && (!s.typingPaused() || s.typingChangedCart())
}

func (s *Studio) inCode() bool { return s.router.onEditors() && s.router.editors.Current() == s.code }

// typedCommand reports whether the editors have been sent a command. In the code, only the
// first line after arriving counts. The shortest names do not, since they are also notes or tools.
func (s *Studio) typedCommand() bool {
	line := strings.ToLower(s.typing.text)
	name, argument := splitCommand(line)
	c, isCommand := s.findCommand(name)
	switch {
	case !isCommand || s.typing.answer || !s.router.onEditors() || s.typing.space != s.project.Space:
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
