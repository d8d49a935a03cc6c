package vm

import (
	"strconv"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/dims"
)

const (
	lastSprite = dims.MaxSprites - 1
	lastColour = dims.Colors - 1
	white      = 7
	// maxCoordinate bounds what is drawn, so that sums of coordinates cannot overflow.
	maxCoordinate = 1 << 24
)

func flag(name string) Param { return choice(name, truthGroup, 1) }

// drawing adapts a drawing function, and charges fuel for what it draws.
func drawing(draw func(m *VM, d *gfx.Device, a [MaxParams]int)) func(*VM, *Args) {
	return func(m *VM, args *Args) {
		var a [MaxParams]int
		for i, n := range args {
			a[i] = int(min(max(n, -maxCoordinate), maxCoordinate))
		}
		draw(m, m.machine.Gfx, a)
		m.spend(m.machine.Gfx.Cycles())
	}
}

func drawCommands() []*Command {
	colour := bounded("Colour", 0, lastColour)
	text := Param{Name: "Text", Type: TextValue}
	box := append(values("X1", "Y1", "X2", "Y2"), colour)
	circle := append(values("X", "Y", "Radius"), colour)
	return []*Command{{
		Name:    "_Print",
		Params:  []Param{text, value("X").or(0), value("Y").or(0), colour.or(white), bounded("Outline", -1, lastColour).or(-1)},
		Help:    "Draws a text or a value, in white at 0, 0 unless told otherwise. Outline is a colour to draw round it.",
		Example: `#_Print :"coins {a5}" :2 :2 :10`,
		Do:      drawing(func(m *VM, d *gfx.Device, a [MaxParams]int) { outlined(d, m.label(a[0]), a[1], a[2], a[3], a[4]) }),
	}, {
		Name:    "_Print_Centered",
		Params:  []Param{text, value("X"), value("Y"), colour.or(white), bounded("Outline", -1, lastColour).or(-1)},
		Help:    "Draws a text with its middle at X.",
		Example: `#_Print_Centered :"game over" :64 :60 :8 :0`,
		Do: drawing(func(m *VM, d *gfx.Device, a [MaxParams]int) {
			label := m.label(a[0])
			width, _ := d.Measure(label)
			outlined(d, label, a[1]-width/2, a[2], a[3], a[4])
		}),
	}, {
		Name: "_Draw_Sprite",
		Params: []Param{bounded("Sprite", 0, lastSprite), value("X"), value("Y"),
			bounded("Width", 0, 16).or(1), bounded("Height", 0, 16).or(1), value("Flags").or(0)},
		Help:    "Draws a sprite, or a block of Width by Height of them. Bits 0 and 1 of Flags mirror it, as in _Object_Flags.",
		Example: "#_Draw_Sprite :1 :60 :60",
		Do: drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) {
			d.Spr(a[0], a[1], a[2], a[3]*dims.SpriteSize, a[4]*dims.SpriteSize, a[5]&1 != 0, a[5]&2 != 0)
		}),
	}, {
		Name: "_Draw_Map", Params: values("Column", "Row", "X", "Y", "Columns", "Rows"),
		Help:    "Draws a part of the map with its top left at X, Y.",
		Example: "#_Set_Tile :2 :9 :1\n#_Draw_Map :0 :8 :0 :64 :16 :8",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Map(a[0], a[1], a[2], a[3], a[4], a[5], 0) }),
	}, {
		Name: "_Draw_Pixel", Params: append(values("X", "Y"), colour),
		Help:    "Draws one pixel.",
		Example: "#_Draw_Pixel :64 :20 :7",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Pset(a[0], a[1], a[2]) }),
	}, {
		Name: "_Draw_Line", Params: box,
		Help:    "Draws a line.",
		Example: "#_Draw_Line :0 :9 :127 :9 :6",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Line(a[0], a[1], a[2], a[3], a[4]) }),
	}, {
		Name: "_Draw_Rect", Params: box,
		Help:    "Draws the outline of a rectangle.",
		Example: "#_Draw_Rect :2 :2 :41 :6 :7",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Rect(a[0], a[1], a[2], a[3], a[4]) }),
	}, {
		Name: "_Fill_Rect", Params: box,
		Help:    "Draws a filled rectangle.",
		Example: "#_Fill_Rect :0 :0 :127 :8 :1",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.RectFill(a[0], a[1], a[2], a[3], a[4]) }),
	}, {
		Name: "_Draw_Circle", Params: circle,
		Help:    "Draws the outline of a circle.",
		Example: "#_Draw_Circle :64 :64 :10 :12",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Circ(a[0], a[1], a[2], a[3]) }),
	}, {
		Name: "_Fill_Circle", Params: circle,
		Help:    "Draws a filled circle.",
		Example: "#_Fill_Circle :100 :20 :8 :10",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.CircFill(a[0], a[1], a[2], a[3]) }),
	}, {
		Name: "_Set_Colour", Params: []Param{colour, bounded("Drawn", 0, lastColour)},
		Help:    "From now on, draws Drawn wherever Colour is asked for.",
		Example: "#_Set_Colour :7 :8\n#_Fill_Rect :0 :0 :7 :7 :7",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Pal(a[0], a[1], gfx.DrawPalette) }),
	}, {
		Name: "_Set_Screen_Colour", Params: []Param{colour, bounded("Shown", 0, 143)},
		Help:    "Shows a colour as another on the whole screen: 0-15, or 128-143 for the second sixteen.",
		Example: "#_Set_Screen_Colour :0 :129",
		Do:      drawing(func(_ *VM, d *gfx.Device, a [MaxParams]int) { d.Pal(a[0], a[1], gfx.DisplayPalette) }),
	}, {
		Name:    "_Reset_Colours",
		Help:    "Undoes every _Set_Colour.",
		Example: "#_Set_Colour :7 :8\n#_Reset_Colours\n#_Fill_Rect :0 :0 :7 :7 :7",
		Do:      drawing(func(_ *VM, d *gfx.Device, _ [MaxParams]int) { d.ResetPalette(gfx.DrawPalette) }),
	}}
}

func outlined(d *gfx.Device, text string, x, y, colour, outline int) {
	for i := 0; i < 9 && outline >= 0; i++ {
		d.Print(text, x+i%3-1, y+i/3-1, outline)
	}
	d.Print(text, x, y, colour)
}

// label is a text as a string. It allocates only when the text has changed since its last use.
func (m *VM) label(index int) string {
	if text := m.text(int32(index)); string(text) != m.labels[index] {
		m.labels[index] = string(text)
	}
	return m.labels[index]
}

// text fills in a text's numbers. The result is valid until the next call.
func (m *VM) text(index int32) []byte {
	m.buffer = m.buffer[:0]
	parts := m.program.Texts[index]
	for i := range parts {
		part := &parts[i]
		m.buffer = append(m.buffer, part.Fixed...)
		if part.HasValue {
			m.buffer = appendPadded(m.buffer, int64(m.get(&part.Value)), part.Digits)
		}
	}
	return m.buffer
}

func appendPadded(b []byte, n int64, digits int) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	for rest := n / 10; rest > 0; rest /= 10 {
		digits--
	}
	for ; digits > 1; digits-- {
		b = append(b, '0')
	}
	return strconv.AppendInt(b, n, 10)
}
