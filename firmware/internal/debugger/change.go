package debugger

import (
	"errors"
	"math"
	"slices"

	"github.com/fc/fc/internal/debuggee"
)

// Change is what a line did to a variable.
type Change struct{ From, To string }

// watchpoint reads a variable of one call before each statement of a frame.
type watchpoint struct {
	variable Value
	contents func(Value) string
	// name and callers tell the call from others: callers is the number of calls outside it.
	name    string
	callers int

	// line is the call's latest statement, or nil if it is not under way. depth is that statement's.
	line  *moment
	depth int
	value reading
	// changedAt is the statement of the call that made the last change, or nil.
	changedAt *moment
	change    Change
}

type reading struct{ text, contents string }

var errNotInCall = errors.New("the game has not stopped in that variable's call")

// ReverseToChange goes back to the line of a variable's own call that last changed it, as contents sees it. It looks
// no further than the start of the frame, or than where the call began or was resumed. If there
// is no change, it gives nil and comes back to the present stop. It is not for tests.
func (d *Debugger) ReverseToChange(v Value, contents func(Value) string) (*Change, error) {
	stop := d.Stopped()
	if stop == nil || v.frame < 0 || v.frame >= len(stop.frames) || len(stop.frames) >= debuggee.MaxFrames {
		return nil, errNotInCall
	}
	w := &watchpoint{variable: v, contents: contents, name: stop.Calls[v.frame].Name, callers: len(stop.frames) - 1 - v.frame}
	last := reading{v.Text, contents(v)}
	d.runner.Hold(true)
	if err := d.replayStretch(&search{until: stop.at, watchpoint: w}, stop.at.frame); err != nil {
		return nil, err
	}
	w.note(last)
	switch {
	case w.changedAt != nil:
		return &w.change, d.arrive(goal{reason: Stepped, at: w.changedAt})
	case stop.Reason == Crashed:
		// Statements may follow an error that a coroutine passes on, and none of them is the stop.
		return nil, d.arrive(goal{reason: Stepped, at: &moment{frame: stop.at.frame, marks: math.MaxInt}})
	}
	return nil, d.arrive(goal{reason: stop.Reason, at: &stop.at})
}

func (w *watchpoint) see(d *Debugger) {
	stop := d.here(Paused, false)
	own := len(stop.frames) - 1 - w.callers
	if len(stop.frames) >= debuggee.MaxFrames {
		return
	}
	if own < 0 || stop.Calls[own].Name != w.name {
		w.forget()
		return
	}
	// The variable knows its call by the index that that had at the stop.
	stop.frames = slices.Concat(make([]debuggee.Frame, w.variable.frame), stop.frames[own:])
	now := reading{text: "nothing"}
	if found, ok := w.variable.find(stop); ok {
		v := d.value(found, w.variable.frame, w.variable.find)
		now = reading{v.Text, w.contents(v)}
	}
	w.note(now)
	if own == 0 {
		w.line, w.depth = &stop.at, stop.depth
	}
}

func (w *watchpoint) note(now reading) {
	if w.line != nil && now.contents != w.value.contents {
		w.changedAt, w.change = w.line, Change{w.value.text, now.text}
	}
	w.value = now
}

// enter notes the start of a function, which may take the place of the call.
func (w *watchpoint) enter(depth int) {
	if depth <= w.depth {
		w.forget()
	}
}

// forget drops what was seen of another call than the stop's.
func (w *watchpoint) forget() { w.line, w.changedAt = nil, nil }
