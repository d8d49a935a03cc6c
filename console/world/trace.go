package world

import (
	"math"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/detmath"
)

// Angles on a path are in 1/256 turn, anticlockwise.
const (
	fullTurn    = 256
	quarterTurn = fullTurn / 4
)

const (
	maxPathSpeed = maxSpeed * subpixels
	// leapSpeed is the least speed away from the surface that, when added to the velocity, detaches a player.
	leapSpeed = subpixels / 2
)

// path is the state of a player that runs on floors, walls and ceilings. It is attached while Player.OnPath is set.
type path struct {
	// tracing says that the player moves this way at all.
	tracing bool
	// side is the side of the box that is on the surface, and angle the direction of positive travel.
	side  geom.Side
	angle int32
	// speed and count are in 1/256 pixel, along the surface.
	speed, count int32
	// stored is the X and Y velocity that were last worked out from those. The game may have written others since.
	stored [2]int32
	// box is the Main box, from the origin, when the player last kept hold.
	box       geom.Box
	drawAngle int32
}

// By the side that is on the surface: the angle of level ground, and the side that leads in positive travel.
var (
	baseAngles = [...]int32{geom.Bottom: 0, geom.Right: quarterTurn, geom.Top: 2 * quarterTurn, geom.Left: 3 * quarterTurn}
	forwards   = [...]geom.Side{geom.Bottom: geom.Right, geom.Right: geom.Top, geom.Top: geom.Left, geom.Left: geom.Bottom}
)

// cosines are times 256, as a script has them.
var cosines = func() (table [fullTurn]int64) {
	for i := range table {
		table[i] = int64(math.Round(subpixels * detmath.Cos(float64(i)/fullTurn)))
	}
	return table
}()

// direction is 256 long, by Axis, on the screen.
func direction(angle int32) [2]int64 {
	return [2]int64{cosines[uint8(angle)], cosines[uint8(angle+quarterTurn)]}
}

// component is the part of a velocity that goes at an angle.
func component(velocity [2]int64, angle int32) int64 {
	d := direction(angle)
	return (velocity[XAxis]*d[XAxis] + velocity[YAxis]*d[YAxis]) / subpixels
}

func angleOf(by geom.Point) int32 {
	return int32(math.Round(fullTurn*detmath.Atan2(float64(-by.Y), float64(by.X)))) & (fullTurn - 1)
}

// turnFrom is the short way from one angle to another.
func turnFrom(from, to int32) int32 { return int32(int8(to - from)) }

func limitSpeed(speed int64) int32 { return int32(min(max(speed, -maxPathSpeed), maxPathSpeed)) }

func (p *Player) attached() bool { return p != nil && p.path.tracing && p.OnPath }

// velocityLess is how far the velocity is from another.
func (p *Player) velocityLess(v [2]int32) [2]int64 {
	return [2]int64{int64(p.Velocity[XAxis]) - int64(v[XAxis]), int64(p.Velocity[YAxis]) - int64(v[YAxis])}
}

// speedAt is the part of the velocity that goes at an angle.
func (p *Player) speedAt(angle int32) int64 { return component(p.velocityLess([2]int32{}), angle) }

// setCourse gives an attached player a speed and an angle, and the X and Y velocity that follow.
func (p *Player) setCourse(speed int64, angle int32) {
	p.path.speed, p.path.angle = limitSpeed(speed), angle
	for axis, d := range direction(angle) {
		p.Velocity[axis] = int32(int64(p.path.speed) * d / subpixels)
	}
	p.path.stored, p.Count = p.Velocity, [2]int32{}
}

// absorbVelocity acts on what the game has written to an attached player's X and Y velocity.
func (o *Object) absorbVelocity() {
	switch p := o.Player; {
	case !p.attached() || p.Velocity == p.path.stored:
	case component(p.velocityLess(p.path.stored), p.path.angle+quarterTurn) >= leapSpeed:
		o.letGo()
	default:
		p.setCourse(int64(o.PathSpeed()), p.path.angle)
	}
}

// cling attaches the player, with as much of its velocity as goes along the surface.
func (o *Object) cling(side geom.Side, angle int32) {
	p := o.Player
	p.OnPath, p.path.side, p.path.count = true, side, 0
	p.path.box = o.mirror(o.picture.main)
	p.setCourse(p.speedAt(angle), angle)
	o.changed()
}

func (o *Object) letGo() {
	o.Player.OnPath, o.Player.path.count = false, 0
	o.changed()
}

