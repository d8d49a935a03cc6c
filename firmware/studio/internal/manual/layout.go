package manual

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/docs"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	lineHeight   = 13
	gap          = 8
	buttonHeight = 17
)

var (
	face         = canvas.Large
	styleColours = [...]byte{plain: ui.Silver, strong: ui.Yellow, literal: ui.Peach, faint: ui.Lavender}
	languages    = map[string]*syntax.Language{"lua": syntax.Lua, "diff": syntax.Lua, "hcscript": syntax.Script, "toml": syntax.TOML}
)

// mark is something drawn: a text, a picture, or failing those a filled rectangle.
type mark struct {
	area    image.Rectangle
	colour  byte
	text    string
	picture *image.RGBA
}

// target is a link, which has an area on each line that it runs over, or a button.
type target struct {
	areas []image.Rectangle
	// label is a button's text. A link's text is among the marks.
	label, hint string
	do          func(c *ui.Context)
}

// sheet is a section laid out in a column, whose top left is 0, 0.
type sheet struct {
	width, height int
	marks         []mark
	targets       []target
	// headings gives the y of each anchor.
	headings map[string]int
}

// typesetter lays a section out from top to bottom. The sheet's height is the y that it has reached.
type typesetter struct {
	sheet
	reader *Reader
	lua    help.Index
	// keyName gives the name to show for a key.
	keyName func(string) string
}

func (r *Reader) layOut(c *ui.Context, s *section, width int) sheet {
	t := typesetter{sheet: sheet{width: width, height: gap, headings: map[string]int{}}, reader: r, lua: theBook().index.In(help.Lua), keyName: c.KeyName}
	if strings.HasPrefix(s.address, browserPage) {
		t.keyName = func(name string) string { return name }
	}
	if s.previous != nil {
		t.text(s.chapter, 0, width, ui.Lavender)
	}
	t.text(s.title, 0, width, ui.White)
	t.fill(ui.Box(0, t.height, width, 1), ui.Red)
	t.height += gap
	for i, b := range s.blocks {
		if p, ok := b.(paragraph); ok && p.marker != "" && i > 0 {
			t.height -= gap / 2
		}
		t.block(b, s)
	}
	t.buttons(r.endButtons(s))
	t.height += gap
	return t.sheet
}

func (t *typesetter) block(b block, in *section) {
	switch b := b.(type) {
	case heading:
		t.headings[anchor(b.text)] = t.height
		t.text(b.text, 0, t.width, ui.Pink)
	case paragraph:
		indent := 0
		if b.marker != "" {
			indent = t.word(b.marker+" ", 0, ui.Lavender).Max.X
		}
		t.flow(b.spans, indent, t.width)
	case Code:
		t.code(b)
		t.buttons(t.reader.codeButtons(b, in))
	case grid:
		t.grid(b)
	case pictures:
		t.pictures(b)
	}
	t.height += gap
}

func (t *typesetter) fill(area image.Rectangle, colour byte) {
	t.marks = append(t.marks, mark{area: area, colour: colour})
}

// word puts text on the current line.
func (t *typesetter) word(s string, x int, colour byte) image.Rectangle {
	area := ui.Box(x, t.height, face.Width(s), lineHeight)
	t.marks = append(t.marks, mark{area: area, colour: colour, text: s})
	return area
}

func (t *typesetter) text(s string, left, right int, colour byte) {
	for _, line := range face.Wrap(s, right-left) {
		if line != "" {
			t.word(line, left, colour)
		}
		t.height += lineHeight
	}
}

// flow wraps spans between two edges.
func (t *typesetter) flow(spans []span, left, right int) {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i] = t.adapt(spans[i])
	}
	whole, at := joined(spans), 0
	areas := make([][]image.Rectangle, len(spans))
	// The lines are found in the plain text, so that a comma stays with the link before it.
	for _, line := range face.Wrap(whole, right-left) {
		from := at + strings.Index(whole[at:], line)
		at = from + len(line)
		x, start := left, 0
		for i, s := range spans {
			if a, b := max(start, from), min(start+len(s.text), at); a < b {
				area := t.word(whole[a:b], x, ui.Choose(s.link != "" && s.style != literal, ui.Blue, styleColours[s.style]))
				x, areas[i] = area.Max.X, append(areas[i], area)
			}
			start += len(s.text)
		}
		t.height += lineHeight
	}
	for i, s := range spans {
		if s.link != "" && areas[i] != nil {
			t.targets = append(t.targets, target{areas: areas[i], do: func(*ui.Context) { t.reader.follow(s.link) }})
		}
	}
}

var keyInText = regexp.MustCompile(`\b((Ctrl|Alt|Shift)-)+\w+|\bF\d+\b`)

