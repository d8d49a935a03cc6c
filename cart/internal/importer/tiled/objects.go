package tiled

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// prepareObjects applies the templates, and gives each name to the first object that has it.
func (r *reader) prepareObjects(l *layer) error {
	l.Objects = slices.DeleteFunc(l.Objects, func(o *object) bool { return o == nil })
	for _, o := range l.Objects {
		o.tilesets = r.Tilesets
		if o.Template != "" {
			t, err := r.template(scene.Resolve("", o.Template))
			if err != nil {
				return err
			}
			o.inherit(&t.Object)
		}
		r.objects[o.ID] = o
		if r.named[o.Name] == nil {
			r.named[o.Name] = o
		}
	}
	return nil
}

func (r *reader) template(file string) (*template, error) {
	if t := r.templates[file]; t != nil {
		return t, nil
	}
	data, err := r.Open("the template", file)
	if err != nil {
		return nil, err
	}
	t := &template{}
	if err = decode(data, t); err == nil && t.Tileset != nil {
		t.Object.tilesets = []*tileset{t.Tileset}
		err = r.loadTileset(t.Tileset, file)
	}
	if err != nil {
		return nil, fmt.Errorf("the template %s: %w", file, err)
	}
	r.templates[file] = t
	return t, nil
}

func (o *object) inherit(t *object) {
	if o.GID == 0 {
		o.GID, o.tilesets = t.GID, t.tilesets
	}
	o.Name, o.Type = cmp.Or(o.Name, t.Name), cmp.Or(o.name(), t.name())
	o.Width, o.Height = cmp.Or(o.Width, t.Width), cmp.Or(o.Height, t.Height)
	o.Rotation, o.Opacity, o.Visible = cmp.Or(o.Rotation, t.Rotation), cmp.Or(o.Opacity, t.Opacity), cmp.Or(o.Visible, t.Visible)
	o.Ellipse, o.Text = o.Ellipse || t.Ellipse, cmp.Or(o.Text, t.Text)
	if o.Polygon == nil && o.Polyline == nil {
		o.Polygon, o.Polyline = t.Polygon, t.Polyline
	}
	o.Properties = slices.Concat(t.Properties, o.Properties)
}

// id is an object's name if it is the first of that name, and otherwise its number as Tiled shows it.
func (r *reader) id(o *object) string {
	if o.Name != "" && r.named[o.Name] == o {
		return o.Name
	}
	return "#" + strconv.Itoa(o.ID)
}

// reference is the id of the object with a number, or nil.
func (r *reader) reference(number int) any {
	o := r.objects[number]
	if o == nil || number == 0 {
		return nil
	}
	r.referred[r.id(o)] = true
	return r.id(o)
}

// objectLayer adds the layer's objects to the level, and gives the stamps of those that are scenery.
func (r *reader) objectLayer(l *layer, s style) ([]scene.Stamp, error) {
	stamps := map[*object]scene.Stamp{}
	for _, o := range l.Objects {
		stamp, err := r.object(o, l, s)
		if err != nil {
			return nil, fmt.Errorf("object %d: %w", o.ID, err)
		}
		stamps[o] = stamp
	}
	if l.DrawOrder != "index" {
		slices.SortStableFunc(l.Objects, func(a, b *object) int { return cmp.Compare(a.Y, b.Y) })
	}
	var ordered []scene.Stamp
	for _, o := range l.Objects {
		if stamps[o].Tile != nil {
			ordered = append(ordered, stamps[o])
		}
	}
	return ordered, nil
}

// object places an object. One with no class is scenery if it is a tile or solid,
// and then it is placed only if it has a name as well.
func (r *reader) object(o *object, l *layer, s style) (stamp scene.Stamp, err error) {
	toLevel := scene.Translate(s.offset.X, s.offset.Y)
	m := o.matrix().Then(toLevel)
	placed := scene.Object{Kind: o.name(), Name: o.Name, ID: r.id(o), Bounds: o.bounds(m), Fields: r.fields(o.Properties)}
	switch {
	case o.GID != 0:
		stamp, err = r.tileObject(o, s, m, &placed)
	case placed.Kind == "" && o.hasArea():
		var solid scene.Solid
		if solid, err = s.solid.With(placed.Fields); err == nil && solid.On {
			stamp.Tile = &scene.Tile{Solid: solid}
			stamp.Tile.Shape, err = r.drawShapes([]*object{o}, placed.Bounds, toLevel)
		}
	}
	if err != nil || stamp.Tile != nil && o.Name == "" {
		return stamp, err
	}
	var path []any
	for _, p := range slices.Concat(o.Polygon, o.Polyline) {
		at := scene.Pixel(m.Apply(p.X, p.Y))
		path = append(path, scene.Fields{"x": int64(at.X), "y": int64(at.Y)})
	}
	if path != nil && placed.Fields["points"] == nil {
		placed.Fields["points"] = path
	}
	if o.Text != nil && placed.Fields["label"] == nil {
		placed.Fields["label"] = o.Text.Text
	}
	placed.Layer, placed.Scenery = l.Name, stamp.Tile != nil
	r.level.Objects = append(r.level.Objects, placed)
	return stamp, nil
}

// tileObject completes the placement from its tile, and draws the tile if there is no class.
func (r *reader) tileObject(o *object, s style, m scene.Matrix, placed *scene.Object) (stamp scene.Stamp, err error) {
	set, t, err := findTile(o.tilesets, o.GID)
	if err != nil {
		return stamp, err
	}
	src, err := r.tileImage(set, t.ID)
	if err != nil {
		return stamp, err
	}
	size := point{cmp.Or(o.Width, sizeOf(src).X), cmp.Or(o.Height, sizeOf(src).Y)}
	anchor := alignment(set.ObjectAlignment)
	m = scene.Translate(-anchor.X*size.X, -anchor.Y*size.Y).Then(m)
	placed.Kind, placed.Fields = cmp.Or(placed.Kind, t.name()), r.fields(slices.Concat(t.Properties, o.Properties))
	placed.Bounds = scene.Translate(set.TileOffset.X, set.TileOffset.Y).Then(m).Bounds(0, 0, size.X, size.Y)
	placed.FlipX, placed.FlipY = o.GID&flippedX != 0, o.GID&flippedY != 0
	if placed.Kind != "" {
		return stamp, nil
	}
	tint := scene.Multiply(s.tint, scene.Opacity(scene.Or(o.Opacity, 1)))
	if !scene.Or(o.Visible, true) {
		tint.A = 0
	}
	// A tile that is neither turned nor stretched lands on whole pixels, as it does in Tiled.
	if scene.Or(o.Rotation, 0) == 0 && size == sizeOf(src) {
		m.X, m.Y = math.Floor(m.X+0.5), math.Floor(m.Y+0.5)
	}
	stamp.Tile, err = r.makeTile(tileUse{
		gid: o.GID, sets: o.tilesets, tint: tint, solid: s.solid, own: o.Properties,
		box: func(*tileset, point) (point, scene.Matrix) { return size, m },
	})
	return stamp, err
}

// alignment is where a tile object's position lies in it, from 0 to 1 on each axis.
func alignment(name string) point {
	if name == "" || name == "unspecified" {
		name = "bottomleft"
	}
	along := func(low, high string) float64 {
		switch {
		case strings.Contains(name, low):
			return 0
		case strings.Contains(name, high):
			return 1
		}
		return 0.5
	}
	return point{along("left", "right"), along("top", "bottom")}
}
