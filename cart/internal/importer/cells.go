package importer

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/dims"
)

const (
	side = dims.SpriteSize
	// maxPaints allows for cells that end up covered, and for those that become one sprite in 16 colours.
	maxPaints = 16 * dims.MaxSprites
	// maxMixedFrames bounds the frames of a cell in which two animations overlap.
	maxMixedFrames = 256
	// halfOpaque is the least alpha that is drawn.
	halfOpaque = 0x80
)

var errTooManySprites = fmt.Errorf("too many sprites: a cart holds %d different pictures of 8x8; use smaller pictures, or fewer that are off the 8-pixel grid", dims.MaxSprites)

type pixels = [side * side]color.NRGBA

// A paint is the number of a distinct cell, still or animated. Paint 0 is empty.
type paint uint32

type cell struct {
	// pixels are those of the first frame.
	pixels *pixels
	frames []cellFrame
	// drawn has a bit for each of those that is at least half opaque.
	drawn uint64
	// opaque and translucent are about all the frames.
	opaque, translucent bool
}

type cellFrame struct {
	paint  paint
	millis int
}

// cells numbers distinct cells, and remembers what drawing one on another gives.
// So a map costs a look-up for each tile, and pixel work only for each new pair.
type cells struct {
	*scene.Reader
	list     []cell
	still    map[pixels]paint
	animated map[string]paint
	mixed    map[mix]paint
	// err is the first limit that was passed. From then on, new cells are empty.
	err error
}

// mix is one cell on another. With blend set, it is empty wherever the top one is.
type mix struct {
	top, below paint
	blend      bool
}

func newCells(r *scene.Reader) *cells {
	return &cells{
		Reader: r, list: []cell{{pixels: &pixels{}}},
		still: map[pixels]paint{{}: 0}, animated: map[string]paint{}, mixed: map[mix]paint{},
	}
}

func (c *cells) add(made cell) paint {
	if len(c.list) == maxPaints {
		c.err = errTooManySprites
		return 0
	}
	c.list = append(c.list, made)
	return paint(len(c.list) - 1)
}

// spend counts work, and reports whether it may go on.
func (c *cells) spend(bytes int) bool {
	if c.err == nil {
		c.err = c.Spend(int64(bytes))
	}
	return c.err == nil
}

func (c *cells) intern(p *pixels) paint {
	if known, ok := c.still[*p]; ok || c.err != nil {
		return known
	}
	made := cell{pixels: new(*p), opaque: true}
	for i, colour := range p {
		if colour.A >= halfOpaque {
			made.drawn |= 1 << i
		}
		made.opaque = made.opaque && colour.A == 0xff
		made.translucent = made.translucent || colour.A != 0 && colour.A != 0xff
	}
	c.still[*p] = c.add(made)
	return c.still[*p]
}

// cut takes the cell whose top left is at a point of a picture.
func (c *cells) cut(img *image.NRGBA, at image.Point) paint {
	var p pixels
	for i := range p {
		if colour := img.NRGBAAt(at.X+i%side, at.Y+i/side); colour.A != 0 {
			p[i] = colour
		}
	}
	return c.intern(&p)
}

// animate makes a cell of still frames, and joins those that repeat.
func (c *cells) animate(frames []cellFrame) paint {
	joined := frames[:1]
	for _, f := range frames[1:] {
		if last := &joined[len(joined)-1]; last.paint == f.paint {
			last.millis += f.millis
		} else {
			joined = append(joined, f)
		}
	}
	if len(joined) == 1 {
		return joined[0].paint
	}
	key := fmt.Sprint(joined)
	if known, ok := c.animated[key]; ok {
		return known
	}
	made := c.list[joined[0].paint]
	made.frames = slices.Clone(joined)
	for _, f := range joined {
		made.opaque = made.opaque && c.list[f.paint].opaque
		made.translucent = made.translucent || c.list[f.paint].translucent
	}
	c.animated[key] = c.add(made)
	return c.animated[key]
}

// over draws one cell on another.
func (c *cells) over(top, below paint) paint {
	switch {
	case top == 0:
		return below
	case below == 0 || c.list[top].opaque:
		return top
	}
	return c.mix(mix{top: top, below: below})
}

func (c *cells) mix(m mix) paint {
	if known, ok := c.mixed[m]; ok || !c.spend(4*len(pixels{})) {
		return known
	}
	top, below := c.list[m.top], c.list[m.below]
	if top.frames != nil || below.frames != nil {
		c.mixed[m] = c.mixFrames(m)
		return c.mixed[m]
	}
	var p pixels
	for i, colour := range top.pixels {
		if colour.A != 0 || !m.blend {
			p[i] = scene.Over(colour, below.pixels[i])
		}
	}
	c.mixed[m] = c.intern(&p)
	return c.mixed[m]
}

// mixFrames plays two cells together until both start again at once.
func (c *cells) mixFrames(m mix) paint {
	top, below := c.framesOf(m.top, m.below), c.framesOf(m.below, m.top)
	var frames []cellFrame
	i, j, topLeft, belowLeft := 0, 0, top[0].millis, below[0].millis
	for len(frames) < max(maxMixedFrames, len(top), len(below)) && c.spend(4*side) {
		step := min(topLeft, belowLeft)
		frames = append(frames, cellFrame{c.mix(mix{top[i].paint, below[j].paint, m.blend}), step})
		topLeft -= step
		if topLeft == 0 {
			i = (i + 1) % len(top)
			topLeft = top[i].millis
		}
		belowLeft -= step
		if belowLeft == 0 {
			j = (j + 1) % len(below)
			belowLeft = below[j].millis
		}
		if i == 0 && j == 0 && topLeft == top[0].millis && belowLeft == below[0].millis {
			break
		}
	}
	if frames == nil {
		return 0
	}
	return c.animate(frames)
}

// framesOf gives a still cell one frame, which lasts as long as the other's animation.
func (c *cells) framesOf(p, other paint) []cellFrame {
	if frames := c.list[p].frames; frames != nil {
		return frames
	}
	total := 0
	for _, f := range c.list[other].frames {
		total += f.millis
	}
	return []cellFrame{{p, total}}
}

// makeStrip gathers the still cells that layers and animations show.
func (f *File) makeStrip() {
	seen := make([]bool, len(f.cells.list))
	f.rows = map[paint]int{}
	var used []paint
	var use func(paints ...paint)
	use = func(paints ...paint) {
		for _, p := range paints {
			if seen[p] {
				continue
			}
			seen[p], f.rows[p], used = true, len(used), append(used, p)
			f.blended = f.blended || f.cells.list[p].translucent
			for _, frame := range f.cells.list[p].frames {
				use(frame.paint)
			}
		}
	}
	use(0)
	for _, l := range f.levels {
		for _, g := range l.grids {
			use(g.paints...)
		}
	}
	for _, a := range f.animations {
		for _, frame := range a.frames {
			use(frame.paints...)
		}
	}
	f.strip = image.NewNRGBA(image.Rect(0, 0, side, side*len(used)))
	for row, p := range used {
		for i, colour := range f.cells.list[p].pixels {
			f.strip.SetNRGBA(i%side, row*side+i/side, colour)
		}
	}
}

// swatch is a cell of one colour.
func swatch(colour color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		img.SetNRGBA(i%side, i/side, colour)
	}
	return img
}
