package world

import (
	"github.com/fc/fc/console/geom"
)

// motion is how far a solid or a mover has gone since the world was last settled.
//
// A mover is an object that the terrain stops: a player, one that follows floors, or one that Move is called for.
type motion struct {
	// from is its origin then.
	from geom.Point
	// pushed is the part of its way that it went through the terrain. The rest it drifted, or was put.
	pushed geom.Point
	// listed says that it is in the world's list of unsettled objects.
	listed bool
}

// trackMotion makes the world note the object's moves from now on.
func (o *Object) trackMotion() {
	if !o.tracked {
		o.tracked, o.motion.from = true, o.Origin()
	}
}

func (o *Object) noteMotion() {
	if !o.motion.listed {
		o.motion.listed = true
		o.world.state.unsettled = append(o.world.state.unsettled, o)
	}
}

func (o *Object) restartMotion() {
	o.motion.from = o.Origin()
	o.setPushed(geom.Point{})
}

// setPushed also renews the mover's place in the grid, which covers that distance.
func (o *Object) setPushed(by geom.Point) {
	if by != o.motion.pushed && o.cache.inGrid {
		o.queueForGrids()
	}
	o.motion.pushed = by
}

func (o *Object) displacement() geom.Point {
	if !o.tracked || !o.motion.listed {
		return geom.Point{}
	}
	return o.Origin().Sub(o.motion.from)
}

func (o *Object) isSolid() bool { return o.is(&o.world.index.solid) || o.is(&o.world.index.tiled) }

// isMover is false for an object that has gone back to drifting.
func (o *Object) isMover() bool {
	switch w := o.world; {
	case !o.is(&w.index.movers):
		return false
	case o.Player != nil:
		return true
	case o.objectType.followsFloors():
		return o.flags&allTests != 0
	default:
		return o.movedIn >= w.state.frame-1 || o.Velocity() == geom.Vec{}
	}
}

// bodyBox is the box of a mover that the terrain stops.
func (o *Object) bodyBox() geom.Box {
	if o.Player != nil || o.objectType.followsFloors() {
		return o.MainBox()
	}
	return o.moveBox()
}

// sweptBodyBox covers all the way that the mover has been pushed.
func (o *Object) sweptBodyBox() geom.Box {
	box := o.bodyBox()
	if box.Empty() {
		return box
	}
	return box.Union(box.Add(geom.Point{}.Sub(o.motion.pushed)))
}

// beginMove comes before a mover's own move, so that it starts outside the solids that have moved.
func (o *Object) beginMove() error {
	o.join(&o.world.index.movers)
	o.trackMotion()
	if err := o.followCarrier(); err != nil {
		return err
	}
	return o.world.settle()
}

// endMove follows a mover's own move. One that is solid now pushes the movers that are not.
func (o *Object) endMove() error {
	if o.isSolid() {
		o.setPushed(o.displacement())
	} else {
		o.restartMotion()
	}
	return o.world.settle()
}
