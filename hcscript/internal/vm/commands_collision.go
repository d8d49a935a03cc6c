package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// maxShove bounds one _ShovePlayer, in pixels on each axis.
const maxShove = 4096

// mover is a player or a projectile, since the two have the same Ifs.
type mover struct {
	name  string
	needs Needs
	// collideID and offsetID are the numbers of its two Collide Ifs.
	collideID, offsetID int32
}

var (
	playerMover     = mover{"Player", NeedsObject | NeedsPlayer, 347, 816}
	projectileMover = mover{"Projectile", NeedsObject | NeedsProjectile, 348, 817}
)

func (v mover) of(f *frame) *object {
	if v.needs&NeedsPlayer != 0 {
		return f.player
	}
	return f.projectile
}

func (v mover) noun() string { return strings.ToLower(v.name) }

// mayOverlap is a quick test of bounding boxes, which rules out most pairs of objects.
func (m *VM) mayOverlap(a, b *object) bool {
	return m.world.LoopX || m.world.LoopY || a.Reach().Overlaps(b.Reach())
}

func never(*Args) Answer { return No }

// unlessWanted is the answer, for a far mover, of a test whose second parameter
// says whether to test for contact or for the lack of it.
func unlessWanted(a *Args) Answer {
	if a[1] != 0 {
		return No
	}
	return Yes
}

func collisionCommands() []*Command {
	return slices.Concat(
		collideIfs(playerMover), []*Command{insideIf()}, touchIfs(playerMover),
		collideIfs(projectileMover), touchIfs(projectileMover),
		[]*Command{axisIf(playerMover), axisIf(projectileMover)}, platformCommands(),
	)
}

func collideIfs(v mover) []*Command {
	collide := func(name string, id int32, withOffsets bool, help string) *Command {
		name = fmt.Sprintf(name, v.name)
		return &Command{
			Name: name, ID: id, Origin: HCGE, Needs: v.needs, Apart: never,
			Params:  []Param{choice(v.name+"Box", boxGroup, int32(world.Hurt)), choice("ObjectBox", boxGroup, int32(world.Hurt))},
			Help:    fmt.Sprintf(help, v.noun()),
			Example: logIf(name+" :_Box_Attack :_Box_Hurt", "hit"),
			Test: func(m *VM, a *Args) bool {
				mover := v.of(m.top)
				return m.mayOverlap(mover, m.top.object) && m.boxesOverlap(mover, a, withOffsets)
			},
		}
	}
	return []*Command{
		collide("_If(Object_Collide_%s)", v.collideID, false, "Does a box of the current %s share a pixel with a box of the current object? "+
			"Main is the primary animation's; Attack and Hurt come from every animation. Animation offsets do not count."),
		collide("_If(Object_Offset_Collide_%s)", v.offsetID, true, "Does a box of the current %s share a pixel with a box of the current object, "+
			"once each is moved by its animation's offset?"),
	}
}

func insideIf() *Command {
	const name = "_If(PlayerBound_Inside_Object)"
	return &Command{
		Name: name, Origin: HCGE, Needs: playerMover.needs, Apart: unlessWanted,
		Params: []Param{choice("Side", sideGroup, sidePosition), flag("In")},
		Help: "Has that side of the player's Main box a pixel in the object's Main box (_In), or none (_Out)? " +
			"_Side_Pos tests the one point at the player's position.",
		Example: logIf(name+" :_Side_Bottom :_In", "feet in"),
		Test: func(m *VM, a *Args) bool {
			if a[0] == sidePosition {
				return world.PositionInside(m.top.player, m.top.object) == (a[1] != 0)
			}
			return world.SideInside(m.top.player, geom.Side(a[0]), m.top.object) == (a[1] != 0)
		},
	}
}

