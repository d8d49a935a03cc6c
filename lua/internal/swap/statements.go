package swap

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
)

// Diff is how the top level of a cart's Lua has changed.
type Diff struct{ statements []statement }

// statement is a top-level statement that may have to run again.
type statement struct {
	syntax.Stmt
	// unchanged is set for an unchanged definition, and is the function that it defines.
	unchanged *syntax.Function
}

// NewDiff finds what is new or changed, down to one field of a table.
func NewDiff(old, next *syntax.Chunk) Diff {
	d := differ{before: map[string]int{}, tables: map[string]*syntax.Table{}}
	for _, s := range setupStatements(old) {
		d.remember(s)
	}
	for _, s := range setupStatements(next) {
		d.compare(s)
	}
	return d.Diff
}

// Statements returns the code to run: what is new or changed, and the definitions
// of the stale functions, which are those that Patch could not update.
func (d Diff) Statements(stale map[*syntax.Function]bool) (list []syntax.Stmt) {
	for _, s := range d.statements {
		if s.unchanged == nil || stale[s.unchanged] {
			list = append(list, s.Stmt)
		}
	}
	return list
}

// HasCalls reports whether the code to run calls any function.
func (d Diff) HasCalls() (found bool) {
	for _, s := range d.Statements(nil) {
		walkShallow(s, func(n syntax.Node) {
			_, isCall := n.(*syntax.Call)
			found = found || isCall
		})
	}
	return found
}

// setupStatements returns the top level, with one statement for each variable that it sets, and without a main loop.
func setupStatements(chunk *syntax.Chunk) (list []syntax.Stmt) {
	for _, s := range chunk.Main.Body {
		switch s := s.(type) {
		case *syntax.Label:
			return list
		case *syntax.Declare:
			var targets []syntax.Expr
			for _, v := range s.Vars {
				targets = append(targets, &syntax.Local{Pos: v.Pos, Var: v})
			}
			list = append(list, splitAssignment(&syntax.Assign{Pos: s.Pos, Targets: targets, Values: s.Values})...)
		case *syntax.Assign:
			list = append(list, splitAssignment(s)...)
		default:
			if !mayNotEnd(s) {
				list = append(list, s)
			}
		}
	}
	return list
}

func splitAssignment(s *syntax.Assign) (list []syntax.Stmt) {
	if len(s.Values) > 0 && len(s.Values) != len(s.Targets) {
		return []syntax.Stmt{s}
	}
	for i, value := range s.Values {
		list = append(list, assign(s.Targets[i], value))
	}
	return list
}

func assign(target, value syntax.Expr) *syntax.Assign {
	return &syntax.Assign{Pos: target.Position(), Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}}
}

func mayNotEnd(s syntax.Stmt) (found bool) {
	walkShallow(s, func(n syntax.Node) {
		switch n := n.(type) {
		case *syntax.Goto, *syntax.Return:
			found = true
		case *syntax.While:
			_, constant := n.Cond.(*syntax.Const)
			found = found || constant
		case *syntax.Call:
			found = found || slices.Contains([]string{"flip", "yield", "stop", "run", "load"}, syntax.DottedName(n.Func))
		}
	})
	return found
}

type differ struct {
	// before counts, by fingerprint, the old statements that no new one has matched yet.
	before map[string]int
	// tables has the old constructors, by the fingerprint of what they were assigned to.
	tables map[string]*syntax.Table
	Diff
}

// constructor returns the parts of "target={...}", and an assignment for each of its named fields.
func constructor(s syntax.Stmt) (target string, table *syntax.Table, fields []syntax.Stmt) {
	whole, ok := s.(*syntax.Assign)
	if !ok || len(whole.Targets) != 1 {
		return "", nil, nil
	}
	if table, ok = whole.Values[0].(*syntax.Table); !ok {
		return "", nil, nil
	}
	for _, item := range table.Items {
		if _, named := syntax.StringOf(item.Key); named {
			fields = append(fields, assign(&syntax.Index{Pos: item.Key.Position(), Object: whole.Targets[0], Key: item.Key}, item.Value))
		}
	}
	return fingerprint(whole.Targets[0]), table, fields
}

// listFingerprint returns the fingerprint of a constructor without its named fields.
func listFingerprint(table *syntax.Table) string {
	return fingerprint(&syntax.Table{Items: slices.DeleteFunc(slices.Clone(table.Items), func(item syntax.Item) bool {
		_, named := syntax.StringOf(item.Key)
		return named
	})})
}

func (d *differ) remember(s syntax.Stmt) {
	d.before[fingerprint(s)]++
	if target, table, fields := constructor(s); table != nil {
		d.tables[target] = table
		for _, field := range fields {
			d.remember(field)
		}
	}
}

func (d *differ) compare(s syntax.Stmt) {
	if key := fingerprint(s); d.before[key] > 0 {
		d.before[key]--
		if f := definedFunction(s); f != nil {
			d.statements = append(d.statements, statement{s, f})
		}
		return
	}
	target, table, fields := constructor(s)
	if was := d.tables[target]; table == nil || was == nil || listFingerprint(was) != listFingerprint(table) {
		d.statements = append(d.statements, statement{Stmt: s})
		return
	}
	for _, field := range fields {
		d.compare(field)
	}
}

// definedFunction returns the function that s assigns, or nil.
func definedFunction(s syntax.Stmt) *syntax.Function {
	definition, ok := s.(*syntax.Assign)
	if !ok {
		return nil
	}
	f, _ := definition.Values[0].(*syntax.Function)
	return f
}
