package gfx_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/tiles"
)

const tallSprites = 768

// tallDevice has three pages of noise for a sheet, and uses a map with the given layers.
func tallDevice(layers ...tiles.Layer) *gfx.Device {
	c := &cart.Cart{Sprites: make(tiles.Sheet, tallSprites/256-1), Maps: []*tiles.Map{{Level: "a", Width: 64, Height: 64, Layers: layers}}}
	noise := rand.NewChaCha8([32]byte{1})
	for i := range c.Sprites {
		_, _ = noise.Read(c.Sprites[i].Pixels[:]) // It cannot fail.
		_, _ = noise.Read(c.Sprites[i].Flags[:])
	}
	d, _ := noisyDevice()
	d.UseCart(c)
	d.UseLevel("a")
	return d
}

const background = 1

// checkScreen compares each pixel with what a function gives, or with the background where that is negative.
func checkScreen(t *testing.T, d *gfx.Device, what string, at func(x, y int) int) {
	t.Helper()
	d.Camera(0, 0)
	for i := range gfx.Size * gfx.Size {
		x, y := i%gfx.Size, i/gfx.Size
		want := at(x, y)
		if want < 0 {
			want = background
		}
		if got := d.Pget(x, y); got != want {
			t.Fatalf("%s: pixel %d,%d is %d, want %d", what, x, y, got, want)
		}
	}
}

func drawn(color, transparent int) int {
	if color == transparent {
		return -1
	}
	return color
}

func mirrored(i, size int, flip bool) int {
	if flip {
		return size - 1 - i
	}
	return i
}

func TestSpritesAreDrawnAcrossPages(t *testing.T) {
	d, r := tallDevice(), rand.New(rand.NewPCG(1, 1))
	for range 150 {
		n, to := r.IntN(tallSprites+32), image.Pt(r.IntN(160)-40, r.IntN(200)-100)
		w, h, scale, flipX, flipY := 1+r.IntN(40), 1+r.IntN(200), 1+r.IntN(2), r.IntN(2) == 0, r.IntN(2) == 0
		d.Cls(background)
		if scale == 1 && r.IntN(2) == 0 {
			d.Spr(n, to.X, to.Y, w, h, flipX, flipY)
		} else {
			d.Sspr(n%16*8, n/16*8, w, h, to.X, to.Y, w*scale, h*scale, flipX, flipY)
		}
		checkScreen(t, d, fmt.Sprint("sprite ", n), func(x, y int) int {
			at := image.Pt(x, y).Sub(to)
			if !at.In(image.Rect(0, 0, w*scale, h*scale)) {
				return -1
			}
			return drawn(d.Sget(n%16*8+mirrored(at.X/scale, w, flipX), n/16*8+mirrored(at.Y/scale, h, flipY)), 0)
		})
	}
}

func noisyLayer(r *rand.Rand, width, height int) tiles.Layer {
	l := tiles.NewLayer("l", width, height)
	for i := range l.Cells {
		l.Cells[i] = tiles.Cell(r.IntN(tallSprites+8)) | tiles.Cell(r.IntN(4))*tiles.FlipX
	}
	return l
}

// layerPixel is the colour at a pixel of a layer, or -1.
func layerPixel(d *gfx.Device, l *tiles.Layer, x, y int, flags byte) int {
	size := image.Rect(0, 0, l.Width*8, l.Height*8)
	at := image.Pt(x, y).Mod(size)
	if at.X != x && !l.RepeatX || at.Y != y && !l.RepeatY {
		return -1
	}
	c := l.Row(at.Y / 8)[at.X/8]
	n := c.Sprite()
	if n == 0 || n >= tallSprites || flags != 0 && d.Fget(n)&flags == 0 {
		return -1
	}
	return drawn(d.Sget(n%16*8+mirrored(x&7, 8, c&tiles.FlipX != 0), n/16*8+mirrored(y&7, 8, c&tiles.FlipY != 0)), l.Transparent)
}

