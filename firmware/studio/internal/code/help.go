package code

import (
	"strings"

	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/spell"
)

// helpAtCaret is the manual's entry for the name at the caret or, failing that, for the call or command
// that the caret is in. It reads only the caret's line, so it is quick enough for the status bar.
func (v *view) helpAtCaret() (help.Entry, bool) {
	line := v.Buffer.Line(v.At.Line)
	helpAt := func(i int) (help.Entry, bool) {
		from, to := v.Buffer.Word(text.Pos{Line: v.At.Line, Byte: i}, v.language.InName)
		return v.help.At(line[:from.Byte], line[from.Byte:to.Byte])
	}
	if entry, ok := helpAt(v.At.Byte); ok {
		return entry, true
	}
	// open has the places of the names whose arguments the caret is among.
	var open []int
	state, start := v.stateAt(v.At.Line), 0
	v.tokens, _ = v.language.Tokens(v.tokens[:0], line[:v.At.Byte], state)
	for _, token := range v.tokens {
		switch mark := line[start:token.End]; {
		case token.Kind != syntax.Punctuation:
		case v.language == syntax.Script && strings.HasSuffix(mark, "#"):
			open = append(open, token.End)
		case v.language == syntax.Lua && mark == "(":
			open = append(open, start)
		case v.language == syntax.Lua && mark == ")":
			open = open[:max(len(open)-1, 0)]
		}
		start = token.End
	}
	if len(open) == 0 {
		return help.Entry{}, false
	}
	return helpAt(open[len(open)-1])
}

func (e *Editor) helpCommand(c *ui.Context) ui.Choice {
	return ui.Choice{Text: "Help on this name", Key: "ctrl-u", Do: func() { e.showHelp(c) }}
}

// showHelp explains the name at the caret, which may be one of the cart's own. Among
// the arguments of a call, it explains the call rather than a variable with nothing to say.
func (e *Editor) showHelp(c *ui.Context) {
	a := e.analyse()
	from, to := e.Buffer.Word(e.At, e.language.InName)
	word, called := e.Buffer.Slice(from, to), strings.HasPrefix(e.Buffer.Line(to.Line)[to.Byte:], "(")
	entry, ok := a.Explain(e.caret())
	if call, inCall := a.CallAt(e.caret()); inCall && entry.Help == "" && !called {
		entry, ok = call.Entry, true
	}
	if !ok {
		entry, ok = e.helpAtCaret()
	}
	switch {
	case ok:
		e.explain(c, entry)
	case word == "":
		c.Say("Put the caret on a name for help")
	default:
		c.Say("No help for '%s'%s", word, spell.Hint(word, e.help.Names()))
	}
}

func (e *Editor) explain(c *ui.Context, entry help.Entry) {
	c.Explain(strings.TrimSpace(entry.Signature + "\n" + entry.Help + "\n" + entry.Example))
	if !e.wide {
		// The help may cover all but the top of the small screen.
		e.scroll.Y = max(e.scroll.Y, e.At.Line-2)
	}
}
