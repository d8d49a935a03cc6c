package lua

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/swap"
	"github.com/fc/fc/lua/internal/syntax"
)

// Swap puts the Lua of an edited cart into the running game, between two steps.
//
// Functions take their new code wherever the game holds them; a call that is
// under way finishes with the old. Of the top level, only what is new or changed
// runs, so other variables keep their values. If the code does not compile,
// nothing changes. If it fails as it runs, the functions, globals and top-level
// locals are put back.
func (p *Program) Swap(c *cart.Cart) error {
	if c.Meta.Fixed != p.meta.Fixed || c.Meta.Extensions != p.meta.Extensions {
		return source.Errorf(source.Pos{File: c.Name}, "a change of numbers or extensions needs a restart")
	}
	restore := p.vm.Checkpoint()
	next, main, err := p.compile(c)
	if err != nil {
		restore()
		return err
	}
	p.vm.KeepLocals(topLevelLocals(next.Chunk))
	if !p.started {
		p.version, p.main, p.names = next, main, nil
		return nil
	}
	if err = p.vm.Machine.Do(func() error { return p.adopt(next) }); err != nil {
		restore()
	}
	return err
}

// Misses says what Swap would leave undone of an edit. Restart is for one to the
// loop that is under way, or to which callbacks there are, and init for one to _init.
func (p *Program) Misses(c *cart.Cart) (restart, init bool) {
	chunk, err := parse(c)
	if err != nil || !p.started {
		return false, false
	}
	was, now := swap.NewOutline(p.version.Chunk), swap.NewOutline(chunk)
	ownLoop := true
	for callback := console.Update; callback <= console.DrawHud; callback++ {
		before, after := was.Defined[callback.String()] != "", now.Defined[callback.String()] != ""
		setsRate := callback == console.Update || callback == console.Update60
		restart = restart || before != after && (before || setsRate)
		ownLoop = ownLoop && !p.Defines(callback)
	}
	restart = restart || was.Loop != now.Loop || ownLoop && was.FlipFunctions != now.FlipFunctions
	return restart, was.Defined[console.Init.String()] != now.Defined[console.Init.String()]
}

func (p *Program) adopt(next *swap.Version) error {
	old := p.version
	stale, undo := next.Patch(old, p.vm.Closures())
	p.version, p.names = next, nil
	edits, err := next.Unit.Compile(next.Chunk.Main, next.Edits(old, stale)...)
	if err == nil {
		_, err = p.vm.Invoke(edits)
	}
	if err != nil {
		undo()
		p.version, p.names = old, nil
	}
	return err
}

func topLevelLocals(chunk *syntax.Chunk) map[string]int {
	counts := predeclared()
	for _, v := range chunk.Locals {
		if v.Top {
			counts[v.Name] = v.Nth + 1
		}
	}
	return counts
}
