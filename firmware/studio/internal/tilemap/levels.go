package tilemap

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

var (
	levelIcon = canvas.NewBitmap("####.", "#####", "####.", "#....", "#....")
	tiledIcon = canvas.NewBitmap("...#...", "..###..", ".......", "#######", "#.#.#.#")
)

// area is a level's cells.
func area(l *cart.Level) image.Rectangle { return ui.Box(l.X, l.Y, l.Width, l.Height) }

func levelEntry(name string) defs.Entry { return defs.Entry{Kind: defs.Level, Name: name} }

// currentLevel is the level that was chosen, or else the first, or nil.
func (e *Editor) currentLevel(objects *cart.Objects) *cart.Level {
	var found *cart.Level
	for i := range objects.Levels {
		level := &objects.Levels[i]
		if level.Name == e.level || found == nil && (!e.sharedMap || e.mapOf(objects, level.Name) == nil) {
			found = level
		}
	}
	return found
}

// showSharedMap leaves a level that has its own map.
func (e *Editor) showSharedMap() {
	if e.own {
		e.level, e.sharedMap, e.board.Scroll = "", true, image.Point{}
	}
}

// shownLevels returns the levels of the same map that do not overlap the current one, followed by the current one.
func (e *Editor) shownLevels(objects *cart.Objects) (shown []*cart.Level) {
	current := e.currentLevel(objects)
	if current == nil {
		return nil
	}
	for i := 0; i < len(objects.Levels) && !e.own; i++ {
		if level := &objects.Levels[i]; !area(level).Overlaps(area(current)) && e.mapOf(objects, level.Name) == nil {
			shown = append(shown, level)
		}
	}
	return append(shown, current)
}

// change edits the definitions, and shows why if it cannot.
func (e *Editor) change(c *ui.Context, edit func(*defs.Change)) bool {
	err := defs.Edit(e.space, edit)
	report(c, err)
	return err == nil
}

// editable gives the definitions, or shows why they cannot be edited.
func (e *Editor) editable(c *ui.Context) (*cart.Objects, bool) {
	objects, err := defs.Read(e.space)
	report(c, err)
	return objects, err == nil
}

func (e *Editor) levelButton(c *ui.Context) {
	if paint.BarButton(c, ui.Button{Icon: levelIcon, Name: "Levels", Key: "ctrl-l"}) {
		e.levelMenu(c)
	}
}

func (e *Editor) levelMenu(c *ui.Context) {
	objects, ok := e.editable(c)
	if !ok {
		return
	}
	var choices []ui.Choice
	for i := range objects.Levels {
		level := &objects.Levels[i]
		choices = append(choices, ui.Choice{Text: "Go to " + level.Name, Do: func() {
			e.level, e.board.Scroll, e.overview = level.Name, area(level).Min.Mul(e.board.Scale), nil
		}})
	}
	selection := e.board.Selection
	if e.own {
		selection, choices = image.Rectangle{}, append(choices, ui.Choice{Text: "Go to the shared map", Do: e.showSharedMap})
	}
	bounds := []int{selection.Min.X, selection.Min.Y, selection.Dx(), selection.Dy()}
	choices = append(choices, ui.Choice{Text: ui.Choose(selection.Empty(), "New level on the shared map", "New level from selection"), Do: func() {
		table := ui.Choose(selection.Empty(), tomledit.Table{}, tomledit.Table{{Key: "map", Value: bounds}})
		e.askLevelName(c, defs.FreeName(objects, defs.Level, "level"), func(name string) error {
			return defs.Edit(e.space, func(ch *defs.Change) { ch.Add(levelEntry(name), table) })
		})
	}})
	choices = append(choices, ui.Choice{Text: "New level with its own map", Do: func() { e.newOwnLevel(c, objects) }})
	current := e.currentLevel(objects)
	if current == nil {
		c.Ask("A level is a map or a part of one, with the objects that start in it.", choices...)
		return
	}
	if e.imported != nil {
		c.Ask("Level "+current.Name+" comes from "+e.source+". Open that file to change it.", choices...)
		return
	}
	entry := levelEntry(current.Name)
	if e.own {
		choices = append(choices, ui.Choice{Text: "Resize it", Key: fmt.Sprintf("%dx%d", current.Width, current.Height), Do: func() { e.resizeLevel(c) }})
	}
	if !selection.Empty() {
		choices = append(choices, ui.Choice{Text: "Fit it to the selection", Do: func() {
			e.change(c, func(ch *defs.Change) { ch.Set(entry.Path("map"), bounds) })
		}})
	}
	c.Ask("Level "+current.Name, append(choices,
		e.levelProperties(c, current),
		ui.Choice{Text: "Rename it", Do: func() {
			e.askLevelName(c, entry.Name, func(name string) error {
				layers := e.space.Layers().Clone()
				if m := tiles.MapOf(layers.Maps, entry.Name); m != nil {
					m.Level = name
				}
				return e.changeLevel(layers, func(ch *defs.Change) { ch.Rename(entry, name) })
			})
		}},
		ui.Choice{Text: "Delete it", Do: func() {
			layers := e.space.Layers().Clone()
			layers.Maps = slices.DeleteFunc(layers.Maps, func(m *tiles.Map) bool { return m.Level == entry.Name })
			report(c, e.changeLevel(layers, func(ch *defs.Change) { ch.Remove(entry) }))
		}},
	)...)
}

