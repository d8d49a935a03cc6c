package swap

import (
	"fmt"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// fingerprint returns a text that is equal for nodes that differ only in layout, comments and their functions.
func fingerprint(n syntax.Node) string {
	var f fingerprinter
	f.write(n)
	return f.String()
}

// deepFingerprint is fingerprint with the functions.
func deepFingerprint(n syntax.Node) string {
	f := fingerprinter{deep: true}
	f.write(n)
	return f.String()
}

// ownFingerprint is the fingerprint of a function's parameters and body.
func ownFingerprint(function *syntax.Function) string {
	var f fingerprinter
	f.writeDetails(function)
	f.write(&syntax.Do{Body: function.Body})
	return f.String()
}

type fingerprinter struct {
	strings.Builder
	deep bool
}

func (f *fingerprinter) write(n syntax.Node) {
	fmt.Fprintf(f, "%T(", n)
	if _, isFunction := n.(*syntax.Function); f.deep || !isFunction {
		f.writeDetails(n)
		syntax.Children(n, f.write)
	}
	f.WriteByte(')')
}

// writeDetails writes what a node has beside its children, and where one list of those ends and the next begins.
func (f *fingerprinter) writeDetails(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Function:
		f.writeVars(n.Params...)
		fmt.Fprint(f, n.Vararg)
	case *syntax.Const:
		fmt.Fprintf(f, "%#v", n.Value)
	case *syntax.Local:
		f.writeVars(n.Var)
	case *syntax.Index:
		fmt.Fprint(f, n.Form == syntax.Method)
	case *syntax.Unary:
		f.WriteString(n.Op)
	case *syntax.Binary:
		f.WriteString(n.Op)
	case *syntax.Logic:
		fmt.Fprint(f, n.And)
	case *syntax.Table:
		for _, item := range n.Items {
			fmt.Fprint(f, item.Key == nil)
		}
	default:
		f.writeStatementDetails(n)
	}
}

func (f *fingerprinter) writeStatementDetails(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Declare:
		f.writeVars(n.Vars...)
	case *syntax.Assign:
		fmt.Fprint(f, len(n.Targets))
	case *syntax.CompoundAssign:
		f.WriteString(n.Op)
	case *syntax.If:
		for _, clause := range n.Clauses {
			fmt.Fprint(f, len(clause.Body), ",")
		}
	case *syntax.NumericFor:
		f.writeVars(n.Var)
		fmt.Fprint(f, len(n.Body))
	case *syntax.GenericFor:
		f.writeVars(n.Vars...)
		fmt.Fprint(f, len(n.Body))
	case *syntax.Goto:
		f.WriteString(n.Label.Name)
	case *syntax.Label:
		f.WriteString(n.Name)
	}
}

func (f *fingerprinter) writeVars(vars ...*syntax.Var) {
	for _, v := range vars {
		f.WriteString(v.Name + ",")
		if v.Top {
			fmt.Fprint(f, v.Nth, ",")
		}
	}
}

// walkShallow visits the nodes of n that are in no inner function, and those functions themselves.
func walkShallow(n syntax.Node, visit func(syntax.Node)) {
	syntax.Walk(n, func(n syntax.Node) bool {
		visit(n)
		_, isFunction := n.(*syntax.Function)
		return !isFunction
	})
}
