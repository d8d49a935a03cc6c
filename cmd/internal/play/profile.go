package play

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

const (
	profiledFunctions = 20
	profiledLines     = 3
)

// profile adds up the time by function, over every restart.
type profile struct {
	lua       *lua.Program
	script    *hcscript.Script
	functions map[source.Pos]*function
}

type function struct {
	name, language string
	pos            source.Pos
	calls          int
	time           time.Duration
	lines          map[source.Line]time.Duration
}

// follow starts timing the game's programs, unless they are timed already.
func (p *profile) follow(game *firmware.Game) {
	if game.Lua() == p.lua {
		return
	}
	p.collect()
	start := time.Now()
	clock := func() time.Duration { return time.Since(start) }
	p.lua, p.script = game.Lua(), game.Script()
	p.lua.Profile(clock)
	p.script.Profile(clock)
}

func (p *profile) collect() {
	if p.lua == nil {
		p.functions = map[source.Pos]*function{}
		return
	}
	p.add("lua", p.lua.Costs())
	p.add("script", p.script.Costs())
}

func (p *profile) add(language string, costs []source.Cost) {
	for _, cost := range costs {
		f := p.functions[cost.Pos]
		if f == nil {
			f = &function{name: cost.Function, language: language, pos: cost.Pos, lines: map[source.Line]time.Duration{}}
			p.functions[cost.Pos] = f
		}
		f.calls, f.time = f.calls+cost.Calls, f.time+cost.Time
		for _, line := range cost.Lines {
			f.lines[line.Line] += line.Time
		}
	}
}

func (p *profile) report(env *cli.Env, times *frameTimes) {
	p.collect()
	perFrame := func(d time.Duration) float64 { return d.Seconds() * 1000 / float64(max(times.frames, 1)) }
	share := func(d time.Duration) float64 { return 100 * float64(d) / float64(max(times.total, 1)) }
	ranked := slices.SortedFunc(maps.Values(p.functions), func(a, b *function) int { return cmp.Compare(b.time, a.time) })

	env.Notef("%d frames of %.3f ms; a function's time leaves out the functions that it calls", times.frames, perFrame(times.total))
	env.Notef("%6s %9s %9s  %s", "share", "ms/frame", "calls", "function")
	rest := times.total
	for i, f := range ranked {
		if rest -= f.time; i >= profiledFunctions {
			continue
		}
		env.Notef("%5.1f%% %9.3f %9d  %s (%s, %s:%d)", share(f.time), perFrame(f.time), f.calls, f.name, f.language, f.pos.File, f.pos.Line)
		lines := slices.SortedFunc(maps.Keys(f.lines), func(a, b source.Line) int { return cmp.Compare(f.lines[b], f.lines[a]) })
		for _, line := range lines[:min(len(lines), profiledLines)] {
			if spent := f.lines[line]; share(spent) >= 1 {
				env.Notef("%6s %9.3f %9s    %d: %.60s", "", perFrame(spent), "", line.Number, strings.TrimSpace(line.Text))
			}
		}
	}
	rest = max(rest, 0)
	env.Notef("%5.1f%% %9.3f %9s  the console: objects, sound and display", share(rest), perFrame(rest), "")
}
