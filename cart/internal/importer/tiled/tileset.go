package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// loadTileset fills in a tileset that the file at from holds or refers to.
func (r *reader) loadTileset(set *tileset, from string) error {
	set.file = from
	if set.Source != "" {
		first, file := set.FirstGID, scene.Resolve(from, set.Source)
		data, err := r.Open("the tileset", file)
		if err != nil {
			return err
		}
		if err := cmp.Or(r.Spend(int64(len(data))), decode(data, set)); err != nil {
			return fmt.Errorf("the tileset %s: %w", file, err)
		}
		set.FirstGID, set.file = first, file
	}
	set.byID = map[uint32]*tile{}
	for _, t := range set.Tiles {
		if t != nil {
			set.byID[t.ID] = t
		}
	}
	return nil
}

// findTile gives a global id's tileset, and what that says of the tile.
func findTile(sets []*tileset, gid uint32) (*tileset, *tile, error) {
	gid &= idBits
	for _, set := range slices.Backward(sets) {
		if set.FirstGID <= gid {
			id := gid - set.FirstGID
			return set, cmp.Or(set.byID[id], &tile{ID: id}), nil
		}
	}
	return nil, nil, fmt.Errorf("tile %d is in no tileset; add its tileset to the map, or erase it", gid)
}

// image reads a picture, and makes its colour key transparent.
func (r *reader) image(p picture, from string) (img *image.NRGBA, err error) {
	id := keyedPicture{p, from}
	img = r.images[id]
	if img != nil {
		return img, nil
	}
	if p.Image.Source != "" {
		img, err = r.Image(scene.Resolve(from, p.Image.Source))
	} else if data, bad := decodeBase64([]byte(p.Image.Data)); bad != nil {
		err = bad
	} else {
		img, err = r.Decode(r.Reader, data)
	}
	key := scene.ParseColor(cmp.Or(p.Image.Trans, p.TransparentColor), color.NRGBA{})
	if err == nil && key.A != 0 {
		img, err = r.withoutColor(img, key)
	}
	r.images[id] = img
	return img, err
}

type keyedPicture struct {
	picture
	from string
}

func (p picture) exists() bool { return p.Image.Source != "" || p.Image.Data != "" }

func (r *reader) withoutColor(src *image.NRGBA, key color.NRGBA) (*image.NRGBA, error) {
	img, err := r.NewImage(src.Rect)
	if err != nil {
		return nil, err
	}
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			if c := src.NRGBAAt(x, y); c != key {
				img.SetNRGBA(x, y, c)
			}
		}
	}
	return img, nil
}

// tileImage is a part of the tileset's picture, or in a collection the tile's own.
func (r *reader) tileImage(set *tileset, id uint32) (*image.NRGBA, error) {
	if t := set.byID[id]; t != nil && t.exists() {
		img, err := r.image(t.picture, set.file)
		if err != nil || t.Width == 0 {
			return img, err
		}
		return scene.Crop(img, image.Rect(t.X, t.Y, t.X+t.Width, t.Y+t.Height)), nil
	}
	if set.exists() && min(set.TileWidth, set.TileHeight) > 0 && min(set.Spacing, set.Margin) >= 0 {
		img, err := r.image(set.picture, set.file)
		if err != nil {
			return nil, err
		}
		stepX, stepY := max(set.TileWidth+set.Spacing, 1), set.TileHeight+set.Spacing
		columns := max((img.Rect.Dx()-set.Margin+set.Spacing)/stepX, 1)
		part := image.Rect(0, 0, set.TileWidth, set.TileHeight).Add(image.Pt(set.Margin+int(id)%columns*stepX, set.Margin+int(id)/columns*stepY))
		if part.In(img.Rect) {
			return scene.Crop(img, part), nil
		}
	}
	return nil, fmt.Errorf("the tileset %q has no tile %d; restore its picture, or erase that tile from the map", set.Name, id)
}

// tileUse is how a layer or an object shows a tile.
type tileUse struct {
	gid   uint32
	sets  []*tileset
	tint  color.NRGBA
	solid scene.Solid
	// own is an object's properties, which count over the tile's.
	own properties
	// box gives the size to draw a picture at, and where that rectangle goes.
	box func(set *tileset, natural point) (size point, place scene.Matrix)
}

// makeTile draws each frame of a tile, and its solid shape.
func (r *reader) makeTile(use tileUse) (*scene.Tile, error) {
	set, t, err := findTile(use.sets, use.gid)
	if err != nil {
		return nil, err
	}
	made := &scene.Tile{}
	if made.Solid, err = use.solid.With(r.fields(slices.Concat(set.Properties, t.Properties, use.own))); err != nil {
		return nil, fmt.Errorf("tile %d of %q: %w", t.ID, set.Name, err)
	}
	frames := t.Animation
	if len(frames) == 0 {
		frames = []tileFrame{{TileID: t.ID}}
	}
	for i, frame := range frames {
		src, err := r.tileImage(set, frame.TileID)
		if err != nil {
			return nil, err
		}
		m := use.matrix(set, sizeOf(src))
		img, err := r.Transform(src, m, use.tint)
		if err == nil && i == 0 && made.Solid.On {
			made.Shape, err = r.tileShape(t, src, m, made.Solid.Slope)
		}
		if err != nil {
			return nil, err
		}
		made.Frames = append(made.Frames, scene.Frame{Image: img, Millis: min(frame.Duration, 1<<24)})
	}
	return made, nil
}

func sizeOf(img *image.NRGBA) point { return point{float64(img.Rect.Dx()), float64(img.Rect.Dy())} }

// matrix takes a tile's picture to its place. A diagonal flip keeps the bottom left corner where it is.
func (use tileUse) matrix(set *tileset, natural point) scene.Matrix {
	size, place := use.box(set, natural)
	scaleX, scaleY := size.X/natural.X, size.Y/natural.Y
	if set.FillMode == "preserve-aspect-fit" {
		scaleX, scaleY = min(scaleX, scaleY), min(scaleX, scaleY)
	}
	diagonal := use.gid&flippedDiagonal != 0
	m := scene.Translate(-natural.X/2, -natural.Y/2).Then(scene.Scale(scaleX, scaleY)).Then(scene.Translate(size.X/2, size.Y/2)).
		Then(scene.Flip(size.X, size.Y, use.gid&flippedX != 0, use.gid&flippedY != 0, diagonal))
	if diagonal {
		m = m.Then(scene.Translate(0, size.Y-size.X))
	}
	return m.Then(scene.Translate(set.TileOffset.X*scaleX, set.TileOffset.Y*scaleY)).Then(place)
}

// tileShape is the shapes of Tiled's collision editor if the tile has any, or else its picture or its whole rectangle.
func (r *reader) tileShape(t *tile, src *image.NRGBA, m scene.Matrix, slope bool) (*image.NRGBA, error) {
	shapes := slices.DeleteFunc(slices.Clone(t.ObjectGroup.Objects), func(o *object) bool { return o == nil || !o.hasArea() })
	if len(shapes) == 0 && slope {
		return r.Transform(src, m, scene.White)
	}
	size := sizeOf(src)
	if len(shapes) == 0 {
		shapes = []*object{{Width: size.X, Height: size.Y}}
	}
	return r.drawShapes(shapes, m.Bounds(0, 0, size.X, size.Y), m)
}