func (e *Editor) askLevelName(c *ui.Context, suggestion string, edit func(name string) error) {
	c.AskText("Name of the level", suggestion, func(name string) error {
		name = strings.TrimSpace(name)
		err := edit(name)
		if err == nil {
			e.level, e.overview = name, nil
		}
		return err
	})
}

// tiledButton turns the selection into a tiled object's data.
func (e *Editor) tiledButton(c *ui.Context) {
	if !paint.BarButton(c, ui.Button{Icon: tiledIcon, Name: "Make a tiled object", Key: "ctrl-t"}) {
		return
	}
	selection := e.board.Selection
	if selection.Empty() {
		c.Say("Select its tiles first (s)")
		return
	}
	objects, ok := e.editable(c)
	if !ok || !e.canChange(c) {
		return
	}
	part := e.board.Grid.Part(selection)
	plane := e.planeFor(part)
	create := func(replaceTiles bool) func() {
		return func() {
			c.AskText("Name of the object", defs.FreeName(objects, defs.Object, "platform"), func(name string) error {
				return e.newTiled(strings.TrimSpace(name), selection, plane, replaceTiles)
			})
		}
	}
	choices := []ui.Choice{{Text: "Lift them off the map", Do: create(true)}, {Text: "Copy them to a new object", Do: create(false)}}
	for i := range objects.Definitions {
		if d := &objects.Definitions[i]; d.Tiled() {
			choices = append(choices, ui.Choice{Text: "Give them to " + d.Name, Do: func() {
				e.change(c, func(ch *defs.Change) { ch.SetTiles(defs.Of(d), part, plane) })
			}})
		}
	}
	c.Ask(fmt.Sprintf("Make these %dx%d tiles an object, solid on plane %d", part.Size.X, part.Size.Y, plane), choices...)
}

// newTiled defines a tiled object from some cells. With replaceTiles, it clears the cells and places the object there.
func (e *Editor) newTiled(name string, cells image.Rectangle, plane int, replaceTiles bool) error {
	grid, entry := e.board.Grid, defs.Entry{Kind: defs.Object, Name: name}
	err := defs.Edit(e.space, func(ch *defs.Change) {
		ch.Add(entry, tomledit.Table{{Key: "draw", Value: cart.DrawTiled.String()}, {Key: "collide", Value: cart.CollideTiled.String()}})
		ch.SetTiles(entry, grid.Part(cells), plane)
		if replaceTiles {
			e.add(ch, name, cells.Min.Mul(dims.SpriteSize).Add(image.Pt(e.layer.OffsetX, e.layer.OffsetY)))
		}
	})
	if err != nil {
		return err
	}
	if replaceTiles {
		e.willPaint()
		grid.Clear(cells)
		e.store()
	}
	e.definition, e.board.Tool, e.board.Selection = name, paint.None, image.Rectangle{}
	return nil
}
