package lua

import (
	"slices"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/syntax"
)

// NamePattern is the known parts of a name, in UTF-8. Any text may stand between two
// of them, so "part_"..i..".p8" has two parts, and a name that is known in full has one.
type NamePattern []string

// cartArgument says which argument of a built-in names a cart.
var cartArgument = map[string]int{"load": 0, "reload": 3, "cstore": 3}

// maxPatterns bounds the alternatives that are kept for one expression.
const maxPatterns = 256

var anyName = []NamePattern{{"", ""}}

// CartNames gives the names that the cart's Lua could pass to load, reload and cstore,
// and all the text that it has in quotes. Code with a syntax error has neither.
func CartNames(c *cart.Cart) (names []NamePattern, texts []string) {
	chunk, err := parse(c)
	if err != nil {
		return nil, nil
	}
	f := patternFinder{values: map[any][]syntax.Expr{}, patterns: map[any][]NamePattern{}}
	var calls []*syntax.Call
	// uses counts the mentions of each global that are not calls of it.
	uses := map[any]int{}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		f.noteAssignments(n)
		uses[variableOf(n)]++
		if call, ok := n.(*syntax.Call); ok {
			calls = append(calls, call)
			uses[variableOf(call.Func)]--
		} else if text, ok := syntax.StringOf(n); ok {
			texts = append(texts, p8scii.ToUTF8(text))
		}
		return true
	})
	for _, call := range calls {
		names = append(names, f.namesPassedBy(call)...)
	}
	// A built-in that is passed on as a value may be given anything.
	if uses["load"] > 0 && f.values["load"] == nil {
		names = append(names, anyName...)
	}
	return names, texts
}

// patternFinder has maps whose keys are variables, as variableOf gives them.
type patternFinder struct {
	// values has all that is assigned to each variable. A nil stands for an unknown value.
	values   map[any][]syntax.Expr
	patterns map[any][]NamePattern
}

// variableOf gives a local's *syntax.Var, a global's name, or nil.
func variableOf(n syntax.Node) any {
	switch n := n.(type) {
	case *syntax.Local:
		return n.Var
	case *syntax.Index:
		if name, ok := n.Name(); ok && n.Form == syntax.Global {
			return name
		}
	}
	return nil
}

func (f *patternFinder) noteAssignments(n syntax.Node) {
	note := func(variable any, values []syntax.Expr, i int) {
		var value syntax.Expr
		if i < len(values) {
			value = values[i]
		}
		f.values[variable] = append(f.values[variable], value)
	}
	declare := func(vars []*syntax.Var, values []syntax.Expr) {
		for i, v := range vars {
			note(v, values, i)
		}
	}
	switch n := n.(type) {
	case *syntax.Declare:
		declare(n.Vars, n.Values)
	case *syntax.Function:
		declare(n.Params, nil)
	case *syntax.GenericFor:
		declare(n.Vars, nil)
	case *syntax.NumericFor:
		note(n.Var, nil, 0)
	case *syntax.CompoundAssign:
		note(variableOf(n.Target), nil, 0)
	case *syntax.Assign:
		for i, target := range n.Targets {
			note(variableOf(target), n.Values, i)
		}
	}
}

func (f *patternFinder) namesPassedBy(call *syntax.Call) []NamePattern {
	callee, ok := call.Func.(*syntax.Index)
	if !ok {
		return nil
	}
	name, _ := callee.Name()
	i, takesCart := cartArgument[name]
	if !takesCart || i >= len(call.Args) {
		return nil
	}
	names := slices.Clone(f.patternsOf(call.Args[i]))
	if callee.Form != syntax.Global || f.values[name] != nil {
		// The cart's own function of that name may only pass a name on, so just the certain ones count.
		return slices.DeleteFunc(names, func(p NamePattern) bool { return len(p) > 1 })
	}
	return names
}

func (f *patternFinder) patternsOf(e syntax.Expr) []NamePattern {
	switch e := e.(type) {
	case *syntax.Const:
		switch v := e.Value.(type) {
		case string:
			return []NamePattern{{p8scii.ToUTF8(v)}}
		case float64:
			return []NamePattern{{strconv.FormatFloat(v, 'f', -1, 64)}}
		}
		return nil
	case *syntax.Paren:
		return f.patternsOf(e.X)
	case *syntax.Logic:
		if e.And {
			return f.patternsOf(e.Y)
		}
		return f.patternsOfAny([]syntax.Expr{e.X, e.Y})
	case *syntax.Concat:
		joined := []NamePattern{{""}}
		for _, part := range e.Parts {
			joined = joinPatterns(joined, f.patternsOf(part))
		}
		return joined
	}
	variable := variableOf(e)
	if variable == nil || f.values[variable] == nil {
		return anyName
	}
	if _, started := f.patterns[variable]; !started {
		f.patterns[variable] = anyName // This stands while the variable's values refer to itself.
		f.patterns[variable] = f.patternsOfAny(f.values[variable])
	}
	return f.patterns[variable]
}

func (f *patternFinder) patternsOfAny(values []syntax.Expr) (all []NamePattern) {
	for _, value := range values {
		all = append(all, f.patternsOf(value)...)
		if len(all) > maxPatterns {
			return anyName
		}
	}
	return all
}

func joinPatterns(starts, ends []NamePattern) (joined []NamePattern) {
	const maxLength = 1024
	if len(ends) == 0 || len(starts)*len(ends) > maxPatterns {
		ends = anyName
	}
	for _, start := range starts {
		for _, end := range ends {
			last := len(start) - 1
			if len(start)+len(end)+len(start[last])+len(end[0]) > maxLength {
				return anyName
			}
			joined = append(joined, slices.Concat(start[:last], NamePattern{start[last] + end[0]}, end[1:]))
		}
	}
	return joined
}
