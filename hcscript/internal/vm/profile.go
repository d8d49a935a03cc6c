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
	// running and line are charged for the time from since on. They are nil outside scripts.
	running   *functionStats
	line      *source.Line
	functions map[*Function]*functionStats
}

// functionStats is what has been measured of one function.
type functionStats struct {
	calls int
	lines map[*source.Line]time.Duration
}

// Profile starts timing functions afresh by the given clock; nil ends that.
func (m *VM) Profile(now func() time.Duration) {
	m.profile = nil
	if now != nil {
		m.profile = &profile{now: now, functions: map[*Function]*functionStats{}}
	}
	m.updateWatched()
}

// Costs is what has been timed so far, the slowest first. A function that Swap has replaced keeps its own entry.
func (m *VM) Costs() (costs []source.Cost) {
	if m.profile == nil {
		return nil
	}
	for f, t := range m.profile.functions {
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

func (p *profile) stats(f *Function) *functionStats {
	t := p.functions[f]
	if t == nil {
		t = &functionStats{lines: map[*source.Line]time.Duration{}}
		p.functions[f] = t
	}
	return t
}

// step notes that a frame is about to run the instruction that it has fetched.
func (p *profile) step(f *frame) {
	if line := f.place().Line; line != p.line {
		p.stop()
		p.running, p.line = p.stats(f.function), line
	}
}

// stop charges the time so far to the running line, and counts no more until the next step.
func (p *profile) stop() {
	now := p.now()
	if p.running != nil {
		p.running.lines[p.line] += now - p.since
	}
	p.since, p.running, p.line = now, nil, nil
}