// adapt names each key as this keyboard has it, links a Lua name to its help, and drops a link that leads out of the book.
func (t *typesetter) adapt(s span) span {
	s.text = keyInText.ReplaceAllStringFunc(s.text, t.keyName)
	if _, known := t.lua.At("", s.text); known && s.style == literal && s.link == "" && len(s.text) > 1 {
		s.link = helpOn + s.text
	}
	if s.link != "" && !strings.HasPrefix(s.link, helpOn) && theBook().find(s.link) == nil {
		s.link = ""
	}
	return s
}

func (t *typesetter) code(b Code) {
	const padding = 4
	background := len(t.marks)
	t.fill(ui.Box(0, t.height, t.width, 0), ui.Navy)
	t.height += padding
	var state syntax.State
	for line := range strings.SplitSeq(strings.TrimRight(b.Text, "\n"), "\n") {
		left := padding
		if b.Language == "diff" && line != "" {
			if colour, changed := map[byte]byte{'+': ui.Forest, '-': ui.Plum}[line[0]]; changed {
				t.fill(ui.Box(0, t.height, padding+face.Cell.X+1, lineHeight), colour)
			}
			left, line = t.word(line[:1], padding-1, ui.White).Max.X+padding, line[1:]
		}
		tokens := []syntax.Token{{End: len(line), Kind: syntax.Name}}
		if language := languages[b.Language]; language != nil {
			tokens, state = language.Tokens(nil, line, state)
		}
		t.codeLine(line, tokens, left, t.width-padding)
	}
	t.height += padding
	t.marks[background].area.Max.Y = t.height
}

// codeLine goes on in the next row where it does not fit.
func (t *typesetter) codeLine(line string, tokens []syntax.Token, left, right int) {
	x, start := left, 0
	for _, token := range tokens {
		for rest := line[start:token.End]; rest != ""; {
			if x > left+2*face.Cell.X && x+face.Width(rest) > right {
				x, t.height = left+2*face.Cell.X, t.height+lineHeight
			}
			fitting := face.Fitting(rest, right-x)
			x, rest = t.word(rest[:fitting], x, token.Kind.Colour()).Max.X, rest[fitting:]
		}
		start = token.End
	}
	t.height += lineHeight
}

// buttons puts a row of buttons at the left, and starts another row where they do not fit.
func (t *typesetter) buttons(row []target) {
	const spacing = 4
	x := t.width
	for _, b := range row {
		width := min(face.Width(b.label)+12, t.width)
		if x+width > t.width {
			x, t.height = 0, t.height+spacing+buttonHeight
		}
		b.areas = []image.Rectangle{ui.Box(x, t.height-buttonHeight, width, buttonHeight)}
		t.targets, x = append(t.targets, b), x+width+spacing
	}
}

func (t *typesetter) grid(rows grid) {
	widths := columnWidths(rows, t.width)
	for i, row := range rows {
		top, bottom, x := t.height, t.height, 0
		for column, cell := range row {
			t.height = top
			right := x + widths[column] - columnGap
			if i == 0 {
				t.text(joined(cell), x, right, ui.Lavender)
			} else {
				t.flow(cell, x, right)
			}
			bottom, x = max(bottom, t.height), x+widths[column]
		}
		t.fill(ui.Box(0, bottom+1, t.width, 1), ui.Navy)
		t.height = bottom + 4
	}
}

const columnGap = 12

// columnWidths gives each column the width of its longest cell, and then narrows the widest until they all fit.
func columnWidths(rows grid, total int) []int {
	widths, sum := make([]int, len(rows[0])), 0
	for column := range widths {
		for _, row := range rows {
			widths[column] = max(widths[column], face.Width(joined(row[column]))+columnGap)
		}
		sum += widths[column]
	}
	for ; sum > total+columnGap; sum -= face.Cell.X {
		widths[slices.Index(widths, slices.Max(widths))] -= face.Cell.X
	}
	return widths
}

// pictures go side by side. Those that the console does not hold are left out.
func (t *typesetter) pictures(files pictures) {
	x, top := 0, t.height
	t.height -= gap
	for _, file := range files {
		data, _ := docs.Pages.ReadFile(file)
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			continue
		}
		picture := image.NewRGBA(decoded.Bounds())
		draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
		// The files have the console's screen at twice its size.
		area := image.Rectangle{Max: picture.Rect.Size().Div(2)}.Add(image.Pt(x+1, top+1))
		t.fill(area.Inset(-1), ui.Slate)
		t.marks = append(t.marks, mark{area: area, picture: picture})
		x, t.height = area.Max.X+gap, max(t.height, area.Max.Y+1)
	}
}
