package code

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// completion is the list of words under the caret. It opens in a pause after typing, and what
// is typed next only narrows it, so no keystroke waits for the analysis. The zero value is closed.
type completion struct {
	// after is the editor's state after the last character that was typed. Any other change closes the list.
	after caretState
	// start is where the word begins, and found is what the analysis offered when it was prefix.
	start  text.Pos
	prefix string
	found  analysis.Completion
	// shown are those of them that suit the word as it is now.
	shown []analysis.Choice
	selection
	// asked is set if the user opened the list. It then has the words that merely contain what is typed too.
	asked bool
	// choosing is set once they have opened it or moved in it. Until then it leaves Enter and Up alone.
	choosing bool
}

type caretState struct {
	view       *view
	edits      int
	at, anchor text.Pos
}

func (v *view) state() caretState { return caretState{v, v.edits, v.At, v.Anchor} }

func (m *completion) current() (analysis.Choice, bool) {
	if len(m.shown) == 0 {
		return analysis.Choice{}, false
	}
	return m.shown[m.row], true
}

func describe(choice analysis.Choice) string { return cmp.Or(choice.Signature, choice.Word) }

// closeStaleCompletion closes the list if anything but typing has happened since it opened.
func (e *Editor) closeStaleCompletion() {
	if e.completion.after != e.state() || e.search.field != nil || e.functions != nil {
		e.completion = completion{}
	}
}

// followTyping narrows the list after a character was typed or deleted.
func (e *Editor) followTyping() {
	m := &e.completion
	m.after = e.state()
	inWord := e.At.Line == m.start.Line && e.At.Byte >= m.start.Byte+len(m.prefix)
	if !inWord || !m.narrow(e.Buffer.Slice(m.start, e.At)) {
		*m = completion{after: m.after}
	}
}

// narrow shows the words that suit what is typed, and reports whether there are any.
func (m *completion) narrow(typed string) bool {
	var starting, containing []analysis.Choice
	whole, lower := false, strings.ToLower(typed)
	for _, choice := range m.found.Choices {
		word := strings.ToLower(choice.Word)
		switch {
		case strings.HasPrefix(word, lower) || strings.HasPrefix(strings.TrimLeft(word, "_~"), lower):
			starting = append(starting, choice)
		case m.asked && strings.Contains(word, lower):
			containing = append(containing, choice)
		}
		whole = whole || choice.Word == typed
	}
	m.shown, m.selection, m.choosing = append(starting, containing...), selection{}, m.asked
	if whole && !m.asked {
		// The word may well be finished, and then the next key is not meant for a list.
		m.shown = nil
	}
	return len(starting)+len(containing) > 0
}

// completionTask opens the list, if the last thing that the user did was to type part of a name.
func (e *Editor) completionTask() task {
	e.closeStaleCompletion()
	m := e.completion
	upToDate := m.found.Choices != nil && !m.found.Cut
	if m.after.view == nil || upToDate || !e.invitesCompletion() {
		return nil
	}
	a := e.analyse()
	at := e.caret()
	return func() func() {
		found := a.Complete(at)
		return func() {
			if e.completion.after == e.state() && m.after == e.state() && e.completion.row == 0 {
				e.openCompletion(found, m.asked)
			}
		}
	}
}

// invitesCompletion reports whether the caret ends two or more letters of a word, or follows the dot or colon after a name in Lua.
func (v *view) invitesCompletion() bool {
	from, to := v.Buffer.Word(v.At, text.InWord)
	before, isField := v.Buffer.Line(v.At.Line)[:from.Byte], false
	if strings.HasSuffix(before, ".") || strings.HasSuffix(before, ":") {
		last, _ := utf8.DecodeLastRuneInString(before[:len(before)-1])
		isField = v.text.Section == work.Lua && text.InWord(last)
	}
	return to == v.At && (isField || to.Byte-from.Byte >= 2)
}

