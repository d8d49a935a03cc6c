package cart

import (
	"cmp"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/tomltree"
)

// maxEntries bounds each list of __objects__, and the number of names of each kind.
const maxEntries = 4096

var (
	definitionKeys = []string{
		"animation", "animations", "tags", "move", "draw", "collide",
		"move_script", "draw_script", "collide_script", "projectile_script",
		"sounds", "objects", "constants", "extra",
		"priority", "flags", "flip_x", "flip_y", "plane", "offscreen", "visible",
	}
	levelKeys     = []string{"map", "music", "background", "loop_x", "loop_y", "place"}
	placementKeys = []string{"object", "x", "y", "flip_x", "flip_y", "extra", "tags"}
)

type objectsParser struct {
	checker
	objects                 Objects
	animations, definitions names
}

// names numbers the things of one kind in written order.
type names struct {
	what  string
	list  []string
	index map[string]int
}

// ParseObjects reads and checks the text of an __objects__ section. After a
// fault that is not one of TOML syntax, it gives what it could read as well.
func ParseObjects(text source.Text) (Objects, error) {
	root, err := tomltree.Parse(text)
	if err != nil {
		return Objects{}, err
	}
	var p objectsParser
	p.table(root, []string{"animation", "object", "player", "level"})
	animations := p.declare(&p.animations, "animation", root.Get("animation"))
	definitions := p.declare(&p.definitions, "object", root.Get("object"), root.Get("player"))
	p.objects.Animations = each(animations, p.namedAnimation)
	for _, n := range definitions {
		p.objects.Definitions = append(p.objects.Definitions, p.definition(n, root.Get("player").Get(n.Key) == n))
	}
	p.objects.Levels = each(p.declare(&names{}, "level", root.Get("level")), p.level)
	slices.SortStableFunc(p.faults, func(a, b *source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	return p.objects, p.faults.Err()
}

// declare gives the tables within the groups in written order, and notes their names.
func (p *objectsParser) declare(known *names, what string, groups ...*node) (declared []*node) {
	var all []*node
	for _, group := range groups {
		if p.is(group, tomltree.Table, "a table with a name, as in ["+what+".name]") {
			all = append(all, group.Children...)
		}
	}
	slices.SortFunc(all, func(a, b *node) int { return a.KeyPlace.Offset - b.KeyPlace.Offset })
	*known = names{what: what, index: map[string]int{}}
	for _, n := range all {
		switch first, taken := known.index[n.Key]; {
		case n.Kind != tomltree.Table || n.Key == "":
			p.errorf(n.KeyPlace, "'%s' is outside any %s; start one with a line such as [%s.name]", n.Key, what, what)
		case taken:
			p.errorf(n.KeyPlace, "'%s' is already defined at %s", n.Key, declared[first].Line.At(0))
		case len(declared) == maxEntries:
			p.errorf(n.KeyPlace, "too many %ss: the limit is %d", what, maxEntries)
			return declared
		default:
			known.index[n.Key], known.list = len(declared), append(known.list, n.Key)
			declared = append(declared, n)
		}
	}
	return declared
}

// find gives the index of the thing that n names.
func (p *objectsParser) find(known *names, n *node) (index int, ok bool) {
	if !p.is(n, tomltree.String, "a name in quotes") {
		return 0, false
	}
	if index, ok = known.index[n.Text]; !ok {
		p.unknown(n.Place, known.what, n.Text, known.list)
	}
	return index, ok
}

func (p *objectsParser) definition(n *node, player bool) Definition {
	p.table(n, definitionKeys, animationKeys, frameKeys)
	d := Definition{
		Name: n.Key, Pos: n.KeyPlace.Pos(), Player: player,
		Tracks:           p.tracks(n),
		Tags:             p.tags(n.Get("tags")),
		Move:             Move(p.builtin(n.Get("move"), "movement function", moveNames, int(MoveAnimate))),
		Draw:             Draw(p.builtin(n.Get("draw"), "drawing function", drawNames, int(DrawNormal))),
		Collide:          Collide(p.builtin(n.Get("collide"), "collision function", collideNames, int(CollideNone))),
		MoveScript:       p.script(n.Get("move_script")),
		DrawScript:       p.script(n.Get("draw_script")),
		CollideScript:    p.script(n.Get("collide_script")),
		ProjectileScript: p.script(n.Get("projectile_script")),
		Sounds:           each(p.list(n.Get("sounds"), maxEntries), p.sound),
		Constants:        each(p.list(n.Get("constants"), maxEntries), p.values),
		Extra:            p.values(n.Get("extra")),
		Priority:         int(p.word(n.Get("priority"))),
		Flags:            p.word(n.Get("flags")),
		Plane:            p.number(n.Get("plane"), "plane", 0, 5, 0),
		Offscreen:        Offscreen(p.choice(n.Get("offscreen"), "offscreen rule", offscreenNames, 0)),
		Hidden:           !p.flag(n.Get("visible"), true),
		Keys:             map[string]source.Pos{},
	}
	for bit, key := range []string{"flip_x", "flip_y"} {
		if p.flag(n.Get(key), false) {
			d.Flags |= 1 << bit
		}
	}
	for _, name := range p.list(n.Get("objects"), maxEntries) {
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
	return each(p.list(n, maxEntries), p.name)
}

func (p *objectsParser) value(n *node) Value {
	switch n.Kind {
	case tomltree.String:
		return Value{Name: p.name(n), Pos: n.Pos()}
	case tomltree.Integer:
		return Value{Number: p.word(n), Pos: n.Pos()}
	}
	p.wrong(n, "a whole number or a name in quotes")
	return Value{Pos: n.Pos()}
}

func (p *objectsParser) values(n *node) []Value { return each(p.list(n, MaxExtra), p.value) }

func (p *objectsParser) sound(n *node) Value {
	if n.Kind == tomltree.Integer {
		return Value{Number: int32(p.number(n, "sound effect", 0, 63, 0)), Pos: n.Pos()}
	}
	return p.value(n)
}

func (p *objectsParser) level(n *node) Level {
	const maxTiles = 1 << 15
	p.table(n, levelKeys)
	area := p.tuple(n.Get("map"), "x", "y", "width", "height")
	level := Level{
		Name: n.Key, Pos: n.KeyPlace.Pos(),
		X:          p.number(area[0], "x", 0, maxTiles, 0),
		Y:          p.number(area[1], "y", 0, maxTiles, 0),
		Width:      p.number(area[2], "width", 1, maxTiles, 128),
		Height:     p.number(area[3], "height", 1, maxTiles, 32),
		Music:      p.number(n.Get("music"), "pattern", MusicStop, 63, MusicKeep),
		Background: p.number(n.Get("background"), "colour", 0, 15, 0),
		LoopX:      p.flag(n.Get("loop_x"), false),
		LoopY:      p.flag(n.Get("loop_y"), false),
	}
	for _, entry := range p.list(n.Get("place"), maxEntries) {
		if placement, ok := p.placement(entry); ok {
			level.Placements = append(level.Placements, placement)
		}
	}
	return level
}

func (p *objectsParser) placement(n *node) (Placement, bool) {
	if !p.table(n, placementKeys) {
		return Placement{}, false
	}
	if n.Get("object") == nil {
		p.errorf(n.Place, `a placement needs object = "name"`)
	}
	definition, ok := p.find(&p.definitions, n.Get("object"))
	return Placement{
		Pos: n.Pos(), Definition: definition,
		X: p.pixels(n.Get("x")), Y: p.pixels(n.Get("y")),
		FlipX: p.flag(n.Get("flip_x"), false), FlipY: p.flag(n.Get("flip_y"), false),
		Extra: p.values(n.Get("extra")), Tags: p.tags(n.Get("tags")),
	}, ok
}
