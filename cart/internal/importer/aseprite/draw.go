package aseprite

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// Read gives the animation of an .aseprite file, and one for each tag.
func Read(r *scene.Reader, name string, data []byte) (*scene.Scene, error) {
	f, err := parse(r, data)
	if err != nil {
		return nil, err
	}
	frames := make([]scene.Frame, len(f.frames))
	for i, frame := range f.frames {
		frames[i].Millis = frame.millis
		if frames[i].Image, err = f.draw(frame); err != nil {
			return nil, err
		}
	}
	animations, err := animate(name, frames, f.tags, f.slices)
	return &scene.Scene{Animations: animations, Blended: f.blended}, err
}

// Image is the first frame of an .aseprite file, which the map editors accept as a tileset.
func Image(r *scene.Reader, data []byte) (*image.NRGBA, error) {
	f, err := parse(r, data)
	if err != nil {
		return nil, err
	}
	return f.draw(f.frames[0])
}

func (f *file) draw(frame frame) (*image.NRGBA, error) {
	img, err := f.NewImage(image.Rectangle{Max: f.size})
	if err != nil {
		return nil, err
	}
	for _, c := range slices.SortedFunc(maps.Values(frame.cels), func(a, b cel) int { return cmp.Or(a.layer+a.z-b.layer-b.z, a.z-b.z) }) {
		if !f.layers[c.layer].visible {
			continue
		}
		if err := f.drawCel(img, c, frame.palette); err != nil {
			return nil, err
		}
	}
	return img, nil
}

func (f *file) drawCel(img *image.NRGBA, c cel, palette *[256]color.NRGBA) error {
	l := f.layers[c.layer]
	f.blended = f.blended || l.blends
	size, pixelAt, err := f.pixels(c)
	if err != nil {
		return err
	}
	area := image.Rectangle{Max: size}.Add(c.at).Intersect(img.Rect)
	if err := f.Spend(4 * int64(area.Dx()) * int64(area.Dy())); err != nil {
		return err
	}
	tint := scene.Multiply(l.tint, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: c.opacity})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			var colour color.NRGBA
			switch p := pixelAt(x-c.at.X, y-c.at.Y); {
			case len(p) == 4:
				colour = color.NRGBA{R: p[0], G: p[1], B: p[2], A: p[3]}
			case len(p) == 2:
				colour = color.NRGBA{R: p[0], G: p[0], B: p[0], A: p[1]}
			case len(p) == 1 && (l.background || p[0] != f.transparent):
				colour = palette[p[0]]
			}
			img.SetNRGBA(x, y, scene.Over(scene.Multiply(colour, tint), img.NRGBAAt(x, y)))
		}
	}
	return nil
}

// pixels gives a cel's size, and a function for the bytes of each pixel, which are none in an empty tile.
func (f *file) pixels(c cel) (size image.Point, at func(x, y int) []byte, err error) {
	if err := f.unpack(c.bitmap); err != nil || c.idMask == 0 {
		return c.size, c.bitmap.at, err
	}
	set := f.tilesets[f.layers[c.layer].tileset]
	switch {
	case set == nil:
		return size, nil, scene.Damaged("a tileset is missing")
	case set.external:
		return size, nil, errors.New("a tileset is kept in another file; copy it into this one")
	}
	width, height := set.size.X, set.size.Y
	return image.Pt(c.size.X*width, c.size.Y*height), func(x, y int) []byte {
		tile := (&cursor{data: c.bitmap.at(x/width, y/height)}).unsigned(c.depth)
		x, y = x%width, y%height
		if tile&c.flipX != 0 {
			x = width - 1 - x
		}
		if tile&c.flipY != 0 {
			y = height - 1 - y
		}
		if tile&c.flipDiagonal != 0 {
			x, y = y, x
		}
		if id := tile & c.idMask; id < set.count && x < width && y < height {
			return set.at(x, int(id)*height+y)
		}
		return nil
	}, f.unpack(&set.bitmap)
}

func (b *bitmap) at(x, y int) []byte { return b.data[(y*b.size.X+x)*b.depth:][:b.depth] }
