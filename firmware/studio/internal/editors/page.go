// Package editors is the page that shows one editor at a time. It has the top bar
// with its tabs and menu, the status bar, and undo and redo.
package editors

import (
	"image"
	"slices"
	"strconv"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// Editor is one tab. It changes the workspace's ROM and texts directly; each
// key, and each press of the mouse from down to up, becomes one step to undo.
type Editor interface {
	Tab() Tab
	// Frame acts on c.Event and draws c.Area, and may put buttons in c.Toolbar.
	// Keys that it does not use go to the page.
	Frame(c *ui.Context)
}

// Tab is how an editor shows in the top bar. An icon is up to 7 by 5 pixels.
type Tab struct {
	Name string
	Icon canvas.Bitmap
}

// The optional interfaces of an editor.
type (
	// Ticker is called once a frame while it shows, to animate (c.Redraw) or to sound (c.Play).
	Ticker interface{ Tick(c *ui.Context) }
	// Leaver is told when it stops showing.
	Leaver interface{ Leave() }
	// Sizer chooses the size of its surface, as a ui.Page does.
	Sizer interface {
		Size(view image.Point) image.Point
	}
	// Revealer is shown the place in a text where one of its steps was undone or redone.
	Revealer interface {
		Reveal(t *work.Text, at text.Pos)
	}
	// ROMRevealer is shown the first byte of the ROM that such a step changed.
	ROMRevealer interface{ RevealROM(address int) }
	// SpriteRevealer is shown the first sprite that such a step changed.
	SpriteRevealer interface{ RevealSprite(n int) }
	// MapRevealer is shown where such a step changed a level's own map.
	MapRevealer interface{ RevealMap(at work.MapPlace) }
)

var (
	menuIcon = canvas.NewBitmap("#####", ".....", "#####", ".....", "#####")
	runIcon  = canvas.NewBitmap("##...", "####.", "#####", "####.", "##...")
)

// Page is the page of editors.
type Page struct {
	// Run is the command on the top bar, and Commands are the rest of the menu.
	Run      ui.Choice
	Commands []ui.Choice
	// CartName gives the title of the menu.
	CartName func() string

	space   *work.Space
	editors []Editor
	current int
}

// New makes a page that shows its first editor.
func New(space *work.Space, editors ...Editor) *Page {
	return &Page{CartName: space.Name, space: space, editors: editors}
}

// Current is the editor that shows.
func (p *Page) Current() Editor { return p.editors[p.current] }

// Show switches to the named editor.
func (p *Page) Show(name string) {
	if i := slices.IndexFunc(p.editors, func(e Editor) bool { return e.Tab().Name == name }); i >= 0 {
		p.switchTo(i)
	}
}

// TabKey switches to the editor whose function key is pressed, and reports whether one was.
func (p *Page) TabKey(c *ui.Context) bool {
	for i := range p.editors {
		if c.Pressed(tabKey(i)) {
			p.switchTo(i)
			return true
		}
	}
	return false
}

func tabKey(i int) string { return "f" + strconv.Itoa(i+1) }

func (p *Page) switchTo(i int) {
	i = (i + len(p.editors)) % len(p.editors)
	if i != p.current {
		p.Leave()
		p.current = i
	}
}

// Leave is to be called when the page stops showing.
func (p *Page) Leave() {
	if e, ok := p.Current().(Leaver); ok {
		e.Leave()
	}
	p.commit()
}

func (p *Page) commit() { p.space.Commit(p.Current().Tab().Name) }

// Size is the surface that the current editor wants.
func (p *Page) Size(view image.Point) image.Point {
	if e, ok := p.Current().(Sizer); ok {
		return e.Size(view)
	}
	return ui.ConsoleSize
}

// Tick lets the current editor animate and sound.
func (p *Page) Tick(c *ui.Context) {
	if e, ok := p.Current().(Ticker); ok {
		e.Tick(c)
	}
}

// Frame runs the current editor, then the bars.
func (p *Page) Frame(c *ui.Context) {
	// A dialog's edit is made after this method has returned, so it is committed at the next call.
	if c.Held == 0 && c.Event.Kind != device.MouseUp {
		p.commit()
	}
	bar := c.Screen
	bar.Max.Y = c.Face.Cell.Y + 2
	c.Area.Min.Y, c.Area.Max.Y = bar.Max.Y, c.Screen.Max.Y-c.BarHeight()
	c.Fill(bar, ui.Plum)
	c.Fill(c.Area, ui.Slate)
	square := bar.Dy() + 1
	menu, run := CutLeft(&bar, square-1), CutLeft(&bar, square-1)
	c.Toolbar = CutLeft(&bar, bar.Dx()-len(p.editors)*square)
	c.Toolbar.Min.X += c.Face.Cell.X / 2

	p.Current().Frame(c)
	c.Gfx.Reset()
	c.Clip(c.Screen)
	if c.Held == 0 {
		p.commit()
	}

	p.tabs(c, bar)
	p.commands(c, menu, run)
	c.StatusBar()
}

func (p *Page) tabs(c *ui.Context, bar image.Rectangle) {
	for i, e := range p.editors {
		r, tab := CutLeft(&bar, bar.Dy()+1), e.Tab()
		if BarButton(c, r, ui.Button{Icon: tab.Icon, Name: tab.Name, Key: tabKey(i), On: i == p.current}) {
			p.switchTo(i)
		}
	}
	switch {
	case c.Pressed("alt-left"):
		p.switchTo(p.current - 1)
	case c.Pressed("alt-right"):
		p.switchTo(p.current + 1)
	}
}

func (p *Page) commands(c *ui.Context, menu, run image.Rectangle) {
	undo := ui.Choice{Text: "Undo", Key: "ctrl-z", Do: func() { p.undo(c) }}
	redo := ui.Choice{Text: "Redo", Key: "ctrl-y", Do: func() { p.undoOrRedo(c, p.space.Redo, "redo") }}
	all := append([]ui.Choice{undo, redo}, p.Commands...)
	modified := p.space.Modified()
	if BarButton(c, menu, ui.Button{Icon: menuIcon, Name: ui.Choose(modified, "Menu; not saved", "Menu"), Key: "ctrl-k"}) {
		c.Ask(p.CartName()+ui.Choose(modified, " (not saved)", ""), all...)
	}
	if modified {
		c.Icon(menu, menuIcon, ui.Yellow)
	}
	if BarButton(c, run, ui.Button{Icon: runIcon, Name: p.Run.Text, Key: p.Run.Key, Disabled: p.Run.Do == nil}) {
		p.Run.Do()
	}
	if c.Pressed("ctrl-shift-z") {
		redo.Do()
	}
	for _, command := range all {
		if c.Pressed(command.Key) {
			p.commit()
			command.Do()
		}
	}
}

// undo asks before it undoes another program's save, which may be in a part of the cart that does not show.
func (p *Page) undo(c *ui.Context) {
	undo := func() { p.undoOrRedo(c, p.space.Undo, "undo") }
	p.commit()
	if !p.space.UndoIsExternal() {
		undo()
		return
	}
	c.Ask("The last change was saved by another program.",
		ui.Choice{Text: "Keep it, and undo mine", Do: func() {
			for p.space.UndoIsExternal() {
				p.space.KeepExternal()
			}
			undo()
		}},
		ui.Choice{Text: "Undo it", Do: undo},
		ui.Choice{Text: "Cancel", Key: "esc"})
}

// undoOrRedo calls step, and switches to the editor in which the step was made so that the user sees it.
func (p *Page) undoOrRedo(c *ui.Context, step func() (work.Place, bool), verb string) {
	p.commit()
	place, ok := step()
	if !ok {
		c.Say("Nothing to %s", verb)
		return
	}
	p.Show(place.Editor)
	if e, ok := p.Current().(Revealer); ok && place.Text != nil {
		e.Reveal(place.Text, place.At)
	}
	if e, ok := p.Current().(ROMRevealer); ok && place.Address >= 0 {
		e.RevealROM(place.Address)
	}
	if e, ok := p.Current().(SpriteRevealer); ok && place.Sprite >= 0 {
		e.RevealSprite(place.Sprite)
	}
	if e, ok := p.Current().(MapRevealer); ok && place.Map != nil {
		e.RevealMap(*place.Map)
	}
}

// CutLeft cuts a strip of the given width from the left of a bar.
func CutLeft(bar *image.Rectangle, width int) image.Rectangle {
	strip := *bar
	bar.Min.X += width
	strip.Max.X = bar.Min.X
	return strip
}

// BarButton is a button in the colours of the top bar.
func BarButton(c *ui.Context, r image.Rectangle, b ui.Button) bool {
	return c.FlatButton(r, b, ui.Pink)
}
