package code

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua"
)

// codeSize is the size of all the cart's Lua, and of its script.
type codeSize struct{ tokens, characters, scriptCharacters int }

func (e *Editor) sizeTask() task {
	built := e.analyse().Cart
	return func() func() {
		size := codeSize{lua.Tokens(built), characters(built.Lua), characters(built.Script)}
		return func() { e.size = size }
	}
}

// characters counts as the info command does: a glyph is one, and the last line has no end.
func characters(code source.Text) int {
	return len(p8scii.FromUTF8(strings.TrimSuffix(code.String(), "\n")))
}

// forms has the ways to write a section's size, the longest first.
func (s codeSize) forms(section string) []string {
	if section == work.Script && s.scriptCharacters > 0 {
		return []string{fmt.Sprintf("%d chars", s.scriptCharacters)}
	}
	if section != work.Lua || s.characters == 0 {
		return nil
	}
	return []string{
		fmt.Sprintf("%d tokens  %d chars", s.tokens, s.characters),
		fmt.Sprintf("%d tok %d ch", s.tokens, s.characters),
		fmt.Sprintf("%d tok %s ch", s.tokens, thousands(s.characters)),
		fmt.Sprintf("%s tok %s ch", thousands(s.tokens), thousands(s.characters)),
	}
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return strconv.Itoa((n+500)/1000) + "k"
}

// status has the caret's place on the left and the size of the code on the right. In the wide
// view the signature of the call at the caret goes between them, and in their way if it must.
func (e *Editor) status(c *ui.Context) {
	width, t := c.Screen.Dx()-c.Face.Cell.X/2, e.tab()
	if choice, ok := e.completion.current(); ok {
		c.PinStatus(c.Face.Cut(ui.Choose(e.completion.choosing, "Enter: ", "Tab: ")+describe(choice), width))
		return
	}
	left := fmt.Sprintf("Line %d:%d", t.number(e.At.Line), e.column(e.At))
	if e.wide {
		left = fmt.Sprintf("Line %d/%d  col %d", t.number(e.At.Line), t.number(t.last), e.column(e.At))
	}
	if entry, ok := e.helpAtCaret(); ok && e.wide {
		left += "  " + entry.Signature
	}
	for _, size := range e.size.forms(e.text.Section) {
		if gap := (width - c.Face.Width(left+size)) / c.Face.Cell.X; gap >= 2 {
			left += strings.Repeat(" ", gap) + size
			break
		}
	}
	c.PinStatus(c.Face.Cut(left, width))
}
