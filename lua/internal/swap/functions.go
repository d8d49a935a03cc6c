package swap

import (
	"cmp"
	"slices"

	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// Version is one compiled version of a cart's Lua.
type Version struct {
	// Main is the function that runs the top-level code.
	Main  vm.Value
	Chunk *syntax.Chunk
	Unit  *compile.Unit
	// first is the version that the game started with, whose top level may still be running. It is nil in that one.
	first *compile.Unit
	// olderCode has each function's code in the earlier versions that the game still uses.
	olderCode map[*syntax.Function][]olderCode
}

// olderCode is a function's code in an earlier version.
type olderCode struct {
	*compile.Code
	unit *compile.Unit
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
				v.olderCode[f] = append([]olderCode{{old.Unit.Code[previous], old.Unit}}, old.olderCode[previous]...)
				v.matchFunctions(old, previous, f)
			}
		}
	}
}

// Patch gives the closures that a game holds their new code.
type Patch struct {
	// Stale has the edited functions of which some closure cannot take the new code, because a call of it is
	// under way or it lacks a variable.
	Stale map[*syntax.Function]bool
	// Complete says that no closure is left with code that the source no longer has.
	Complete bool
	updates  []update
}

// update is the code that a closure does not have at present: the new, or once applied the old.
type update struct {
	closure  *vm.Function
	proto    *vm.Proto
	upvalues []vm.Value
}

// NewPatch works out how to take closures from an older version to this one. It changes none of them.
func (v *Version) NewPatch(old *Version, closures []vm.Closure) *Patch {
	v.olderCode, v.first = map[*syntax.Function][]olderCode{}, cmp.Or(old.first, old.Unit)
	v.matchFunctions(old, old.Chunk.Main, v.Chunk.Main)
	was, is := old.functionsByCode(), v.functionsByCode()
	p := &Patch{Stale: map[*syntax.Function]bool{}, Complete: true}
	// Many closures may share one function, which is compared only once.
	compared := map[*syntax.Function]bool{}
	inUse := map[*compile.Unit]bool{v.first: true}
	for _, closure := range closures {
		before, isCarts := was[closure.Proto]
		after, matched := is[closure.Proto]
		if !matched {
			p.Complete = p.Complete && !isCarts
			continue
		}
		code := v.Unit.Code[after.Function]
		upvalues, ok := mapUpvalues(closure.Upvalues, after.code.Code, code)
		if ok && !closure.Running {
			p.updates = append(p.updates, update{closure.Function, code.Proto, upvalues})
			continue
		}
		inUse[after.code.unit] = true
		if f := after.Function; !ok || !compared[f] {
			compared[f] = true
			p.Stale[f] = !ok || deepFingerprint(before.Function) != deepFingerprint(f)
			p.Complete = p.Complete && !p.Stale[f]
		}
	}
	// Old code that stays may make more closures of its version, so the whole version is remembered.
	for f, older := range v.olderCode {
		v.olderCode[f] = slices.DeleteFunc(older, func(code olderCode) bool { return !inUse[code.unit] })
	}
	return p
}

// compiledFunction is a function with its code in this version or an older one.
type compiledFunction struct {
	*syntax.Function
	code olderCode
}

func (v *Version) functionsByCode() map[*vm.Proto]compiledFunction {
	functions := map[*vm.Proto]compiledFunction{}
	for f, code := range v.Unit.Code {
		for _, code := range append([]olderCode{{code, v.Unit}}, v.olderCode[f]...) {
			functions[code.Proto] = compiledFunction{f, code}
		}
	}
	return functions
}

// Toggle applies the patch, or undoes it if it has been applied.
func (p *Patch) Toggle() {
	for i := range p.updates {
		u := &p.updates[i]
		u.closure.Proto, u.proto = u.proto, u.closure.Proto
		u.closure.Upvalues, u.upvalues = u.upvalues, u.closure.Upvalues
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
