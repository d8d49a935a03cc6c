package objects

import (
	"image"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

var removeIcon = canvas.NewBitmap("#####")

// panel runs the controls beside the stage: the kinds of box, and the frame's numbers.
func (e *Editor) panel(c *ui.Context, r image.Rectangle) {
	const rowHeight, reach = 9, 128
	row := ui.Box(r.Min.X+2, r.Min.Y, r.Dx()-3, rowHeight-1)
	next := func(gap int) image.Rectangle {
		taken := row
		row = row.Add(image.Pt(0, rowHeight+gap))
		return taken
	}
	top := next(0)
	e.kindButton(c, editors.CutLeft(&top, top.Dx()/2), mainBox)
	top.Min.X++
	e.kindButton(c, top, hotspot)
	e.kindButton(c, next(0), attackBox)
	e.kindButton(c, next(2), hurtBox)
	f := e.current()
	line := next(0)
	c.Label("ticks", line.Min.X, c.TextY(line), ui.Silver)
	line.Min.X += 21
	f.Ticks = c.Number(line, ui.Number{Name: "Game frames it lasts", Min: 1, Max: max(f.Ticks, 999), Less: "[", More: "]"}, f.Ticks)
	line = next(2)
	for axis, offset := range []*int{&f.OffsetX, &f.OffsetY} {
		name, keys := "xy"[axis:axis+1], [][2]string{{"ctrl-shift-left", "ctrl-shift-right"}, {"ctrl-shift-up", "ctrl-shift-down"}}[axis]
		c.Label(name, editors.CutLeft(&line, 5).Min.X+axis, c.TextY(line), ui.Silver)
		line.Min.X += axis
		box := editors.CutLeft(&line, 13)
		*offset = c.Number(box, ui.Number{Min: min(*offset, -reach), Max: max(*offset, reach), Less: keys[0], More: keys[1]}, *offset)
		c.Hint(box, "Offset "+name, "ctrl-shift-arrows")
		line.Min.X++
	}
	if was := e.current(); f.Ticks != was.Ticks || f.OffsetX != was.OffsetX || f.OffsetY != was.OffsetY {
		playing := e.playing
		e.setFrame(c, f)
		e.playing = playing
	}
	e.playControls(c, next(0))
}

func (e *Editor) kindButton(c *ui.Context, r image.Rectangle, k boxKind) {
	kind, on := boxKinds[k], e.kind == k
	c.FillRounded(r, ui.Choose(on, kind.colour, ui.Navy))
	colour := ui.Choose(on, ui.Black, ui.Choose(c.Hover(r), ui.White, kind.colour))
	c.Label(kind.name, r.Min.X+2, c.TextY(r), colour)
	if count := len(k.of(e.current())); k != mainBox && k != hotspot && count > 0 {
		text := strconv.Itoa(count)
		c.Label(text, r.Max.X-1-c.Face.Width(text), c.TextY(r), colour)
	}
	if c.InvisibleButton(r, ui.Button{Name: kind.name + ": " + kind.help, Key: strconv.Itoa(int(k) + 1)}) {
		e.kind, e.box = k, 0
	}
}

func (e *Editor) playControls(c *ui.Context, row image.Rectangle) {
	r := editors.CutLeft(&row, 16)
	c.FillRounded(r, ui.Choose(e.playing, ui.Lavender, ui.Navy))
	c.Icon(r, ui.Choose(e.playing, ui.StopIcon, ui.PlayIcon), ui.Choose(e.playing || c.Hover(r), ui.White, ui.Silver))
	if c.InvisibleButton(r, ui.Button{Name: ui.Choose(e.playing, "Stop", "Play"), Key: "space"}) {
		e.togglePlay()
	}
	row.Min.X++
	if loop := e.sequence.Loop; c.Button(row, ui.Button{Text: "loop", Name: "Start again at the end", Key: "o", On: loop}) {
		e.change(c, func(ch *defs.Change) { ch.SetOrOmit(e.sequence.Path("loop"), false, !loop) })
	}
}

// timeline runs the row of frames, with the buttons that add and remove one.
func (e *Editor) timeline(c *ui.Context, row image.Rectangle) {
	const cell, button = dims.SpriteSize + 2, 8
	frames, perPage := e.sequence.Frames, (row.Dx()-2*button)/cell
	// It scrolls by whole pages, so that a frame stays under the pointer that clicked it.
	first := e.frame / perPage * perPage
	to := e.frame - c.Wheel(row).Y
	for i := first; i < min(first+perPage, len(frames)); i++ {
		r := editors.CutLeft(&row, cell)
		r.Min.Y++
		c.Fill(r, ui.Black)
		if block := defs.Block(frames[i]); !block.Empty() {
			sheet.Of(e.space).Thumbnail(c, block, r.Inset(1))
		}
		if i == e.frame {
			c.Outline(r, ui.White)
		}
		c.Hint(r, "Frame "+strconv.Itoa(i+1)+" of "+strconv.Itoa(len(frames)), "left right")
		if c.Click(r) != 0 {
			to, e.playing = i, false
		}
	}
	switch {
	case c.Pressed("left"):
		to = e.frame + len(frames) - 1
	case c.Pressed("right"):
		to = e.frame + 1
	}
	to = (to%len(frames) + len(frames)) % len(frames)
	if to != e.frame {
		e.frame, e.playing = to, false
	}
	row.Min.Y++
	add := c.ToolButton(editors.CutLeft(&row, button), ui.Button{Icon: ui.AddIcon, Name: "Add a frame", Key: "enter"})
	remove := c.ToolButton(editors.CutLeft(&row, button), ui.Button{Icon: removeIcon, Name: "Remove the frame", Key: "ctrl-del", Disabled: len(frames) == 1})
	e.editTimeline(c, add, remove)
}

func (e *Editor) editTimeline(c *ui.Context, add, remove bool) {
	i, sequence := e.frame, e.sequence
	edit := func(to int, edit func(*defs.Change)) {
		e.playing = false
		if e.change(c, edit) {
			e.frame = min(to, len(e.sequence.Frames)-1)
		}
	}
	switch {
	case add:
		edit(i+1, func(ch *defs.Change) { ch.DuplicateFrame(sequence, i, nextSprite(sequence.Frames[i])) })
	case remove:
		edit(i, func(ch *defs.Change) { ch.RemoveFrame(sequence, i) })
	case c.Pressed("ctrl-left") && i > 0:
		edit(i-1, func(ch *defs.Change) { ch.SwapFrames(sequence, i, i-1) })
	case c.Pressed("ctrl-right") && i < len(sequence.Frames)-1:
		edit(i+1, func(ch *defs.Change) { ch.SwapFrames(sequence, i, i+1) })
	}
}

// nextSprite is the picture to the right of a frame's on the sheet, where an animation's next frame is usually drawn.
func nextSprite(f cart.Frame) int {
	if f.Sprite == cart.NoSprite || defs.Block(f).Max.X+f.Width > dims.SpritesPerRow {
		return f.Sprite
	}
	return f.Sprite + f.Width
}
