package syntax

// Walk visits n, and then its parts unless visit returns false.
func Walk(n Node, visit func(Node) bool) {
	if visit(n) {
		Children(n, func(part Node) { Walk(part, visit) })
	}
}

// Children visits the nodes directly inside n, in the order of the source.
func Children(n Node, visit func(Node)) {
	each := func(nodes ...Node) {
		for _, node := range nodes {
			if node != nil {
				visit(node)
			}
		}
	}
	switch n := n.(type) {
	case *Index:
		each(n.Object, n.Key)
	case *Call:
		each(n.Func)
		each(n.Args...)
	case *Function:
		each(n.Body...)
	case *Unary:
		each(n.X)
	case *Binary:
		each(n.X, n.Y)
	case *Logic:
		each(n.X, n.Y)
	case *Concat:
		each(n.Parts...)
	case *Table:
		for _, item := range n.Items {
			each(item.Key, item.Value)
		}
	case *Paren:
		each(n.X)
	default:
		statementChildren(n, each)
	}
}

func statementChildren(n Node, each func(...Node)) {
	switch n := n.(type) {
	case *Declare:
		each(n.Values...)
	case *Assign:
		each(n.Targets...)
		each(n.Values...)
	case *CompoundAssign:
		each(n.Target, n.Value)
	case *Do:
		each(n.Body...)
	case *If:
		for _, clause := range n.Clauses {
			each(clause.Cond)
			each(clause.Body...)
		}
		each(n.Else...)
	case *While:
		each(n.Cond)
		each(n.Body...)
	case *Repeat:
		each(n.Body...)
		each(n.Cond)
	case *NumericFor:
		each(n.Start, n.Stop, n.Step)
		each(n.Body...)
	case *GenericFor:
		each(n.Values...)
		each(n.Body...)
	case *Return:
		each(n.Values...)
	}
}
