package code

import (
	"slices"

	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// search is the state of the find bar, which is open while it has a field.
type search struct {
	field *ui.Field
	query string
	// notFound is set while the query has no match.
	notFound bool
	// origin and from are where the search began. Each change of the query searches from there again.
	origin *work.Text
	from   text.Pos
	// unconfirmed is set while the selection is a match that typing found, on which the first Enter stays.
	unconfirmed bool
}

// queryFromSelection makes the selected text the query, if it lies within one line.
func (e *Editor) queryFromSelection() {
	if e.At != e.Anchor && e.At.Line == e.Anchor.Line {
		e.search.query = e.Selected()
	}
}

func (e *Editor) openSearch() {
	e.queryFromSelection()
	from, _ := e.Range()
	e.search = search{field: ui.NewField(e.search.query), query: e.search.query, origin: e.text, from: from}
}

// searchBar runs the find bar, which takes the bottom of the editor's area. It searches as the user types.
func (e *Editor) searchBar(c *ui.Context) {
	s := &e.search
	if s.field == nil {
		return
	}
	bar := c.Area
	bar.Min.Y = bar.Max.Y - c.Face.Cell.Y - 3
	c.Area.Max.Y = bar.Min.Y
	c.Fill(bar, ui.Black)
	bar.Min.X = c.Label("Find:", 2, c.TextY(bar), ui.Choose(s.notFound, ui.Red, ui.Lavender))
	s.field.Draw(c, bar)
	switch {
	case c.Pressed("esc") || c.Held != 0 && c.Hover(c.Area):
		s.field = nil
	case s.unconfirmed && c.Pressed("enter"):
		s.unconfirmed = false
		c.Say("Enter: the next   Esc: edit")
	case c.Pressed("enter", "down"):
		e.findNext(c, false)
	case c.Pressed("shift-enter", "up"):
		e.findNext(c, true)
	case s.field.Edit(c) && s.field.String() != s.query:
		s.query = s.field.String()
		if slices.Contains(e.space.Texts, s.origin) {
			e.Reveal(s.origin, s.from)
		}
		s.unconfirmed = e.find(e.At, false)
		s.notFound = !s.unconfirmed && s.query != ""
	}
}

func (e *Editor) findNext(c *ui.Context, back bool) {
	from, to := e.Range()
	e.search.unconfirmed = false
	switch {
	case e.search.query == "":
		e.openSearch()
	case !e.find(ui.Choose(back, from, to), back):
		c.Say("'%s' is not in the cart", e.search.query)
	}
}

// find selects the next match, searching the cart's other texts in turn and wrapping round to this one.
func (e *Editor) find(from text.Pos, back bool) bool {
	texts := e.space.Texts
	i := slices.Index(texts, e.text)
	for range len(texts) + 1 {
		if at, ok := texts[i].Find(e.search.query, from, back); ok {
			e.show(texts[i])
			e.Select(at, at.After(e.search.query))
			return true
		}
		i = (i + ui.Choose(back, len(texts)-1, 1)) % len(texts)
		from = ui.Choose(back, texts[i].End(), text.Pos{})
	}
	return false
}
