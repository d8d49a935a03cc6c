package ldtk

import (
	"cmp"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// nameEntities gives each entity of a level its id: its field "id" or "name" if no other has taken that, or else its iid.
func (r *reader) nameEntities(l *level) {
	taken := map[string]bool{"": true}
	for _, instance := range l.LayerInstances {
		for _, e := range instance.EntityInstances {
			id := e.name()
			if taken[id] {
				id = e.IID
			}
			taken[id], r.entityIDs[e.IID] = true, id
		}
	}
}

func (e entity) name() string {
	text := func(name string) string {
		for _, f := range e.FieldInstances {
			if value, ok := f.Value.(string); ok && strings.EqualFold(f.Identifier, name) {
				return value
			}
		}
		return ""
	}
	return cmp.Or(text("id"), text("name"))
}

func (r *reader) addEntities(made *scene.Level, l layer) {
	for _, e := range l.EntityInstances {
		corner := scene.Translate(e.Px[0]+l.OffsetX-float64(e.Pivot[0]*e.Width), e.Px[1]+l.OffsetY-float64(e.Pivot[1]*e.Height))
		o := scene.Object{
			Kind: e.Identifier, Name: e.name(), Bounds: corner.Bounds(0, 0, e.Width, e.Height),
			Tags: e.Tags, Fields: r.fields(e.FieldInstances, l),
		}
		// Projects from before 1.0 have no iids.
		if e.IID != "" {
			o.ID = r.entityIDs[e.IID]
		}
		made.Objects = append(made.Objects, o)
	}
}

// levelFields adds where the level lies in the world, and the levels that touch it.
func (r *reader) levelFields(l level) scene.Fields {
	fields := scene.Fields{"world_x": int64(l.WorldX), "world_y": int64(l.WorldY)}
	neighbours := []any{}
	for _, n := range l.Neighbours {
		neighbours = append(neighbours, scene.Fields{"level": r.levelNames[n.LevelIID], "side": n.Dir})
	}
	fields["neighbours"] = neighbours
	for name, value := range r.fields(l.FieldInstances, layer{GridSize: cmp.Or(r.DefaultGridSize, 1)}) {
		fields[name] = value
	}
	return fields
}

// fields turns a point into pixels, and a reference into the entity's id, with its level's name in a second field.
func (r *reader) fields(list []field, l layer) scene.Fields {
	fields := scene.Fields{}
	for _, f := range list {
		value := scene.FromJSON(f.Value)
		if value == nil {
			continue
		}
		switch strings.TrimSuffix(strings.TrimPrefix(f.Type, "Array<"), ">") {
		case "Point":
			value = mapTables(value, func(p scene.Fields) any {
				column, _ := p["cx"].(int64)
				row, _ := p["cy"].(int64)
				return scene.Fields{"x": column*int64(l.GridSize) + int64(l.OffsetX), "y": row*int64(l.GridSize) + int64(l.OffsetY)}
			})
		case "EntityRef":
			fields[f.Identifier+"_level"] = mapTables(value, lookUp(r.levelNames, "levelIid"))
			value = mapTables(value, lookUp(r.entityIDs, "entityIid"))
		}
		fields[f.Identifier] = value
	}
	return fields
}

func lookUp(names map[string]string, key string) func(scene.Fields) any {
	return func(reference scene.Fields) any {
		iid, _ := reference[key].(string)
		return cmp.Or(names[iid], iid)
	}
}

// mapTables converts a table, or each table of a list.
func mapTables(value any, convert func(scene.Fields) any) any {
	switch v := value.(type) {
	case scene.Fields:
		return convert(v)
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = mapTables(item, convert)
		}
		return list
	}
	return value
}
