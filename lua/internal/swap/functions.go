package swap

import (
	"slices"

	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// maxOlderVersions is how many edits a closure may miss, by running during each, and still be updated
// later.
const maxOlderVersions = 16

// Version is one compiled version of a cart's Lua.
type Version struct {
	Chunk *syntax.Chunk
	Unit  *compile.Unit
	// olderCode has the compiled code of each function in earlier versions, newest first.
	olderCode map[*syntax.Function][]*compile.Code
}

// innerFunction is a nested function, with the fingerprint of the statement that contains it.
type innerFunction struct {
	*syntax.Function
	context string
}

func innerFunctions(f *syntax.Function) (found []innerFunction) {
	for _, s := range f.Body {
		context := ""
		walkShallow(s, func(n syntax.Node) {
			if function, ok := n.(*syntax.Function); ok {
				if context == "" {
					context = fingerprint(s)
				}
				found = append(found, innerFunction{function, context})
			}
		})
	}
	return found
}

// matchFunctions pairs up the functions nested in two versions of a function: first those whose names and
// statements agree, and then those whose names agree. Functions of one name are paired in order, and only
// if their number is unchanged, since a wrong match is worse than none.
func (v *Version) matchFunctions(old *Version, was, is *syntax.Function) {
	before, after := innerFunctions(was), innerFunctions(is)
	paired := map[*syntax.Function]bool{}
	group := func(list []innerFunction, key func(innerFunction) [2]string) map[[2]string][]*syntax.Function {
		groups := map[[2]string][]*syntax.Function{}
		for _, f := range list {
			if !paired[f.Function] {
				groups[key(f)] = append(groups[key(f)], f.Function)
			}
		}
		return groups
	}
	for _, key := range []func(innerFunction) [2]string{
		func(f innerFunction) [2]string { return [2]string{f.Name, f.context} },
		func(f innerFunction) [2]string { return [2]string{f.Name} },
	} {
		earlier := group(before, key)
		for name, functions := range group(after, key) {
			if len(functions) != len(earlier[name]) {
				continue
			}
			for i, f := range functions {
				previous := earlier[name][i]
				paired[f], paired[previous] = true, true
				history := append([]*compile.Code{old.Unit.Code[previous]}, old.olderCode[previous]...)
				v.olderCode[f] = history[:min(len(history), maxOlderVersions)]
				v.matchFunctions(old, previous, f)
			}
		}
	}
}

// Patch replaces the code of the closures that the game holds. It returns the functions that have a closure
// it could not update, and a function that undoes the patch.
func (v *Version) Patch(old *Version, closures []vm.Closure) (stale map[*syntax.Function]bool, undo func()) {
	v.olderCode = map[*syntax.Function][]*compile.Code{}
	v.matchFunctions(old, old.Chunk.Main, v.Chunk.Main)
	type replacement struct {
		from *compile.Code
		to   *syntax.Function
	}
	replacements := map[*vm.Proto]replacement{}
	for f, history := range v.olderCode {
		for _, code := range history {
			replacements[code.Proto] = replacement{code, f}
		}
	}
	stale = map[*syntax.Function]bool{}
	saved := map[*vm.Function]vm.Function{}
	for _, closure := range closures {
		next, ok := replacements[closure.Proto]
		if !ok {
			continue
		}
		code := v.Unit.Code[next.to]
		if upvalues, ok := mapUpvalues(closure.Upvalues, next.from, code); ok && !closure.Running {
			saved[closure.Function] = *closure.Function
			closure.Proto, closure.Upvalues = code.Proto, upvalues
		} else {
			stale[next.to] = true
		}
	}
	return stale, func() {
		for fn, was := range saved {
			*fn = was
		}
	}
}

// mapUpvalues finds by name the upvalues that the new code needs.
func mapUpvalues(held []vm.Value, from, to *compile.Code) (upvalues []vm.Value, ok bool) {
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
