package tilemap

import (
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/properties"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartkeys"
)

func (e *Editor) table(c *ui.Context, path tomledit.Path) properties.Table {
	return properties.Table{UI: c, Space: e.space, Path: path}
}

// placementMenu edits what a placement has beyond its position.
func (e *Editor) placementMenu(c *ui.Context, s placementRef) {
	objects, ok := e.editable(c)
	p, found := s.resolve(objects)
	if !ok || !found || !e.canChange(c) {
		return
	}
	e.selected = s
	d, t := &objects.Definitions[p.Definition], e.table(c, s.path())
	c.Ask(fmt.Sprintf("%s at %d, %d", d.Name, p.X, p.Y), slices.Concat(
		[]ui.Choice{t.ID(p.ID), t.Tags(p.Tags), t.Once(p.Once, d.Once)},
		t.Fields(e.table(c, defs.Of(d).Path())),
	)...)
}

// levelProperties is the item of the level menu that edits its drawing order and its fields.
func (e *Editor) levelProperties(c *ui.Context, level *cart.Level) ui.Choice {
	t := e.table(c, levelEntry(level.Name).Path())
	return ui.Choice{Text: "Its order and fields", Do: func() {
		sort := t.Switch("Sort objects by y", cartkeys.Sort, level.SortByY, "y", level.SortByY)
		c.Ask("Level "+level.Name, append([]ui.Choice{sort}, t.Fields()...)...)
	}}
}
