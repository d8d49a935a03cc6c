// Package launcher is the boot screen, and the page that lists carts to play or edit.
package launcher

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/manual"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

var minSize = image.Pt(256, 256)

// Tab is a row of carts.
type Tab struct {
	// Name is its title, and Empty shows in place of its carts if it has none.
	Name, Empty string
	// Place is the folder that it lists, if any. It shows above the carts, followed by any Note.
	Place, Note string
	Entries     []*Entry
	selected    int
}

// Actions are what the launcher can ask for.
type Actions struct {
	Play, Edit func(*Entry)
	// Back is what Esc does.
	New, Prompt, Manual, Tutorial, Back func()
}

// Launcher is the page that shows the carts.
type Launcher struct {
	// Footer is a line of text under the buttons, for those who have a keyboard.
	Footer string

	actions Actions
	tabs    []*Tab
	current int
	// slide is the distance in pixels that the carts have still to scroll.
	slide int
}

// New makes a launcher. It needs tabs before it is shown.
func New(actions Actions) *Launcher { return &Launcher{actions: actions} }

// SetTabs replaces the tabs, and keeps the selection on each that lists the same place.
func (l *Launcher) SetTabs(tabs ...*Tab) {
	for i, old := range l.tabs[:min(len(l.tabs), len(tabs))] {
		for j, entry := range tabs[i].Entries {
			if old.Place == tabs[i].Place && len(old.Entries) > 0 && entry.Name == old.Entries[old.selected].Name {
				tabs[i].selected = j
			}
		}
	}
	l.tabs, l.current = tabs, min(l.current, len(tabs)-1)
}

// Select selects the entry of that name, on the last tab that has one.
func (l *Launcher) Select(name string) {
	for i, tab := range l.tabs {
		if j := slices.IndexFunc(tab.Entries, func(e *Entry) bool { return e.Name == name && !e.Folder }); j >= 0 {
			l.current, tab.selected = i, j
		}
	}
}

// IsShortcut reports whether a typed character is one of the launcher's keys.
func (l *Launcher) IsShortcut(typed string) bool { return strings.Contains("enpzx ", typed) }

// Size is the smallest surface that fills the view and has room for a cart's label.
func (l *Launcher) Size(view image.Point) image.Point { return canvas.Fit(view, minSize) }

// Tick slides the carts towards their places.
func (l *Launcher) Tick(c *ui.Context) {
	if l.slide != 0 {
		l.slide = l.slide * 2 / 3
		c.Redraw()
	}
}

// Frame acts on the event, and draws.
func (l *Launcher) Frame(c *ui.Context) {
	const headerHeight, buttonHeight, gap = 24, 17, 6
	c.Fill(c.Screen, ui.Black)
	l.header(c, ui.Box(0, 0, c.Screen.Dx(), headerHeight))
	height := c.Screen.Dy() - headerHeight - c.BarHeight()
	top := headerHeight + (height-cartSize.Y-gap-buttonHeight)/2
	slot := ui.Box((c.Screen.Dx()-cartSize.X)/2, top, cartSize.X, cartSize.Y)

	var entry *Entry
	if tab := l.tabs[l.current]; len(tab.Entries) > 0 {
		l.browse(c, tab, slot)
		entry = tab.Entries[tab.selected]
		c.Status("%s", c.Face.Cut(fmt.Sprintf("⬅️➡️ %d/%d  %s", tab.selected+1, len(tab.Entries), source.Printable(entry.Name)), c.Screen.Dx()-4))
	} else {
		c.Outline(slot, ui.Navy)
		paragraph(c, slot.Inset(8), tab.Empty, ui.Lavender)
	}
	l.buttons(c, ui.Box(c.Screen.Dx()/2, slot.Max.Y+gap, 0, buttonHeight), entry)
	c.CentredLabel(ui.Box(0, top-c.Face.Cell.Y, c.Screen.Dx(), c.Face.Cell.Y), l.tabs[l.current].caption(c), ui.Lavender)
	c.CentredLabel(ui.Box(0, slot.Max.Y+gap+buttonHeight+2, c.Screen.Dx(), c.Face.Cell.Y), ui.Choose(c.TouchScreen, "Swipe to choose a cart", l.Footer), ui.Lavender)
	c.StatusBar()
}

// caption keeps the end of a long path, which says the most.
func (t *Tab) caption(c *ui.Context) string {
	caption := source.Printable(t.Place) + ui.Choose(t.Note == "", "", ": "+t.Note)
	for rest := []rune(caption); c.Face.Width(caption) > c.Screen.Dx()-4; rest = rest[1:] {
		caption = "..." + string(rest)
	}
	return caption
}