func touchIfs(v mover) []*Command {
	touch := func(name string, test func(*object, geom.Side, *object) bool, help string) *Command {
		name = fmt.Sprintf(name, v.name)
		return &Command{
			Name: name, Origin: HCGE, Needs: v.needs, Apart: unlessWanted,
			Params:  []Param{choice("Side", sideGroup, int32(geom.Top)), flag("Condition")},
			Help:    fmt.Sprintf(help, v.noun()),
			Example: logIf(name+" :_Side_Bottom :_True", "landed"),
			Test: func(m *VM, a *Args) bool {
				return test(v.of(m.top), geom.Side(a[0]), m.top.object) == (a[1] != 0)
			},
		}
	}
	return []*Command{
		touch("_If(%s_Touch_Object)", world.SideTouches,
			"Does that side of the %s's Main box lie on the facing side of the object's, so that they share just that row or column?"),
		touch("_If(%s_Impact_Object)", world.Impacts,
			"Does that side of the %s's Main box touch the object's, with its velocity pointing that way? _False is true when either part fails."),
	}
}

func axisIf(v mover) *Command {
	name := fmt.Sprintf("_If(%s_CollisionAxis)", v.name)
	return &Command{
		Name: name, Origin: HCGE, Needs: v.needs &^ NeedsObject, Apart: func(*Args) Answer { return Either },
		Params:  []Param{choice("Axis", axisGroup, int32(world.YAxis)), flag("Condition")},
		Help:    fmt.Sprintf("Was the %s's last one-pixel step along that axis?", v.noun()),
		Example: logIf(name+" :_XAxis :_False", "not sideways"),
		Test:    func(m *VM, a *Args) bool { return (v.of(m.top).Axis == world.Axis(a[0])) == (a[1] != 0) },
	}
}

func platformCommands() []*Command {
	return []*Command{{
		Name: "_If(Player_Stomp_Object)", Needs: playerMover.needs, Apart: never,
		Help: "Do the Main boxes overlap, with the player's wholly above the object's last frame? " +
			"Unlike Impact, this also catches an enemy that rises into the player.",
		Example: "#_If(Player_Stomp_Object)\n  ~Eval _Player_Y_Vel = -512\n  #_Log :\"bounce\" ; prints bounce\n#_EndIf",
		Test:    func(m *VM, _ *Args) bool { return world.Stomps(m.top.player, m.top.object) },
	}, {
		Name: "_If(Player_Riding_Object)", Needs: playerMover.needs, Apart: never,
		Help:    "Does the player stand on the object? Tiled and solid objects stop a player just short of touching, so Touch cannot tell.",
		Example: "#_If(Player_Riding_Object)\n  #_Log :\"aboard\"\n#_Else\n  #_Log :\"on foot\" ; prints on foot\n#_EndIf",
		Test: func(m *VM, _ *Args) (riding bool) {
			m.world.Metered(func() { riding = world.Riding(m.top.player, m.top.object) })
			return riding
		},
	}, {
		Name: "_ShovePlayer", Origin: Adapted, Needs: NeedsPlayer,
		Params: []Param{bounded("DX", -maxShove, maxShove), bounded("DY", -maxShove, maxShove)},
		Help: "Moves the player pixel by pixel until something solid stops it, without changing its velocity or running collision functions. " +
			"A platform that moves calls it for its rider.",
		Example: "#_ShovePlayer :3 :0\n#_Log :_Player_X_Pos ; prints 43",
		Do:      func(m *VM, a *Args) { m.fail(world.Shove(m.top.player, m.top.object, int(a[0]), int(a[1]))) },
	}, {
		Name: "_Block_Player", Origin: Adapted, Needs: playerMover.needs,
		Help: "In a collision function, makes the object solid: a step that has gone past touching is undone, and that axis's velocity ends. " +
			`For an object that is always solid, give it tags = ["solid"] instead.`,
		Example: "#_Block_Player\n#_Log :_Player_Y_Pos ; prints 33",
		Do:      func(m *VM, _ *Args) { m.fail(world.Block(m.top.player, m.top.object)) },
	}}
}

// boxesOverlap is a function of its own so that the many tests that mayOverlap settles do not pay for its closure.
func (m *VM) boxesOverlap(mover *world.Object, a *Args, withOffsets bool) (overlap bool) {
	m.world.Metered(func() {
		overlap = world.BoxesOverlap(mover, world.BoxType(a[0]), m.top.object, world.BoxType(a[1]), withOffsets)
	})
	return overlap
}
