package debugger

import (
	"errors"
	"math"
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
	d.runner.Hold(true)
	next, err := d.searchBack(s)
	if err == nil {
		err = d.seek(next.at.frame)
	}
	if err != nil {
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
	d.goal = goal{}
	defer func() { d.search = nil }()
	const longest = 256
	for length := 0; ; length = min(2*length+1, longest) {
		from := max(s.until.frame-length, 0)
		if err := d.seek(from); err != nil {
			return goal{}, err
		}
		end := s.until.frame
		if s.until != (moment{frame: end}) {
			end++
		}
		d.search = s
		d.replayUntil(func() bool { return s.ended || d.game.Frames() >= end })
		next, ok := s.result()
		s.until = moment{frame: from}
		switch {
		case ok || from == 0:
			return next, nil
		case d.options.Cancel != nil && d.options.Cancel():
			return goal{reason: Paused, at: &s.until}, nil
		}
	}
}
