package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/symbols"
)

// functionList lists the functions and definitions of all the cart's texts in place of the code. Typing narrows it.
type functionList struct {
	all, shown []symbols.Declaration
	filter     *ui.Field
	selection
	// The list closes if the caret or the cart is no longer as when it was opened.
	opened   caretState
	revision int
	// opening is set until the highlighted row has been scrolled into view.
	opening bool
}

func (e *Editor) functionsCommand(c *ui.Context) ui.Choice {
	return ui.Choice{Text: "Functions", Key: "ctrl-shift-o", Do: func() { e.toggleFunctions(c) }}
}

func (e *Editor) toggleFunctions(c *ui.Context) {
	if e.functions != nil {
		e.functions = nil
		return
	}
	a, list := e.analyse(), &functionList{filter: ui.NewField(""), opening: true, opened: e.state(), revision: e.space.Revision()}
	caret := e.caret()
	for _, file := range a.Cart.Files {
		for _, d := range a.Outline(file) {
			if !d.Function && !slices.Contains([]symbols.Space{symbols.Kind, symbols.Animation, symbols.Level}, d.Space) {
				continue
			}
			if file == caret.File && d.Line.Number <= caret.Line {
				list.row = len(list.all)
			}
			list.all = append(list.all, d)
		}
	}
	if len(list.all) == 0 {
		c.Say("The cart has no functions yet")
		return
	}
	list.shown, e.functions, e.search.field = list.all, list, nil
}

// functionsPage runs the list. It takes the whole of the editor's area.
func (e *Editor) functionsPage(c *ui.Context) {
	list, area, lines := e.functions, c.Area, e.numbering()
	c.Fill(area, ui.Navy)
	bar := ui.Box(area.Min.X, area.Min.Y, area.Dx(), c.Face.Cell.Y+3)
	area.Min.Y = bar.Max.Y + 1
	c.Fill(bar, ui.Black)
	bar.Min.X = c.Label("Go to:", 2, c.TextY(bar), ui.Choose(len(list.shown) == 0, ui.Red, ui.Lavender))
	list.filter.Draw(c, bar)
	list.edit(c, area.Dy()/rowHeight(c))
	chosen := len(list.shown) > 0 && c.Pressed("enter")
	for i, row := range listRows(c, area, &list.top, len(list.shown), rowHeight(c)) {
		d := list.shown[i]
		clicked := c.Click(row) == device.MouseLeft
		if clicked || c.Event.Kind == device.MouseMove && c.Hover(row) {
			list.row, chosen = i, clicked
		}
		if i == list.row {
			c.Fill(row, ui.Plum)
		}
		where := ui.Choose(e.wide, lines.Place(d.Pos()), strconv.Itoa(lines.Line(d.Pos())))
		if !e.wide && d.Pos().Line == 0 {
			where = "" // It is imported from a file that has no lines.
		}
		whereX := row.Max.X - c.Face.Width(where) - 2
		c.Label(where, whereX, c.TextY(row), ui.Choose(i == list.row, ui.Pink, ui.Lavender))
		c.Print(c.Face.Cut(d.Title, whereX-4), row.Min.X+2, c.TextY(row), ui.Choose(d.Function, ui.White, ui.Orange))
	}
	c.Clip(c.Screen)
	if len(list.shown) > 0 {
		c.PinStatus(lines.Place(list.shown[list.row].Pos()))
	}
	if chosen {
		e.jumpToSource(c, list.shown[list.row].Pos())
	}
	if chosen || c.Pressed("esc") {
		e.functions = nil
	}
}

// edit acts on the keys that move in the list or narrow it.
func (l *functionList) edit(c *ui.Context, rows int) {
	row, filter := l.row, l.filter.String()
	switch {
	case l.opening:
		l.top, l.opening = row-rows/2, false
	case c.Pressed("up"):
		row--
	case c.Pressed("down"):
		row++
	case c.Pressed("pgup"):
		row -= rows
	case c.Pressed("pgdn"):
		row += rows
	case l.filter.Edit(c) && l.filter.String() != filter:
		filter, row = strings.ToLower(l.filter.String()), 0
		l.shown = slices.DeleteFunc(slices.Clone(l.all), func(d symbols.Declaration) bool { return !strings.Contains(strings.ToLower(d.Title), filter) })
	default:
		return
	}
	l.moveTo(row, len(l.shown), rows)
}
