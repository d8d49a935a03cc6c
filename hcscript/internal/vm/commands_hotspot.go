package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

var (
	slotParam = bounded("Slot", 0, cart.MaxTracks-1).or(0)
	edgeParam = choice("Side", sideGroup, sidePosition-1)
)

func hotspotCommands() []*Command { return slices.Concat(pointFunctions(), pointCommands()) }

func pointFunctions() []*Command {
	pointer, box := value("Pointer").or(0), choice("Box", boxGroup, int32(world.Hurt))
	const whose = " It is the current object's unless a pointer is given."
	return []*Command{{
		Name: "edge", Params: []Param{edgeParam, pointer, box.or(0), value("Number").or(0)},
		Help:    "The row or column of the world on which a side of the Main box lies, or of an Attack or Hurt box, counted from 0." + whose,
		Example: exampleOf("edge(_Side_Right)", 47),
		Make: func(m *VM, a *Args) int32 {
			return coordinateOf(m.edge(m.objectOrCurrent(a[1]), geom.Side(a[0]), world.BoxType(a[2]), a[3]), geom.Side(a[0]))
		},
	}, {
		Name: "box_count", Params: []Param{box, pointer},
		Help:    "How many boxes of a type the frames that are showing have." + whose,
		Example: exampleOf("box_count(_Box_Attack, _Player_Pointer)", 1),
		Make:    func(m *VM, a *Args) int32 { return int32(len(m.boxesOf(m.objectOrCurrent(a[1]), world.BoxType(a[0])))) },
	}, {
		Name: "hotspot_x", Params: []Param{value("Hotspot"), pointer, slotParam},
		Help:    "The column of the world in which a hotspot, counted from 0, is drawn: mirrored, turned and scaled with the picture." + whose,
		Example: exampleOf("hotspot_x(0)", 46),
		Make:    func(m *VM, a *Args) int32 { return int32(m.hotspot(m.objectOrCurrent(a[1]), a[0], a[2]).X) },
	}, {
		Name: "hotspot_y", Params: []Param{value("Hotspot"), pointer, slotParam},
		Help:    "As hotspot_x, for the row.",
		Example: exampleOf("hotspot_y(0)", 42),
		Make:    func(m *VM, a *Args) int32 { return int32(m.hotspot(m.objectOrCurrent(a[1]), a[0], a[2]).Y) },
	}, {
		Name: "hotspot_count", Params: []Param{pointer, slotParam},
		Help:    "How many hotspots the frame that is showing has." + whose,
		Example: exampleOf("hotspot_count()", 1),
		Make: func(m *VM, a *Args) int32 {
			if o := m.objectOrCurrent(a[0]); o != nil {
				return int32(o.HotspotCount(int(a[1])))
			}
			return 0
		},
	}}
}

// pointSource is where one of HCGE's commands finds a point.
type pointSource struct {
	operandKind
	space   Space
	wrapped bool
	// top is where the example's object or player is.
	top int
}

func (s pointSource) owner(m *VM) *object { return m.owner(&Operand{Space: s.space}) }

func (s pointSource) place(m *VM, p geom.Point) geom.Point {
	if s.wrapped {
		return m.world.Wrap(p)
	}
	return p
}

func pointCommands() (list []*Command) {
	for _, wrapped := range []bool{false, true} {
		for _, to := range variableKinds {
			list = append(list, pointCommandsFor(to, pointSource{objKind, Extra, wrapped, 40})...)
			list = append(list, pointCommandsFor(to, pointSource{chrKind, UserVariable, wrapped, 33})...)
		}
	}
	slices.SortStableFunc(list, func(a, b *Command) int { return strings.Compare(a.Family, b.Family) })
	return list
}

