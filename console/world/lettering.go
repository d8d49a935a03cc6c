package world

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
)

const (
	// maxLettering is how much of a text, across and down, can be turned, scaled or mirrored.
	maxLettering = 4 * gfx.Size
	// maxLetteringBytes bounds the pixels that are kept for all texts together.
	maxLetteringBytes = 8 << 20
	// noInk is a pixel that a text leaves alone.
	noInk = 0xff
	// The registers of print's default attributes.
	textRegisters, textRegistersEnd = 0x5f58, 0x5f5c
)

// printShop is what turning texts needs. It is empty until one is turned.
type printShop struct {
	// spare is a screen that the cart cannot see, in spareMem.
	spare    *gfx.Device
	spareMem *mem.RAM
	// letteringBytes is what has been printed since all letterings were last dropped.
	letteringBytes int
}

func (w *World) makeRoomForLettering(bytes int) {
	if w.letteringBytes += bytes; w.letteringBytes > maxLetteringBytes {
		w.letteringBytes = bytes
		for _, o := range w.everything.list() {
			o.lettering = nil
		}
	}
}

// lettering is a text as pixels.
type lettering struct {
	width, height int
	colors        []byte
}

func (l *lettering) at(x, y int) (color int, inked bool) {
	if x >= l.width || y >= l.height {
		return 0, false
	}
	c := l.colors[y*l.width+x]
	return int(c), c != noInk
}

// letters prints the text on a screen of the world's own, and reads it back.
func (o *Object) letters() *lettering {
	if o.lettering != nil {
		return o.lettering
	}
	l := &lettering{width: min(int(o.size.X), maxLettering), height: min(int(o.size.Y), maxLettering)}
	l.colors = make([]byte, l.width*l.height)
	o.world.makeRoomForLettering(len(l.colors))
	o.lettering = l
	o.world.cycles += 4 * len(l.colors)
	g := o.world.printer()
	for top := 0; top < l.height; top += gfx.Size {
		for left := 0; left < l.width; left += gfx.Size {
			g.Camera(left, top)
			l.read(g, o.text, o.color, left, top)
		}
	}
	return l
}

// read takes one screenful. Any colour may be ink, so it prints on two
// backgrounds, and keeps the pixels that come out alike.
func (l *lettering) read(g *gfx.Device, text string, color, left, top int) {
	for background := range 2 {
		g.Cls(background)
		g.Print(text, 0, 0, color)
		for y := top; y < min(top+gfx.Size, l.height); y++ {
			for x := left; x < min(left+gfx.Size, l.width); x++ {
				pixel, seen := &l.colors[y*l.width+x], byte(g.Pget(x, y))
				if background > 0 && seen != *pixel {
					seen = noInk
				}
				*pixel = seen
			}
		}
	}
}

// printer is a spare screen with the cart's fonts.
func (w *World) printer() *gfx.Device {
	if w.spare == nil {
		w.spareMem = new(mem.RAM)
		w.spare = gfx.New(w.spareMem, w.parts.Font)
	}
	copy(w.spareMem[mem.Font:mem.CartData], w.parts.Mem[mem.Font:])
	copy(w.spareMem[textRegisters:textRegistersEnd], w.parts.Mem[textRegisters:])
	return w.spare
}
