package debugger

import (
	"errors"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/debuggee"
)

// edit is a change that the user made at a stop. A game's history can make changes again
// only between frames, so the debugger makes these itself, whenever their moment comes.
type edit struct {
	at moment
	// place tells whether it is still the same moment, after the code has been changed in the past.
	place source.Pos
	apply func(*Stop) error
}

// remember makes a change that has just been made part of the game's history.
func (d *Debugger) remember(apply func(*Stop) error) {
	stop := d.Stopped()
	if stop != nil && stop.Reason == Crashed {
		return
	}
	inFrame, at := stop != nil && len(stop.frames) > 0, moment{frame: d.game.Frames()}
	if inFrame {
		at = stop.at
	}
	d.edits = slices.DeleteFunc(d.edits, func(e edit) bool { return at.before(e.at) })
	if inFrame {
		d.edits = append(d.edits, edit{at, stop.Calls[0].Pos, apply})
	}
	// This also drops the snapshots that the change has made wrong.
	_ = d.game.Edit(func(g *firmware.Game) error {
		if inFrame || !g.Seeking() {
			return nil
		}
		d.attachLanguages()
		return apply(nil)
	})
}

// findEdits lists the edits of the frame that begins. One that is played for the first time starts a new future, which has none.
func (d *Debugger) findEdits() {
	if d.options.Wait == nil {
		d.edits = slices.DeleteFunc(d.edits, func(e edit) bool { return e.at.frame >= d.game.LastFrame() })
	}
	d.editsDue = slices.ContainsFunc(d.edits, func(e edit) bool { return e.at.frame == d.now.frame })
}

// redoEdits makes the edits of the present moment.
func (d *Debugger) redoEdits() {
	if !d.editsDue {
		return
	}
	for _, e := range d.edits {
		if e.at != d.now {
			continue
		}
		if stop := d.here(Paused, false); stop.Calls[0].Pos == e.place {
			_ = e.apply(stop) // Any error was reported the first time.
		}
	}
}

// aside runs the user's code, which no breakpoint stops and the frame is not charged for.
// Its error has no place, unless that is in the cart.
func (d *Debugger) aside(job func() error) error {
	d.evaluating = true
	err := d.machine.Aside(job)
	d.evaluating = false
	if list := source.List(err); err != nil && list[0].Pos.File == "" {
		return errors.New(list[0].Message)
	}
	return err
}

// read evaluates an expression, and then puts memory back, since that holds the state of rnd.
func (d *Debugger) read(in debuggee.Frame, expression string) (value debuggee.Variable, err error) {
	ram := *d.machine.Mem
	err = d.aside(func() (err error) {
		value, _, err = in.Evaluate(expression, false)
		return err
	})
	*d.machine.Mem = ram
	return value, err
}
