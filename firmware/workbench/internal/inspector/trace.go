package inspector

import (
	"fmt"
	"slices"
	"time"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/hcscript"
)

const maxIfs = 200

// trace holds the script's Ifs for the panel. After a step of one pixel they are
// those of that pixel, and otherwise those of the selected object in the last frame.
type trace struct {
	// mover is the object whose pixel step suspended the frame, or nil.
	mover *world.Object
	ifs   []hcscript.If
	// active is set during a step, so that code run from the prompt or the menu is not traced.
	active bool
}

// listen installs the inspector's listeners while it is open, and removes them
// while it is closed, since tracing slows a script down.
func (in *Inspector) listen(game *firmware.Game) {
	if in.open {
		game.Machine().World.OnStep = in.afterPixel
		game.Script().Trace(in.noteIf)
	} else {
		game.Machine().World.OnStep = nil
		game.Script().Trace(nil)
	}
}

func (in *Inspector) beforeStep(game *firmware.Game) {
	in.trace = trace{ifs: in.trace.ifs[:0], active: true}
	if in.open && !in.player.Seeking() && !game.Machine().Suspended() {
		in.changes.begin(in.values(), in.selected)
	}
}

// afterStep follows the game even while the inspector is closed, so that a slow frame can be looked at afterwards.
func (in *Inspector) afterStep(game *firmware.Game, took time.Duration) {
	in.trace.active, in.changes.after = false, nil
	if in.stepSize != onePixel {
		in.graph.add(took)
	}
	if !in.runner.InPast() {
		in.timeline.dropAfter(game.Frames() - 1)
	}
	in.timeline.note(game)
}

// afterPixel suspends the frame if the user asked for a step of one pixel.
func (in *Inspector) afterPixel(mover *world.Object) {
	if in.trace.active && in.stepSize == onePixel {
		in.trace.keepStepOf(mover)
		in.runner.Game().Machine().Suspend()
	}
}

// wants says whether an If belongs in the panel.
func (in *Inspector) wants(test hcscript.If) bool {
	if in.stepSize == onePixel {
		return isCollisionTest(test)
	}
	return in.isSelected(test.Object) || in.isSelected(test.Mover)
}

func (in *Inspector) noteIf(test hcscript.If) {
	if !in.trace.active || !in.wants(test) {
		return
	}
	// A frame makes the same test at every pixel; it is shown once, as true if it ever was.
	ifs := in.trace.ifs
	if i := slices.IndexFunc(ifs, func(old hcscript.If) bool {
		return old.Pos == test.Pos && old.Object == test.Object && old.Mover == test.Mover
	}); i >= 0 {
		ifs[i].True = ifs[i].True || test.True
	} else if len(ifs) < maxIfs {
		in.trace.ifs = append(ifs, test)
	}
}

// isCollisionTest says whether one object made the test about another that was moving.
func isCollisionTest(test hcscript.If) bool {
	return test.Object != nil && test.Mover != nil && test.Object != test.Mover
}

// keepStepOf drops the Ifs that are about other movers.
func (t *trace) keepStepOf(mover *world.Object) {
	t.mover = mover
	t.ifs = slices.DeleteFunc(t.ifs, func(test hcscript.If) bool { return test.Mover != mover })
}

func (t *trace) heading(selected *world.Object) string {
	switch {
	case t.mover != nil && t.mover.Axis == world.NoAxis:
		return fmt.Sprintf("Ifs as %s stood at %s", nameOf(t.mover), pair(t.mover.Position()))
	case t.mover != nil:
		return fmt.Sprintf("Ifs as %s stepped along %c to %s", nameOf(t.mover), "xy"[t.mover.Axis], pair(t.mover.Position()))
	case selected != nil && len(t.ifs) > 0:
		return fmt.Sprintf("Ifs of %s in the last frame", nameOf(selected))
	}
	return ""
}
