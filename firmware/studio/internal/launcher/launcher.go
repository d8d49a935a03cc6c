// Package launcher is the boot, and the shelves of carts to play or edit.
package launcher

import (
	"fmt"
	"image"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

var leastSize = image.Pt(256, 256)

// Shelf is a row of carts.
type Shelf struct {
	// Name is on its tab, and Empty shows in place of its carts if it has none.
	Name, Empty string
	Entries     []*Entry
	chosen      int
}

// Actions are what the launcher can ask for.
type Actions struct {
	Play, Edit func(*Entry)
	// Back is what Esc does.
	New, Prompt, Back func()
}

// Launcher is the page that shows the shelves.
type Launcher struct {
	actions Actions
	shelves []*Shelf
	shelf   int
	// slide is how many pixels the carts still are from their places.
	slide int
}

// New makes a launcher. It needs shelves before it is shown.
func New(actions Actions) *Launcher { return &Launcher{actions: actions} }

// Stock replaces the shelves, keeping the choice on each where it can.
func (l *Launcher) Stock(shelves ...*Shelf) {
	for i, old := range l.shelves {
		for j, entry := range shelves[i].Entries {
			if len(old.Entries) > 0 && entry.Name == old.Entries[old.chosen].Name {
				shelves[i].chosen = j
			}
		}
	}
	l.shelves = shelves
}

// Choose turns to the entry of that name, on the last shelf that has one.
func (l *Launcher) Choose(name string) {
	for i, shelf := range l.shelves {
		if j := slices.IndexFunc(shelf.Entries, func(e *Entry) bool { return e.Name == name }); j >= 0 {
			l.shelf, shelf.chosen = i, j
		}
	}
}

// Size is the smallest surface that fills the view and has room for a cart's label.
func (l *Launcher) Size(view image.Point) image.Point { return canvas.Fit(view, leastSize) }

// Tick slides the carts towards their places.
func (l *Launcher) Tick(c *ui.Context) {
	if l.slide != 0 {
		l.slide = l.slide * 2 / 3
		c.Redraw()
	}
}

// Frame acts on the event, and draws.
func (l *Launcher) Frame(c *ui.Context) {
	const headerHeight, buttonHeight, gap = 24, 17, 10
	c.Fill(c.Screen, ui.Black)
	l.header(c, ui.Box(0, 0, c.Screen.Dx(), headerHeight))
	room := c.Screen.Dy() - headerHeight - c.BarHeight()
	top := headerHeight + (room-cartSize.Y-gap-buttonHeight)/2
	place := ui.Box((c.Screen.Dx()-cartSize.X)/2, top, cartSize.X, cartSize.Y)

	var entry *Entry
	if shelf := l.shelves[l.shelf]; len(shelf.Entries) > 0 {
		l.browse(c, shelf, place)
		entry = shelf.Entries[shelf.chosen]
		c.Status("%s", c.Face.Cut(fmt.Sprintf("⬅️➡️ %d/%d  %s", shelf.chosen+1, len(shelf.Entries), source.Printable(entry.Name)), c.Screen.Dx()-4))
	} else {
		c.Outline(place, ui.Navy)
		paragraph(c, place.Inset(8), shelf.Empty, ui.Lavender)
	}
	l.buttons(c, ui.Box(c.Screen.Dx()/2, place.Max.Y+gap, 0, buttonHeight), entry)
	c.StatusBar()
}

func (l *Launcher) header(c *ui.Context, bar image.Rectangle) {
	c.Fill(bar, ui.Navy)
	drawLetter(c, letterF, image.Pt(8, 5), 2, ui.Red)
	drawLetter(c, letterC, image.Pt(22, 5), 2, ui.Blue)
	x := 46
	for i, shelf := range l.shelves {
		tab := ui.Box(x, 4, c.Face.Width(shelf.Name)+12, 16)
		if c.Button(tab, ui.Button{Text: shelf.Name, Name: shelf.Name + " (up, down)", On: i == l.shelf}) {
			l.shelf = i
		}
		x = tab.Max.X + 2
	}
	if c.Button(ui.Box(bar.Max.X-26, 4, 22, 16), ui.Button{Text: ">_", Name: "Prompt", Key: "p"}) {
		l.actions.Prompt()
	}
	if c.Pressed("esc") {
		l.actions.Back()
	}
	if c.Pressed("up", "down", "tab") || c.PadPressed(device.PadArrowUp, device.PadArrowDown) {
		l.shelf = (l.shelf + 1) % len(l.shelves)
	}
}

// browse draws the chosen cart in its place with its neighbours beside it, and moves along them.
func (l *Launcher) browse(c *ui.Context, shelf *Shelf, place image.Rectangle) {
	pitch := cartSize.X + 14
	reach := c.Screen.Dx()/pitch/2 + 2
	to := shelf.chosen + step(c, len(shelf.Entries))
	for i := max(shelf.chosen-reach, 0); i <= min(shelf.chosen+reach, len(shelf.Entries)-1); i++ {
		r, entry := place.Add(image.Pt((i-shelf.chosen)*pitch+l.slide, 0)), shelf.Entries[i]
		if c.Painting && r.Overlaps(c.Screen) {
			entry.draw(c, r)
			if i != shelf.chosen {
				c.Shade(r)
			}
		}
		switch {
		case c.Click(r) != device.MouseLeft:
		case i == shelf.chosen:
			l.actions.Play(entry)
		default:
			to = i
		}
	}
	to = min(max(to, 0), len(shelf.Entries)-1)
	l.slide = min(max(l.slide+(to-shelf.chosen)*pitch, -pitch), pitch)
	shelf.chosen = to
}

// step is how far the event moves along a shelf of n carts.
func step(c *ui.Context, n int) int {
	const page = 10
	switch {
	case c.Pressed("left") || c.PadPressed(device.PadArrowLeft):
		return -1
	case c.Pressed("right") || c.PadPressed(device.PadArrowRight):
		return 1
	case c.Pressed("pgup") || c.PadPressed(device.PadLeftShoulder):
		return -page
	case c.Pressed("pgdn") || c.PadPressed(device.PadRightShoulder):
		return page
	case c.Pressed("home"):
		return -n
	case c.Pressed("end"):
		return n
	}
	turn := c.Wheel(c.Screen)
	return turn.X - turn.Y
}

// buttons draws the row of buttons about the middle that row marks.
func (l *Launcher) buttons(c *ui.Context, row image.Rectangle, entry *Entry) {
	const width, pitch = 58, 64
	at := func(i int) image.Rectangle { return ui.Box(row.Min.X+i*pitch-width/2, row.Min.Y, width, row.Dy()) }
	none := entry == nil
	switch {
	case c.Button(at(-1), ui.Button{Text: "Edit", Name: "Open this cart in the editors", Key: "e", Disabled: none}),
		!none && c.PadPressed(device.PadX):
		l.actions.Edit(entry)
	case c.Button(at(0), ui.Button{Text: "Play", Name: "Play this cart", Key: "enter", On: true, Disabled: none}),
		!none && (c.Pressed("z", "x", "space") || c.PadPressed(device.PadA, device.PadStart)):
		l.actions.Play(entry)
	case c.Button(at(1), ui.Button{Text: "New", Name: "Start a new cart", Key: "n"}), c.PadPressed(device.PadY):
		l.actions.New()
	}
}

// paragraph draws centred lines in the middle of r.
func paragraph(c *ui.Context, r image.Rectangle, s string, colour byte) {
	lines := c.Face.Wrap(s, r.Dx())
	lines = lines[:min(len(lines), r.Dy()/c.Face.Cell.Y)]
	top := r.Min.Y + (r.Dy()-len(lines)*c.Face.Cell.Y)/2
	for i, line := range lines {
		c.Centre(ui.Box(r.Min.X, top+i*c.Face.Cell.Y, r.Dx(), c.Face.Cell.Y), line, colour)
	}
}
