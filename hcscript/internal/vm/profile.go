package vm

import (
	"cmp"
	"slices"
	"time"

	"github.com/fc/fc/cart/source"
)

type profile struct {
	now   func() time.Duration
	since time.Duration
	// running and line are what the time since then is for. They are nil outside scripts.
	running *tally
	line    *source.Line
	tallies map[*Function]*tally
}

type tally struct {
	calls int
	lines map[*source.Line]time.Duration
}

// Profile starts timing functions afresh by the given clock; nil ends that.
func (m *VM) Profile(now func() time.Duration) {
	if m.profile = nil; now != nil {
		m.profile = &profile{now: now, tallies: map[*Function]*tally{}}
	}
}

// Costs is what has been timed so far, the dearest first. A function that Swap has replaced keeps its own entry.
func (m *VM) Costs() (costs []source.Cost) {
	if m.profile == nil {
		return nil
	}
	for f, t := range m.profile.tallies {
		cost := source.Cost{Function: f.Name, Pos: f.Pos, Calls: t.calls}
		for line, spent := range t.lines {
			cost.Time, cost.Lines = cost.Time+spent, append(cost.Lines, source.LineCost{Line: *line, Time: spent})
		}
		slices.SortFunc(cost.Lines, func(a, b source.LineCost) int { return cmp.Or(cmp.Compare(b.Time, a.Time), a.Number-b.Number) })
		costs = append(costs, cost)
	}
	slices.SortFunc(costs, func(a, b source.Cost) int {
		return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.Function, b.Function))
	})
	return costs
}

func (p *profile) tally(f *Function) *tally {
	t := p.tallies[f]
	if t == nil {
		t = &tally{lines: map[*source.Line]time.Duration{}}
		p.tallies[f] = t
	}
	return t
}

// reach notes that a frame is about to run its next instruction.
func (p *profile) reach(f *frame) {
	if line := f.function.Places[f.pc].Line; line != p.line {
		p.stop()
		p.running, p.line = p.tally(f.function), line
	}
}

// stop puts the time so far down to the running line, and counts no more until the next reach.
func (p *profile) stop() {
	now := p.now()
	if p.running != nil {
		p.running.lines[p.line] += now - p.since
	}
	p.since, p.running, p.line = now, nil, nil
}
