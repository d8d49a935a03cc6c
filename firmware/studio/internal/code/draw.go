package code

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// The sizes of the wide view, in pixels.
const (
	scrollBarWidth = 4
	wideMargin     = 2
)

// panes is the layout of the editor's area.
type panes struct {
	gutter, text, scrollBar image.Rectangle
	// origin is where the first line that shows would start, were it not scrolled sideways.
	origin image.Point
	rows   int
}

func (e *Editor) layout(c *ui.Context) panes {
	p := panes{gutter: c.Area, text: c.Area, scrollBar: c.Area}
	digits := max(len(strconv.Itoa(e.Buffer.Len())), 3)
	p.gutter.Max.X = ui.Choose(e.wide, digits*c.Face.Cell.X+3, min(len(e.breakpoints), 1)*smallGutterWidth)
	p.scrollBar.Min.X = p.scrollBar.Max.X - ui.Choose(e.wide, scrollBarWidth, 2)
	p.text.Min.X, p.text.Max.X = p.gutter.Max.X, p.scrollBar.Min.X
	p.origin = p.text.Min.Add(ui.Choose(e.wide, image.Pt(wideMargin, 3), image.Pt(1, 2)))
	p.rows = max((p.text.Max.Y-p.origin.Y)/c.Face.Cell.Y, 1)
	return p
}

// xOf is how far into its line a place is, in pixels.
func (v *view) xOf(c *ui.Context, at text.Pos) int {
	return c.Face.Width(v.Buffer.Line(at.Line)[:at.Byte])
}

// posAt is the place on a line that is nearest to x pixels in.
func (v *view) posAt(c *ui.Context, line, x int) text.Pos {
	at := v.Buffer.Clamp(text.Pos{Line: line})
	if at.Line != line {
		return at
	}
	for s := v.Buffer.Line(line); at.Byte < len(s); {
		next := v.Buffer.Next(at)
		width := c.Face.Width(s[at.Byte:next.Byte])
		if x < (width+1)/2 {
			break
		}
		at, x = next, x-width
	}
	return at
}

func (v *view) scrollToCaret(c *ui.Context, p panes) {
	line, x, margin := v.At.Line, v.xOf(c, v.At), 3*c.Face.Cell.X
	if v.centre || !v.tab().has(v.scroll.Y) || line < v.scroll.Y-p.rows/2 || line > v.scroll.Y+p.rows*3/2 {
		// After a jump the lines around the caret matter too.
		v.scroll.Y = line - p.rows/2
	}
	v.scroll.Y = max(min(max(v.scroll.Y, line-p.rows+1), line), 0)
	width := p.text.Max.X - p.origin.X - c.Face.Cell.X
	if x <= width && v.At == v.Anchor {
		v.scroll.X = 0
	}
	v.scroll.X = max(min(max(v.scroll.X, x-width), x-margin), 0)
	v.follow, v.centre = false, false
}

// limitScroll keeps the top of the screen within the tab.
func (v *view) limitScroll() {
	t := v.tab()
	v.scroll = image.Pt(max(v.scroll.X, 0), min(max(v.scroll.Y, t.first), t.last))
}

// stateAt is the lexer's state at the start of a line. Only lines from the first changed one are read again.
func (v *view) stateAt(line int) syntax.State {
	v.states = v.states[:min(len(v.states), v.Buffer.TakeFirstChanged()+1)]
	if len(v.states) == 0 {
		v.states = append(v.states, syntax.State{})
	}
	for n := len(v.states) - 1; n < line; n++ {
		var state syntax.State
		v.tokens, state = v.language.Tokens(v.tokens[:0], v.Buffer.Line(n), v.states[n])
		v.states = append(v.states, state)
	}
	return v.states[line]
}

