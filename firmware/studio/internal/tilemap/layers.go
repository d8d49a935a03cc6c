package tilemap

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/properties"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/tiles"
)

const layerBarHeight = 9

var (
	seenIcon   = canvas.NewBitmap("..###..", ".#...#.", "#..#..#", ".#...#.", "..###..")
	unseenIcon = canvas.NewBitmap("", "#.....#", ".#####.", "#..#..#", "")
	soloIcon   = canvas.NewBitmap("#.#.#", "", "#####", "", "#.#.#")
)

// layerBar runs the row above a level's own map: a tab for each layer, from the back to the front, and the current one's controls.
func (e *Editor) layerBar(c *ui.Context, row image.Rectangle) {
	const button = 9
	row.Min.X++
	for i := range e.tilemap.Layers {
		l, r, digit := &e.tilemap.Layers[i], editors.CutLeft(&row, 6), strconv.Itoa(i+1)
		c.FillRounded(ui.Box(r.Min.X, r.Min.Y+1, 5, 7), ui.Choose(l == e.layer, ui.Lavender, ui.Navy))
		c.Label(digit, r.Min.X+1, r.Min.Y+2, ui.Choose(l == e.layer, ui.White, ui.Choose(l.Hidden, ui.Slate, ui.Silver)))
		if c.InvisibleButton(r, ui.Button{Name: "Layer " + properties.Shorten(c, l.Name), Key: digit}) {
			e.choose(l.Name)
		}
	}
	if c.ToolButton(editors.CutLeft(&row, 7), ui.Button{Icon: ui.AddIcon, Name: "Add a layer", Key: "shift-n"}) && e.canChange(c) {
		e.addLayer(c)
	}
	l := e.layer
	if l == nil {
		return
	}
	name := editors.CutLeft(&row, row.Dx()-3*button).Inset(1)
	if c.Button(name, ui.Button{Text: l.Name, Name: "This layer's settings", Key: "shift-l"}) {
		e.layerMenu(c)
	}
	eye := ui.Button{Icon: ui.Choose(l.Hidden, unseenIcon, seenIcon), Name: ui.Choose(l.Hidden, "Show", "Hide") + " it in the game", Key: "shift-h"}
	if c.ToolButton(editors.CutLeft(&row, button), eye) {
		e.setLayer(c, func(l *tiles.Layer) { l.Hidden = !l.Hidden })()
	}
	if c.ToolButton(editors.CutLeft(&row, button), ui.Button{Icon: soloIcon, Name: "Look at it alone", Key: "shift-o", On: e.solo}) {
		e.solo = !e.solo
	}
	if c.ToolButton(row, ui.Button{Icon: ui.PlayIcon, Name: "Animate the picked tile", Key: "i"}) && e.canChange(c) {
		e.animationMenu(c)
	}
}

// choose makes a layer the one to paint, and scrolls to it unless some of it shows.
func (e *Editor) choose(name string) {
	e.layerName = name
	e.load()
	if b := e.board; !b.Visible().Overlaps(b.Grid.Bounds()) {
		b.Scroll = b.Offset
	}
}

// canChange tells the user if the map comes from another tool's file.
func (e *Editor) canChange(c *ui.Context) bool {
	if e.imported != nil {
		c.Fail(e.imported)
	}
	return e.imported == nil
}

func (e *Editor) addLayer(c *ui.Context) {
	if len(e.tilemap.Layers) == tiles.MaxLayers {
		c.Fail(fmt.Errorf("a level has at most %d layers", tiles.MaxLayers))
		return
	}
	free := "layer"
	for n := 2; e.tilemap.Find(free) >= 0; n++ {
		free = "layer" + strconv.Itoa(n)
	}
	e.askLayerName(c, free, func(m *tiles.Map, name string) {
		m.Layers = slices.Insert(m.Layers, e.layerIndex()+1, tiles.NewLayer(name, m.Width, m.Height))
	})
}

func (e *Editor) askLayerName(c *ui.Context, suggestion string, edit func(m *tiles.Map, name string)) {
	c.AskText("Name of the layer", suggestion, func(name string) error {
		name = strings.TrimSpace(name)
		err := e.changeMap(e.tilemap.Level, func(m *tiles.Map) { edit(m, name) })
		if err == nil {
			e.layerName = name
		}
		return err
	})
}

func (e *Editor) changeLayer(edit func(*tiles.Layer)) error {
	if e.imported != nil {
		return e.imported
	}
	e.layerName = e.layer.Name
	return e.changeMap(e.tilemap.Level, func(m *tiles.Map) { edit(&m.Layers[e.layerIndex()]) })
}

// setLayer makes the action of a menu's item that changes the current layer.
func (e *Editor) setLayer(c *ui.Context, edit func(*tiles.Layer)) func() {
	return func() { report(c, e.changeLayer(edit)) }
}

func report(c *ui.Context, err error) {
	if err != nil {
		c.Fail(err)
	}
}

// parsePair reads two numbers with an x, a comma or spaces between them. One number stands for both.
func parsePair[T int | float64](text string) (x, y T, err error) {
	var numbers []T
	for _, word := range words(strings.ReplaceAll(strings.ToLower(text), "x", " ")) {
		f, err := strconv.ParseFloat(word, 64)
		if err != nil || float64(T(f)) != f {
			return 0, 0, fmt.Errorf("'%s' is not a number that can go here", word)
		}
		numbers = append(numbers, T(f))
	}
	if len(numbers) == 0 || len(numbers) > 2 {
		return 0, 0, errors.New("write one number for x and one for y")
	}
	return numbers[0], numbers[len(numbers)-1], nil
}