func (l *Launcher) header(c *ui.Context, bar image.Rectangle) {
	c.Fill(bar, ui.Navy)
	drawLetter(c, letterF, image.Pt(8, 5), 2, ui.Red)
	drawLetter(c, letterC, image.Pt(22, 5), 2, ui.Blue)
	x := 40
	for i, tab := range l.tabs {
		button := ui.Box(x, 4, c.Face.Width(tab.Name)+12, 16)
		if c.Button(button, ui.Button{Text: tab.Name, Name: tab.Name + " (up, down)", On: i == l.current}) {
			l.current = i
		}
		x = button.Max.X + 2
	}
	if c.Button(ui.Box(bar.Max.X-26, 4, 22, 16), ui.Button{Text: ">_", Name: "Prompt", Key: "p"}) {
		l.actions.Prompt()
	}
	// A narrow screen with three tabs has no room for words.
	roomy := bar.Max.X-x >= 140
	if c.Button(ui.Box(bar.Max.X-ui.Choose(roomy, 74, 42), 4, ui.Choose(roomy, 46, 16), 16), ui.Button{Text: ui.Choose(roomy, "Manual", "?"), Name: "Manual", Key: manual.Key}) || c.Pressed("f1") {
		l.actions.Manual()
	}
	if roomy && c.Button(ui.Box(bar.Max.X-134, 4, 58, 16), ui.Button{Text: "Tutorial", Name: "Make your first game"}) {
		l.actions.Tutorial()
	}
	if c.Pressed("esc") {
		l.actions.Back()
	}
	switch {
	case c.Pressed("down", "tab") || c.PadPressed(device.PadArrowDown):
		l.current = (l.current + 1) % len(l.tabs)
	case c.Pressed("up") || c.PadPressed(device.PadArrowUp):
		l.current = (l.current + len(l.tabs) - 1) % len(l.tabs)
	}
}

// browse draws the selected cart in its place with its neighbours beside it, and moves along them.
func (l *Launcher) browse(c *ui.Context, tab *Tab, slot image.Rectangle) {
	pitch := cartSize.X + 14
	reach := c.Screen.Dx()/pitch/2 + 2
	to := tab.selected + scrollBy(c, len(tab.Entries))
	for i := max(tab.selected-reach, 0); i <= min(tab.selected+reach, len(tab.Entries)-1); i++ {
		r, entry := slot.Add(image.Pt((i-tab.selected)*pitch+l.slide, 0)), tab.Entries[i]
		if c.Painting && r.Overlaps(c.Screen) {
			entry.draw(c, r)
			if i != tab.selected {
				c.Shade(r)
			}
		}
		switch {
		case c.Click(r) != device.MouseLeft:
		case i == tab.selected:
			l.actions.Play(entry)
		default:
			to = i
		}
	}
	to = min(max(to, 0), len(tab.Entries)-1)
	l.slide = min(max(l.slide+(to-tab.selected)*pitch, -pitch), pitch)
	tab.selected = to
}

// scrollBy is how far the event moves along a row of n carts.
func scrollBy(c *ui.Context, n int) int {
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
	wheel := c.Scroll(c.Screen, image.Pt(cartSize.X/2, 0), 1)
	return wheel.X - wheel.Y
}

// buttons draws the three buttons, centred on row, which has no width.
func (l *Launcher) buttons(c *ui.Context, row image.Rectangle, entry *Entry) {
	const width, pitch = 58, 64
	at := func(i int) image.Rectangle { return ui.Box(row.Min.X+i*pitch-width/2, row.Min.Y, width, row.Dy()) }
	none := entry == nil
	folder := !none && entry.Folder
	switch {
	case c.Button(at(-1), ui.Button{Text: "Edit", Name: "Open this cart in the editors", Key: "e", Disabled: none || folder}),
		!none && c.PadPressed(device.PadX):
		l.actions.Edit(entry)
	case c.Button(at(0), ui.Button{Text: ui.Choose(folder, "Open", "Play"), Name: ui.Choose(folder, "Open this folder", "Play this cart"), Key: "enter", On: true, Disabled: none}),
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
		c.CentredLabel(ui.Box(r.Min.X, top+i*c.Face.Cell.Y, r.Dx(), c.Face.Cell.Y), line, colour)
	}
}
