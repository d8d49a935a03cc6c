package compile

import (
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

const (
	// collideConstants is the length of the list that a built-in collision function reads.
	collideConstants = 3
	// tileHeader is the width, height and plane that come before a tiled object's tiles.
	tileHeader = 3
)

// linkDefinitions resolves and checks the names that __objects__ leaves to the script.
func (c *compiler) linkDefinitions() {
	objects := &c.cart.Objects
	toPlayer, toProjectile := vm.NewNearAnalysis(c.program, vm.NeedsPlayer), vm.NewNearAnalysis(c.program, vm.NeedsProjectile)
	for i := range objects.Definitions {
		d := &objects.Definitions[i]
		linked := vm.Definition{Name: d.Name, Binding: c.bind(d), Constants: c.constants(d)}
		linked.CollideNear, linked.ProjectileNear = c.actsOnlyNear(linked.Collide, toPlayer), c.actsOnlyNear(linked.Projectile, toProjectile)
		extra := c.numbers(d.Extra)
		c.checkCollideConstants(d, linked.Constants)
		c.checkSounds(d)
		linked.Aliases = c.checkExtraAliases(d, linked.Binding, extra)
		c.program.Definitions = append(c.program.Definitions, linked)
		// A definition without a list may leave its tiles to placements or to code.
		if len(extra) > 0 {
			c.checkTiles(d, extra, d.At("extra"))
		}
	}
	for _, level := range objects.Levels {
		for _, t := range level.Triggers {
			c.checkTrigger(t)
		}
		for _, p := range level.Placements {
			d, extra := &objects.Definitions[p.Definition], c.numbers(p.Extra)
			if d.Tiled() && len(extra) > 0 {
				c.checkTiles(d, append(extra, c.numbers(d.Extra[min(len(extra), len(d.Extra)):])...), p.Pos)
			}
		}
	}
	for _, name := range []string{vm.BackdropName, vm.HudName} {
		c.checkNoWait(c.program.FunctionID(name), name)
	}
}

// checkTrigger doubts a kind only if there is a similar one, since Lua may tag objects as it likes.
func (c *compiler) checkTrigger(t cart.Trigger) {
	c.slot(t.Script)
	if _, known := c.groups.index[t.Kind]; !known && t.Kind != "" && len(c.errs) < syntax.MaxErrors && spell.Hint(t.Kind, c.groups.names) != "" {
		c.warnf(c.word(t.Pos), "%s", c.groups.missing(t.Kind))
	}
}

// word makes a word at a position in __objects__, for a message to point at.
func (c *compiler) word(pos source.Pos) syntax.Word {
	if c.objectLines == nil {
		c.objectLines = map[source.Pos]string{}
		for _, line := range c.cart.ObjectsText() {
			c.objectLines[line.At(0)] = line.Text
		}
	}
	line := source.Line{File: pos.File, Number: pos.Line}
	line.Text = c.objectLines[line.At(0)]
	return syntax.Word{Line: &line, Col: pos.Col}
}

func (c *compiler) bind(d *cart.Definition) world.Binding {
	b := world.Binding{
		Move: c.slot(d.MoveScript), Draw: c.slot(d.DrawScript),
		Collide: c.slot(d.CollideScript), Projectile: c.slot(d.ProjectileScript),
	}
	c.checkNoWait(b.Draw, "the draw_script of '"+d.Name+"'")
	c.checkNoWait(b.Collide, "the collide_script of '"+d.Name+"'")
	c.checkNoWait(b.Projectile, "the projectile_script of '"+d.Name+"'")
	return b
}

func (c *compiler) actsOnlyNear(f world.Function, to *vm.NearAnalysis) bool {
	return f != world.NoFunction && c.errorCount == 0 && to.ActsOnlyNear(c.program.Functions[f])
}

func (c *compiler) slot(v cart.Value) world.Function {
	if v.Name == "" {
		return world.NoFunction
	}
	if s := c.names.byName["_"+strings.TrimPrefix(v.Name, "_")]; s.isFunction {
		if f := c.program.Functions[s.N]; f.Params > 0 {
			c.errorf(c.word(v.Pos), "function %s has parameters, but nothing is passed to it from here", f.Name)
		}
		return world.Function(s.N)
	}
	c.errorf(c.word(v.Pos), "%s", c.lists[vm.FunctionName].missing(v.Name))
	return world.NoFunction
}

func (c *compiler) numbers(values []cart.Value) []int32 {
	numbers := make([]int32, len(values))
	for i, v := range values {
		numbers[i] = c.number(v)
	}
	return numbers
}

func (c *compiler) number(v cart.Value) int32 {
	if v.Name == "" {
		return v.Number
	}
	s, err := c.names.resolve(v.Name, vm.AnyValue)
	switch {
	case err != nil:
		c.errorf(c.word(v.Pos), "%v", err)
	case s.Space == vm.Literal:
		c.program.Values[v.Name] = s.N
		return s.N
	case s.group != invalidGroup:
		c.errorf(c.word(v.Pos), "this must be a constant, but '%s' is %s", v.Name, s.Space.Noun())
	}
	return 0
}

func (c *compiler) constants(d *cart.Definition) (lists [][]int32) {
	for i, list := range d.Constants {
		if i == 0 && d.Collide == cart.CollideItem && len(list) > 0 {
			lists = append(lists, append([]int32{c.itemVariable(list[0])}, c.numbers(list[1:])...))
		} else {
			lists = append(lists, c.numbers(list))
		}
	}
	return lists
}

// itemVariable is the ID of the player variable that an _OCol_Item adds to.
func (c *compiler) itemVariable(v cart.Value) int32 {
	s := symbol{Operand: vm.ByID(vm.Chr, v.Number)}
	err := s.Check()
	if v.Name != "" {
		s, err = c.names.resolve(v.Name, vm.AnyValue)
	}
	switch {
	case err != nil:
		c.errorf(c.word(v.Pos), `%v; an item's first constant is a player variable, such as "Pa5"`, err)
	case s.group == invalidGroup:
	case s.Space.Kind() != vm.Chr || s.Via != nil:
		c.errorf(c.word(v.Pos), `an item's first constant must be a player variable, such as "Pa5", but '%s' is %s`, v.Name, s.Space.Noun())
	case s.ReadOnly() && s.Space != vm.UserConstant:
		c.errorf(c.word(v.Pos), "%s can only be read, so an item cannot add to it", s.Operand)
	default:
		c.program.Values[v.Name] = s.PlayerID()
		return s.PlayerID()
	}
	return 0
}

var collideConstantNames = map[cart.Collide]string{
	cart.CollideItem:         "variable, value, maximum",
	cart.CollidePlaneSwitchH: "plane going up, plane going down, path flag",
	cart.CollidePlaneSwitchV: "plane going left, plane going right, path flag",
}

func (c *compiler) checkCollideConstants(d *cart.Definition, constants [][]int32) {
	var first []int32
	if len(constants) > 0 {
		first = constants[0]
	}
	switch wanted := collideConstantNames[d.Collide]; {
	case wanted == "":
	case len(first) < collideConstants:
		at := d.At("collide")
		if len(constants) > 0 {
			at = d.At("constants")
		}
		c.errorf(c.word(at), "%s needs %d constants in the first list of '%s' (%s), but it has %d", d.Collide, collideConstants, d.Name, wanted, len(first))
	case d.Collide != cart.CollideItem:
		c.checkRange(d.Constants[0][0].Pos, "the plane", first[0], world.Planes-1)
		c.checkRange(d.Constants[0][1].Pos, "the plane", first[1], world.Planes-1)
		c.checkRange(d.Constants[0][2].Pos, "the path flag", first[2], 1)
	}
}

func (c *compiler) checkRange(at source.Pos, name string, n, last int32) {
	if r := (vm.Range{Max: last}); !r.Has(n) {
		c.errorf(c.word(at), "%s", vm.OutOfRange(name, n, r))
	}
}

func (c *compiler) checkSounds(d *cart.Definition) {
	for _, v := range d.Sounds {
		if _, isSample := c.samples.index[v.Name]; isSample || v.Name == "" {
			continue
		}
		if strings.HasPrefix(v.Name, "_") {
			c.checkRange(v.Pos, "the sound effect", c.number(v), audio.Effects-1)
		} else {
			c.errorf(c.word(v.Pos), "%s", c.samples.missing(v.Name))
		}
	}
}
