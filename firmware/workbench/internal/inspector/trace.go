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

// trace is the Ifs of the last pixel step or, without one, those of the selected object in the last frame.
type trace struct {
	// mover is what took the pixel step at which the frame is suspended, or nil.
	mover *world.Object
	ifs   []hcscript.If
}

// Observed gives run, which runs a frame, with the inspector listening. While that
// is closed, the frame is only timed, so that a hitch can be looked at afterwards.
func (in *Inspector) Observed(game *firmware.Game, run func()) func() {
	return func() {
		m, script := game.Machine(), game.Script()
		in.trace = trace{ifs: in.trace.ifs[:0]}
		if in.stride == onePixel {
			m.World.OnStep = func(mover *world.Object) {
				in.trace.keepStepOf(mover)
				m.Suspend()
			}
		}
		if in.stride == onePixel || in.open && in.selected != nil {
			script.Trace(in.noteIf)
			defer script.Trace(nil)
		}
		start := time.Now()
		run()
		if m.World.OnStep = nil; in.stride != onePixel {
			in.graph.add(time.Since(start))
		}
	}
}

func (in *Inspector) noteIf(test hcscript.If) {
	if in.stride == onePixel && !collides(test) || in.stride != onePixel && test.Object != in.selected && test.Mover != in.selected {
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

// collides says that an object made the test about a mover.
func collides(test hcscript.If) bool {
	return test.Object != nil && test.Mover != nil && test.Object != test.Mover
}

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