// footSide is the side of a mover that rests on the ground.
func (o *Object) footSide() geom.Side {
	if o.Player.attached() {
		return o.Player.path.side
	}
	return geom.Bottom
}

// pathState is the zero path for an object that is no player.
func (o *Object) pathState() path {
	if o.Player == nil {
		return path{}
	}
	return o.Player.path
}

// Tracing reports whether the player follows walls and ceilings as well as floors.
func (o *Object) Tracing() bool { return o.Player != nil && o.Player.path.tracing }

// SetTracing changes the way that the player moves. It keeps its velocity, and starts in the air.
func (o *Object) SetTracing(on bool) {
	if p := o.Player; p != nil && on != p.path.tracing {
		p.path, p.contacts.slopeRun = path{tracing: on, side: geom.Bottom}, 0
		o.letGo()
	}
}

// SetOnPath detaches a tracing player, or attaches it to the floor that it rests on.
func (o *Object) SetOnPath(on bool) {
	switch p := o.Player; {
	case p == nil:
	case !p.path.tracing:
		p.OnPath = on
	case !on:
		o.Detach(0)
	case !p.OnPath:
		o.attachWithin(geom.Bottom, 0)
	}
}

// PathSide is the side of the player that is on a surface, if one is.
func (o *Object) PathSide() (side geom.Side, ok bool) {
	return o.footSide(), o.Player != nil && o.Player.OnPath
}

// PathAngle is the direction of positive travel, in 1/256 turn. In the air it keeps its last value.
func (o *Object) PathAngle() int32 { return o.pathState().angle }

// PathSpeed is the speed along the surface, in 1/256 pixel a frame.
func (o *Object) PathSpeed() int32 {
	p := o.Player
	if !p.attached() {
		return o.pathState().speed
	}
	return limitSpeed(int64(p.path.speed) + component(p.velocityLess(p.path.stored), p.path.angle))
}

// SetPathSpeed has no effect on a player that is in the air.
func (o *Object) SetPathSpeed(speed int32) {
	o.absorbVelocity()
	if p := o.Player; p.attached() {
		p.setCourse(int64(speed), p.path.angle)
	} else if p != nil {
		p.path.speed = limitSpeed(int64(speed))
	}
}

// PathCount is the distance along the surface that is carried to the next frame.
func (o *Object) PathCount() int32 { return o.pathState().count }

// SetPathCount takes a negative distance as 0.
func (o *Object) SetPathCount(count int32) {
	if o.Player != nil {
		o.Player.path.count = limitSpeed(int64(max(count, 0)))
	}
}

// Detach makes an attached player leave its surface, and adds speed at right angles away from that.
func (o *Object) Detach(speed int32) {
	p := o.Player
	if !p.attached() {
		return
	}
	o.absorbVelocity()
	for axis, d := range direction(p.path.angle + quarterTurn) {
		p.Velocity[axis] = limitSpeed(int64(p.Velocity[axis]) + int64(speed)*d/subpixels)
	}
	o.letGo()
}

// Attach makes a tracing player cling to a surface that is within its tolerance on a side, and reports whether there is one.
func (o *Object) Attach(side geom.Side) bool {
	return o.Tracing() && o.attachWithin(side, tolerance(o.Player))
}

// attachWithin leaves closing the gap to the player's move, where the collision functions can follow it.
func (o *Object) attachWithin(side geom.Side, reach int) bool {
	if !o.alive {
		return false
	}
	t := o.newTracer()
	depth, found := t.surfaceWithin(t.box, side, reach)
	if !found && (side != geom.Bottom || len(o.Player.contacts.blocksBelow) == 0) {
		return false
	}
	o.absorbVelocity()
	angle, _ := t.survey(moveBy(t.box, side, depth), side)
	o.cling(side, angle)
	return true
}

// PathAround appends the Main box's centres at the strides that an attached player would take,
// up to the given number of them: forward, or back if that is negative.
func (o *Object) PathAround(centres []geom.Point, strides int) []geom.Point {
	if !o.alive || !o.Player.attached() {
		return centres
	}
	defer o.world.endQuery(o.world.state.cycles)
	t, side := o.newTracer(), o.footSide()
	for box, n := t.box, 0; n < abs(strides); n++ {
		s := t.plan(box, side, leading(side, strides > 0))
		if s.meets != ground {
			break
		}
		box, centres = s.end, append(centres, s.end.Centre())
	}
	return centres
}
