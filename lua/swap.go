package lua

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/swap"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// Swap puts the Lua of an edited cart into the running game, between two steps.
// It is Prepare followed by Commit.
func (p *Program) Swap(c *cart.Cart) error {
	edit, err := p.Prepare(c)
	if err != nil {
		return err
	}
	return edit.Commit()
}

// Edit is the compiled Lua of an edited cart, ready to go into the running game.
type Edit struct {
	program *Program
	version *swap.Version
	main    vm.Value
	scope   vm.Scope
	diff    swap.Diff
}

// Prepare compiles the Lua of an edited cart, and changes nothing in the game. The
// edit must be committed, if at all, before the program runs any more code.
func (p *Program) Prepare(c *cart.Cart) (*Edit, error) {
	if c.Meta.Fixed != p.meta.Fixed || c.Meta.Extensions != p.meta.Extensions {
		return nil, source.Errorf(source.Pos{File: c.Name}, "a change of numbers or extensions needs a restart")
	}
	// Compiling declares the new top-level locals, which belong to the edit until it is committed.
	defer p.vm.SetScope(p.vm.Scope())
	version, main, err := p.compile(c)
	if err != nil {
		return nil, err
	}
	scope := p.vm.Scope()
	scope.Trim(topLevelLocals(version.Chunk))
	return &Edit{program: p, version: version, main: main, scope: scope, diff: swap.NewDiff(p.version.Chunk, version.Chunk)}, nil
}

// NeedsRestart reports whether the edit changes what a running game cannot take: the
// cart's own main loop, or which callbacks it has.
func (e *Edit) NeedsRestart() bool {
	restart, _ := e.program.compareOutlines(e.version.Chunk)
	return restart
}

// HasCalls reports whether Commit runs a top-level line that calls a function. Such a
// line may use the rest of the edited cart, as spawn uses the definitions of objects.
func (e *Edit) HasCalls() bool { return e.diff.HasCalls() }

// Commit puts the edit into the game.
//
// Functions take their new code wherever the game holds them, but a call that is
// under way finishes with the old. Of the top level, only what is new or changed
// runs, so other variables keep their values. If that code fails, the functions,
// variables and tables are put back. What it did outside Lua, such as a spawn, stays.
func (e *Edit) Commit() error {
	p := e.program
	if !p.started {
		p.vm.SetScope(e.scope)
		p.version, p.main, p.names = e.version, e.main, nil
		p.shareNames()
		return nil
	}
	return p.vm.Machine.Do(e.apply)
}

func (e *Edit) apply() error {
	p := e.program
	oldVersion, oldScope := p.version, p.vm.Scope()
	stale, unpatch := e.version.Patch(oldVersion, p.vm.Closures())
	p.vm.SetScope(e.scope)
	p.version, p.names = e.version, nil
	p.shareNames()
	err := e.run(e.diff.Statements(stale))
	if err != nil {
		unpatch()
		p.vm.SetScope(oldScope)
		p.version, p.names = oldVersion, nil
		p.shareNames()
	}
	return err
}

// run runs top-level statements, and undoes their stores if they fail.
func (e *Edit) run(statements []syntax.Stmt) error {
	if len(statements) == 0 {
		return nil
	}
	fn, err := e.version.Unit.Compile(e.version.Chunk.Main, statements...)
	if err != nil {
		return err
	}
	restore := e.program.vm.Checkpoint()
	if _, err = e.program.vm.Invoke(fn); err != nil {
		restore()
	}
	return err
}

// Misses reports which parts of an edited cart would have no effect after Swap.
// The first result is Edit.NeedsRestart. The second says that _init has changed,
// which does not run again.
func (p *Program) Misses(c *cart.Cart) (restart, init bool) {
	chunk, err := parse(c)
	if err != nil {
		return false, false
	}
	return p.compareOutlines(chunk)
}

func (p *Program) compareOutlines(next *syntax.Chunk) (needsRestart, initChanged bool) {
	if !p.started {
		return false, false
	}
	was, now := swap.NewOutline(p.version.Chunk), swap.NewOutline(next)
	ownLoop := true
	for callback := console.Update; callback <= console.DrawHud; callback++ {
		before, after := was.Defined[callback.String()] != "", now.Defined[callback.String()] != ""
		setsRate := callback == console.Update || callback == console.Update60
		needsRestart = needsRestart || before != after && (before || setsRate)
		ownLoop = ownLoop && !p.Defines(callback)
	}
	needsRestart = needsRestart || was.Loop != now.Loop || ownLoop && was.FlipFunctions != now.FlipFunctions
	return needsRestart, was.Defined[console.Init.String()] != now.Defined[console.Init.String()]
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
