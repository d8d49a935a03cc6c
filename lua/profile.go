package lua

import (
	"cmp"
	"slices"
	"time"

	"github.com/fc/fc/cart/source"
)

// Cost is the time spent in one function and its built-ins, without the Lua functions that it called.
type Cost struct {
	Function string
	Pos      source.Pos
	Calls    int
	Time     time.Duration
	// Lines share out the time, the dearest first.
	Lines []LineCost
}

// LineCost is the time spent in the statements that start on one line.
type LineCost struct {
	source.Line
	Time time.Duration
}

// Profile starts timing functions afresh by the given clock; nil ends that.
func (p *Program) Profile(now func() time.Duration) { p.vm.Profile(now) }

// Costs is what Profile has timed so far, the dearest first.
func (p *Program) Costs() []Cost {
	functions := map[source.Pos]*Cost{}
	for point, tally := range p.vm.Tallies() {
		cost := functions[point.Function.Pos()]
		if cost == nil {
			cost = &Cost{Function: point.Function.Name, Pos: point.Function.Pos()}
			functions[cost.Pos] = cost
		}
		if cost.Time += tally.Time; point.Entry {
			cost.Calls += tally.Runs
		}
		cost.addLine(*point.At.Line, tally.Time)
	}
	var costs []Cost
	for _, cost := range functions {
		slices.SortFunc(cost.Lines, func(a, b LineCost) int { return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.Number, b.Number)) })
		costs = append(costs, *cost)
	}
	slices.SortFunc(costs, func(a, b Cost) int {
		return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.Pos.String(), b.Pos.String()))
	})
	return costs
}

func (c *Cost) addLine(line source.Line, spent time.Duration) {
	if i := slices.IndexFunc(c.Lines, func(known LineCost) bool { return known.Line == line }); i >= 0 {
		c.Lines[i].Time += spent
	} else {
		c.Lines = append(c.Lines, LineCost{line, spent})
	}
}
