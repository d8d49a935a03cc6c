package compile

import "github.com/fc/fc/lua/internal/syntax"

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
		// Each condition is taken to hold half the time.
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

// untilNextLoop returns the statements up to the next label that a goto jumps back to. Their fuel is spent
// at the label before them.
func untilNextLoop(body []syntax.Stmt) []syntax.Stmt {
	for i, s := range body {
		if label, ok := s.(*syntax.Label); ok && label.Loops {
			return body[:i]
		}
	}
	return body
}