func (e *Editor) draw(c *ui.Context, p panes) {
	c.Fill(c.Area, ui.Navy)
	c.Fill(p.gutter, ui.Black)
	errorLine, t := e.errorLine(), e.tab()
	for n := e.scroll.Y; n < min(e.scroll.Y+p.rows, t.last+1); n++ {
		at := p.origin.Add(image.Pt(-e.scroll.X, (n-e.scroll.Y)*c.Face.Cell.Y))
		c.Clip(p.gutter)
		marked := e.drawBreakpoint(c, p, n, at.Y)
		if e.wide {
			number := strconv.Itoa(t.number(n))
			c.Print(number, p.gutter.Max.X-1-c.Face.Width(number), at.Y, ui.Choose(marked, ui.White, ui.Choose(n == e.At.Line, ui.Silver, ui.Slate)))
		}
		c.Clip(p.text)
		if n == e.stoppedLine() {
			c.Fill(e.lineRect(c, at.Y, p.text.Min.X, p.text.Max.X), ui.Choose(e.debug.frame == 0, ui.Forest, ui.Slate))
		}
		// A game that has gone back from its error is no longer at it.
		if n == errorLine && (e.debug.stop == nil || e.debug.stop.Err != nil) {
			c.Fill(e.lineRect(c, at.Y, p.text.Min.X, p.text.Max.X), ui.Plum)
		}
		selected := e.drawHighlights(c, n, at)
		e.drawLine(c, n, at)
		e.underlineProblems(c, n, at)
		if !selected.Empty() {
			// Some token colours are unreadable on the selection, so selected text is white.
			c.Clip(selected.Intersect(p.text))
			printVisible(c, e.Buffer.Line(n), at, ui.White)
		}
	}
	c.Clip(c.Area)
	if e.isEmpty(t) {
		e.drawPlaceholder(c, p)
	}
	if lines, above := t.number(t.last), e.scroll.Y-t.first; lines > p.rows || above > 0 {
		height := max(p.scrollBar.Dy()*p.rows/(lines+p.rows-1), c.Face.Cell.Y)
		top := (p.scrollBar.Dy() - height) * above / max(lines-1, 1)
		c.Fill(ui.Box(p.scrollBar.Min.X+1, p.scrollBar.Min.Y+top, p.scrollBar.Dx()-1, height), ui.Lavender)
	}
}

// drawPlaceholder says what an empty text or tab is for.
func (e *Editor) drawPlaceholder(c *ui.Context, p panes) {
	placeholder := "A comment on the first line\nnames this tab.\n\nBackspace removes it."
	for _, s := range sections {
		if s.section == e.text.Section && e.tab().index == 0 {
			placeholder = s.placeholder
		}
	}
	for i, line := range strings.Split(placeholder, "\n") {
		c.Label(strings.Replace(line, "Ctrl-T", c.KeyName("Ctrl-T"), 1), p.origin.X, p.origin.Y+(i+2)*c.Face.Cell.Y, ui.Lavender)
	}
}

// lineRect is the background of the line of text at y, between two columns of pixels.
func (e *Editor) lineRect(c *ui.Context, y, left, right int) image.Rectangle {
	return image.Rect(left-1, y-ui.Choose(e.wide, 0, 1), right, y+c.Face.Cell.Y)
}

// drawHighlights draws what lies under a line's text: matches, the selection and the caret.
func (e *Editor) drawHighlights(c *ui.Context, n int, at image.Point) (selected image.Rectangle) {
	line := e.Buffer.Line(n)
	query := e.search.query
	if e.search.field != nil {
		x := at.X
		for i, r := range line {
			if x > c.Screen.Max.X {
				break
			}
			if text.Matches(line[i:], query) {
				c.Fill(e.lineRect(c, at.Y, x, x+c.Face.Width(query)), ui.Slate)
			}
			x += c.Face.Width(line[i:min(i+utf8.RuneLen(r), len(line))])
		}
	}
	if from, to := e.Range(); from != to && from.Line <= n && n <= to.Line {
		left, right := 0, c.Face.Width(line)+c.Face.Cell.X/2
		if n == from.Line {
			left = e.xOf(c, from)
		}
		if n == to.Line {
			right = e.xOf(c, to)
		}
		selected = e.lineRect(c, at.Y, at.X+left, at.X+right)
		c.Fill(selected, ui.Forest)
	}
	if n == e.At.Line && e.search.field == nil {
		c.Caret(at.X+e.xOf(c, e.At), at.Y)
	}
	return selected
}

func (e *Editor) drawLine(c *ui.Context, n int, at image.Point) {
	line, state, start := e.Buffer.Line(n), e.stateAt(n), 0
	e.tokens, _ = e.language.Tokens(e.tokens[:0], line, state)
	for _, token := range e.tokens {
		word, colour := line[start:token.End], token.Kind.Colour()
		// Fields such as o.x are not highlighted, since any table may have a field of that name.
		if token.Kind == syntax.Name {
			if entry, ok := e.help.At(line[:start], word); ok && !strings.HasPrefix(entry.Signature, "o.") {
				colour = ui.Green
			}
		}
		at.X = printVisible(c, word, at, colour)
		start = token.End
		if at.X > c.Screen.Max.X {
			return
		}
	}
}

// printVisible prints only what can show, since a cart's data may be one string
// of many thousand characters. It gives the x at which it stopped.
func printVisible(c *ui.Context, s string, at image.Point, colour byte) int {
	margin := 3 * c.Face.Cell.X
	if at.X < -margin {
		hidden := s[:c.Face.Fitting(s, -at.X-1)]
		s, at.X = s[len(hidden):], at.X+c.Face.Width(hidden)
	}
	return c.Print(s[:c.Face.Fitting(s, c.Screen.Max.X+margin-at.X)], at.X, at.Y, colour)
}
