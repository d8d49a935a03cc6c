package gfx_test

import (
	"image"
	"testing"

	"github.com/fc/fc/console/gfx"
)

// workloads are each about a screenful.
var workloads = []struct {
	name string
	draw func(d drawer)
}{
	{"cls", func(d drawer) { d.Cls(1) }},
	{"rectfill", func(d drawer) { d.RectFill(3, 3, 124, 124, 8) }},
	{"map", func(d drawer) { d.Map(0, 0, -3, -5, 17, 17, 0) }},
	{"spr", func(d drawer) {
		for n := range 256 {
			d.Spr(n, n*37%128-4, n*59%128-4, 8, 8, n%2 == 0, n%5 == 0)
		}
	}},
	{"sspr", func(d drawer) { d.Sspr(8, 8, 80, 80, 1, 1, 125, 125, false, false) }},
	{"tline", func(d drawer) {
		for y := range 128 {
			d.Tline(0, y, 127, y, gfx.Texture{X: 8 << 16, Y: int32(y) << 13, DX: 7000, DY: 3000}, 0)
		}
	}},
	{"print", func(d drawer) {
		for y := range 21 {
			d.Print("the quick brown fox jumps over 9", 0, y*6, 7)
		}
	}},
}

func BenchmarkDraw(b *testing.B) {
	d, ram := noisyDevice()
	for _, work := range workloads {
		for _, by := range []struct {
			name string
			drawer
		}{{"reference", reference{ram, builtin}}, {"device", d}} {
			b.Run("work="+work.name+"/by="+by.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					work.draw(by.drawer)
				}
			})
		}
	}
}

func BenchmarkShow(b *testing.B) {
	d, ram := noisyDevice()
	var picture gfx.Picture
	display := func(b *testing.B) {
		for b.Loop() {
			d.Display(&picture)
		}
	}
	b.Run("display", display)
	ram[0x5f2c] = 3
	b.Run("stretched", display)
	b.Run("paint", func(b *testing.B) {
		img := image.NewRGBA(image.Rect(0, 0, gfx.Size, gfx.Size))
		for b.Loop() {
			gfx.Paint(img, &picture)
		}
	})
}

func TestDrawingAllocatesNothing(t *testing.T) {
	d, _ := noisyDevice()
	var picture gfx.Picture
	img := d.Image()
	allocations := testing.AllocsPerRun(2, func() {
		for _, work := range workloads {
			work.draw(d)
		}
		d.Pset(1, 1, 7)
		d.Line(0, 0, 90, 30, 7)
		d.Circ(64, 64, 30, 7)
		d.Oval(0, 0, 90, 30, 7)
		d.OvalFill(0, 0, 90, 30, 7)
		d.RRectFill(0, 0, 90, 30, 4, 7)
		d.Measure("\x06w\x06o1ff\x06!8000abc")
		d.Display(&picture)
		gfx.Paint(img, &picture)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
