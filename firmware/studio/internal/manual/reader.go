// Package manual is the page on which the pages of docs/ and the help on each name are read.
package manual

import (
	"image"
	"slices"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Key opens the manual from any other page, and closes it.
const Key = "ctrl-m"

var minSize = image.Pt(320, 300)

// Actions are what the reader can ask for.
type Actions struct {
	Close func()
	// Apply puts a block of the tutorial into the open cart.
	Apply func(Code)
	// Open edits a copy of a cart.
	Open func(name string, content []byte)
}

// place is where the user is reading.
type place struct {
	address string
	// scroll is the y of the sheet that is at the top of the view, and focus the target that Enter presses, or -1.
	scroll, focus int
}

// Reader is the page. It keeps its place while other pages show.
type Reader struct {
	actions Actions
	place
	// history has the places that Back returns to.
	history []place
	query   *ui.Field

	// sheet is the layout of section, or has no width if that is out of date.
	section *section
	sheet   sheet
}

// New makes a reader that is at the contents.
func New(actions Actions) *Reader {
	return &Reader{actions: actions, place: place{contents, 0, -1}, query: ui.NewField("")}
}

// OpenTutorial turns to the tutorial, at the place where it was last read.
func (r *Reader) OpenTutorial() {
	for _, p := range slices.Backward(append(slices.Clone(r.history), r.place)) {
		if strings.HasPrefix(p.address, tutorialPage) {
			r.visit(p)
			return
		}
	}
	r.follow(tutorialPage)
}

// Search turns to the results of a search.
func (r *Reader) Search(query string) { r.visit(place{searchFor + query, 0, 0}) }

func (r *Reader) follow(address string) { r.visit(place{address, 0, -1}) }

func (r *Reader) visit(p place) {
	if p != r.place {
		r.history = append(r.history, r.place)
		r.goTo(p)
	}
}

func (r *Reader) goTo(p place) {
	r.place, r.sheet = p, sheet{}
	query, searching := strings.CutPrefix(p.address, searchFor)
	query = ui.Choose(searching, query, "")
	if query != r.query.String() {
		r.query = ui.NewField(query)
	}
}

func (r *Reader) back() {
	if n := len(r.history) - 1; n >= 0 {
		r.goTo(r.history[n])
		r.history = r.history[:n]
	}
}

// Size is the surface of the largest whole-number scale that leaves room for a column of text.
func (r *Reader) Size(view image.Point) image.Point { return canvas.Fit(view, minSize) }

// Tick does nothing.
func (r *Reader) Tick(*ui.Context) {}

// Frame acts on the event, and draws.
func (r *Reader) Frame(c *ui.Context) {
	const headerHeight, margin, scrollBarWidth, columns = 24, 8, 6, 84
	c.Fill(c.Screen, ui.Black)
	view := image.Rect(0, headerHeight, c.Screen.Dx()-scrollBarWidth, c.Screen.Dy()-c.BarHeight())
	width := min(view.Dx()-2*margin, columns*face.Cell.X)
	r.update(c, width)

	r.move(c, view, ui.Box(view.Max.X, view.Min.Y, scrollBarWidth, view.Dy()))
	origin := view.Min.Add(image.Pt((view.Dx()-width)/2, -r.scroll))
	c.Clip(view)
	r.draw(c, view, origin)
	r.targets(c, view, origin)
	c.Clip(c.Screen)
	r.header(c, ui.Box(0, 0, c.Screen.Dx(), headerHeight))
	c.Status("Type to search   Tab: links   Ctrl-M: close")
	c.StatusBar()
}

// update lays the section out if it or the width has changed.
func (r *Reader) update(c *ui.Context, width int) {
	if r.sheet.width == width {
		return
	}
	r.section = theBook().find(r.address)
	old := r.sheet
	r.sheet = r.layOut(c, r.section, width)
	if old.height > 0 {
		r.scroll = r.scroll * r.sheet.height / old.height
	}
	if r.address != r.section.address {
		_, fragment, _ := strings.Cut(r.address, "#")
		r.address, r.scroll = r.section.address, r.sheet.headings[fragment]
	}
	r.focus = min(r.focus, len(r.sheet.targets)-1)
}

// move scrolls, and moves the focus.
func (r *Reader) move(c *ui.Context, view, scrollBar image.Rectangle) {
	const linesPerNotch = 3
	pageHeight := view.Dy() - 2*lineHeight
	switch {
	case c.Pressed("up") || c.PadPressed(device.PadArrowUp):
		r.scroll -= 2 * lineHeight
	case c.Pressed("down") || c.PadPressed(device.PadArrowDown):
		r.scroll += 2 * lineHeight
	case c.Pressed("pgup"):
		r.scroll -= pageHeight
	case c.Pressed("pgdn"):
		r.scroll += pageHeight
	case c.Pressed("home"):
		r.scroll = 0
	case c.Pressed("end"):
		r.scroll = r.sheet.height
	case c.Pressed("tab") || c.PadPressed(device.PadRightShoulder):
		r.moveFocus(1, view.Dy())
	case c.Pressed("shift-tab") || c.PadPressed(device.PadLeftShoulder):
		r.moveFocus(-1, view.Dy())
	}
	r.scroll -= c.Scroll(view, image.Pt(0, 1), linesPerNotch*lineHeight).Y
	if d, ok := c.Drag(scrollBar); ok {
		r.scroll = (d.At.Y-scrollBar.Min.Y)*r.sheet.height/scrollBar.Dy() - view.Dy()/2
	}
	r.scroll = max(min(r.scroll, r.sheet.height-view.Dy()), 0)
	if r.sheet.height > view.Dy() {
		y := func(inSheet int) int { return scrollBar.Min.Y + inSheet*scrollBar.Dy()/r.sheet.height }
		c.FillRounded(image.Rect(scrollBar.Min.X+1, y(r.scroll), scrollBar.Max.X-1, y(r.scroll+view.Dy())+1), ui.Slate)
	}
}

// moveFocus goes to the next or the previous target. If the focus is out of sight, it starts from what shows.
func (r *Reader) moveFocus(by, height int) {
	targets := r.sheet.targets
	if len(targets) == 0 {
		return
	}
	if r.focusShows(height) {
		r.focus = (r.focus + by + len(targets)) % len(targets)
	} else {
		r.focus = max(slices.IndexFunc(targets, func(t target) bool { return t.areas[0].Min.Y >= r.scroll }), 0)
	}
	area := targets[r.focus].areas[0].Inset(-lineHeight)
	r.scroll = min(max(r.scroll, area.Max.Y-height), area.Min.Y)
}

func (r *Reader) focusShows(height int) bool {
	return r.focus >= 0 && r.sheet.targets[r.focus].areas[0].Overlaps(ui.Box(0, r.scroll, r.sheet.width, height))
}

func (r *Reader) draw(c *ui.Context, view image.Rectangle, origin image.Point) {
	for _, m := range r.sheet.marks {
		switch area := m.area.Add(origin); {
		case !c.Painting || !area.Overlaps(view):
		case m.picture != nil:
			c.Picture(area, m.picture)
		case m.text != "":
			c.Print(m.text, area.Min.X, c.TextY(area), m.colour)
		default:
			c.Fill(area, m.colour)
		}
	}
}

// targets draws the buttons and the links' underlines, and acts on the one that is pressed.
func (r *Reader) targets(c *ui.Context, view image.Rectangle, origin image.Point) {
	pressed := -1
	if r.focusShows(view.Dy()) && (c.Pressed("enter") || c.PadPressed(device.PadA)) {
		pressed = r.focus
	}
	for i, t := range r.sheet.targets {
		for _, area := range t.areas {
			area = area.Add(origin)
			shown := area.Intersect(view)
			if shown.Empty() {
				continue
			}
			lit := c.Hover(shown) || i == r.focus
			if t.label == "" {
				c.Fill(ui.Box(area.Min.X, area.Max.Y-2, area.Dx()-1, 1), ui.Choose(lit, ui.White, ui.Navy))
			} else {
				c.FillRounded(area, ui.Choose(lit, ui.Lavender, ui.Plum))
				c.CentredLabel(area, t.label, ui.White)
			}
			if i == r.focus {
				c.Outline(image.Rect(area.Min.X-2, area.Min.Y-1, area.Max.X+2, area.Max.Y+1), ui.White)
			}
			if c.InvisibleButton(shown, ui.Button{Name: t.hint}) {
				pressed = i
			}
		}
	}
	if pressed >= 0 {
		r.sheet.targets[pressed].do(c)
	}
}

func (r *Reader) header(c *ui.Context, bar image.Rectangle) {
	c.Fill(bar, ui.Navy)
	row := bar.Inset(4)
	left := func(b ui.Button) bool {
		area := ui.Box(row.Min.X, row.Min.Y, face.Width(b.Text)+10, row.Dy())
		row.Min.X = area.Max.X
		return c.Button(area, b)
	}
	right := func(b ui.Button) bool {
		area := image.Rect(row.Max.X-max(face.Width(b.Text)+10, 22), row.Min.Y, row.Max.X, row.Max.Y)
		row.Max.X = area.Min.X
		return c.Button(area, b)
	}
	s, searching := r.section, r.query.String() != ""
	if left(ui.Button{Text: "Contents", Name: "All the pages", Key: "ctrl-home"}) {
		r.follow(contents)
	}
	if left(ui.Button{Text: "Back", Name: "The page before", Key: "alt-left", Disabled: len(r.history) == 0}) || !searching && c.Pressed("backspace") {
		r.back()
	}
	if right(ui.Button{Text: "Close", Name: "Close the manual, and keep the place", Key: "esc"}) || c.Pressed(Key) || c.PadPressed(device.PadB, device.PadBack) {
		r.actions.Close()
	}
	if right(ui.Button{Text: ">", Name: "Next part", Key: "right", Disabled: s.next == nil}) || s.next != nil && c.PadPressed(device.PadArrowRight) {
		r.follow(s.next.address)
	}
	if right(ui.Button{Text: "<", Name: "Previous part", Key: "left", Disabled: s.previous == nil}) || s.previous != nil && c.PadPressed(device.PadArrowLeft) {
		r.follow(s.previous.address)
	}
	r.searchField(c, image.Rect(row.Min.X+4, row.Min.Y, min(row.Max.X-4, row.Min.X+200), row.Max.Y))
}

// searchField takes all typing, and shows the results as they change.
func (r *Reader) searchField(c *ui.Context, area image.Rectangle) {
	before := r.query.String()
	if before == "" && c.Event.Kind == device.Typed && c.Event.Text == " " {
		r.scroll += c.Screen.Dy() * 3 / 4
		c.Consume()
	}
	r.query.Edit(c)
	switch query := r.query.String(); {
	case query == before:
	case query == "":
		r.back()
	case before == "":
		r.Search(query)
	default:
		r.goTo(place{searchFor + query, 0, 0})
	}
	r.query.Draw(c, area)
	if r.query.String() == "" {
		c.Label("Search", area.Min.X+5, c.TextY(area), ui.Slate)
	}
}
