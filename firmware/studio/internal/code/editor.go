// Package code is the editor of a cart's texts: Lua, script, definitions and settings.
package code

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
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
	wide bool
	// paneSize is the size that the text had on the last pass.
	paneSize image.Point
	// capitals is set while Shift types capitals in Lua, not glyphs.
	capitals bool
	search   search
	// replacing is nil unless a replace is under way.
	replacing *replacement
	size      codeSize
	lastError *cartError
	debug     debugPanel
	// rows is the number of lines that last showed.
	rows int
}

// cartError is an error and where it is. text is nil if it is in none of the cart's texts.
type cartError struct {
	*source.Error
	text *work.Text
	at   text.Pos
	// revision is the workspace's revision when the error was found. The line is marked until the next edit.
	revision int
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
}

// New makes a code editor that shows the Lua, or the script if that is all the cart's code.
func New(space *work.Space) *Editor {
	e := &Editor{space: space, index: help.All(), views: map[*work.Text]*view{}}
	first := e.mainText(work.Lua)
	if script := e.mainText(work.Script); script != nil && first.String() == "" && script.String() != "" {
		first = script
	}
	e.show(first)
	return e
}

// mainText returns a section's text. If the section is only an #include line, as it is in
// a project, it returns the included text instead.
func (e *Editor) mainText(section string) *work.Text {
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

// Size is the console's, or in the wide view the surface of the largest
// whole-number scale that leaves room for 80 columns.
func (e *Editor) Size(view image.Point) image.Point {
	if !e.wide {
		return ui.ConsoleSize
	}
	return canvas.Fit(view, image.Pt(wideWidth, 24*canvas.Large.Cell.Y))
}

func (e *Editor) show(t *work.Text) {
	if e.views[t] == nil {
		v := &view{Cursor: text.Cursor{Buffer: t.Buffer}, text: t, language: syntax.TOML, help: e.index.In(help.Cart), goalX: -1}
		switch t.Section {
		case work.Lua:
			v.language, v.help = syntax.Lua, e.index.In(help.Lua)
		case work.Script:
			v.language, v.help = syntax.Script, e.index.In(help.Script)
		}
		e.views[t], t.OnApply = v, v.moveBreakpoints
	}
	e.view = e.views[t]
	// The text may have been shortened while another showed.
	e.Select(e.Anchor, e.At)
	e.follow = true
}

// Reveal shows a place in a text.
func (e *Editor) Reveal(t *work.Text, at text.Pos) {
	e.show(t)
	e.Move(at, false)
}

// MarkError marks the line of an error, without moving the caret.
func (e *Editor) MarkError(err *source.Error) {
	t, at, _ := e.space.Locate(err.Pos)
	e.lastError = &cartError{err, t, at, e.space.Revision()}
}

// ShowError goes to the place of an error, and marks its line.
func (e *Editor) ShowError(c *ui.Context, err *source.Error) {
	e.MarkError(err)
	e.search.field = nil
	e.goToError(c)
}

func (e *Editor) goToError(c *ui.Context) {
	switch {
	case e.lastError == nil:
		c.Say("No error to go to")
	case e.lastError.text == nil:
		c.Fail(e.lastError.Error)
	default:
		e.Reveal(e.lastError.text, e.lastError.at)
		e.centre = true
		c.Fail(&source.Error{Message: e.lastError.Message})
	}
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	if !slices.Contains(e.space.Texts, e.text) {
		e.show(cmp.Or(e.space.Text(e.text.Section), e.space.Texts[0]))
	}
	// Another editor may have shortened the text.
	e.Select(e.Anchor, e.At)
	e.toolbar(c)
	e.searchBar(c)
	e.replaceBar(c)
	e.debugPanel(c)
	p := e.layout(c)
	e.rows = p.rows
	e.clickGutter(c, p)
	if size := p.text.Size(); size != e.paneSize {
		e.paneSize, e.follow = size, true
	}
	e.mouse(c, p)
	e.keys(c, p)
	if e.follow {
		e.scrollToCaret(c, p)
	}
	if c.Painting {
		e.draw(c, p)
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
	bar := c.Toolbar
	for _, s := range sections {
		label := ui.Choose(e.wide, s.long, s.short)
		if label == "" || e.space.Text(s.section) == nil {
			continue
		}
		r := editors.CutLeft(&bar, c.Face.Width(label)+ui.Choose(e.wide, 12, 2))
		if editors.BarButton(c, r, ui.Button{Text: label, Name: s.name, On: e.text.Section == s.section}) {
			e.sync(c)
			e.show(e.mainText(s.section))
		}
		c.Hint(r, s.name, "ctrl-tab")
	}
	if editors.BarButton(c, editors.CutLeft(&bar, bar.Dy()-1), ui.Button{Icon: moreIcon, Name: "Texts and commands", Key: "ctrl-i"}) {
		e.showMenu(c)
	}
	if editors.BarButton(c, editors.CutLeft(&bar, bar.Dy()+1), ui.Button{Icon: wideIcon, Name: "Wide view", Key: "ctrl-t", On: e.wide}) {
		e.wide, e.follow, e.centre = !e.wide, true, true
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
	choices := e.tabChoices()
	for _, t := range e.space.Texts {
		choices = append(choices, ui.Choice{Text: textName(t), Key: ui.Choose(t == e.text, "showing", ""), Do: func() { e.show(t) }})
	}
	c.Ask("Texts and commands", append(choices, e.commands(c)...)...)
}

func (e *Editor) cycle(c *ui.Context, by int) {
	if e.stepTab(c, by) {
		return
	}
	e.sync(c)
	texts := e.space.Texts
	e.show(texts[(max(slices.Index(texts, e.text), 0)+by+len(texts))%len(texts)])
	if starts := e.tabStarts(); len(starts) > 1 {
		e.goToTab(starts[ui.Choose(by > 0, 0, len(starts)-1)])
	}
	c.Say("%s", textName(e.text))
}