func words(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// pairItem is the item of the layer's menu that edits two numbers.
func pairItem[T int | float64](e *Editor, c *ui.Context, text, question string, x, y T, set func(l *tiles.Layer, x, y T)) ui.Choice {
	now := fmt.Sprintf("%v, %v", x, y)
	return ui.Choice{Text: text, Key: properties.Shorten(c, now), Do: func() {
		c.AskText(question, now, func(answer string) error {
			x, y, err := parsePair[T](answer)
			if err != nil {
				return err
			}
			return e.changeLayer(func(l *tiles.Layer) { set(l, x, y) })
		})
	}}
}

// optionItem is the item of the layer's menu that picks one of several options.
func (e *Editor) optionItem(c *ui.Context, text, question string, options []string, now int, set func(l *tiles.Layer, option int)) ui.Choice {
	choices := make([]ui.Choice, len(options))
	for i, option := range options {
		choices[i] = ui.Choice{Text: option, Key: ui.Choose(i == now, "now", ""), Do: e.setLayer(c, func(l *tiles.Layer) { set(l, i) })}
	}
	return ui.Choice{Text: text, Key: options[now], Do: func() { c.Ask(question, choices...) }}
}

func numbered(count int) (names []string) {
	for n := range count {
		names = append(names, strconv.Itoa(n))
	}
	return names
}

func (e *Editor) solidityItems(c *ui.Context) []ui.Choice {
	const oneWay = 3
	l := e.layer
	items := []ui.Choice{e.optionItem(c, "Solid", "Which of its tiles are solid", []string{"By flags", "All", "None", "All, from above"},
		ui.Choose(l.OneWay && l.Solid == tiles.SolidAll, oneWay, int(l.Solid)), func(l *tiles.Layer, option int) {
			l.Solid, l.OneWay = ui.Choose(option == oneWay, tiles.SolidAll, tiles.Solidity(option)), option == oneWay
			l.Plane = ui.Choose(l.Solid == tiles.SolidAll, l.Plane, 0)
		})}
	if l.Solid != tiles.SolidAll {
		return items
	}
	return append(items, e.optionItem(c, "Plane", "The plane that it is solid on", numbered(tiles.Planes), l.Plane, func(l *tiles.Layer, plane int) { l.Plane = plane }))
}

func (e *Editor) layerMenu(c *ui.Context) {
	l, level, index := e.layer, e.tilemap.Level, e.layerIndex()
	move := func(text string, to int) ui.Choice {
		return ui.Choice{Text: text, Do: func() {
			if to < 0 || to >= len(e.tilemap.Layers) {
				c.Say("It can go no further")
				return
			}
			e.layerName = l.Name
			report(c, e.changeMap(level, func(m *tiles.Map) { m.Layers[index], m.Layers[to] = m.Layers[to], m.Layers[index] }))
		}}
	}
	settings := slices.Concat(e.solidityItems(c), []ui.Choice{
		{Text: "In front of objects", Key: ui.Choose(l.Front, "yes", "no"), Do: e.setLayer(c, func(l *tiles.Layer) { l.Front = !l.Front })},
		pairItem(e, c, "Scroll", "How fast it moves in x and y: 1 is with the level, 0.5 is further off, and 0 stands still", l.ScrollX, l.ScrollY,
			func(l *tiles.Layer, x, y float64) { l.ScrollX, l.ScrollY = x, y }),
		e.optionItem(c, "Repeat", "It repeats without end", []string{"No", "Across", "Down", "Both"}, ui.Choose(l.RepeatX, 1, 0)+ui.Choose(l.RepeatY, 2, 0),
			func(l *tiles.Layer, option int) { l.RepeatX, l.RepeatY = option&1 != 0, option&2 != 0 }),
		pairItem(e, c, "Offset", "Where its top left is, in pixels", l.OffsetX, l.OffsetY, func(l *tiles.Layer, x, y int) { l.OffsetX, l.OffsetY = x, y }),
		{Text: "Size", Key: fmt.Sprintf("%dx%d", l.Width, l.Height), Do: func() {
			askSize(c, l.Name, gridOf(l).Size, func(size image.Point) error {
				return e.changeLayer(func(l *tiles.Layer) { resize(c, l, size) })
			})
		}},
		e.optionItem(c, "Clear colour", "The colour that it does not draw", append([]string{"None"}, numbered(16)...), l.Transparent-tiles.Opaque,
			func(l *tiles.Layer, option int) { l.Transparent = option + tiles.Opaque }),
	})
	if e.imported != nil {
		for i := range settings {
			settings[i].Do = func() { c.Fail(e.imported) }
		}
		c.Ask("Layer "+l.Name+", from "+e.source, settings...)
		return
	}
	c.Ask("Layer "+l.Name, append(settings,
		move("Move it back", index-1), move("Move it forward", index+1),
		ui.Choice{Text: "Rename it", Do: func() {
			e.askLayerName(c, l.Name, func(m *tiles.Map, name string) { m.Layers[index].Name = name })
		}},
		ui.Choice{Text: "Delete it", Do: func() {
			report(c, e.changeMap(level, func(m *tiles.Map) { m.Layers = slices.Delete(m.Layers, index, index+1) }))
		}},
	)...)
}
