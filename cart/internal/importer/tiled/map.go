package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/dims"
)

// The kinds of layer, by their names in JSON.
const (
	tileLayer   = "tilelayer"
	objectLayer = "objectgroup"
	imageLayer  = "imagelayer"
	groupLayer  = "group"
)

type reader struct {
	*scene.Reader
	tileMap
	// area is the map's tiles, which in an infinite map may start anywhere.
	area    image.Rectangle
	level   scene.Level
	blended bool
	// behind counts the layers up to the last that has objects.
	behind int

	images    map[keyedPicture]*image.NRGBA
	templates map[string]*template
	objects   map[int]*object
	named     map[string]*object
	// referred holds the ids that some property refers to.
	referred map[string]bool
}

// style is what a layer has once its groups are worked in.
type style struct {
	hidden         bool
	tint           color.NRGBA
	offset, scroll point
	solid          scene.Solid
}

// Read gives the level of a .tmx or .tmj file.
func Read(files *scene.Reader, name string, data []byte) (*scene.Scene, error) {
	r := &reader{
		Reader: files, images: map[keyedPicture]*image.NRGBA{}, templates: map[string]*template{},
		objects: map[int]*object{}, named: map[string]*object{}, referred: map[string]bool{},
	}
	err := decode(data, &r.tileMap)
	// A newer format is the likelier cause of whatever else is wrong.
	if err := cmp.Or(scene.CheckVersion("Tiled", string(r.Version), 1), err); err != nil {
		return nil, err
	}
	if err := r.prepare(); err != nil {
		return nil, err
	}
	r.level.Name, r.level.Fields = name, r.fields(r.Properties)
	r.level.Background = scene.ParseColor(r.BackgroundColor, color.NRGBA{})
	origin := point{-float64(r.area.Min.X * r.TileWidth), -float64(r.area.Min.Y * r.TileHeight)}
	if err := r.addLayers(r.Layers, style{tint: scene.White, offset: origin, scroll: point{1, 1}}); err != nil {
		return nil, err
	}
	for i := r.behind; i > 0 && i < len(r.level.Layers); i++ {
		r.level.Layers[i].Front = true
	}
	for i, o := range r.level.Objects {
		if o.ID != o.Name && !r.referred[o.ID] {
			r.level.Objects[i].ID = ""
		}
	}
	return &scene.Scene{Levels: []scene.Level{r.level}, Blended: r.blended}, nil
}

