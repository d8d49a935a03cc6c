package code

import (
	"slices"
	"strings"

	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/numbering"
)

// tab is the lines between two of PICO-8's tab breaks. The editor shows the one that has the caret.
// A text without breaks, or in another language, is one tab.
type tab struct{ index, first, last int }

func (t tab) has(line int) bool { return t.first <= line && line <= t.last }

// number is what a line of the text is called in this tab.
func (t tab) number(line int) int { return line - t.first + 1 }

// bookmark is where the user was on leaving a tab.
type bookmark struct {
	at text.Pos
	// row is how far down the screen that was.
	row int
}

// tabBreaks has the lines that end a tab. One that has no line after it yet is not among them.
func (v *view) tabBreaks() []int {
	if v.breaks == nil && v.text.Section == work.Lua {
		v.breaks = []int{}
		for n := range v.Buffer.Len() - 1 {
			if numbering.IsTabBreak(v.Buffer.Line(n)) {
				v.breaks = append(v.breaks, n)
			}
		}
	}
	return v.breaks
}

func (v *view) tabCount() int { return len(v.tabBreaks()) + 1 }

func (v *view) nthTab(index int) tab {
	breaks, t := v.tabBreaks(), tab{index: index, last: v.Buffer.Len() - 1}
	if index > 0 {
		t.first = breaks[index-1] + 1
	}
	if index < len(breaks) {
		t.last = max(breaks[index]-1, t.first)
	}
	return t
}

// tab is the one that shows. Its break shows too while the caret is on that, as when it has just been typed.
func (v *view) tab() tab {
	index, _ := slices.BinarySearch(v.tabBreaks(), v.At.Line)
	t := v.nthTab(index)
	t.last = max(t.last, v.At.Line)
	return t
}

func (v *view) extent(t tab) (from, to text.Pos) {
	return text.Pos{Line: t.first}, v.Buffer.LineEnd(t.last)
}

// within is the nearest place to p in a tab.
func (v *view) within(t tab, p text.Pos) text.Pos {
	from, to := v.extent(t)
	switch {
	case p.Line < t.first:
		return from
	case p.Line > t.last:
		return to
	}
	return p
}

// confine keeps the selection in a tab.
func (v *view) confine(t tab) { v.Select(v.within(t, v.Anchor), v.within(t, v.At)) }

// tabName is the comment that a tab starts with, if any.
func (v *view) tabName(index int) string {
	line := v.Buffer.Line(v.nthTab(index).first)
	if !strings.HasPrefix(line, "--") || numbering.IsTabBreak(line) {
		return ""
	}
	return strings.Trim(line, "-[]= \t")
}

// markTab remembers the caret's place for a return to this tab.
func (v *view) markTab() {
	t := v.tab()
	v.bookmarks = slices.DeleteFunc(v.bookmarks, func(b bookmark) bool { return t.has(b.at.Line) })
	v.bookmarks = append(v.bookmarks, bookmark{v.At, v.At.Line - v.scroll.Y})
}

func (v *view) goToTab(index int) {
	v.markTab()
	t := v.nthTab(index)
	if slices.Contains(v.tabBreaks(), t.first) {
		// The caret needs a line.
		v.Buffer.Replace(text.Pos{Line: t.first}, text.Pos{Line: t.first}, "\n")
	}
	mark := bookmark{at: text.Pos{Line: t.first}}
	if i := slices.IndexFunc(v.bookmarks, func(b bookmark) bool { return t.has(b.at.Line) }); i >= 0 {
		mark = v.bookmarks[i]
	}
	v.Move(mark.at, false)
	v.scroll.Y, v.follow, v.goalX = mark.at.Line-mark.row, true, -1
}

// addTab adds an empty tab after the last.
func (v *view) addTab() {
	v.markTab()
	end := v.Buffer.End()
	// The text's last line is the blank after its final line end, unless that is all of its tab.
	ownLine := end.Byte > 0 || v.nthTab(v.tabCount()-1).first == end.Line
	v.Move(v.Buffer.Replace(end, end, ui.Choose(ownLine, "\n", "")+numbering.TabBreak+"\n"), false)
	v.follow = true
}

// joinTab removes the break before the tab that shows, and the tab's one line if that is empty.
func (v *view) joinTab(c *ui.Context) {
	t := v.tab()
	if t.index == 0 {
		c.Say("No tab comes before this one")
		return
	}
	from, to := text.Pos{Line: t.first - 1}, text.Pos{Line: t.first}
	if v.isEmpty(t) && t.last < v.Buffer.Len()-1 {
		from = v.Buffer.Prev(from)
	}
	v.Move(v.Buffer.Replace(from, to, ""), false)
	v.follow = true
}

func (v *view) isEmpty(t tab) bool { return t.first == t.last && v.Buffer.Line(t.first) == "" }

// deleteAtEdge handles Backspace and Delete where they would damage a break. Backspace removes an empty tab.
func (v *view) deleteAtEdge(c *ui.Context) bool {
	t := v.tab()
	from, to := v.extent(t)
	switch {
	case v.At != v.Anchor:
		return false
	case v.At == from && t.index > 0 && chord.Is(c.Event, "backspace", "shift-backspace", "ctrl-backspace", "ctrl-shift-backspace"):
		// A key that is held to clear a tab must not run on into the one before.
		if v.isEmpty(t) && !c.Event.Repeat {
			v.joinTab(c)
		}
		return true
	}
	return v.At == to && chord.Is(c.Event, "del", "shift-del", "ctrl-del", "ctrl-shift-del")
}
