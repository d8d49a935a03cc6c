// Package code is the editor of a cart's texts: Lua, script, definitions and settings.
package code

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

var (
	tabIcon  = canvas.NewBitmap(".##.##.", ".#...#.", "#.....#", ".#...#.", ".##.##.")
	wideIcon = canvas.NewBitmap("#######", "#.....#", "#.###.#", "#.....#", "#######")
	moreIcon = canvas.NewBitmap("#####", ".###.", "..#..")
)

// Editor is the code editor.
type Editor struct {
	space *work.Space
	index help.Index
	views map[*work.Text]*view
	*view
	appearance
	// paneSize is the size that the text had on the last pass.
	paneSize image.Point
	// capitals is set while Shift types capitals in Lua, not glyphs.
	capitals bool
	search   search
	// replacing is nil unless a replace is under way, and functions unless their list shows.
	replacing  *replacement
	functions  *functionList
	completion completion
	// jumps are the places to go back to, the latest last.
	jumps []place
	// ctrlClick is set if the latest press in the text began with Ctrl down.
	ctrlClick bool
	pause     pause
	analysed  analysed
	size      codeSize
	problems  problems
	debug     debugPanel
	// rows is the number of lines that last showed.
	rows int
}

// view is the editor's state for one text.
type view struct {
	text.Cursor
	text     *work.Text
	language *syntax.Language
	// help has the entries of the text's language.
	help help.Index
	// scroll is the first line and the first pixel column that show.
	scroll image.Point
	// follow asks for the caret to be scrolled into view. centre asks for it to be in the
	// middle, where a message cannot cover it.
	follow, centre bool
	// goalX is the x that the up and down keys try to keep, or -1 to take it from the caret.
	goalX int
	// states[n] is the lexer's state at the start of line n. It is a cache, filled as lines are needed.
	states      []syntax.State
	tokens      []syntax.Token
	breakpoints []breakpoint
	// edits counts the changes of the text.
	edits int
	// breaks caches tabBreaks, and is nil after an edit.
	breaks    []int
	bookmarks []bookmark
}

// New makes a code editor that shows the Lua, or the script if that is all the cart's code.
func New(space *work.Space) *Editor {
	e := &Editor{space: space, index: help.All(), views: map[*work.Text]*view{}}
	first := e.MainText(work.Lua)
	if script := e.MainText(work.Script); script != nil && first.String() == "" && script.String() != "" {
		first = script
	}
	e.show(first)
	return e
}

// MainText returns a section's text. If the section is only an #include line, as it is in
// a project, it returns the included text instead.
func (e *Editor) MainText(section string) *work.Text {
	own := e.space.Text(section)
	if own == nil {
		return nil
	}
	rest := e.space.Texts[slices.Index(e.space.Texts, own)+1:]
	alone := !strings.Contains(strings.TrimSpace(own.String()), "\n")
	if alone && len(rest) > 0 && rest[0].Included && rest[0].Section == section {
		return rest[0]
	}
	return own
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: "Code", Icon: tabIcon} }

func (e *Editor) show(t *work.Text) {
	if e.views[t] == nil {
		v := &view{Cursor: text.Cursor{Buffer: t.Buffer}, text: t, language: syntax.TOML, help: e.index.In(help.Cart), goalX: -1}
		switch t.Section {
		case work.Lua:
			v.language, v.help = syntax.Lua, e.index.In(help.Lua)
		case work.Script:
			v.language, v.help = syntax.Script, e.index.In(help.Script)
		}
		e.views[t], t.OnApply = v, func(edit text.Edit) { e.followEdit(v, edit) }
	}
	e.view = e.views[t]
	// The text may have been shortened while another showed.
	e.Select(e.Anchor, e.At)
	e.follow = true
}

// followEdit keeps the places that the editor remembers on the same text.
func (e *Editor) followEdit(v *view, edit text.Edit) {
	v.edits, v.breaks = v.edits+1, nil
	v.moveBreakpoints(edit)
	for i, b := range v.bookmarks {
		v.bookmarks[i].at = edit.Shift(b.at)
	}
	for i, p := range e.jumps {
		if p.text == v.text {
			e.jumps[i].at = edit.Shift(p.at)
		}
	}
}

// Reveal shows a place in a text.
func (e *Editor) Reveal(t *work.Text, at text.Pos) {
	e.show(t)
	e.Move(at, false)
	e.goalX = -1
}

