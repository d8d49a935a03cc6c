package code

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/symbols"
)

// place is a position in one of the cart's texts.
type place struct {
	text *work.Text
	at   text.Pos
}

func (e *Editor) here() place { return place{e.text, e.At} }

// jump goes to a place, and remembers the way back.
func (e *Editor) jump(to place) {
	if to != e.here() {
		e.jumps = append(e.jumps, e.here())
	}
	e.Reveal(to.text, to.at)
	e.centre = true
}

// jumpToSource is jump for a place in a file.
func (e *Editor) jumpToSource(c *ui.Context, pos source.Pos) {
	t, at, ok := e.space.Locate(pos)
	if !ok {
		c.Say("That comes from %s", e.numbering().Place(pos))
		return
	}
	e.jump(place{t, at})
}

func (e *Editor) backCommand(c *ui.Context) ui.Choice {
	return ui.Choice{Text: "Go back", Key: "ctrl-shift-b", Do: func() {
		// A text is gone once its #include is.
		e.jumps = slices.DeleteFunc(e.jumps, func(p place) bool { return !slices.Contains(e.space.Texts, p.text) })
		if len(e.jumps) == 0 {
			c.Say("There is no jump to go back on")
			return
		}
		last := e.jumps[len(e.jumps)-1]
		e.jumps = e.jumps[:len(e.jumps)-1]
		e.Reveal(last.text, last.at)
	}}
}

func (e *Editor) definitionCommand(c *ui.Context) ui.Choice {
	return ui.Choice{Text: "Definition", Key: "ctrl-shift-d", Do: func() { e.goToDefinition(c) }}
}

// goToDefinition goes to where the name at the caret is defined or, from there, to the next such place.
func (e *Editor) goToDefinition(c *ui.Context) {
	a := e.analyse()
	if included := e.includedAtCaret(); included != nil {
		e.jump(place{text: included})
		return
	}
	name, ok := a.MentionAt(e.caret())
	if !ok {
		c.Say("Put the caret on one of the cart's names")
		return
	}
	definitions := a.Definitions(name.Symbol)
	if len(definitions) == 0 {
		if entry, builtIn := a.Explain(e.caret()); builtIn {
			e.explain(c, entry)
		} else {
			c.Say("'%s' is not defined in the cart", name.Name)
		}
		return
	}
	next := (slices.IndexFunc(definitions, func(m symbols.Mention) bool { return m.Pos() == name.Pos() }) + 1) % len(definitions)
	if len(definitions) > 1 {
		c.Say("Definition %d of %d", next+1, len(definitions))
	} else if definitions[0].Pos() == name.Pos() {
		c.Say("'%s' is defined here", name.Name)
	}
	e.jumpToSource(c, definitions[next].Pos())
}

// includedAtCaret is the text that the caret's line includes, or nil.
func (e *Editor) includedAtCaret() *work.Text {
	name, ok := strings.CutPrefix(strings.TrimSpace(e.Buffer.Line(e.At.Line)), "#include ")
	if !ok {
		return nil
	}
	path := filepath.Join(filepath.Dir(e.text.File), strings.TrimLeft(name, ` "'`))
	for _, t := range e.space.Texts {
		if t.Included && t.Section == e.text.Section && strings.HasPrefix(path, t.File) {
			return t
		}
	}
	return nil
}

// askLine goes to a line of this tab, or to a place such as game.cart:40 that a terminal has printed.
func (e *Editor) askLine(c *ui.Context) {
	e.sync(c)
	t := e.tab()
	c.AskText(fmt.Sprintf("Go to line (1-%d)", t.number(t.last)), "", func(answer string) error {
		file, number, inFile := strings.Cut(strings.TrimSpace(answer), ":")
		number, _, _ = strings.Cut(ui.Choose(inFile, number, file), ":")
		line, err := strconv.Atoi(number)
		if err != nil || line < 1 {
			return errors.New("type a line number")
		}
		if !inFile {
			e.jump(place{e.text, text.Pos{Line: t.first + min(line-1, t.last-t.first)}})
			return nil
		}
		for _, other := range e.space.Texts {
			found, at, ok := e.space.Locate(source.Pos{File: other.File, Line: line})
			if ok && filepath.Base(other.File) == filepath.Base(file) {
				e.jump(place{found, at})
				return nil
			}
		}
		return errors.New("that line is in none of the cart's texts")
	})
}
