package ldtk

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// tileKey is all that a tile's picture depends on.
type tileKey struct {
	tileset, flips int
	source         image.Point
	tint           color.NRGBA
	solid          scene.Solid
}

func (r *reader) layer(l layer) (scene.Layer, error) {
	var def layerDef
	if i := slices.IndexFunc(r.Defs.Layers, func(d layerDef) bool { return d.UID == l.LayerDefUID }); i >= 0 {
		def = r.Defs.Layers[i]
	}
	made := scene.Layer{Name: l.Identifier, Hidden: !scene.Or(l.Visible, true), ScrollX: 1 - def.ParallaxFactorX, ScrollY: 1 - def.ParallaxFactorY}
	offset := scene.Pixel(l.OffsetX, l.OffsetY)
	stamps, err := r.tileStamps(l, offset)
	if err != nil {
		return made, err
	}
	values, err := r.gridTiles(l, def, len(stamps) == 0 && (l.Tileset == nil || len(def.AutoRuleGroups) == 0))
	made.Stamps = func(yield func(scene.Stamp) bool) {
		columns := max(l.Columns, 1)
		for i, value := range l.IntGridCSV {
			if t := values[int(value)]; t != nil && !yield(scene.Stamp{Tile: t, At: image.Pt(i%columns, i/columns).Mul(l.GridSize).Add(offset)}) {
				return
			}
		}
		slices.Values(stamps)(yield)
	}
	return made, err
}

// gridTiles gives a tile for each IntGrid value that is solid or, in a layer with no other picture, shown as its colour.
func (r *reader) gridTiles(l layer, def layerDef, coloured bool) (map[int]*scene.Tile, error) {
	tiles, square := map[int]*scene.Tile{}, image.Rect(0, 0, l.GridSize, l.GridSize)
	for _, v := range def.IntGridValues {
		t := &scene.Tile{Solid: solidByWords(v.Identifier, scene.SolidByName(l.Identifier))}
		img, err := r.Fill(square, scene.Multiply(scene.ParseColor(v.Color, scene.White), scene.Opacity(scene.Or(l.Opacity, 1))))
		if coloured {
			t.Frames = []scene.Frame{{Image: img}}
		}
		if err == nil && t.Solid.On {
			t.Shape, err = r.Fill(square, scene.White)
		}
		if err != nil {
			return nil, err
		}
		tiles[v.Value] = t
	}
	return tiles, nil
}

// solidByWords applies the name of an IntGrid value or of a tile's tag, since LDtk's layers have no properties.
func solidByWords(name string, s scene.Solid) scene.Solid {
	name = strings.ReplaceAll(strings.ToLower(name), "one_way", "oneway")
	for word := range strings.SplitSeq(strings.ReplaceAll(name, "plane_", "plane"), "_") {
		switch word = strings.TrimSuffix(word, "s"); word {
		case "solid", "collision", "wall":
			s.On = true
		case "oneway":
			s.On, s.OneWay = true, true
		case "slope":
			s.On, s.Slope = true, true
		case "plane0", "plane1", "plane2", "plane3", "plane4", "plane5":
			s.On, s.Plane = true, int(word[len(word)-1]-'0')
		case "ladder", "water", "lava":
			s.On = false
		}
	}
	return s
}

func (r *reader) tileStamps(l layer, offset image.Point) ([]scene.Stamp, error) {
	set := slices.IndexFunc(r.Defs.Tilesets, func(d tilesetDef) bool { return l.Tileset != nil && d.UID == *l.Tileset })
	// A tileset with no path is LDtk's own icons.
	if set < 0 || r.Defs.Tilesets[set].RelPath == "" {
		return nil, nil
	}
	var solid scene.Solid
	if l.Type != "IntGrid" {
		solid = scene.SolidByName(l.Identifier)
	}
	stamps := make([]scene.Stamp, 0, len(l.AutoLayerTiles)+len(l.GridTiles))
	for _, t := range slices.Concat(l.AutoLayerTiles, l.GridTiles) {
		key := tileKey{set, t.F, scene.Pixel(t.Src[0], t.Src[1]), scene.Opacity(scene.Or(l.Opacity, 1) * scene.Or(t.A, 1)), solid}
		if r.tiles[key] == nil {
			made, err := r.makeTile(key)
			if err != nil {
				return nil, err
			}
			r.tiles[key] = made
		}
		stamps = append(stamps, scene.Stamp{Tile: r.tiles[key], At: scene.Pixel(t.Px[0], t.Px[1]).Add(offset)})
	}
	return stamps, nil
}

func (r *reader) makeTile(key tileKey) (*scene.Tile, error) {
	set := r.Defs.Tilesets[key.tileset]
	atlas, err := r.Image(scene.Resolve("", set.RelPath))
	if err != nil {
		return nil, err
	}
	square, side := image.Rect(0, 0, set.TileGridSize, set.TileGridSize), float64(set.TileGridSize)
	src, flip := scene.Crop(atlas, square.Add(key.source)), scene.Flip(side, side, key.flips&1 != 0, key.flips&2 != 0, false)
	img, err := r.Transform(src, flip, key.tint)
	t := scene.Still(img)
	t.Solid = key.solid
	cell := key.source.Sub(image.Pt(set.Padding, set.Padding)).Div(max(set.TileGridSize+set.Spacing, 1))
	for _, tag := range set.EnumTags {
		if slices.Contains(tag.TileIDs, cell.Y*set.Columns+cell.X) {
			t.Solid = solidByWords(tag.EnumValueID, t.Solid)
		}
	}
	var shapeErr error
	switch {
	case t.Solid.On && t.Solid.Slope:
		t.Shape, shapeErr = r.Transform(src, flip, scene.White)
	case t.Solid.On:
		t.Shape, shapeErr = r.Fill(square, scene.White)
	}
	return t, cmp.Or(err, shapeErr)
}
