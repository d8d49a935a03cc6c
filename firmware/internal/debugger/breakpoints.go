package debugger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

// Breakpoint stops the game at a line of a file, which is named as the cart names it.
type Breakpoint struct {
	File string
	Line int
	// Condition is an expression in the line's language. If it is not blank, it must hold.
	Condition string
}

// SetBreakpoints replaces all breakpoints.
func (d *Debugger) SetBreakpoints(list []Breakpoint) {
	d.breakpoints = map[int][]Breakpoint{}
	for _, b := range list {
		d.breakpoints[b.Line] = append(d.breakpoints[b.Line], b)
	}
}

// hitsBreakpoint says whether a breakpoint on the line stops the statement that is about to run.
// One whose condition fails does, with the error.
func (d *Debugger) hitsBreakpoint(line *source.Line) (bool, error) {
	for _, b := range d.breakpoints[line.Number] {
		if b.File != line.File {
			continue
		}
		if strings.TrimSpace(b.Condition) == "" {
			return true, nil
		}
		value, err := d.read(d.here(HitBreakpoint, false).frames[0], b.Condition)
		if err != nil {
			return true, fmt.Errorf("in the condition '%s': %w", b.Condition, err)
		}
		if value.True {
			return true, nil
		}
	}
	return false, nil
}

// Lines has, for each file, the lines on which a statement starts, in order.
type Lines map[string][]int

// LinesOf finds the lines of a cart at which a breakpoint can stop, and those of more Lua, such as its tests.
func LinesOf(c *cart.Cart, more source.Text) Lines {
	lines := Lines{}
	for _, at := range slices.Concat(lua.Statements(c.Lua), lua.Statements(more), hcscript.Statements(c)) {
		lines[at.File] = append(lines[at.File], at.Line)
	}
	for file, numbers := range lines {
		slices.Sort(numbers)
		lines[file] = slices.Compact(numbers)
	}
	return lines
}

// AtOrAfter gives the line at which a breakpoint takes effect, if it does.
func (l Lines) AtOrAfter(file string, line int) (int, bool) {
	if i, _ := slices.BinarySearch(l[file], line); i < len(l[file]) {
		return l[file][i], true
	}
	return 0, false
}
