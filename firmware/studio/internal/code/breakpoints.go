package code

import (
	"image"
	"slices"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// smallGutterWidth is the gutter of the console's screen, which is there only for a text with breakpoints.
const smallGutterWidth = 4

// breakpoint is on a line of a text, counted from 0.
type breakpoint struct {
	line      int
	condition string
}

// Breakpoints lists those of all texts, by their lines as they were last built.
func (e *Editor) Breakpoints() (list []debugger.Breakpoint) {
	for _, t := range e.space.Texts {
		if v := e.views[t]; v != nil {
			for _, b := range v.breakpoints {
				list = append(list, debugger.Breakpoint{File: t.File, Line: t.Number(b.line), Condition: b.condition})
			}
		}
	}
	return list
}

// moveBreakpoints keeps them on their lines through an edit. Those of deleted lines go.
func (v *view) moveBreakpoints(edit text.Edit) {
	oldEnd, newEnd := edit.At.After(edit.Old), edit.At.After(edit.New)
	var kept []breakpoint
	for _, b := range v.breakpoints {
		switch start := (text.Pos{Line: b.line}); {
		case start.Compare(oldEnd) >= 0:
			b.line += newEnd.Line - oldEnd.Line
		case start.Compare(edit.At) < 0, oldEnd.Line == newEnd.Line:
		case b.line == oldEnd.Line:
			b.line = newEnd.Line
		default:
			continue
		}
		if !slices.ContainsFunc(kept, func(other breakpoint) bool { return other.line == b.line }) {
			kept = append(kept, b)
		}
	}
	v.breakpoints = kept
}

// breakpointAt gives an index into breakpoints, or -1.
func (v *view) breakpointAt(line int) int {
	return slices.IndexFunc(v.breakpoints, func(b breakpoint) bool { return b.line == line })
}

func (v *view) canBreak(c *ui.Context) bool {
	if v.text.Section != work.Lua && v.text.Section != work.Script {
		c.Say("Breakpoints go in Lua or script")
		return false
	}
	return true
}

func (v *view) toggleBreakpoint(c *ui.Context, line int) {
	if i := v.breakpointAt(line); i >= 0 {
		v.breakpoints = slices.Delete(v.breakpoints, i, i+1)
	} else if v.canBreak(c) {
		v.breakpoints = append(v.breakpoints, breakpoint{line: line})
	}
}

func (v *view) askCondition(c *ui.Context, line int) {
	if !v.canBreak(c) {
		return
	}
	old := ""
	if i := v.breakpointAt(line); i >= 0 {
		old = v.breakpoints[i].condition
	}
	c.AskText("Stop on this line if", old, func(condition string) error {
		v.breakpoints = slices.DeleteFunc(v.breakpoints, func(b breakpoint) bool { return b.line == line })
		v.breakpoints = append(v.breakpoints, breakpoint{line, strings.TrimSpace(condition)})
		return nil
	})
}

func (e *Editor) clearBreakpoints() {
	for _, v := range e.views {
		v.breakpoints = nil
	}
}

// clickGutter toggles a breakpoint, or with the right button asks for its condition.
func (e *Editor) clickGutter(c *ui.Context, p panes) {
	line := e.scroll.Y + (c.Mouse.Y-p.origin.Y)/c.Face.Cell.Y
	if !e.tab().has(line) {
		return
	}
	if i := e.breakpointAt(line); i >= 0 && e.breakpoints[i].condition != "" {
		c.Hint(p.gutter, "Stops if "+e.breakpoints[i].condition, "")
	} else {
		c.Hint(p.gutter, "Breakpoint", "f9")
	}
	switch c.Click(p.gutter) {
	case device.MouseLeft:
		e.toggleBreakpoint(c, line)
	case device.MouseRight:
		e.askCondition(c, line)
	}
}

// drawBreakpoint marks the line at y in the gutter, and says whether it has a breakpoint.
func (e *Editor) drawBreakpoint(c *ui.Context, p panes, line, y int) bool {
	i := e.breakpointAt(line)
	if i < 0 {
		return false
	}
	colour := ui.Choose(e.breakpoints[i].condition == "", ui.Red, ui.Orange)
	if e.wide {
		c.FillRounded(image.Rect(p.gutter.Min.X+1, y-1, p.gutter.Max.X, y+c.Face.Cell.Y-1), colour)
	} else {
		c.Fill(ui.Box(p.gutter.Min.X, y+1, smallGutterWidth-1, 3), colour)
	}
	return true
}