// Leave closes the lists, which would be out of date on a return.
func (e *Editor) Leave() { e.completion, e.functions = completion{}, nil }

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	if !slices.Contains(e.space.Texts, e.text) {
		e.show(cmp.Or(e.space.Text(e.text.Section), e.space.Texts[0]))
	}
	// Another editor may have shortened the text.
	e.Select(e.Anchor, e.At)
	e.confine(e.tab())
	e.toolbar(c)
	e.strip(c)
	if list := e.functions; list != nil && list.opened == e.state() && list.revision == e.space.Revision() {
		e.functionsPage(c)
		return
	}
	e.functions = nil
	e.searchBar(c)
	e.replaceBar(c)
	e.debugPanel(c)
	p := e.layout(c)
	e.rows = p.rows
	if size := p.text.Size(); size != e.paneSize {
		e.paneSize, e.follow = size, true
		// A larger pane is filled from above, if the text does not fill it below.
		e.scroll.Y = max(min(e.scroll.Y, e.tab().last+1-p.rows), e.tab().first)
	}
	e.closeStaleCompletion()
	// The list lies over the text, so it is the first to get an event and the last to be painted.
	if !c.Painting {
		e.completionList(c, p)
	}
	e.clickGutter(c, p)
	e.mouse(c, p)
	e.keys(c, p)
	if e.follow {
		e.scrollToCaret(c, p)
	}
	e.limitScroll()
	if c.Painting {
		e.draw(c, p)
		e.completionList(c, p)
		e.status(c)
	}
}

var sections = []struct {
	section, short, long, name, placeholder string
}{
	{work.Lua, "lua", "Lua", "Lua code", "Type your program here.\n\nCtrl-R  run it\nF2      draw sprites\nCtrl-U  help on a name\nCtrl-T  wide view\nCtrl-S  save"},
	{work.Script, "hc", "Script", "Headcannon script", "Headcannon script goes here.\nA cart needs none."},
	{work.Objects, "obj", "Objects", "Object definitions", "Animations, objects and levels\nare defined here, or in the\nobject and map editors."},
	{work.Meta, "", "Settings", "Title and settings", "Settings go here, such as:\n\ntitle = \"My game\"\nauthor = \"Me\""},
}

func (e *Editor) toolbar(c *ui.Context) {
	// longLabels is the width that the bar needs for the sections' names in full.
	const longLabels = 200
	bar := c.Toolbar
	long := bar.Dx() >= longLabels
	for _, s := range sections {
		label := ui.Choose(long, s.long, s.short)
		if label == "" || e.space.Text(s.section) == nil {
			continue
		}
		r := editors.CutLeft(&bar, c.Face.Width(label)+ui.Choose(e.wide, 7, 2))
		if editors.BarButton(c, r, ui.Button{Text: label, Name: s.name, On: e.text.Section == s.section}) {
			e.sync(c)
			e.show(e.MainText(s.section))
		}
		c.Hint(r, s.name, "ctrl-tab")
	}
	if editors.BarButton(c, editors.CutLeft(&bar, bar.Dy()-1), ui.Button{Icon: moreIcon, Name: "Texts and commands", Key: "ctrl-i"}) {
		e.showMenu(c)
	}
	if editors.BarButton(c, editors.CutLeft(&bar, bar.Dy()+1), ui.Button{Icon: wideIcon, Name: "Wide view", Key: "ctrl-t", On: e.wide}) {
		e.toggleWide()
	}
}

// textName is what the editor calls a text.
func textName(t *work.Text) string {
	for _, s := range sections {
		if s.section == t.Section && !t.Included {
			return s.name
		}
	}
	return filepath.Base(t.File)
}

// sync renumbers the texts' lines, and loads any file that a new #include line names.
func (e *Editor) sync(c *ui.Context) {
	if err := e.space.Sync(); err != nil {
		c.Fail(err)
	}
}

func (e *Editor) showMenu(c *ui.Context) {
	e.sync(c)
	e.functions = nil
	choices := e.tabChoices()
	for _, t := range e.space.Texts {
		choices = append(choices, ui.Choice{Text: textName(t), Key: ui.Choose(t == e.text, "showing", ""), Do: func() { e.show(t) }})
	}
	c.Ask("Texts and commands", append(choices, e.commands(c)...)...)
}

func (e *Editor) cycle(c *ui.Context, by int) {
	if e.stepTab(by) {
		return
	}
	e.sync(c)
	texts := e.space.Texts
	e.show(texts[(max(slices.Index(texts, e.text), 0)+by+len(texts))%len(texts)])
	e.goToTab(ui.Choose(by > 0, 0, e.tabCount()-1))
	c.Say("%s", textName(e.text))
}
