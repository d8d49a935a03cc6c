package code

// PICO-8 shows lower case as capitals, so listings that were copied from its screen are
// often in capitals. Lua tells the two apart, and such code fails at its first word.

import (
	"iter"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/lualex"
)

// piece is a token, or as much of it as lies in a range. Rest is what follows it on its line.
type piece struct {
	text, rest string
	kind       syntax.Kind
}

// pieces cuts a range of the text into tokens, with the line ends between them.
func (v *view) pieces(from, to text.Pos) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for n := from.Line; n <= to.Line; n++ {
			line := v.Buffer.Line(n)
			at, end := ui.Choose(n == from.Line, from.Byte, 0), ui.Choose(n == to.Line, to.Byte, len(line))
			tokens, _ := v.language.Tokens(nil, line, v.stateAt(n))
			for _, token := range tokens {
				if next := min(token.End, end); next > at {
					if !yield(piece{line[at:next], line[next:], token.Kind}) {
						return
					}
					at = next
				}
			}
			if n < to.Line && !yield(piece{text: "\n"}) {
				return
			}
		}
	}
}

func hasLowerCase(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r >= 'a' && r <= 'z' })
}

// lowerCase leaves other alphabets alone, since some of their letters are PICO-8's glyphs.
func lowerCase(s string) string {
	return strings.Map(func(r rune) rune { return ui.Choose(r >= 'A' && r <= 'Z', r-'A'+'a', r) }, s)
}

// isInCapitals reports whether code has no name in lower case, and a keyword or a call of a built-in in capitals.
// A constant such as MAX_SPEED is not enough.
func (v *view) isInCapitals(from, to text.Pos) (found bool) {
	for p := range v.pieces(from, to) {
		if p.kind != syntax.Name && p.kind != syntax.Keyword {
			continue
		}
		if hasLowerCase(p.text) {
			return false
		}
		lower := lowerCase(p.text)
		_, builtIn := v.help.At("", lower)
		found = found || lualex.IsKeyword(lower) || builtIn && strings.HasPrefix(strings.TrimLeft(p.rest, " "), "(")
	}
	return found
}

// lowered is a range in lower case. A comment or string that has lower case already was written so on purpose, and stays.
func (v *view) lowered(from, to text.Pos, withStrings bool) string {
	var b strings.Builder
	for p := range v.pieces(from, to) {
		prose := p.kind == syntax.String || p.kind == syntax.Comment
		// The case of an included file's name matters.
		includes := p.kind == syntax.Keyword && p.text[0] == '#'
		keep := prose && hasLowerCase(p.text) || p.kind == syntax.String && !withStrings || p.text == "_ENV" || includes
		b.WriteString(ui.Choose(keep, p.text, lowerCase(p.text)))
	}
	return b.String()
}

// offerLowerCase asks how much of a range to lower. The change is a step of its own to undo.
func (e *Editor) offerLowerCase(c *ui.Context, question string, from, to text.Pos) {
	v, edits := e.view, e.edits
	choice := func(label, lowered string) ui.Choice {
		return ui.Choice{Text: label, Do: func() {
			// Another program may have saved the file while the question showed.
			if v.edits == edits {
				v.Move(v.Buffer.Replace(from, to, lowered), false)
			}
		}}
	}
	all, code := e.lowered(from, to, true), e.lowered(from, to, false)
	choices := []ui.Choice{choice("Make it lower case", all)}
	if all != code {
		choices = append(choices, choice("All but the strings", code))
	}
	c.Ask(question, append(choices, ui.Choice{Text: "Leave it", Key: "esc"})...)
}

func (e *Editor) paste(c *ui.Context, s string) {
	from, _ := e.Range()
	e.Insert(text.Clean(s))
	if e.language == syntax.Lua && e.isInCapitals(from, e.At) {
		e.offerLowerCase(c, "That code is in capitals, which Lua will not understand.", from, e.At)
	}
}

// askLowerCase is the offer for the selection or, without one, for the tab.
func (e *Editor) askLowerCase(c *ui.Context) {
	from, to := e.Range()
	what := "the selection"
	if from == to {
		from, to = e.extent(e.tab())
		what = "this tab"
	}
	e.offerLowerCase(c, "Lower the case of "+what+"?", from, to)
}
