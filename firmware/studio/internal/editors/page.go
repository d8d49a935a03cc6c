// Package editors is the frame around the editors: the top bar with its tabs,
// the status bar, and undo and redo.
package editors

import (
	"cmp"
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
	// c.Gfx draws from a copy of the ROM. Keys that it leaves go to the desk.
	Frame(c *ui.Context)
}

// Tab is how an editor shows in the top bar. An icon is up to 7 by 5 pixels.
type Tab struct {
	Name string
	Icon canvas.Bitmap
}

// What an editor may also be.
type (
	// Ticker is called once a frame while it shows, to animate (c.Redraw) or to sound (c.Play).
	Ticker interface{ Tick(c *ui.Context) }
	// Leaver is told when it stops showing.
	Leaver interface{ Leave() }
	// Sizer asks for a surface, as ui.Page does.
	Sizer interface {
		Size(view image.Point) image.Point
	}
	// Revealer is shown the place in a text where one of its steps was undone or redone.
	Revealer interface {
		Reveal(t *work.Text, at text.Pos)
	}
	// ROMRevealer is shown the first byte of the ROM that such a step changed.
	ROMRevealer interface{ RevealROM(address int) }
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
	// Name, if set, stands for the name of the cart's file.
	Name string

	space   *work.Space
	editors []Editor
	current int
}

// New makes a desk that shows its first editor.
func New(space *work.Space, editors ...Editor) *Page {
	return &Page{space: space, editors: editors}
}

// CartName is what the user knows the cart by.
func (d *Page) CartName() string { return cmp.Or(d.Name, d.space.Name()) }

// Current is the editor that shows.
func (d *Page) Current() Editor { return d.editors[d.current] }

// Show turns to the named editor.
func (d *Page) Show(name string) {
	if i := slices.IndexFunc(d.editors, func(e Editor) bool { return e.Tab().Name == name }); i >= 0 {
		d.turnTo(i)
	}
}

func (d *Page) turnTo(i int) {
	if i = (i + len(d.editors)) % len(d.editors); i != d.current {
		d.Leave()
		d.current = i
	}
}

// Leave is to be called when the desk stops showing.
func (d *Page) Leave() {
	if e, ok := d.Current().(Leaver); ok {
		e.Leave()
	}
	d.commit()
}

func (d *Page) commit() { d.space.Commit(d.Current().Tab().Name) }

// Size is the surface that the current editor wants.
func (d *Page) Size(view image.Point) image.Point {
	if e, ok := d.Current().(Sizer); ok {
		return e.Size(view)
	}
	return ui.ConsoleSize
}

// Tick lets the current editor animate and sound.
func (d *Page) Tick(c *ui.Context) {
	if e, ok := d.Current().(Ticker); ok {
		e.Tick(c)
	}
}

// Frame runs the current editor, then the bars.
func (d *Page) Frame(c *ui.Context) {
	// A dialog's edit is made after the desk's part of a pass, so it is committed at the start of the next.
	if c.Held == 0 && c.Event.Kind != device.MouseUp {
		d.commit()
	}
	bar := c.Screen
	bar.Max.Y = c.Face.Cell.Y + 2
	c.Area.Min.Y, c.Area.Max.Y = bar.Max.Y, c.Screen.Max.Y-c.BarHeight()
	c.Fill(bar, ui.Plum)
	c.Fill(c.Area, ui.Slate)
	square := bar.Dy() + 1
	menu, run := CutLeft(&bar, square-1), CutLeft(&bar, square-1)
	c.Toolbar = CutLeft(&bar, bar.Dx()-len(d.editors)*square)
	c.Toolbar.Min.X += c.Face.Cell.X / 2

	copy(c.RAM[:], d.space.ROM[:])
	d.Current().Frame(c)
	c.Gfx.Reset()
	c.Clip(c.Screen)
	if c.Held == 0 {
		d.commit()
	}

	d.tabs(c, bar)
	d.commands(c, menu, run)
	c.StatusBar()
}

func (d *Page) tabs(c *ui.Context, bar image.Rectangle) {
	for i, e := range d.editors {
		r, tab := CutLeft(&bar, bar.Dy()+1), e.Tab()
		key := "f" + strconv.Itoa(i+1)
		if BarButton(c, r, ui.Button{Icon: tab.Icon, Name: tab.Name, Key: key, On: i == d.current}) {
			d.turnTo(i)
		}
	}
	switch {
	case c.Pressed("alt-left"):
		d.turnTo(d.current - 1)
	case c.Pressed("alt-right"):
		d.turnTo(d.current + 1)
	}
}

func (d *Page) commands(c *ui.Context, menu, run image.Rectangle) {
	undo := ui.Choice{Text: "Undo", Key: "ctrl-z", Do: func() { d.undo(c) }}
	redo := ui.Choice{Text: "Redo", Key: "ctrl-y", Do: func() { d.travel(c, d.space.Redo, "redo") }}
	all := append([]ui.Choice{undo, redo}, d.Commands...)
	modified := d.space.Modified()
	if BarButton(c, menu, ui.Button{Icon: menuIcon, Name: ui.Choose(modified, "Menu; not saved", "Menu"), Key: "ctrl-k"}) {
		c.Ask(d.CartName()+ui.Choose(modified, " (not saved)", ""), all...)
	}
	if modified {
		c.Icon(menu, menuIcon, ui.Yellow)
	}
	if BarButton(c, run, ui.Button{Icon: runIcon, Name: d.Run.Text, Key: d.Run.Key, Disabled: d.Run.Do == nil}) {
		d.Run.Do()
	}
	if c.Pressed("ctrl-shift-z") {
		redo.Do()
	}
	for _, command := range all {
		if c.Pressed(command.Key) {
			d.commit()
			command.Do()
		}
	}
}

// undo asks before it takes back another program's save, which may be in a part of the cart that does not show.
func (d *Page) undo(c *ui.Context) {
	back := func() { d.travel(c, d.space.Undo, "undo") }
	if d.commit(); !d.space.AtOutside() {
		back()
		return
	}
	c.Ask("The last change was saved by another program.",
		ui.Choice{Text: "Keep it, and undo mine", Do: func() {
			for d.space.AtOutside() {
				d.space.KeepOutside()
			}
			back()
		}},
		ui.Choice{Text: "Undo it", Do: back},
		ui.Choice{Text: "Cancel", Key: "esc"})
}

// travel undoes or redoes, and turns to the editor in which the step was made so that the user sees it.
func (d *Page) travel(c *ui.Context, step func() (work.Place, bool), verb string) {
	d.commit()
	place, ok := step()
	if !ok {
		c.Say("Nothing to %s", verb)
		return
	}
	d.Show(place.Editor)
	if e, ok := d.Current().(Revealer); ok && place.Text != nil {
		e.Reveal(place.Text, place.At)
	}
	if e, ok := d.Current().(ROMRevealer); ok && place.Address >= 0 {
		e.RevealROM(place.Address)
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
	ink := ui.Choose(c.Hover(r), ui.Peach, ui.Pink)
	if b.On {
		ink = ui.White
		c.Fill(r, ui.Navy)
	}
	if b.Icon != nil {
		c.Icon(r, b.Icon, ink)
	} else {
		c.Centre(r, b.Text, ink)
	}
	return c.Pushed(r, b)
}
