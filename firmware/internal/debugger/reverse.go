package debugger

import (
	"errors"
	"math"
	"time"
)

// search looks through a stretch of the past for the last event of some kind.
type search struct {
	// until is the first event that no longer counts.
	until moment
	// It looks for a hit of a breakpoint, or else for the start of a line with at most depth calls under way.
	forBreakpoint bool
	depth         int
	// skip is how many of the last finds to pass over.
	skip int
	// found has the last finds, latest last.
	found []moment
	ended bool
	// length is the number of earlier frames in the next stretch.
	length int
	// watchpoint, if set, sees each statement in place of all that.
	watchpoint *watchpoint
}

func (s *search) see(now moment, hit, startsLine bool, depth int) {
	if s.forBreakpoint && hit || !s.forBreakpoint && startsLine && depth <= s.depth {
		s.found = append(s.found[max(len(s.found)-s.skip, 0):], now)
	}
}

// result gives the goal that the search has found. If there is none, it readies the search for an earlier stretch.
func (s *search) result() (next goal, ok bool) {
	if len(s.found) <= s.skip {
		s.skip, s.found, s.ended = s.skip-len(s.found), nil, false
		return goal{reason: Entry, at: &moment{}}, false
	}
	next = goal{reason: Stepped, at: &s.found[0]}
	if s.forBreakpoint {
		next.reason = HitBreakpoint
	}
	return next, true
}

// endsSearch says that a search has passed its stretch. It then runs no further, since what follows may never have run.
func (d *Debugger) endsSearch() bool {
	s := d.search
	if s == nil || d.now.before(s.until) {
		return false
	}
	s.ended = true
	if d.options.Wait == nil {
		d.machine.Suspend()
	}
	return true
}

// StepBack goes to the line before, passing over any function that it called.
func (d *Debugger) StepBack() error {
	s := &search{depth: math.MaxInt}
	if stop := d.Stopped(); stop != nil && stop.depth > 0 {
		s.depth = stop.depth
		if !stop.startsLine {
			s.skip = 1
		}
	}
	return d.reverse(s)
}

// ReverseContinue goes back to the last hit of a breakpoint, or to the first statement if there is none.
func (d *Debugger) ReverseContinue() error { return d.reverse(&search{forBreakpoint: true}) }

// Searching says that a move backwards has used up Options.Patience. The game has stopped as far back as it has looked.
func (d *Debugger) Searching() bool { return d.Stopped() != nil && d.Stopped().unfinished != nil }

// SearchOn goes on with that move, if there is one.
func (d *Debugger) SearchOn() error {
	if !d.Searching() {
		return nil
	}
	return d.goBack(d.Stopped().unfinished)
}

// Replaying says that the debugger is running code again on its way back, so that what the cart prints is not new.
func (d *Debugger) Replaying() bool { return d.search != nil || d.goal.at != nil || d.tests.abandoned }

var errNoGame = errors.New("no game is running")

func (d *Debugger) reverse(s *search) error {
	if d.game == nil || d.game != d.runner.Game() {
		return errNoGame
	}
	s.until = moment{frame: d.game.Frames()}
	if stop := d.Stopped(); stop != nil {
		s.until = stop.at
	}
	if d.options.Wait != nil {
		d.tests.abandoned, d.tests.search = true, s
		return nil
	}
	return d.goBack(s)
}

func (d *Debugger) goBack(s *search) error {
	d.runner.Hold(true)
	next, err := d.searchBack(s)
	if err == nil {
		err = d.arrive(next)
	}
	if err == nil && next.reason == Paused {
		d.Stopped().unfinished = s
	}
	return err
}

// arrive takes the game to a goal in its past.
func (d *Debugger) arrive(next goal) error {
	if err := d.seek(next.at.frame); err != nil {
		return err
	}
	d.goal, d.stop = next, nil
	d.replayUntil(func() bool { return d.stop != nil })
	d.goal = goal{}
	if d.Stopped() == nil {
		d.stop = &Stop{Reason: Paused, at: moment{frame: d.game.Frames()}}
	}
	return nil
}

// replayUntil also ends with the recorded frames.
func (d *Debugger) replayUntil(done func() bool) {
	for more := true; more && !done(); {
		more = d.runner.Advance()
	}
}

func (d *Debugger) seek(frame int) error {
	if d.options.Seek != nil {
		return d.options.Seek(frame)
	}
	return d.runner.Seek(frame)
}

// searchBack replays ever longer stretches, each ending where the last began, until one has a find.
func (d *Debugger) searchBack(s *search) (goal, error) {
	const longest = 256
	for began := time.Now(); ; {
		from, stretchBegan := max(s.until.frame-s.length, 0), time.Now()
		if err := d.replayStretch(s, from); err != nil {
			return goal{}, err
		}
		next, ok := s.result()
		if ok || from == 0 {
			return next, nil
		}
		s.until = moment{frame: from}
		// A stretch costs a seek, so a slow game needs long ones too, and cannot be stopped as promptly.
		if patience := d.options.Patience; patience == 0 || time.Since(stretchBegan) < patience || s.length < longest/8 {
			s.length = min(2*s.length+1, longest)
		}
		if d.options.Patience > 0 && time.Since(began) > d.options.Patience {
			return goal{reason: Paused, at: new(s.until)}, nil
		}
	}
}

// replayStretch shows a search the events from the start of a frame up to its end.
func (d *Debugger) replayStretch(s *search, from int) error {
	d.goal = goal{}
	if err := d.seek(from); err != nil {
		return err
	}
	end := s.until.frame
	if s.until != (moment{frame: end}) {
		end++
	}
	d.search = s
	d.replayUntil(func() bool { return s.ended || d.game.Frames() >= end })
	d.search = nil
	return nil
}