func (e *Editor) openCompletion(found analysis.Completion, asked bool) {
	m := completion{after: e.state(), start: e.At, found: found, asked: asked}
	for range m.found.Replace.End.Col - m.found.Replace.Start.Col {
		_, size := utf8.DecodeLastRuneInString(e.Buffer.Line(e.At.Line)[:m.start.Byte])
		m.start.Byte -= size
	}
	m.prefix = e.Buffer.Slice(m.start, e.At)
	if !m.narrow(m.prefix) {
		m = completion{after: m.after}
	}
	e.completion = m
}

func (e *Editor) askCompletion(c *ui.Context) {
	e.Move(e.At, false)
	a := e.analyse()
	e.openCompletion(a.Complete(e.caret()), true)
	if len(e.completion.shown) == 0 {
		c.Say("No name fits here")
	}
}

// takeCompletion writes a word in place of the one at the caret.
func (e *Editor) takeCompletion(word string) {
	_, end := e.Buffer.Word(e.At, text.InWord)
	// In the middle of a name, its rest is replaced only if it is the rest of the new one too.
	if !strings.HasSuffix(word, e.Buffer.Slice(e.At, end)) {
		end = e.At
	}
	e.Select(e.completion.start, end)
	e.insertAndIndent(word)
	e.completion, e.follow, e.goalX = completion{}, true, -1
}

// completionList acts on the event if it is meant for the list, and draws that.
func (e *Editor) completionList(c *ui.Context, p panes) {
	m := &e.completion
	if len(m.shown) == 0 || e.At.Line < e.scroll.Y || e.At.Line >= e.scroll.Y+p.rows {
		return
	}
	box := e.completionBox(c, p)
	rows := box.Dy() / rowHeight(c)
	taken := -1
	switch {
	case c.Pressed("tab") || m.choosing && c.Pressed("enter"):
		taken = m.row
	case c.Pressed("esc"):
		*m = completion{}
		return
	case c.Pressed("down"):
		m.moveTo((m.row+1)%len(m.shown), len(m.shown), rows)
		m.choosing = true
	case m.choosing && c.Pressed("up"):
		m.moveTo((m.row+len(m.shown)-1)%len(m.shown), len(m.shown), rows)
	}
	c.Clip(c.Area)
	c.FillRounded(box.Inset(-1), ui.Lavender)
	c.Fill(box, ui.Black)
	for i, row := range listRows(c, box, &m.top, len(m.shown), rowHeight(c)) {
		choice := m.shown[i]
		if i == m.row {
			c.Fill(row, ui.Plum)
		}
		c.Print(c.Face.Cut(choice.Word, row.Dx()-3), row.Min.X+1, c.TextY(row), categoryColours[choice.Category])
		if c.Click(row) == device.MouseLeft {
			taken = i
		}
	}
	c.Clip(c.Screen)
	if taken >= 0 {
		e.takeCompletion(m.shown[taken].Word)
	}
}

var categoryColours = [...]byte{
	analysis.Variable: ui.White, analysis.Function: ui.Green, analysis.Field: ui.White, analysis.Keyword: ui.Pink, analysis.Value: ui.Orange,
}

// completionBox lies under the word, or over it if there is more room there.
func (e *Editor) completionBox(c *ui.Context, p panes) image.Rectangle {
	m := &e.completion
	longest := slices.MaxFunc(m.shown, func(a, b analysis.Choice) int { return len(a.Word) - len(b.Word) })
	width := min(c.Face.Width(longest.Word)+4, c.Area.Dx()-2)
	word := p.origin.Add(image.Pt(e.xOf(c, m.start)-e.scroll.X, (e.At.Line-e.scroll.Y)*c.Face.Cell.Y))
	x := max(min(word.X-1, c.Area.Max.X-width-1), c.Area.Min.X+1)
	under := word.Y + c.Face.Cell.Y + 1
	below, above := (c.Area.Max.Y-under-1)/rowHeight(c), (word.Y-3-c.Area.Min.Y)/rowHeight(c)
	rows := max(min(len(m.shown), ui.Choose(e.wide, 8, 5), max(below, above)), 1)
	return ui.Box(x, ui.Choose(below >= rows, under, word.Y-2-rows*rowHeight(c)), width, rows*rowHeight(c))
}
