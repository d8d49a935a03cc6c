package compile

import "github.com/fc/fc/lua/internal/syntax"

// Writes are the names that a chunk assigns. A compound assignment does not count, since it needs a value there already.
type Writes struct {
	// Globals includes the locals that are declared ahead of the chunk.
	Globals, Fields map[string]bool
}

// FindWrites goes through the whole chunk.
func FindWrites(chunk *syntax.Chunk) *Writes {
	w := &Writes{Globals: map[string]bool{}, Fields: map[string]bool{}}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Assign:
			for _, target := range n.Targets {
				w.add(target)
			}
		case *syntax.Table:
			for _, item := range n.Items {
				noteKey(w.Fields, item.Key)
			}
		}
		return true
	})
	return w
}

func (w *Writes) add(target syntax.Expr) {
	switch target := target.(type) {
	case *syntax.Local:
		if target.Var.Owner == nil {
			w.Globals[target.Var.Name] = true
		}
	case *syntax.Index:
		if syntax.DottedName(target.Object) == "_ENV" {
			noteKey(w.Globals, target.Key)
		} else {
			noteKey(w.Fields, target.Key)
		}
	}
}

func noteKey(names map[string]bool, key syntax.Expr) {
	if name, ok := syntax.StringOf(key); ok {
		names[name] = true
	}
}

// builtin returns the name of the built-in that a helper can call for call, or "".
// The helper still checks that the name has not come to mean something else.
func (u *Unit) builtin(call *syntax.Call) string {
	name := ""
	switch callee := call.Func.(type) {
	case *syntax.Local:
		if callee.Var.Top && callee.Var.Owner == nil {
			name = callee.Var.Name
		}
	case *syntax.Index:
		if callee.Form == syntax.Global {
			name, _ = callee.Name()
			env := callee.Object.(*syntax.Local).Var
			if foreign := env.Owner != nil || env.Assigned; foreign && u.writes.Fields[name] {
				return ""
			}
		}
	}
	if !u.uses(DirectBuiltins) || u.vm.BuiltinFunc(name) == nil || u.writes.Globals[name] {
		return ""
	}
	return name
}

// open reports whether e is a list of values which only gopher-lua can make: "..." or a call that it runs.
func (u *Unit) open(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Vararg:
		return true
	case *syntax.Call:
		return !u.direct(e) || u.builtin(e) == "yield"
	}
	return false
}

// direct reports whether a helper can make the call, at least if its results are not wanted.
func (u *Unit) direct(call *syntax.Call) bool {
	return u.builtin(call) != "" && (len(call.Args) == 0 || !u.open(call.Args[len(call.Args)-1]))
}

// spreads reports whether e may be other than one value.
func (u *Unit) spreads(e syntax.Expr) bool {
	call, ok := e.(*syntax.Call)
	return u.open(e) || ok && u.vm.BuiltinFormula(u.builtin(call)) == nil
}

// callsIn counts the parts of e that cannot be inside a helper. With none, e is pure.
func (u *Unit) callsIn(e syntax.Expr) int {
	switch e.(type) {
	case nil, *syntax.Const, *syntax.Local, *syntax.Function:
		return 0
	}
	count, known := u.calls[e]
	if !known {
		if u.open(e) || u.standsAlone(e) {
			count++
		}
		syntax.Children(e, func(part syntax.Node) { count += u.callsIn(part) })
		u.calls[e] = count
	}
	return count
}

func (u *Unit) callsInAll(list []syntax.Expr) (count int) {
	for _, e := range list {
		count += u.callsIn(e)
	}
	return count
}

// standsAlone reports whether e gets a helper of its own.
func (u *Unit) standsAlone(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.Unary, *syntax.Binary, *syntax.Concat:
		return !u.uses(WholeExpressions)
	}
	return false
}

// Costs in PICO-8's cycles, as it has them for its instructions.
const (
	loopCycles = 2
	callCycles = 4
	// minLoopCycles has an empty endless loop found as soon as a busy one.
	minLoopCycles = 8
)

// cycles estimates one pass through the nodes, leaving out the loops and
// functions inside, which count for themselves.
func cycles(nodes ...syntax.Node) int {
	sum := 0
	for _, n := range nodes {
		sum += nodeCycles(n)
	}
	return sum
}

func nodeCycles(n syntax.Node) int {
	own := 2
	switch n := n.(type) {
	case *syntax.Local, *syntax.Const, *syntax.Label, *syntax.While, *syntax.Repeat:
		return 0
	case *syntax.Function:
		return callCycles
	case *syntax.NumericFor:
		return own + cycles(n.Start, n.Stop, n.Step)
	case *syntax.GenericFor:
		return own + cycles(n.Values...)
	case *syntax.If:
		// GenericFor condition is taken to hold half the time.
		rest := cycles(n.Else...)
		for i := len(n.Clauses) - 1; i >= 0; i-- {
			rest = cycles(n.Clauses[i].Cond) + (cycles(n.Clauses[i].Body...)+rest)/2
		}
		return own + rest
	case *syntax.Paren, *syntax.Do, *syntax.Assign, *syntax.Declare:
		own = 0
	case *syntax.Call:
		own += len(n.Args)
	case *syntax.Binary:
		if n.Op == "+" || n.Op == "-" {
			own = 1
		}
	}
	syntax.Children(n, func(part syntax.Node) { own += nodeCycles(part) })
	return own
}
