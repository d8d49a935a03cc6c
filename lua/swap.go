package lua

import (
	"slices"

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
	scope   vm.Scope
	diff    swap.Diff
	patch   *swap.Patch
}

// Prepare compiles the Lua of an edited cart, and changes nothing in the game. The
// edit must be committed, if at all, before the program runs any more code.
func (p *Program) Prepare(c *cart.Cart) (*Edit, error) {
	if c.Meta.Fixed != p.meta.Fixed || c.Meta.Extensions != p.meta.Extensions {
		return nil, source.Errorf(source.Pos{File: c.Name}, "a change of numbers or extensions needs a restart")
	}
	closures := p.vm.Closures()
	// Compiling declares the new top-level locals, which belong to the edit until it is committed.
	defer p.vm.SetScope(p.vm.Scope())
	version, err := p.compile(c)
	if err != nil {
		return nil, err
	}
	scope := p.vm.Scope()
	scope.Trim(topLevelLocals(version.Chunk))
	return &Edit{
		program: p, version: version, scope: scope,
		diff: swap.NewDiff(p.version.Chunk, version.Chunk, p.finished(closures)), patch: version.NewPatch(p.version, closures),
	}, nil
}

// NeedsRestart reports whether the game would not match its source after Commit. That is
// so if the edit removes a definition, changes what the top level does beyond defining
// things that nothing else there uses, or changes code that is under way.
func (e *Edit) NeedsRestart() bool {
	return e.program.started && (needsRestart(e.diff) || !e.patch.Complete)
}

// ChangesSetup reports whether the edit changes what the top level or _init does.
func (e *Edit) ChangesSetup() bool {
	return e.diff.NeedsRestart || e.diff.InitChanged || len(e.diff.Statements(nil)) > 0
}

// needsRestart adds the callbacks that set the frame rate to what the diff knows.
func needsRestart(d swap.Diff) bool {
	return d.NeedsRestart || d.Adds(console.Update.String()) || d.Adds(console.Update60.String())
}

// Commit puts the edit into the game.
//
// Functions take their new code wherever the game holds them, but a call that is
// under way finishes with the old. Of the top level, only what is new or changed
// runs, so other variables keep their values. If that code fails, the functions,
// variables and tables are put back. What it did outside Lua, such as a spawn, stays;
// only an edit that NeedsRestart has such code.
func (e *Edit) Commit() error {
	p := e.program
	if !p.started {
		p.vm.SetScope(e.scope)
		p.version, p.names = e.version, nil
		p.shareNames()
		return nil
	}
	return p.vm.Machine.Do(e.apply)
}

func (e *Edit) apply() error {
	p := e.program
	oldVersion, oldScope := p.version, p.vm.Scope()
	e.patch.Toggle()
	p.vm.SetScope(e.scope)
	p.version, p.names = e.version, nil
	p.shareNames()
	err := e.run(e.diff.Statements(e.patch.Stale))
	if err != nil {
		e.patch.Toggle()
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
	fn := e.version.Unit.Compile(e.version.Chunk.Main, statements...)
	restore := e.program.vm.Checkpoint()
	_, err := e.program.vm.Invoke(fn)
	if err != nil {
		restore()
	}
	return err
}

// Misses reports which parts of an edited cart would have no effect after Swap. The first
// result is Edit.NeedsRestart, as far as the source alone shows it. The second says that
// _init, which does not run again, or something that it uses has changed.
func (p *Program) Misses(c *cart.Cart) (restart, init bool) {
	chunk, err := parse(c)
	if err != nil || !p.started {
		return false, false
	}
	diff := swap.NewDiff(p.version.Chunk, chunk, p.finished(p.vm.Closures()))
	return needsRestart(diff), diff.InitChanged
}

// finished reports whether the top-level code of a program that has started has come to its end.
func (p *Program) finished(closures []vm.Closure) bool {
	return !slices.ContainsFunc(closures, func(c vm.Closure) bool { return c.Running && c.Value().Same(p.version.Main) })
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
