package world

import "github.com/fc/fc/console/geom"

// The steepest ground that a player lands on from the side, and the flattest ceiling that it lands on from below.
const (
	steepestRamp     = 56
	flattestOverhang = 96
)

// fly moves a tracing player through the air, until it lands.
func (t *tracer) fly() error {
	o, p := t.mover, t.mover.Player
	t.escapeOverlap()
	t.commit()
	waiting, err := t.flySteps(newStepper(o))
	if err == nil && waiting != 0 && t.flying() && o.heading(sideToward(XAxis, waiting > 0)) {
		p.Count[XAxis] = waiting
		_, err = t.flySteps(stepper{o: o, start: p.Velocity})
	}
	// A floor that it has only reached counts too, so that it need not gather a pixel of gravity first.
	if err == nil && t.flying() && p.Velocity[YAxis] >= 0 && t.supported() {
		if side, angle := t.landingSurface(geom.Bottom); p.speedAt(angle+quarterTurn) <= 0 {
			t.landFromAbove(side, angle)
		}
	}
	return err
}

func (t *tracer) flying() bool { return t.mover.alive && t.mover.Tracing() && !t.mover.Player.OnPath }

// flySteps returns the X count that must wait, because the player is leaving a slope that is still in its way.
func (t *tracer) flySteps(steps stepper) (waiting int32, err error) {
	o, p := t.mover, t.mover.Player
	for t.flying() {
		side, ok := steps.next()
		if !ok {
			break
		}
		if !t.canStep(t.box, side) {
			if t.meetSurface(side) {
				waiting, p.Count[XAxis] = p.Count[XAxis]+int32(side.Step().X)*subpixels, 0
			}
			continue
		}
		if _, err := t.advance(side); err != nil {
			return 0, err
		}
		if t.flying() && p.Velocity[YAxis] >= 0 && t.standsOnBlock() {
			o.cling(geom.Bottom, 0)
		}
	}
	return waiting, nil
}

// meetSurface lands or stops a player whose step is blocked. It reports true if it does
// neither, because the step goes across into a slope that the player is leaving.
func (t *tracer) meetSurface(step geom.Side) (leaving bool) {
	o := t.mover
	side, angle := t.landingSurface(step)
	switch steepness := abs(int(turnFrom(0, angle))); {
	case step == geom.Bottom:
		t.landFromAbove(side, angle)
	case step == geom.Top && steepness > quarterTurn && steepness <= flattestOverhang:
		o.cling(sideAt(side, angle), angle)
	case step == geom.Top || steepness > steepestRamp:
		t.stopAt(step)
	case o.Player.speedAt(angle+quarterTurn) < 0:
		o.cling(sideAt(side, angle), angle)
	default:
		return true
	}
	return false
}

func (t *tracer) landFromAbove(side geom.Side, angle int32) {
	if abs(int(turnFrom(0, angle))) >= quarterTurn {
		side, angle = geom.Bottom, 0
	}
	t.mover.cling(sideAt(side, angle), angle)
}

// landingSurface picks, of the sides that are blocked, the one with the most ground to run along. The step's own wins a tie.
func (t *tracer) landingSurface(step geom.Side) (best geom.Side, angle int32) {
	angle, most := t.survey(t.box, step)
	best = step
	for side := range geom.Top + 1 {
		if side == step || t.canStep(t.box, side) {
			continue
		}
		if a, strides := t.survey(t.box, side); strides > most {
			best, angle, most = side, a, strides
		}
	}
	return best, angle
}
