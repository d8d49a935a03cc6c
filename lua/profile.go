package lua

import (
	"cmp"
	"slices"
	"time"

	"github.com/fc/fc/cart/source"
)

// Profile starts timing functions afresh by the given clock; nil ends that.
func (p *Program) Profile(now func() time.Duration) { p.vm.Profile(now) }

// Costs returns what Profile has timed so far, the slowest function first.
func (p *Program) Costs() []source.Cost {
	functions := map[source.Pos]*source.Cost{}
	for point, timing := range p.vm.Timings() {
		cost := functions[point.Function.Pos()]
		if cost == nil {
			cost = &source.Cost{Function: point.Function.Name, Pos: point.Function.Pos()}
			functions[cost.Pos] = cost
		}
		cost.Time += timing.Time
		if point.Entry {
			cost.Calls += timing.Runs
		}
		addLine(cost, *point.At.Line, timing.Time)
	}
	var costs []source.Cost
	for _, cost := range functions {
		slices.SortFunc(cost.Lines, func(a, b source.LineCost) int {
			return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.Number, b.Number))
		})
		costs = append(costs, *cost)
	}
	slices.SortFunc(costs, func(a, b source.Cost) int {
		return cmp.Or(cmp.Compare(b.Time, a.Time), cmp.Compare(a.Pos.String(), b.Pos.String()))
	})
	return costs
}

func addLine(c *source.Cost, line source.Line, spent time.Duration) {
	if i := slices.IndexFunc(c.Lines, func(known source.LineCost) bool { return known.Line == line }); i >= 0 {
		c.Lines[i].Time += spent
	} else {
		c.Lines = append(c.Lines, source.LineCost{Line: line, Time: spent})
	}
}
