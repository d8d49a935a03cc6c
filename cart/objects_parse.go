package cart

import (
	"cmp"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tomltree"
)

type objectsParser struct {
	tomlReader
	objects                 Objects
	animations, definitions nameIndex
}

// nameIndex numbers the things of one kind in written order.
type nameIndex struct {
	what  string
	list  []string
	index map[string]int
}

// ParseObjects reads and checks the text of an __objects__ section. After an
// error other than one of TOML syntax, it gives what it could read as well.
func ParseObjects(text source.Text) (Objects, error) {
	root, err := tomltree.Parse(text)
	if err != nil {
		return Objects{Unreadable: true}, err
	}
	var p objectsParser
	p.table(root, cartkeys.InObjects)
	animations := p.declare(&p.animations, "animation", root.Get(cartkeys.AnimationGroup))
	definitions := p.declare(&p.definitions, "object", root.Get(cartkeys.ObjectGroup), root.Get(cartkeys.PlayerGroup))
	p.objects.Animations = readEach(animations, p.namedAnimation)
	for _, n := range definitions {
		p.objects.Definitions = append(p.objects.Definitions, p.definition(n, root.Get(cartkeys.PlayerGroup).Get(n.Key) == n))
	}
	p.objects.Levels = readEach(p.declare(&nameIndex{}, "level", root.Get(cartkeys.LevelGroup)), p.level)
	slices.SortStableFunc(p.errs, func(a, b *source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	return p.objects, p.errs.Err()
}

// declare gives the tables within the groups in written order, and indexes their names in known.
func (p *objectsParser) declare(known *nameIndex, what string, groups ...*node) (declared []*node) {
	var all []*node
	for _, group := range groups {
		if p.hasKind(group, tomltree.Table, "a table with a name, as in ["+what+".name]") {
			all = append(all, group.Children...)
		}
	}
	slices.SortFunc(all, func(a, b *node) int { return a.KeyPlace.Offset - b.KeyPlace.Offset })
	*known = nameIndex{what: what, index: map[string]int{}}
	for _, n := range all {
		first, taken := known.index[n.Key]
		switch {
		case n.Kind != tomltree.Table || n.Key == "":
			p.errorf(n.KeyPlace, "'%s' is outside any %s; start one with a line such as [%s.name]", n.Key, what, what)
		case taken:
			p.errorf(n.KeyPlace, "'%s' is already defined at %s", n.Key, declared[first].Line.At(0))
		case len(declared) == cartkeys.MaxEntries:
			p.errorf(n.KeyPlace, "too many %ss: the limit is %d", what, cartkeys.MaxEntries)
			return declared
		default:
			known.index[n.Key], known.list = len(declared), append(known.list, n.Key)
			declared = append(declared, n)
		}
	}
	return declared
}

// find gives the index of the thing that n names.
func (p *objectsParser) find(known *nameIndex, n *node) (index int, ok bool) {
	if !p.hasKind(n, tomltree.String, "a name in quotes") {
		return 0, false
	}
	if index, ok = known.index[n.Text]; !ok {
		p.unknown(n.Place, known.what, n.Text, known.list)
	}
	return index, ok
}

func (p *objectsParser) definition(n *node, player bool) Definition {
	p.table(n, cartkeys.InDefinition)
	d := Definition{
		Name: n.Key, Pos: n.KeyPlace.Pos(), Player: player,
		Tracks:           p.tracks(n),
		Tags:             p.tags(n.Get(cartkeys.Tags)),
		Move:             Move(p.builtin(n.Get(cartkeys.Move), "movement function", cartkeys.MoveFunctions, int(MoveAnimate))),
		Draw:             Draw(p.builtin(n.Get(cartkeys.Draw), "drawing function", cartkeys.DrawFunctions, int(DrawNormal))),
		Collide:          Collide(p.builtin(n.Get(cartkeys.Collide), "collision function", cartkeys.CollideFunctions, int(CollideNone))),
		MoveScript:       p.script(n.Get(cartkeys.MoveScript)),
		DrawScript:       p.script(n.Get(cartkeys.DrawScript)),
		CollideScript:    p.script(n.Get(cartkeys.CollideScript)),
		ProjectileScript: p.script(n.Get(cartkeys.ProjectileScript)),
		Sounds:           readEach(p.list(n.Get(cartkeys.Sounds), cartkeys.MaxEntries), p.sound),
		Constants:        readEach(p.list(n.Get(cartkeys.Constants), cartkeys.MaxEntries), p.values),
		Extra:            p.values(n.Get(cartkeys.Extra)),
		Priority:         int(p.bits32(n.Get(cartkeys.Priority))),
		Flags:            p.bits32(n.Get(cartkeys.Flags)),
		Plane:            p.number(n.Get(cartkeys.Plane), "plane", 0, 5, 0),
		Offscreen:        Offscreen(p.choice(n.Get(cartkeys.Offscreen), "offscreen rule", offscreenNames, 0)),
		Hidden:           !p.boolean(n.Get(cartkeys.Visible), true),
		Once:             p.boolean(n.Get(cartkeys.Once), false),
		Keep:             p.boolean(n.Get(cartkeys.Keep), false),
		Keys:             map[string]source.Pos{},
	}
	p.pathKeys(n, &d)
	d.Fields = p.objectFields(n.Get(cartkeys.Fields), d.Paths)
	for bit, key := range []string{cartkeys.FlipX, cartkeys.FlipY} {
		if p.boolean(n.Get(key), false) {
			d.Flags |= 1 << bit
		}
	}
	for _, name := range p.list(n.Get(cartkeys.Objects), cartkeys.MaxEntries) {
		if index, ok := p.find(&p.definitions, name); ok {
			d.Objects = append(d.Objects, index)
		}
	}
	for _, entry := range n.Children {
		d.Keys[entry.Key] = entry.KeyPlace.Pos()
	}
	return d
}

func (p *objectsParser) builtin(n *node, what string, names []string, fallback int) int {
	if n != nil && n.Kind == tomltree.Integer {
		return p.number(n, what, 0, len(names)-1, fallback)
	}
	return p.choice(n, "built-in "+what, names, fallback)
}

func (p *objectsParser) script(n *node) Value {
	if n == nil {
		return Value{}
	}
	return Value{Name: p.name(n), Pos: n.Pos()}
}

func (p *objectsParser) tags(n *node) []string {
	if n != nil && n.Kind == tomltree.String {
		return []string{p.name(n)}
	}
	return readEach(p.list(n, cartkeys.MaxEntries), p.name)
}

func (p *objectsParser) value(n *node) Value {
	switch n.Kind {
	case tomltree.String:
		return Value{Name: p.name(n), Pos: n.Pos()}
	case tomltree.Integer:
		return Value{Number: p.bits32(n), Pos: n.Pos()}
	}
	p.mismatch(n, "a whole number or a name in quotes")
	return Value{Pos: n.Pos()}
}

func (p *objectsParser) values(n *node) []Value { return readEach(p.list(n, MaxExtra), p.value) }

func (p *objectsParser) sound(n *node) Value {
	if n.Kind == tomltree.Integer {
		return Value{Number: int32(p.number(n, "sound effect", 0, memmap.SfxCount-1, 0)), Pos: n.Pos()}
	}
	return p.value(n)
}

func (p *objectsParser) level(n *node) Level {
	const maxTiles = 1 << 15
	p.table(n, cartkeys.InLevel)
	area := p.tuple(n.Get(cartkeys.Map), "x", "y", "width", "height")
	level := Level{
		Name: n.Key, Pos: n.KeyPlace.Pos(),
		X:          p.number(area[0], "x", 0, maxTiles, 0),
		Y:          p.number(area[1], "y", 0, maxTiles, 0),
		Width:      p.number(area[2], "width", 1, maxTiles, dims.MapWidth),
		Height:     p.number(area[3], "height", 1, maxTiles, dims.MapOwnHeight),
		Music:      p.number(n.Get(cartkeys.Music), "pattern", MusicStop, memmap.MusicPatterns-1, MusicKeep),
		Background: p.number(n.Get(cartkeys.Background), "colour", 0, dims.Colors-1, 0),
		Triggers:   p.triggers(n.Get(cartkeys.Triggers)),
		LoopX:      p.boolean(n.Get(cartkeys.LoopX), false),
		LoopY:      p.boolean(n.Get(cartkeys.LoopY), false),
		SortByY:    p.choice(n.Get(cartkeys.Sort), "drawing order", []string{"spawn", "y"}, 0) == 1,
		Fields:     p.fields(n.Get(cartkeys.Fields)),
	}
	ids := map[string]*node{}
	for _, entry := range p.list(n.Get(cartkeys.Place), cartkeys.MaxEntries) {
		if placement, ok := p.placement(entry, ids); ok {
			level.Placements = append(level.Placements, placement)
		}
	}
	return level
}

func (p *objectsParser) placement(n *node, ids map[string]*node) (Placement, bool) {
	if !p.table(n, cartkeys.InPlacement) {
		return Placement{}, false
	}
	if n.Get(cartkeys.Object) == nil {
		p.errorf(n.Place, `a placement needs object = "name"`)
	}
	definition, ok := p.find(&p.definitions, n.Get(cartkeys.Object))
	return Placement{
		Pos: n.Pos(), Definition: definition,
		X: p.pixels(n.Get(cartkeys.X)), Y: p.pixels(n.Get(cartkeys.Y)),
		Width: p.number(n.Get(cartkeys.Width), "width", 1, maxPixels, 0), Height: p.number(n.Get(cartkeys.Height), "height", 1, maxPixels, 0),
		FlipX: p.boolean(n.Get(cartkeys.FlipX), false), FlipY: p.boolean(n.Get(cartkeys.FlipY), false),
		Extra: p.values(n.Get(cartkeys.Extra)), Tags: p.tags(n.Get(cartkeys.Tags)),
		ID: p.placementID(n.Get(cartkeys.ID), ids), Fields: p.objectFields(n.Get(cartkeys.Fields), ok && p.objects.Definitions[definition].Paths),
		Once: p.boolean(n.Get(cartkeys.Once), ok && p.objects.Definitions[definition].Once),
	}, ok
}
