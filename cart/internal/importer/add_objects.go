package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tomltree"
)

// kind is a definition that objects can be placed as.
type kind struct {
	name string
	// sized is set if it has no picture or box, so that each placement brings its own size.
	sized bool
	// unknown is set if the cart does not define it.
	unknown bool
}

type kinds struct {
	exact, folded map[string]*kind
	own           []string
}

func newKinds(objects *tomltree.Node) *kinds {
	k := &kinds{exact: map[string]*kind{}, folded: map[string]*kind{}}
	shapeKeys := []string{cartkeys.Sprite, cartkeys.Frames, cartkeys.Size, cartkeys.Main, cartkeys.Attack, cartkeys.Hurt, cartkeys.Animation, cartkeys.Animations}
	for _, group := range []string{cartkeys.ObjectGroup, cartkeys.PlayerGroup} {
		for _, n := range cmp.Or(objects.Get(group), &tomltree.Node{}).Children {
			k.add(&kind{name: n.Key, sized: !slices.ContainsFunc(shapeKeys, func(key string) bool { return n.Get(key) != nil })})
			k.own = append(k.own, n.Key)
		}
	}
	return k
}

func (k *kinds) add(added *kind) {
	folded := strings.ToLower(added.name)
	k.exact[added.name], k.folded[folded] = added, cmp.Or(k.folded[folded], added)
}

func (k *kinds) find(name string) *kind {
	return cmp.Or(k.exact[name], k.folded[strings.ToLower(name)])
}

func (k *kinds) hint(name string) string { return spell.Hint(strings.ToLower(name), k.own) }

// kindOf finds an object's definition, or writes an unseen one.
func (a *adder) kindOf(o scene.Object) *kind {
	name := cmp.Or(o.Kind, o.Layer, "object")
	if o.Scenery {
		name = "scenery"
	} else if o.Kind == "" && a.kinds.find(o.Name) != nil {
		name = o.Name
	}
	found := a.kinds.find(name)
	if found == nil {
		found = &kind{name: name, sized: true, unknown: true}
		a.kinds.add(found)
		a.printf("[%s.%s]", cartkeys.ObjectGroup, tomltree.QuoteKey(found.name))
		a.printf("%s = false", cartkeys.Visible)
		a.printf("")
	}
	if found.unknown && !o.Scenery {
		a.unknown = appendNew(a.unknown, found.name)
	}
	return found
}

// level writes a table of __objects__, and gives the level's background colour.
func (a *adder) level(l scene.Level) (background int, err error) {
	if len(l.Objects) > cartkeys.MaxEntries {
		return 0, fmt.Errorf("too many objects: level %q has %d, and the limit is %d; split it, or draw some as tiles", l.Name, len(l.Objects), cartkeys.MaxEntries)
	}
	placements := make([]string, len(l.Objects))
	for i, o := range l.Objects {
		placements[i] = "  " + a.placement(o) + ","
	}
	keys, fields := splitKeys(l.Fields, isLevelKey)
	if keys[cartkeys.Background] == nil && l.Background.A >= halfOpaque {
		nearest, _ := a.Palette.Quantize(swatch(l.Background), dims.Colors)
		keys[cartkeys.Background] = int64(nearest.Pix[0])
	}
	if len(fields) > 0 {
		keys[cartkeys.Fields] = fields
	}
	a.printf("[%s.%s]", cartkeys.LevelGroup, tomltree.QuoteKey(l.Name))
	a.Lines = append(a.Lines, entries(keys)...)
	if len(placements) > 0 {
		a.Lines = slices.Concat(a.Lines, []string{cartkeys.Place + " = ["}, placements, []string{"]"})
	}
	a.printf("")
	colour, _ := keys[cartkeys.Background].(int64)
	return int(colour), nil
}

// isLevelKey goes by the value too, so that music = "theme.ogg" stays a field.
func isLevelKey(name string, value any) bool {
	switch v := value.(type) {
	case bool:
		return name == cartkeys.LoopX || name == cartkeys.LoopY
	case int64:
		return name == cartkeys.Music && v >= -1 && v < memmap.MusicPatterns || name == cartkeys.Background && v >= 0 && v < dims.Colors
	}
	return name == cartkeys.Sort && (value == "y" || value == "spawn")
}

func isPlacementKey(name string, value any) bool {
	_, isBool := value.(bool)
	return isBool && (name == cartkeys.Once || name == cartkeys.FlipX || name == cartkeys.FlipY)
}

// splitKeys parts the fields that are keys of __objects__, whatever their case, from the rest.
func splitKeys(all scene.Fields, isKey func(name string, value any) bool) (keys, fields scene.Fields) {
	keys, fields = scene.Fields{}, scene.Fields{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if key := strings.ToLower(name); isKey(key, all[name]) {
			keys[key] = all[name]
		} else {
			fields[name] = all[name]
		}
	}
	return keys, fields
}

func (a *adder) placement(o scene.Object) string {
	k := a.kindOf(o)
	keys, fields := splitKeys(o.Fields, isPlacementKey)
	for _, name := range cartkeys.ReservedFields {
		if value, ok := fields[name]; ok {
			delete(fields, name)
			fields[name+"_"], a.renamed = value, appendNew(a.renamed, name)
		}
	}
	var tags []any
	for _, tag := range o.Tags {
		tags = append(tags, tag)
	}
	// A name that another object has taken as its id still finds this one.
	if o.Name != "" && o.Name != o.ID {
		tags = append(tags, o.Name)
	}
	set := func(needed bool, key string, value any) {
		if needed {
			keys[key] = value
		}
	}
	set(o.ID != "", cartkeys.ID, o.ID)
	set(o.FlipX, cartkeys.FlipX, true)
	set(o.FlipY, cartkeys.FlipY, true)
	set(k.sized, cartkeys.Width, max(o.Bounds.Dx(), 1))
	set(k.sized, cartkeys.Height, max(o.Bounds.Dy(), 1))
	set(tags != nil, cartkeys.Tags, tags)
	set(len(fields) > 0, cartkeys.Fields, fields)
	first := fmt.Sprintf("%s = %s, %s = %d, %s = %d", cartkeys.Object, tomltree.Quote(k.name), cartkeys.X, o.Bounds.Min.X, cartkeys.Y, o.Bounds.Min.Y)
	return "{ " + strings.Join(append([]string{first}, entries(keys)...), ", ") + " }"
}

func entries(table scene.Fields) (list []string) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		list = append(list, tomltree.QuoteKey(name)+" = "+valueText(table[name]))
	}
	return list
}

func valueText(value any) string {
	switch v := value.(type) {
	case string:
		return tomltree.Quote(v)
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	case scene.Fields:
		return "{ " + strings.Join(entries(v), ", ") + " }"
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = valueText(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return fmt.Sprint(value)
}
