package syntax

// Walk visits n, and then its parts unless visit returns false.
func Walk(n Node, visit func(Node) bool) {
	var walk func(Node)
	walk = func(n Node) {
		if visit(n) {
			Children(n, walk)
		}
	}
	walk(n)
}

// Children visits the nodes directly inside n, in the order of the source.
func Children(n Node, visit visitor) {
	switch n := n.(type) {
	case *Index:
		visit.each(n.Object, n.Key)
	case *Call:
		visit.each(n.Func)
		visit.each(n.Args...)
	case *Function:
		visit.each(n.Body...)
	case *Unary:
		visit.each(n.X)
	case *Binary:
		visit.each(n.X, n.Y)
	case *Logic:
		visit.each(n.X, n.Y)
	case *Concat:
		visit.each(n.Parts...)
	case *Table:
		for _, item := range n.Items {
			visit.each(item.Key, item.Value)
		}
	case *Paren:
		visit.each(n.X)
	default:
		statementChildren(n, visit)
	}
}

type visitor func(Node)

func (visit visitor) each(nodes ...Node) {
	for _, node := range nodes {
		if node != nil {
			visit(node)
		}
	}
}

func statementChildren(n Node, visit visitor) {
	switch n := n.(type) {
	case *Declare:
		visit.each(n.Values...)
	case *Assign:
		visit.each(n.Targets...)
		visit.each(n.Values...)
	case *CompoundAssign:
		visit.each(n.Target, n.Value)
	case *Do:
		visit.each(n.Body...)
	case *If:
		for _, clause := range n.Clauses {
			visit.each(clause.Cond)
			visit.each(clause.Body...)
		}
		visit.each(n.Else...)
	case *While:
		visit.each(n.Cond)
		visit.each(n.Body...)
	case *Repeat:
		visit.each(n.Body...)
		visit.each(n.Cond)
	case *NumericFor:
		visit.each(n.Start, n.Stop, n.Step)
		visit.each(n.Body...)
	case *GenericFor:
		visit.each(n.Values...)
		visit.each(n.Body...)
	case *Return:
		visit.each(n.Values...)
	}
}
