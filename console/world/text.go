package world

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

const (
	// maxTextSize is how much of a text, across and down, can be turned, scaled or mirrored.
	maxTextSize = 4 * dims.ScreenSize
	// maxTextBytes bounds the pixels that are kept for all texts together.
	maxTextBytes = 8 << 20
	// noInk is a pixel that a text leaves alone.
	noInk = 0xff
)

// reserveTextBytes drops every bitmap if one more of that size would pass the limit.
func (w *World) reserveTextBytes(bytes int) {
	w.state.textBytes += bytes
	if w.state.textBytes > maxTextBytes {
		w.state.textBytes = bytes
		for _, o := range w.index.all.list() {
			o.picture.bitmap = nil
		}
	}
}

// textBitmap is a text as pixels.
type textBitmap struct {
	width, height int
	colors        []byte
}

func (b *textBitmap) at(x, y int) (color int, inked bool) {
	if x >= b.width || y >= b.height {
		return 0, false
	}
	c := b.colors[y*b.width+x]
	return int(c), c != noInk
}

// textBitmap prints the text on a hidden screen and reads it back, unless that has been done.
func (o *Object) textBitmap() *textBitmap {
	if o.picture.bitmap != nil {
		return o.picture.bitmap
	}
	b := &textBitmap{width: min(int(o.picture.size.X), maxTextSize), height: min(int(o.picture.size.Y), maxTextSize)}
	b.colors = make([]byte, b.width*b.height)
	o.world.reserveTextBytes(len(b.colors))
	o.picture.bitmap = b
	o.world.charge(4 * len(b.colors))
	g := o.world.textScreen()
	for top := 0; top < b.height; top += dims.ScreenSize {
		for left := 0; left < b.width; left += dims.ScreenSize {
			g.Camera(left, top)
			b.read(g, o.picture.text, o.picture.color, left, top)
		}
	}
	return b
}

// read takes one screenful. Any colour may be ink, so it prints on two
// backgrounds, and keeps the pixels that come out alike.
func (b *textBitmap) read(g *gfx.Device, text string, color, left, top int) {
	for background := range 2 {
		g.Cls(background)
		g.Print(text, 0, 0, color)
		for y := top; y < min(top+dims.ScreenSize, b.height); y++ {
			for x := left; x < min(left+dims.ScreenSize, b.width); x++ {
				pixel, seen := &b.colors[y*b.width+x], byte(g.Pget(x, y))
				if background > 0 && seen != *pixel {
					seen = noInk
				}
				*pixel = seen
			}
		}
	}
}

// textScreen is the hidden screen, with the cart's fonts.
func (w *World) textScreen() *gfx.Device {
	if w.scratch.textScreen == nil {
		w.scratch.textMem = new(mem.RAM)
		w.scratch.textScreen = gfx.New(w.scratch.textMem, w.wiring.Font)
	}
	copy(w.scratch.textMem[mem.Font:mem.CartData], w.wiring.Mem[mem.Font:])
	copy(w.scratch.textMem[memmap.PrintAttributes:memmap.PrintDefaultsEnd], w.wiring.Mem[memmap.PrintAttributes:])
	return w.scratch.textScreen
}
