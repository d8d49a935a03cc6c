package swap

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
)

// statement is a top-level statement, or a part of one that sets one variable or one named field.
type statement struct {
	syntax.Stmt
	// target and value are set if it is "target=value". The value of a constructor has only its list part.
	target path
	value  syntax.Expr
	// within is the constructor that it is a field of, if any.
	within      *statement
	fingerprint string
}

// splitStatements gives one statement for each variable and named field that the top level sets.
func splitStatements(body []syntax.Stmt) []*statement {
	var list statementList
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.Declare:
			var targets []syntax.Expr
			for _, v := range s.Vars {
				targets = append(targets, &syntax.Local{Pos: v.Pos, Var: v})
			}
			values := s.Values
			if len(values) == 0 {
				values = slices.Repeat([]syntax.Expr{&syntax.Const{Pos: s.Pos}}, len(targets))
			}
			list.addAssignment(&syntax.Assign{Pos: s.Pos, Targets: targets, Values: values})
		case *syntax.Assign:
			list.addAssignment(s)
		default:
			list.addOther(s)
		}
	}
	return list
}

type statementList []*statement

func (l *statementList) addOther(s syntax.Stmt) {
	*l = append(*l, &statement{Stmt: s, fingerprint: fingerprint(s)})
}

func (l *statementList) addAssignment(s *syntax.Assign) {
	if len(s.Values) != len(s.Targets) || len(s.Targets) > 1 && readsItsTargets(s) {
		l.addOther(s)
		return
	}
	for i, value := range s.Values {
		l.addDefinition(s.Targets[i], value, nil)
	}
}

// readsItsTargets reports whether an assignment, like a,b=b,a, would change if it were split.
func readsItsTargets(s *syntax.Assign) bool {
	read := callGraph{}.newReach()
	for _, value := range s.Values {
		read.add(value)
	}
	return slices.ContainsFunc(s.Targets, func(target syntax.Expr) bool {
		p, _ := pathOf(target)
		return read.paths.overlaps(p)
	})
}

func (l *statementList) addDefinition(target, value syntax.Expr, within *statement) {
	p, ok := pathOf(target)
	if !ok || p == environment {
		l.addOther(assign(target, value))
		return
	}
	s := &statement{Stmt: assign(target, value), target: p, value: value, within: within}
	var fields []syntax.Item
	if table, ok := value.(*syntax.Table); ok {
		rest := &syntax.Table{}
		for _, item := range table.Items {
			if _, named := syntax.StringOf(item.Key); named {
				fields = append(fields, item)
			} else {
				rest.Items = append(rest.Items, item)
			}
		}
		s.value = rest
	}
	s.fingerprint = fingerprint(assign(target, s.value))
	*l = append(*l, s)
	for _, item := range fields {
		l.addDefinition(&syntax.Index{Pos: item.Key.Position(), Object: target, Key: item.Key}, item.Value, s)
	}
}

func assign(target, value syntax.Expr) *syntax.Assign {
	return &syntax.Assign{Pos: target.Position(), Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}}
}

// isDefinition reports whether the statement sets one path.
func (s *statement) isDefinition() bool { return s.value != nil }

// reads returns the code that the statement evaluates.
func (s *statement) reads() syntax.Node {
	if s.isDefinition() {
		return s.value
	}
	return s.Stmt
}
