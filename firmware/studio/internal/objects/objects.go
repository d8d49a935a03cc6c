// Package objects is the editor of definitions and animations: their frames,
// and the Main, Attack and Hurt boxes of each.
package objects

import (
	"cmp"
	"image"
	"regexp"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
)

const panelWidth = 41

var (
	tabIcon  = canvas.NewBitmap("#####", "#...#", "#.#.#", "#...#", "#####")
	moreIcon = canvas.NewBitmap("", "", "#.#.#", "", "")

	definesUpdate = regexp.MustCompile(`\b_update\s*[(=]`)
)

// Editor is the object editor.
type Editor struct {
	space *work.Space
	// sharedPicker is the other editors' picker, whose sprites a new entry starts with.
	// picker is this editor's own, and follows the frame.
	sharedPicker, picker *sheet.Picker
	// entry is being edited. index is its place in the list, which is used if its name disappears.
	entry defs.Entry
	index int
	// objects and sequence are read from the text at each pass.
	objects  *cart.Objects
	sequence defs.Sequence
	frame    int
	fullView bool
	stage
	playback
}

// playback is the state of the preview.
type playback struct {
	playing bool
	// elapsed counts the studio's frames since the animation last advanced. framesPerTick
	// is how many of them make one frame of the game.
	elapsed, framesPerTick int
}

// New makes an object editor. A new entry starts with the sprites that sharedPicker has picked.
func New(space *work.Space, sharedPicker *sheet.Picker) *Editor {
	return &Editor{space: space, sharedPicker: sharedPicker, picker: sheet.NewPicker(space)}
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: "Objects", Icon: tabIcon} }

// Leave stops the preview, and forgets a drag under way.
func (e *Editor) Leave() { e.playing, e.drag = false, nil }

// Reveal shows the entry and the frame in which an edit was undone.
func (e *Editor) Reveal(t *work.Text, at text.Pos) {
	if found, _ := e.load(); !found {
		return
	}
	// starts gives where something is written, if that is before the edit.
	starts := func(pos source.Pos) (text.Pos, bool) {
		in, start, _ := e.space.Locate(pos)
		return start, in == t && start.Compare(at) < 0
	}
	nearest, entry := text.Pos{}, e.entry
	for _, other := range defs.Entries(e.objects) {
		if start, ok := starts(other.Pos(e.objects)); ok && start.Compare(nearest) > 0 {
			nearest, entry = start, other
		}
	}
	if entry != e.entry && entry != e.sequence.Entry {
		e.show(entry)
	}
	for i, f := range defs.SequenceOf(e.objects, entry).Frames {
		if start, ok := starts(f.Pos); ok && start.Compare(nearest) > 0 {
			e.frame = i
		}
	}
}

// Tick plays the animation at the speed that it has in the game.
func (e *Editor) Tick(c *ui.Context) {
	if !e.playing {
		return
	}
	e.elapsed++
	if e.elapsed < e.current().Ticks*e.framesPerTick {
		return
	}
	e.elapsed = 0
	if e.frame == len(e.sequence.Frames)-1 && !e.sequence.Loop {
		e.playing = false
	} else {
		e.frame = (e.frame + 1) % len(e.sequence.Frames)
	}
	c.Redraw()
}

func (e *Editor) togglePlay() {
	e.playing = !e.playing
	if !e.playing {
		return
	}
	e.frame, e.elapsed, e.framesPerTick = 0, 0, 1
	if game, _ := e.space.Outline(); game.Meta.FPS == 30 || game.Meta.FPS == 0 && definesUpdate.MatchString(game.Lua.String()) {
		e.framesPerTick = ui.FPS / 30
	}
}

func (e *Editor) current() cart.Frame { return e.sequence.Frames[e.frame] }

// load reads the entry again, since undo and the code editor change the text too. It reports whether there is one.
func (e *Editor) load() (found bool, err error) {
	e.objects, err = defs.Read(e.space)
	entries := defs.Entries(e.objects)
	if err != nil || len(entries) == 0 {
		e.Leave()
		return false, err
	}
	if i := slices.Index(entries, e.entry); i >= 0 {
		e.index = i
	}
	e.index = min(e.index, len(entries)-1)
	e.entry = entries[e.index]
	e.sequence = defs.SequenceOf(e.objects, e.entry)
	e.frame = min(e.frame, len(e.sequence.Frames)-1)
	return true, nil
}

func (e *Editor) show(entry defs.Entry) {
	e.entry, e.frame, e.box, e.playing, e.drag = entry, 0, 0, false, nil
}

// change edits the text, and shows why if it cannot.
func (e *Editor) change(c *ui.Context, edit func(*defs.Change)) bool {
	err := defs.Edit(e.space, edit)
	if err != nil {
		c.Fail(err)
	}
	// Edit never leaves an error in the text, so this cannot fail.
	_, _ = e.load()
	return err == nil
}

