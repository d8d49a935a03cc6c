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

// builtin returns the name of the built-in that an expression can call for call, or "".
// The expression still checks that the name has not come to mean something else.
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
	// A thread that is paused in flip can be copied only if an instruction of its own made the call.
	if !u.uses(DirectBuiltins) || name == "flip" || u.vm.BuiltinFunc(name) == nil || u.writes.Globals[name] {
		return ""
	}
	return name
}

// open reports whether e is a list of values that takes an instruction of its own: "..." or a call that is not
// direct.
func (l *lowerer) open(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Vararg:
		return true
	case *syntax.Call:
		return l.builtin(e) == "" || len(e.Args) > 0 && l.open(e.Args[len(e.Args)-1])
	}
	return false
}

// pure reports whether no part of e takes an instruction of its own.
func (l *lowerer) pure(e syntax.Expr) bool {
	switch e.(type) {
	case nil, *syntax.Const, *syntax.Local, *syntax.Function, *temp:
		return true
	}
	pure, known := l.purity[e]
	if !known {
		pure = !l.open(e) && !l.standsAlone(e)
		syntax.Children(e, func(part syntax.Node) { pure = pure && l.pure(part) })
		l.purity[e] = pure
	}
	return pure
}

// lastImpure returns the index of the last expression that is not pure, or -1.
func (l *lowerer) lastImpure(list []syntax.Expr) int {
	last := len(list) - 1
	for last >= 0 && l.pure(list[last]) {
		last--
	}
	return last
}

// standsAlone reports whether e is an operator that gets an instruction of its own.
func (u *Unit) standsAlone(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.Unary, *syntax.Binary, *syntax.Concat:
		return !u.uses(WholeExpressions)
	}
	return false
}

// isStable reports whether no call can change the value of e.
func isStable(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Const, *temp:
		return true
	case *syntax.Local:
		return !e.Var.Top && !Boxed(e.Var)
	}
	return false
}
