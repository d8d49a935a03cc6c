package swap

import (
	"maps"
	"slices"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// callGraph says which functions a call may run. It goes by the last part of a name alone, so it finds too
// many rather than too few.
type callGraph struct {
	functions map[string][]*syntax.Function
	// aliases has the names that each name is assigned from, as in "state=play".
	aliases map[string][]string
}

func newCallGraph(chunk *syntax.Chunk) callGraph {
	g := callGraph{map[string][]*syntax.Function{}, map[string][]string{}}
	alias := func(name string, value syntax.Expr) {
		if other := lastName(syntax.DottedName(value)); name != "" && other != "" {
			g.aliases[lastName(name)] = append(g.aliases[lastName(name)], other)
		}
	}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			g.functions[lastName(n.Name)] = append(g.functions[lastName(n.Name)], n)
		case *syntax.Assign:
			for i := range min(len(n.Targets), len(n.Values)) {
				alias(syntax.DottedName(n.Targets[i]), n.Values[i])
			}
		case *syntax.Declare:
			for i := range min(len(n.Vars), len(n.Values)) {
				alias(n.Vars[i].Name, n.Values[i])
			}
		case *syntax.Table:
			for _, item := range n.Items {
				name, _ := syntax.StringOf(item.Key)
				alias(name, item.Value)
			}
		}
		return true
	})
	return g
}

func lastName(dotted string) string { return dotted[strings.LastIndexAny(dotted, ".:")+1:] }

// reach is what some code may use as it runs, with the functions that it calls.
type reach struct {
	graph  callGraph
	paths  pathSet
	called map[*syntax.Function]bool
	// names has the names that have been called, and whether each calls its arguments.
	names map[string]bool
}

func (g callGraph) newReach() *reach {
	return &reach{g, newPathSet(), map[*syntax.Function]bool{}, map[string]bool{}}
}

func (r *reach) add(code syntax.Node) {
	syntax.Walk(code, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			return false
		case *syntax.While, *syntax.Repeat:
			// A loop that flips is the game itself, and no part of setting it up.
			return !callsFlip(n)
		case *syntax.Call:
			r.addCall(n)
		}
		p, ok := pathOf(n)
		if ok {
			r.paths.add(p)
		}
		return !ok
	})
}

func (r *reach) addCall(call *syntax.Call) {
	if method := call.Method(); method != nil {
		r.add(method.Object)
	}
	if r.call(call.Func) {
		for _, argument := range call.Args {
			r.call(argument)
		}
	}
	// The callee may be a table.
	r.callName("__call")
}

// call adds what calling an expression runs, and reports whether that may call its arguments.
func (r *reach) call(callee syntax.Expr) (callsArguments bool) {
	switch callee := callee.(type) {
	case *syntax.Paren:
		return r.call(callee.X)
	case *syntax.Function:
		return r.callFunction(callee)
	}
	return r.callName(lastName(syntax.DottedName(callee)))
}

func (r *reach) callName(name string) (callsArguments bool) {
	if known, ok := r.names[name]; ok {
		return known
	}
	callsArguments = name == "foreach"
	r.names[name] = callsArguments
	for _, f := range r.graph.functions[name] {
		callsArguments = r.callFunction(f) || callsArguments
	}
	for _, other := range r.graph.aliases[name] {
		callsArguments = r.callName(other) || callsArguments
	}
	r.names[name] = callsArguments
	return callsArguments
}

func (r *reach) callFunction(f *syntax.Function) (callsArguments bool) {
	body := &syntax.Do{Body: f.Body}
	if !r.called[f] {
		r.called[f] = true
		r.add(body)
	}
	walkShallow(body, func(n syntax.Node) {
		if call, ok := n.(*syntax.Call); ok {
			callee, isLocal := call.Func.(*syntax.Local)
			callsArguments = callsArguments || isLocal && slices.Contains(f.Params, callee.Var)
		}
	})
	return callsArguments
}

// code returns a fingerprint of the functions that are called.
func (r *reach) code() string {
	var all []string
	for f := range maps.Keys(r.called) {
		all = append(all, f.Name+ownFingerprint(f))
	}
	// Of two definitions of one name the later counts, so their order does.
	for _, name := range slices.Sorted(maps.Keys(r.names)) {
		if same := r.graph.functions[name]; len(same) > 1 {
			all = append(all, ownFingerprint(same[len(same)-1]))
		}
	}
	slices.Sort(all)
	return strings.Join(all, "\n")
}