func TestLayersMatchAPixelByPixelReference(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for round := range 100 {
		l := noisyLayer(r, 1+r.IntN(400), 1+r.IntN(30))
		l.OffsetX, l.OffsetY, l.RepeatX, l.RepeatY, l.Transparent = r.IntN(40)-20, r.IntN(40)-20, r.IntN(2) == 0, r.IntN(2) == 0, r.IntN(4)-1
		l.ScrollX, l.ScrollY = []float64{1, 0, 0.3, -2}[r.IntN(4)], []float64{1, 0.5}[r.IntN(2)]
		d, camera, flags := tallDevice(l), image.Pt(r.IntN(l.Width*8)-64, r.IntN(l.Height*8)-64), byte(r.IntN(2))

		part := image.Rect(0, 0, 9, 7).Add(camera.Div(8)).Add(image.Pt(2, 3))
		d.Cls(background)
		d.Camera(camera.X, camera.Y)
		d.Map(part.Min.X, part.Min.Y, part.Min.X*8, part.Min.Y*8, part.Dx(), part.Dy(), flags)
		checkScreen(t, d, fmt.Sprint("map ", round), func(x, y int) int {
			if !image.Pt(x, y).Add(camera).In(image.Rectangle{part.Min.Mul(8), part.Max.Mul(8)}) {
				return -1
			}
			return layerPixel(d, &l, x-l.OffsetX+int(math.Floor(float64(camera.X)*l.ScrollX)), y-l.OffsetY+int(math.Floor(float64(camera.Y)*l.ScrollY)), flags)
		})

		d.Cls(background)
		for y := range gfx.Size {
			d.TlineLayer(0, 0, y, 127, y, gfx.Texture{X: int32(camera.X) << 13, Y: int32(camera.Y+y) << 13, DX: 1 << 14, DY: -1 << 13}, flags)
		}
		checkScreen(t, d, fmt.Sprint("tline ", round), func(x, y int) int {
			return layerPixel(d, &l, camera.X+2*x-l.OffsetX, camera.Y+y-x-l.OffsetY, flags)
		})
		if !d.Transparent(0) || d.Transparent(1) {
			t.Fatal("the layer's transparency was left in the palette")
		}
	}
}

func TestAnyCoordinatesOnALayerAreSafe(t *testing.T) {
	l := noisyLayer(rand.New(rand.NewPCG(3, 3)), 5, 5)
	l.RepeatX, l.RepeatY, l.ScrollX = true, true, tiles.MaxScroll
	far := []int{math.MinInt, -1e9, 0, 1e9, math.MaxInt}
	for _, d := range []*gfx.Device{tallDevice(l), tallDevice()} {
		for _, a := range far {
			for _, b := range far {
				d.Camera(a, b)
				d.Map(a, b, b, a, b, b, 0)
				d.Map(a, a, a, b, b, b, 0)
				d.Spr(300, a, b, b, b, true, true)
				d.Sspr(a, b, 8, 300, a, b, b, a, false, true)
				d.Sset(a, b, d.Sget(b, a))
				d.Fset(a, d.Fget(b))
				d.Mset(a, b, 7)
				if got, has := d.Mget(a, b), len(d.LevelMap().Layers) > 0; has != (got == 7) {
					t.Errorf("cell %d,%d is %d", a, b, got)
				}
			}
		}
	}
}

// BenchmarkLayers draws four full layers of random tiles, in turn with a screen of the shared map, whose tiles cannot be flipped.
func BenchmarkLayers(b *testing.B) {
	shared, ram := noisyDevice()
	for i := mem.Map; i < mem.Flags; i++ {
		ram[i] |= 1
	}
	for _, c := range []struct {
		width, height int
		flipped       bool
	}{{64, 64, false}, {4096, 1024, false}, {4096, 1024, true}} {
		var layers []tiles.Layer
		for i, scroll := range []float64{0.25, 0.5, 1, 1} {
			l := noisyLayer(rand.New(rand.NewPCG(4, uint64(i))), c.width, c.height)
			for j := 0; j < len(l.Cells) && !c.flipped; j++ {
				l.Cells[j] ^= l.Cells[j].Flips()
			}
			l.ScrollX, l.RepeatX = scroll, scroll < 1
			layers = append(layers, l)
		}
		d := tallDevice(layers...)
		b.Run(fmt.Sprintf("size=%dx%d/flipped=%v", c.width, c.height, c.flipped), func(b *testing.B) {
			b.ReportAllocs()
			var screen time.Duration
			for i := 0; b.Loop(); i++ {
				d.Camera(i*24%(c.width*8-136)|3, i*8%(c.height*8-136)|5)
				d.Map(0, 0, 0, 0, c.width, c.height, 0)
				began := time.Now()
				shared.Map(0, 0, -3, -5, 17, 17, 0)
				screen += time.Since(began)
			}
			b.ReportMetric((b.Elapsed()-screen).Seconds()/screen.Seconds(), "layers/map")
		})
	}
}
