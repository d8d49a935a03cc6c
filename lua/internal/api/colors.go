package api

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/vm"
)

func colorDecls() []vm.Decl {
	return append([]vm.Decl{{
		Name: "color", Signature: "color([col])",
		Help:    "Sets the pen: the colour of a call that names none. It is 6 by default. Returns the old pen.",
		Example: "color(11)\ncircfill(64,64,10)",
		Func: func(c *vm.Call) {
			c.ReturnInt(c.Machine.Gfx.Pen())
			c.Machine.Gfx.SetPen(int32(c.FixOr(0, fix.FromInt(gfx.DefaultPen))))
		},
	}, {
		Name: "pal", Signature: "pal([from,to],[palette])",
		Help: "Swaps a colour in later drawing, or on the whole display if palette is 1, and returns what it was swapped to. " +
			"A table of swaps may stand for from,to; pal() undoes them all.",
		Example: "pal(8,12) -- red draws as blue\ncircfill(40,64,10,8)\npal({[8]=11,[9]=3})\ncircfill(80,64,10,8)\npal()",
		Func:    swapColors,
	}, {
		Name: "palt", Signature: "palt([col,transparent])",
		Help:    "Sets whether sprites leave out a colour, and returns whether they did. palt() goes back to black alone; palt(bits) sets all 16.",
		Example: "palt(0,false) -- draw black\npalt(14,true) -- but not pink\nspr(1,60,60)\npalt()",
		Func:    setTransparency,
	}, {
		Name: "fillp", Signature: "fillp([pattern])",
		Help: "Sets the 4x4 pattern of shapes, a bit for each pixel. A 1 takes the second colour of 0x21, or is left out if the pattern has .5 added. " +
			"fillp() undoes it. Returns the old pattern.",
		Example: "fillp(0b1010010110100101)\nrectfill(0,0,127,127,0x1c)\nfillp()",
		Func: func(c *vm.Call) {
			// Unsigned, so that with float numbers too it equals the literal that set it.
			old := uint32(c.Machine.Gfx.Fillp(int32(c.Fix(0))))
			c.ReturnFloat(float64(old) / float64(fix.One))
		},
	}}, fadeDecls()...)
}

func swapColors(c *vm.Call) {
	g := c.Machine.Gfx
	switch swaps := c.Table(0); {
	case swaps != nil:
		swapEach(c, swaps, paletteArg(c, 1))
	case c.Len() >= 2:
		c.ReturnInt(g.Pal(c.Int(0), c.Int(1), paletteArg(c, 2)))
	case c.Has(0):
		g.ResetPalette(paletteArg(c, 0))
	default:
		g.ResetPalettes()
	}
}

func swapEach(c *vm.Call, swaps *vm.Table, p gfx.Palette) {
	pairs := 0
	for key, value := range swaps.All {
		if from, ok := c.ToNumber(key); ok {
			to, _ := c.ToNumber(value)
			c.Machine.Gfx.Pal(vm.Floor(from), vm.Floor(to), p)
		}
		pairs++
	}
	c.Spend(2 * pairs)
}

// paletteArg returns the palette that argument i selects. Any number but 1 and 2 means the draw palette.
func paletteArg(c *vm.Call, i int) gfx.Palette {
	if p := gfx.Palette(c.Int(i)); p == gfx.DisplayPalette || p == gfx.SecondaryPalette {
		return p
	}
	return gfx.DrawPalette
}

func setTransparency(c *vm.Call) {
	g := c.Machine.Gfx
	if c.Len() >= 2 {
		c.ReturnBool(g.Palt(c.Int(0), c.Bool(1)))
		return
	}
	const colorZero = 0x8000
	bits, old := c.IntOr(0, colorZero), 0
	for color := range dims.Colors {
		bit := colorZero >> color
		wasTransparent := g.Palt(color, bits&bit != 0)
		if wasTransparent {
			old |= bit
		}
	}
	c.ReturnInt(old)
}