// prepare checks the map, measures it, and reads the tilesets and templates.
func (r *reader) prepare() error {
	switch {
	case r.Orientation == "":
		return errors.New("it is not a Tiled map; include the map, which finds its own tilesets and templates")
	case r.Orientation != "orthogonal":
		return fmt.Errorf("the map is %.20s, and only orthogonal maps can be used; change its Orientation in Map Properties", r.Orientation)
	case min(r.TileWidth, r.TileHeight) < 1 || min(r.Width, r.Height) < 1 && !r.Infinite:
		return scene.Damaged("it has no size")
	}
	r.Tilesets = slices.DeleteFunc(r.Tilesets, func(set *tileset) bool { return set == nil })
	for _, set := range r.Tilesets {
		if err := r.loadTileset(set, ""); err != nil {
			return err
		}
	}
	slices.SortStableFunc(r.Tilesets, func(a, b *tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	if err := r.prepareLayers(&r.Layers); err != nil {
		return err
	}
	if !r.Infinite || r.area.Empty() {
		r.area = image.Rect(0, 0, max(r.Width, 1), max(r.Height, 1))
	}
	width, height := float64(r.area.Dx())*float64(r.TileWidth), float64(r.area.Dy())*float64(r.TileHeight)
	r.level.Size = scene.Pixel(width, height)
	return scene.CheckSize(r.level.Size)
}

func (r *reader) prepareLayers(layers *[]*layer) error {
	*layers = slices.DeleteFunc(*layers, func(l *layer) bool { return l == nil })
	for _, l := range *layers {
		l.Type = cmp.Or(l.Type, l.XMLName.Local)
		if l.Type == "layer" {
			l.Type = tileLayer
		}
		if l.Type == tileLayer {
			for _, c := range r.chunks(l) {
				r.area = r.area.Union(c.bounds())
			}
		}
		if err := cmp.Or(r.prepareObjects(l), r.prepareLayers(&l.Layers)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addLayers(layers []*layer, group style) error {
	for _, l := range layers {
		s := style{
			hidden: group.hidden || !scene.Or(l.Visible, true),
			tint:   scene.Multiply(scene.Multiply(group.tint, scene.ParseColor(l.TintColor, scene.White)), scene.Opacity(scene.Or(l.Opacity, 1))),
			offset: point{group.offset.X + l.OffsetX, group.offset.Y + l.OffsetY},
			scroll: point{group.scroll.X * scene.Or(l.ParallaxX, 1), group.scroll.Y * scene.Or(l.ParallaxY, 1)},
		}
		r.blended = r.blended || !s.hidden && l.Mode != "" && l.Mode != "normal"
		var err error
		if s.solid, err = cmp.Or(group.solid, scene.SolidByName(l.Name)).With(r.fields(l.Properties)); err == nil {
			err = r.addLayer(l, s)
		}
		if err != nil {
			return fmt.Errorf("layer %q: %w", l.Name, err)
		}
	}
	return nil
}

func (r *reader) addLayer(l *layer, s style) (err error) {
	made := scene.Layer{Name: l.Name, Hidden: s.hidden, ScrollX: s.scroll.X, ScrollY: s.scroll.Y, Shift: r.parallaxShift(s)}
	switch l.Type {
	case groupLayer:
		return r.addLayers(l.Layers, s)
	case tileLayer:
		made.Stamps, err = r.tileLayer(l, s)
	case imageLayer:
		err = r.imageLayer(l, s, &made)
	case objectLayer:
		var stamps []scene.Stamp
		stamps, err = r.objectLayer(l, s)
		made.Stamps, r.behind = slices.Values(stamps), len(r.level.Layers)+1
	}
	if made.Stamps != nil {
		r.level.Layers = append(r.level.Layers, made)
	}
	return err
}

// parallaxShift lines the layers up when the middle of the screen is at the map's
// parallax origin. With no origin, they line up when the camera is at 0,0.
func (r *reader) parallaxShift(s style) image.Point {
	if r.ParallaxOriginX == 0 && r.ParallaxOriginY == 0 {
		return image.Point{}
	}
	cameraX := r.ParallaxOriginX - float64(r.area.Min.X*r.TileWidth) - dims.ScreenSize/2
	cameraY := r.ParallaxOriginY - float64(r.area.Min.Y*r.TileHeight) - dims.ScreenSize/2
	return scene.Pixel((s.scroll.X-1)*cameraX, (s.scroll.Y-1)*cameraY)
}

func (r *reader) tileLayer(l *layer, s style) (iter.Seq[scene.Stamp], error) {
	grid, err := r.grid(l)
	if err != nil {
		return nil, err
	}
	// The grid comes to hold indices of tiles, in which 0 is none.
	tiles, indices := []*scene.Tile{nil}, map[uint32]uint32{}
	for i, gid := range grid {
		if gid&idBits == 0 {
			grid[i] = 0
			continue
		}
		grid[i] = indices[gid]
		if grid[i] != 0 {
			continue
		}
		t, err := r.makeTile(tileUse{gid: gid, sets: r.Tilesets, tint: s.tint, solid: s.solid, box: r.gridBox})
		if err != nil {
			return nil, err
		}
		grid[i], indices[gid] = uint32(len(tiles)), uint32(len(tiles))
		tiles = append(tiles, t)
	}
	size, step := r.area.Size(), image.Pt(r.TileWidth, r.TileHeight)
	origin := scene.Pixel(s.offset.X, s.offset.Y).Add(image.Pt(r.area.Min.X*step.X, r.area.Min.Y*step.Y))
	leftwards, upwards := strings.HasPrefix(r.RenderOrder, "left"), strings.HasSuffix(r.RenderOrder, "up")
	return func(yield func(scene.Stamp) bool) {
		for row := range size.Y {
			for column := range size.X {
				x, y := inOrder(column, size.X, leftwards), inOrder(row, size.Y, upwards)
				if t := tiles[grid[y*size.X+x]]; t != nil && !yield(scene.Stamp{Tile: t, At: origin.Add(image.Pt(x*step.X, y*step.Y))}) {
					return
				}
			}
		}
	}, nil
}

func inOrder(i, count int, backwards bool) int {
	if backwards {
		return count - 1 - i
	}
	return i
}

// gridBox stands a tile on the bottom left corner of its cell.
func (r *reader) gridBox(set *tileset, size point) (point, scene.Matrix) {
	if set.TileRenderSize == "grid" {
		size = point{float64(r.TileWidth), float64(r.TileHeight)}
	}
	return size, scene.Translate(0, float64(r.TileHeight)-size.Y)
}

func (r *reader) imageLayer(l *layer, s style, made *scene.Layer) error {
	if !l.exists() {
		return nil
	}
	src, err := r.image(l.picture, "")
	if err != nil {
		return err
	}
	img, err := r.Transform(src, scene.Scale(1, 1), s.tint)
	if err != nil {
		return err
	}
	t := scene.Still(img)
	if s.solid.On {
		t.Solid, t.Shape = s.solid, src
	}
	if l.RepeatX {
		made.Period.X = img.Rect.Dx()
	}
	if l.RepeatY {
		made.Period.Y = img.Rect.Dy()
	}
	made.Stamps = slices.Values([]scene.Stamp{{Tile: t, At: scene.Pixel(s.offset.X+l.X, s.offset.Y+l.Y)}})
	return nil
}
