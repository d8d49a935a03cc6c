package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
)

// Statements lists the places of the instructions that vm.VM.Watch will stop at, without compiling them.
func Statements(chunk *syntax.Chunk) (places []syntax.Pos) {
	add := func(body []syntax.Stmt) {
		for _, s := range body {
			switch s.(type) {
			case *syntax.Label, *syntax.Do, *syntax.If, *syntax.While, *syntax.Repeat:
			default:
				places = append(places, s.Position())
			}
		}
	}
	addClause := func(c syntax.Clause) {
		places = append(places, c.Cond.Position())
		add(c.Body)
	}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			add(n.Body)
		case *syntax.Do:
			add(n.Body)
		case *syntax.NumericFor:
			add(n.Body)
		case *syntax.GenericFor:
			add(n.Body)
		case *syntax.While:
			addClause(n.Clause)
		case *syntax.Repeat:
			addClause(n.Clause)
		case *syntax.If:
			for _, c := range n.Clauses {
				addClause(c)
			}
			add(n.Else)
		}
		return true
	})
	return places
}
