package swap

import (
	"slices"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// pureBuiltins give a result that depends on their arguments alone, and change nothing.
var pureBuiltins = strings.Fields("abs atan2 ceil chr cos flr max mid min ord sgn sin split sqrt sub tonum")

// setup is the code that sets a game up: the top level and _init.
type setup struct {
	statements []*statement
	// loop is the part of the top level that is under way, or has yet to run.
	loop []syntax.Stmt
	// top and init are what the statements and _init use as they run.
	top, init *reach
	// fixed has the targets of the definitions that cannot run again by themselves: those whose value may be
	// different now, and those that later statements depend on.
	fixed map[path]bool
}

// newSetup analyses a chunk. Finished says that the running game has come to the end of its top level.
func newSetup(chunk *syntax.Chunk, finished bool) *setup {
	body, graph := chunk.Main.Body, newCallGraph(chunk)
	end := slices.IndexFunc(body, mayNotEnd)
	if finished || end < 0 {
		end = len(body)
	}
	s := &setup{statements: splitStatements(body[:end]), loop: body[end:], top: graph.newReach(), init: graph.newReach(), fixed: map[path]bool{}}
	s.init.callName("_init")
	for _, each := range s.statements {
		s.top.add(each.reads())
	}
	s.fixUnrepeatable(countAssignments(chunk))
	s.fixDependedOn(graph)
	return s
}

// fixUnrepeatable finds the definitions that might not do now what they do in a new game.
func (s *setup) fixUnrepeatable(assignments map[path]int) {
	defined, isConstructor, jumps := map[path]bool{}, map[path]bool{}, false
	constant := func(p path) bool {
		return p.isVariable() && (assignments[p] == 0 || assignments[p] == 1 && defined[p])
	}
	for _, each := range s.statements {
		if !each.isDefinition() {
			jumps = jumps || mayJump(each.Stmt)
			continue
		}
		// A table that has another name may be changed or read under that.
		shared := !each.target.isVariable() && s.top.paths.hasTableOf(each.target)
		for _, table := range each.target.tables() {
			if !isConstructor[table] {
				shared, s.fixed[table] = true, true
			}
		}
		if jumps || shared || !isPure(each.value, constant, assignments) {
			s.fixed[each.target] = true
		}
		defined[each.target] = true
		_, isConstructor[each.target] = each.value.(*syntax.Table)
	}
}

// fixDependedOn finds the definitions whose targets a later statement reads or replaces.
func (s *setup) fixDependedOn(graph callGraph) {
	later, replaced := graph.newReach(), newPathSet()
	for _, each := range slices.Backward(s.statements) {
		p := each.target
		if each.isDefinition() {
			s.fixed[p] = s.fixed[p] || later.paths.overlaps(p) || replaced.whole[p] || replaced.hasTableOf(p)
			replaced.add(p)
			if s.fixed[p] {
				// A table cannot be made again without its fields.
				later.paths.add(p)
			}
		}
		later.add(each.reads())
	}
}

// isPure reports whether an expression has no effect, and the same value whenever it is evaluated.
func isPure(e syntax.Expr, constant func(path) bool, assignments map[path]int) bool {
	pure := true
	syntax.Walk(e, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			return false
		case *syntax.Local, *syntax.Index:
			p, ok := pathOf(n)
			pure = pure && ok && constant(p)
			return false
		case *syntax.Unary:
			// The others read a table or the memory.
			pure = pure && slices.Contains([]string{"-", "~", "not"}, n.Op)
		case *syntax.Call:
			p, _ := pathOf(n.Func)
			pure = pure && assignments[p] == 0 && slices.Contains(pureBuiltins, syntax.DottedName(n.Func))
		}
		return pure
	})
	return pure
}

// countAssignments counts the places that assign each path.
func countAssignments(chunk *syntax.Chunk) map[path]int {
	counts := map[path]int{}
	count := func(p path, ok bool) {
		if ok {
			counts[p]++
		}
	}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Declare:
			for _, v := range n.Vars {
				count(pathOfVar(v))
			}
		case *syntax.Assign:
			for _, target := range n.Targets {
				count(pathOf(target))
			}
		case *syntax.CompoundAssign:
			count(pathOf(n.Target))
		}
		return true
	})
	return counts
}

// mayJump reports whether the statements after s may be skipped or repeated.
func mayJump(s syntax.Stmt) (found bool) {
	walkShallow(s, func(n syntax.Node) {
		switch n.(type) {
		case *syntax.Goto, *syntax.Label, *syntax.Return:
			found = true
		}
	})
	return found
}

// mayNotEnd reports whether s may be, or may lead to, the cart's own main loop.
func mayNotEnd(s syntax.Stmt) (found bool) {
	walkShallow(s, func(n syntax.Node) {
		if loop, ok := n.(*syntax.While); ok {
			_, constant := loop.Cond.(*syntax.Const)
			found = found || constant
		}
	})
	return found || mayJump(s) || callsFlip(s)
}

func callsFlip(s syntax.Stmt) (found bool) {
	walkShallow(s, func(n syntax.Node) { found = found || isFlip(n) })
	return found
}

func isFlip(n syntax.Node) bool {
	call, ok := n.(*syntax.Call)
	return ok && slices.Contains([]string{"flip", "yield"}, syntax.DottedName(call.Func))
}
