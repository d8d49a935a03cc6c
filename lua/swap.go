package lua

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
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
	if p.vm.KeepLocals(topLevelLocals(next.Chunk)); !p.started {
		p.version, p.main, p.names = next, main, nil
		return nil
	}
	if err = p.vm.Machine.Do(func() error { return p.adopt(next) }); err != nil {
		restore()
	}
	return err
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
