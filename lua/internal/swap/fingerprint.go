// Package swap works out what an edit of a cart's Lua means for the running game.
package swap

import (
	"fmt"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// fingerprint returns a text that is equal for nodes that differ only in layout, comments and the bodies of
// their functions.
func fingerprint(n syntax.Node) string {
	var b strings.Builder
	writeFingerprint(&b, n)
	return b.String()
}

func writeFingerprint(b *strings.Builder, n syntax.Node) {
	fmt.Fprintf(b, "%T(", n)
	switch n := n.(type) {
	case *syntax.Function:
		return
	case *syntax.Const:
		fmt.Fprintf(b, "%#v", n.Value)
	case *syntax.Local:
		b.WriteString(n.Var.Name)
		if n.Var.Top {
			fmt.Fprint(b, " ", n.Var.Nth)
		}
	case *syntax.Index:
		fmt.Fprint(b, n.Form == syntax.Method)
	case *syntax.Unary:
		b.WriteString(n.Op)
	case *syntax.Binary:
		b.WriteString(n.Op)
	case *syntax.CompoundAssign:
		b.WriteString(n.Op)
	case *syntax.Logic:
		fmt.Fprint(b, n.And)
	case *syntax.Declare:
		for _, v := range n.Vars {
			b.WriteString(v.Name + ",")
		}
	case *syntax.Table:
		for _, item := range n.Items {
			fmt.Fprint(b, item.Key == nil)
		}
	}
	syntax.Children(n, func(part syntax.Node) { writeFingerprint(b, part) })
	b.WriteByte(')')
}

// walkShallow visits the nodes of n that are in no inner function, and those functions themselves.
func walkShallow(n syntax.Node, visit func(syntax.Node)) {
	syntax.Walk(n, func(n syntax.Node) bool {
		visit(n)
		_, isFunction := n.(*syntax.Function)
		return !isFunction
	})
}
