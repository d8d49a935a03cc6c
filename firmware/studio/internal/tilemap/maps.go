package tilemap

import (
	"errors"
	"fmt"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

var errNoLayers = errors.New("this level has no layers; add one first (shift-n)")

// shownMap is the map that the editor shows. It is loaded again at each pass.
type shownMap struct {
	// tilemap is the current level's own map, if own is set. Otherwise it has one layer, a copy of the shared map.
	tilemap *tiles.Map
	own     bool
	// layer is the one that is being painted, or nil.
	layer *tiles.Layer
	// source is the other tool's file that the map comes from, and imported the error that says so.
	source   string
	imported error
}

// mapOf is a level's own map, or nil.
func (e *Editor) mapOf(objects *cart.Objects, level string) *tiles.Map {
	if m := tiles.MapOf(e.space.Layers().Maps, level); m != nil {
		return m
	}
	if built, _ := e.space.Outline(); built != nil && levelEntry(level).Source(objects) != "" {
		return tiles.MapOf(built.Maps, level)
	}
	return nil
}

func gridOf(l *tiles.Layer) paint.Grid {
	return paint.Grid{Size: image.Pt(l.Width, l.Height), Cells: l.Cells}
}

// load gives the board the layer that is to be painted.
func (e *Editor) load() {
	b, was := e.board, e.shownMap
	objects, _ := defs.Read(e.space)
	e.shownMap = shownMap{}
	if level := e.currentLevel(objects); level != nil {
		e.tilemap = e.mapOf(objects, level.Name)
	}
	e.own = e.tilemap != nil
	if e.own {
		entry := levelEntry(e.tilemap.Level)
		e.source, e.imported = entry.Source(objects), entry.ReadOnly(objects)
	} else {
		g := readMap(&e.space.ROM)
		e.tilemap = &tiles.Map{Width: g.Size.X, Height: g.Size.Y, Layers: []tiles.Layer{{Width: g.Size.X, Height: g.Size.Y, Cells: g.Cells, ScrollX: 1, ScrollY: 1}}}
	}
	b.Grid, b.Offset, b.Mirrors, b.ReadOnly = paint.Grid{}, image.Point{}, e.own, ui.Choose(e.imported != nil, e.imported, errNoLayers)
	if i := e.layerIndex(); i >= 0 {
		e.layer = &e.tilemap.Layers[i]
		b.Grid, b.Offset, b.ReadOnly = gridOf(e.layer), e.offsetOf(e.layer), e.imported
	}
	if was.tilemap == nil {
		return
	}
	if was.tilemap.Level != e.tilemap.Level || was.layer == nil || e.layer == nil || was.layer.Name != e.layer.Name || gridOf(was.layer).Size != b.Grid.Size {
		b.Forget()
	}
}

// store puts the shared map back in the ROM. A level's own is painted in place.
func (e *Editor) store() {
	if !e.own {
		writeMap(&e.space.ROM, e.board.Grid)
	}
}

// layerIndex is the layer that was chosen, or else the one that mget reads. It is -1 if there are none.
func (e *Editor) layerIndex() int {
	if i := e.tilemap.Find(e.layerName); i >= 0 {
		return i
	}
	return e.tilemap.Main()
}

// bounds is the cells of the map.
func (e *Editor) bounds() image.Rectangle { return image.Rect(0, 0, e.tilemap.Width, e.tilemap.Height) }

// levelView is the view whose cells are the level's. The board's are the layer's, which may have an offset.
func (e *Editor) levelView() *paint.View {
	view := e.board.View
	view.Offset = image.Point{}
	return &view
}

// offsetOf is a layer's offset in pixels of the screen.
func (e *Editor) offsetOf(l *tiles.Layer) image.Point {
	return paint.Snap(image.Pt(l.OffsetX, l.OffsetY).Mul(e.board.Scale), tileSize).Div(dims.SpriteSize)
}

// RevealMap shows the level, the layer and the cell in which an edit was undone.
func (e *Editor) RevealMap(at work.MapPlace) {
	e.level, e.overview = at.Level, nil
	if at.Layer >= 0 {
		e.layerName = tiles.MapOf(e.space.Layers().Maps, at.Level).Layers[at.Layer].Name
		e.load()
		e.reveal(image.Pt(at.X, at.Y))
	}
}

// changeMap edits a copy of a level's own map, and keeps it if a cart can hold it.
func (e *Editor) changeMap(level string, edit func(*tiles.Map)) error {
	layers := e.space.Layers().Clone()
	if m := tiles.MapOf(layers.Maps, level); m != nil {
		edit(m)
	}
	return e.space.SetLayers(layers)
}

// askSize asks for a size in tiles, and passes on only one that a map can have.
func askSize(c *ui.Context, of string, now image.Point, accept func(size image.Point) error) {
	c.AskText("Width and height of "+of+", in tiles. A screen is 16x16.", fmt.Sprintf("%dx%d", now.X, now.Y), func(answer string) error {
		width, height, err := parsePair[int](answer)
		if err != nil {
			return errors.New("write two whole numbers, as in 64x16")
		}
		if err := tiles.CheckSize(width, height); err != nil {
			return err
		}
		return accept(image.Pt(width, height))
	})
}

func (e *Editor) newOwnLevel(c *ui.Context, objects *cart.Objects) {
	askSize(c, "the level", image.Pt(4*screenTiles, 2*screenTiles), func(size image.Point) error {
		e.askLevelName(c, defs.FreeName(objects, defs.Level, "level"), func(name string) error {
			layers := e.space.Layers().Clone()
			// A map that __layers__ already has for that name is the level's.
			if tiles.MapOf(layers.Maps, name) == nil && name != "" {
				layers.Maps = append(layers.Maps, &tiles.Map{Level: name, Width: size.X, Height: size.Y, Layers: []tiles.Layer{tiles.NewLayer("ground", size.X, size.Y)}})
			}
			e.board.Scroll = image.Point{}
			return e.changeLevel(layers, func(ch *defs.Change) { ch.Add(levelEntry(name), tomledit.Table{}) })
		})
		return nil
	})
}

// changeLevel changes the definitions and the layers together, or else neither.
func (e *Editor) changeLevel(layers *work.Layers, edit func(*defs.Change)) error {
	if err := tiles.Check(layers.Maps, layers.Animated); err != nil {
		return err
	}
	if err := defs.Edit(e.space, edit); err != nil {
		return err
	}
	return e.space.SetLayers(layers)
}

// resizeLevel changes the size of the map, and of the layers that have its size.
func (e *Editor) resizeLevel(c *ui.Context) {
	level, old := e.tilemap.Level, e.bounds().Size()
	askSize(c, level, old, func(size image.Point) error {
		return e.changeMap(level, func(m *tiles.Map) {
			m.Width, m.Height = size.X, size.Y
			for i := range m.Layers {
				if l := &m.Layers[i]; gridOf(l).Size == old {
					resize(c, l, size)
				}
			}
		})
	})
}

// resize keeps a layer's top left, and tells the user if that cuts off any tiles.
func resize(c *ui.Context, l *tiles.Layer, size image.Point) {
	old, kept := gridOf(l), image.Rectangle{Max: size}
	for i, cell := range old.Cells {
		if cell != 0 && !image.Pt(i%l.Width, i/l.Width).In(kept) {
			c.Say("Tiles were cut off; ctrl-z undoes")
			break
		}
	}
	l.Width, l.Height, l.Cells = size.X, size.Y, old.Part(kept).Cells
}