func (e *Editor) setFrame(c *ui.Context, f cart.Frame) {
	e.playing = false
	e.change(c, func(ch *defs.Change) { ch.SetFrame(e.sequence, e.frame, f) })
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	c.UsePalette(sheet.Of(e.space).Palette())
	found, err := e.load()
	if err != nil {
		drawParagraph(c, c.Area, "Objects cannot be edited:\n\n"+err.Error())
		if e.space.Text(work.Objects) != nil {
			c.Status("Mend it in the code editor (%s)", c.KeyName("f1"))
		}
		return
	}
	if paint.BarButton(c, ui.Button{Icon: ui.AddIcon, Name: "New object or animation", Key: "n"}) {
		e.newMenu(c)
	}
	if !found {
		e.emptyState(c)
		return
	}
	if paint.BarButton(c, ui.Button{Icon: moreIcon, Name: "Properties, rename, delete", Key: "m"}) {
		e.entryMenu(c)
	}
	paint.FullViewToggle(c, &e.fullView)
	header, body := c.Area, c.Area
	header.Max.Y = header.Min.Y + 10
	body.Min.Y = header.Max.Y
	e.header(c, header)
	if d := defs.Definition(e.objects, e.entry.Name); e.entry.Kind != defs.Animation && d != nil && d.Tiled() && len(d.Tracks) == 0 {
		e.showTiled(c, body, d)
		return
	}
	l := sheet.NewLayout(body, !e.fullView)
	panel := l.Above
	panel.Min.X = panel.Max.X - panelWidth
	e.panel(c, panel)
	e.timeline(c, image.Rect(l.Row.Min.X+1, l.Row.Min.Y, l.Row.Max.X-ui.Choose(e.fullView, 0, sheet.TabsWidth), l.Row.Max.Y))
	e.pick(c, l)
	e.runStage(c, image.Rect(l.Above.Min.X, l.Above.Min.Y, panel.Min.X, l.Above.Max.Y))
	if file := e.sequence.Source(e.objects); file != "" {
		c.Status("From %s", file)
	}
}

// pick gives the frame the sprites that the user picks.
func (e *Editor) pick(c *ui.Context, l sheet.Layout) {
	f := e.current()
	if block := defs.Block(f); !block.Empty() {
		e.picker.Follow(block)
	}
	if !e.picker.Frame(c, l, image.Pt(f.Width, f.Height)) {
		return
	}
	if err := cmp.Or(e.sequence.ReadOnly(e.objects), sheet.Of(e.space).Unnumbered(e.picker.Block())); err != nil {
		c.Fail(err)
		return
	}
	f.Sprite, f.Width, f.Height = e.picker.Sprite(), e.picker.Block().Dx(), e.picker.Block().Dy()
	e.setFrame(c, f)
}

func (e *Editor) header(c *ui.Context, row image.Rectangle) {
	entries := defs.Entries(e.objects)
	row = row.Inset(1)
	left, right := editors.CutLeft(&row, 7), ui.Box(row.Max.X-7, row.Min.Y, 7, row.Dy())
	row.Max.X = right.Min.X
	title := e.entry.Kind + " " + e.entry.Name
	if e.sequence.Entry != e.entry {
		title += ": " + e.sequence.Entry.Name
	}
	if c.Button(row, ui.Button{Text: title, Name: "List them all", Key: "l"}) {
		e.listMenu(c, entries)
	}
	previous := c.ToolButton(left, ui.Button{Icon: ui.LeftIcon, Name: "Previous in the list", Key: "up"})
	if next := c.ToolButton(right, ui.Button{Icon: ui.RightIcon, Name: "Next in the list", Key: "down"}); next || previous {
		e.show(entries[(e.index+len(entries)+ui.Choose(next, 1, -1))%len(entries)])
	}
}

// drawParagraph writes a paragraph at the top of r, and gives the y after it.
func drawParagraph(c *ui.Context, r image.Rectangle, words string) int {
	const margin = 6
	y := r.Min.Y + margin
	for _, line := range c.Face.Wrap(words, r.Dx()-2*margin) {
		c.Label(line, r.Min.X+margin, y, ui.White)
		y += c.Face.Cell.Y + 1
	}
	return y
}

func (e *Editor) emptyState(c *ui.Context) {
	y := drawParagraph(c, c.Area, "An object is a picture with boxes to collide by. Place it on the map, or spawn it from code.\n\nThis cart has none yet.")
	for i, choice := range e.newChoices(c) {
		if c.Button(ui.Box(c.Area.Min.X+24, y+8+i*13, c.Area.Dx()-48, 11), ui.Button{Text: choice.Text, Name: choice.Text, Key: "n"}) {
			choice.Do()
		}
	}
}

// showTiled draws a tiled object, which has no frames to edit.
func (e *Editor) showTiled(c *ui.Context, r image.Rectangle, d *cart.Definition) {
	c.Status("Tiles come from the map: %s", c.KeyName("ctrl-t"))
	c.Fill(r, ui.Black)
	if tiles, ok := defs.Tiles(d.Extra); ok && c.Painting {
		view := paint.View{Rect: r, Scale: 2 * dims.SpriteSize}
		for view.Scale > 1 && !(image.Rectangle{Max: tiles.Size.Mul(view.Scale)}).Add(r.Min).In(r) {
			view.Scale /= 2
		}
		view.Centre(tiles.Bounds())
		c.Clip(r)
		c.Fill(view.OnScreen(tiles.Bounds()), ui.Navy)
		sheet.Of(e.space).DrawTiles(c, view, tiles)
	}
}