func pointCommandsFor(to operandKind, from pointSource) []*Command {
	const forms = " The name has the destination's kind, then Obj for the object or Chr for the player, through reference 0. " +
		"The _Wrapped forms bring the result within the bounds of a level that loops. The parameters are ours."
	name := func(what string) string {
		if from.wrapped {
			what += "_Wrapped"
		}
		return fmt.Sprintf("_%s=%s_%s", to.name, from.name, what)
	}
	example := func(what, first string, want int) string {
		return fmt.Sprintf("#%s :%s :%s\n#_Log :%[3]s ; prints %d", name(what), first, to.first, want)
	}
	hotspot := func(m *VM, n, slot int32) geom.Point { return from.place(m, m.hotspot(from.owner(m), n, slot)) }
	one := []Param{value("Hotspot"), to.written("Destination"), slotParam}
	y := to.written("Y")
	y.Indirect = true
	return []*Command{{
		Name: name("Hotspot"), Origin: Adapted, Family: "Reading a hotspot",
		Params:  []Param{value("Hotspot"), to.written("X"), y, slotParam},
		Help:    "Reads where in the world a hotspot is drawn." + forms,
		Example: fmt.Sprintf("#%s :0 :%s :%s\n#_Log :\"{%[2]s}, {%[3]s}\" ; prints 46, %d", name("Hotspot"), to.first, to.second, from.top+2),
		Make: func(m *VM, a *Args) int32 {
			at := hotspot(m, a[0], a[3])
			if m.err == nil {
				m.set(&m.runningSite().Variable, int32(at.Y))
			}
			return int32(at.X)
		},
	}, {
		Name: name("HotspotX"), Origin: Adapted, Family: "Reading a hotspot's column", Params: one,
		Help: "Reads the column of the world in which a hotspot is drawn." + forms, Example: example("HotspotX", "0", 46),
		Make: func(m *VM, a *Args) int32 { return int32(hotspot(m, a[0], a[2]).X) },
	}, {
		Name: name("HotspotY"), Origin: Adapted, Family: "Reading a hotspot's row", Params: one,
		Help: "Reads the row of the world in which a hotspot is drawn." + forms, Example: example("HotspotY", "0", from.top+2),
		Make: func(m *VM, a *Args) int32 { return int32(hotspot(m, a[0], a[2]).Y) },
	}, {
		Name: name("MainBound"), Origin: Adapted, Family: "Reading an edge of the Main box",
		Params: []Param{edgeParam, to.written("Destination")},
		Help:   "Reads the row or column of the world on which a side of the Main box lies." + forms, Example: example("MainBound", "_Side_Bottom", from.top+7),
		Make: func(m *VM, a *Args) int32 {
			side := geom.Side(a[0])
			return coordinateOf(from.place(m, m.edge(from.owner(m), side, world.Main, 0)), side)
		},
	}}
}

// objectOrCurrent takes the pointer 0 for the current object. It is nil after an error.
func (m *VM) objectOrCurrent(pointer int32) *object {
	if pointer != 0 {
		return m.deref(pointer)
	}
	if m.top.object == nil {
		m.failMissing(NeedsObject)
	}
	return m.top.object
}

func (m *VM) hotspot(o *object, n, slot int32) geom.Point {
	if o == nil {
		return geom.Point{}
	}
	at, ok := o.Hotspot(int(slot), int(n))
	if !ok {
		m.failf("bad index: the frame of %s has no hotspot %d; test hotspot_count() first", describe(o), n)
	}
	return at
}

// boxesOf is valid until its next call.
func (m *VM) boxesOf(o *object, which world.BoxType) []geom.Box {
	if o == nil {
		return nil
	}
	m.boxes = o.Boxes(m.boxes[:0], which, false)
	return m.boxes
}

// edge is a pixel on one side of a box.
func (m *VM) edge(o *object, side geom.Side, which world.BoxType, n int32) geom.Point {
	if boxes := m.boxesOf(o, which); n >= 0 && int(n) < len(boxes) {
		line := boxes[n].Edge(side)
		return geom.Point{X: line.X1, Y: line.Y1}
	}
	if o != nil {
		m.failf("bad index: %s has no %s box %d; test box_count() first", describe(o), [...]string{"Main", "Attack", "Hurt"}[which], n)
	}
	return geom.Point{}
}

// coordinateOf is the column of a pixel on a left or right side, or else its row.
func coordinateOf(p geom.Point, side geom.Side) int32 {
	if side == geom.Left || side == geom.Right {
		return int32(p.X)
	}
	return int32(p.Y)
}
