package code

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// tabMark is the line that PICO-8 writes between its tabs of code.
const tabMark = "-->8"

// tabStarts has the first line of each tab of the text.
func (v *view) tabStarts() []int {
	starts := []int{0}
	for n := range v.Buffer.Len() - 1 {
		if v.text.Section == work.Lua && v.Buffer.Line(n) == tabMark {
			starts = append(starts, n+1)
		}
	}
	return starts
}

// tabName is a tab's number, and the comment that it starts with, if any.
func (v *view) tabName(tab, start int) string {
	comment, ok := strings.CutPrefix(v.Buffer.Line(start), "--")
	return fmt.Sprintf("Tab %d: %s", tab, cmp.Or(strings.TrimSpace(ui.Choose(ok, comment, "")), "no comment"))
}

func (v *view) goToTab(start int) {
	v.Move(text.Pos{Line: start}, false)
	v.scroll.Y, v.follow = start, true
}

// stepTab goes to the next (1) or previous (-1) tab of this text, and reports whether there is one.
func (v *view) stepTab(c *ui.Context, by int) bool {
	starts, tab := v.tabStarts(), 0
	for tab+1 < len(starts) && starts[tab+1] <= v.At.Line {
		tab++
	}
	tab += by
	if tab < 0 || tab >= len(starts) {
		return false
	}
	v.goToTab(starts[tab])
	c.Say("%s", v.tabName(tab, starts[tab]))
	return true
}

// tabChoices lists the tabs of a text that has several.
func (v *view) tabChoices() (choices []ui.Choice) {
	starts := v.tabStarts()
	if len(starts) == 1 {
		return nil
	}
	for tab, start := range starts {
		choices = append(choices, ui.Choice{Text: v.tabName(tab, start), Do: func() { v.goToTab(start) }})
	}
	return choices
}
