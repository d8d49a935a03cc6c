// Package profile adds up the time that a cart's Lua and script functions take,
// over every restart of the game.
package profile

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

// Function is the cost of one function, with its slowest line first.
type Function struct {
	source.Cost
	// Language is "lua" or "script".
	Language string
}

// Profiler times the games that it is attached to. The zero value is ready for use.
type Profiler struct {
	// lua and script are the programs that are being timed.
	lua    *lua.Program
	script *hcscript.Script
	// earlier is the total of the programs that were timed before them.
	earlier []Function
}

// Attach starts to time the game's current machine, in place of the last one.
// It is meant for the field of the same name in a runner.Observer.
func (p *Profiler) Attach(game *firmware.Game) {
	if game.Lua() == p.lua {
		return
	}
	p.earlier = p.Functions()
	start := time.Now()
	clock := func() time.Duration { return time.Since(start) }
	p.lua, p.script = game.Lua(), game.Script()
	p.lua.Profile(clock)
	p.script.Profile(clock)
}

// Functions lists the functions that have run so far, the slowest first.
func (p *Profiler) Functions() []Function {
	if p.lua == nil {
		return nil
	}
	all := slices.Clone(p.earlier)
	for _, cost := range p.lua.Costs() {
		all = append(all, Function{cost, "lua"})
	}
	for _, cost := range p.script.Costs() {
		all = append(all, Function{cost, "script"})
	}
	return merge(all)
}

// merge adds together the entries for one place in the source.
func merge(all []Function) []Function {
	byPos := map[source.Pos]Function{}
	for _, f := range all {
		known := byPos[f.Pos]
		f.Calls += known.Calls
		f.Time += known.Time
		f.Lines = mergeLines(slices.Concat(known.Lines, f.Lines))
		byPos[f.Pos] = f
	}
	return slices.SortedFunc(maps.Values(byPos), func(a, b Function) int { return cmp.Compare(b.Time, a.Time) })
}

func mergeLines(all []source.LineCost) (merged []source.LineCost) {
	times := map[source.Line]time.Duration{}
	for _, line := range all {
		times[line.Line] += line.Time
	}
	for line, spent := range times {
		merged = append(merged, source.LineCost{Line: line, Time: spent})
	}
	slices.SortFunc(merged, func(a, b source.LineCost) int { return cmp.Compare(b.Time, a.Time) })
	return merged
}
