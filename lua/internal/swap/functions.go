package swap

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// mostAncestors is how many edits back a function is still recognised, if it was running at each of them.
const mostAncestors = 16

// Version is one compiled version of a cart's Lua.
type Version struct {
	Chunk *syntax.Chunk
	Unit  *compile.Unit
	// ancestors are the earlier code of each function, newest first.
	ancestors map[*syntax.Function][]*compile.Code
}

// inner is a function, and the shape of the statement that it stands in.
type inner struct {
	*syntax.Function
	context string
}

func innerFunctions(f *syntax.Function) (found []inner) {
	for _, s := range f.Body {
		context := ""
		outside(s, func(n syntax.Node) {
			if function, ok := n.(*syntax.Function); ok {
				if context == "" {
					context = shape(s)
				}
				found = append(found, inner{function, context})
			}
		})
	}
	return found
}

// inherit pairs the functions inside two versions of one: first those whose
// names and statements agree, then by name. Namesakes pair in order, and only
// if there are as many as before, since a wrong guess is worse than none.
func (v *Version) inherit(old *Version, was, is *syntax.Function) {
	before, after := innerFunctions(was), innerFunctions(is)
	paired := map[*syntax.Function]bool{}
	group := func(list []inner, key func(inner) [2]string) map[[2]string][]*syntax.Function {
		groups := map[[2]string][]*syntax.Function{}
		for _, f := range list {
			if !paired[f.Function] {
				groups[key(f)] = append(groups[key(f)], f.Function)
			}
		}
		return groups
	}
	for _, key := range []func(inner) [2]string{
		func(f inner) [2]string { return [2]string{f.Name, f.context} },
		func(f inner) [2]string { return [2]string{f.Name} },
	} {
		earlier := group(before, key)
		for name, functions := range group(after, key) {
			if len(functions) != len(earlier[name]) {
				continue
			}
			for i, f := range functions {
				parent := earlier[name][i]
				paired[f], paired[parent] = true, true
				line := append([]*compile.Code{old.Unit.Code[parent]}, old.ancestors[parent]...)
				v.ancestors[f] = line[:min(len(line), mostAncestors)]
				v.inherit(old, parent, f)
			}
		}
	}
}

// Patch gives the new code to the functions that the game holds, wherever it
// holds them. It returns those that it could not change, and a way back.
func (v *Version) Patch(old *Version, closures []vm.Closure) (stale map[*syntax.Function]bool, undo func()) {
	v.ancestors = map[*syntax.Function][]*compile.Code{}
	v.inherit(old, old.Chunk.Main, v.Chunk.Main)
	type descent struct {
		from *compile.Code
		to   *syntax.Function
	}
	heirs := map[*glua.FunctionProto]descent{}
	for f, line := range v.ancestors {
		for _, code := range line {
			heirs[code.Proto] = descent{code, f}
		}
	}
	stale = map[*syntax.Function]bool{}
	saved := map[*glua.LFunction]glua.LFunction{}
	for _, closure := range closures {
		heir, ok := heirs[closure.Proto]
		if !ok {
			continue
		}
		code := v.Unit.Code[heir.to]
		if upvalues, ok := carryOver(closure.Upvalues, heir.from, code); ok && !closure.Running {
			saved[closure.LFunction] = *closure.LFunction
			closure.Proto, closure.Upvalues = code.Proto, upvalues
		} else {
			stale[heir.to] = true
		}
	}
	return stale, func() {
		for fn, was := range saved {
			*fn = was
		}
	}
}

// carryOver finds by name the upvalues that the new code needs.
func carryOver(held []*glua.Upvalue, from, to *compile.Code) (upvalues []*glua.Upvalue, ok bool) {
	for _, wanted := range to.Upvalues {
		i := slices.IndexFunc(from.Upvalues, func(v *syntax.Var) bool {
			return v.Name == wanted.Name && compile.Boxed(v) == compile.Boxed(wanted)
		})
		if i < 0 {
			return nil, false
		}
		upvalues = append(upvalues, held[i])
	}
	return upvalues, true
}
