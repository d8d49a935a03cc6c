package compile

import (
	"math"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// access is an index expression, and the value to store there if it is a target.
type access struct {
	object vm.Operand
	vm.Access
	key, value vm.Operand
	vm         *vm.VM
	named      bool
}

func (l *lowerer) access(e *syntax.Index) *access {
	var name vm.Name
	text, named := e.Name()
	if named {
		name = l.vm.Name(text)
	}
	return &access{
		object: l.operand(e.Object), key: l.operand(e.Key), vm: l.vm, named: named,
		Access: l.vm.NewAccess(l.place(e.Pos), l.site(e.Object), name),
	}
}

// field looks the name up when the cache has missed.
func (n *access) field(object vm.Value) vm.Value {
	return n.vm.Index(object, n.Name.Value(), &n.Access)
}

func (l *lowerer) index(e *syntax.Index) vm.Eval {
	switch n := l.access(e); {
	case !l.uses(FastPaths):
		return func(f *vm.Frame) vm.Value { return n.vm.Index(n.object.Get(f), n.key.Get(f), &n.Access) }
	case !n.named:
		return func(f *vm.Frame) vm.Value {
			object, key := n.object.Get(f), n.key.Get(f)
			if t := object.AsTable(); t != nil {
				if slot := t.Slot(key); slot != nil && !slot.IsNil() {
					return *slot
				}
			}
			return n.vm.Index(object, key, &n.Access)
		}
	case n.object.Ref != nil:
		return func(*vm.Frame) vm.Value {
			if held := n.Name.Cached(n.object.Ref); held != nil {
				return *held
			}
			return n.field(*n.object.Ref)
		}
	case n.object.Eval == nil:
		return func(f *vm.Frame) vm.Value {
			object := f.Slot(n.object.Slot)
			if held := n.Name.Cached(object); held != nil {
				return *held
			}
			return n.field(*object)
		}
	default:
		return func(f *vm.Frame) vm.Value {
			object := n.object.Eval(f)
			if held := n.Name.Cached(&object); held != nil {
				return *held
			}
			return n.field(object)
		}
	}
}

// method looks up the callee of object:name(), and leaves the object in a slot as the first argument.
func (l *lowerer) method(e *syntax.Index, object syntax.Expr, slot int) vm.Eval {
	n := l.access(&syntax.Index{Pos: e.Pos, Object: object, Key: e.Key, Form: e.Form})
	l.reserve(slot + 1)
	return func(f *vm.Frame) vm.Value {
		self := n.object.Get(f)
		*f.Slot(slot) = self
		return n.field(self)
	}
}

func (l *lowerer) storeIndex(target *syntax.Index, e syntax.Expr) vm.Eval {
	if update := l.updateField(target, e); update != nil {
		return update
	}
	n := l.access(target)
	n.value = l.operand(e)
	switch {
	case !l.uses(FastPaths):
		return func(f *vm.Frame) vm.Value {
			n.vm.SetIndex(n.object.Get(f), n.key.Get(f), n.value.Get(f), &n.Access)
			return vm.Nil
		}
	case n.named:
		return func(f *vm.Frame) vm.Value {
			object, value := n.object.Get(f), n.value.Get(f)
			if held := n.Name.Cached(&object); held != nil {
				*held = value
			} else {
				n.vm.SetIndex(object, n.Name.Value(), value, &n.Access)
			}
			return vm.Nil
		}
	}
	return func(f *vm.Frame) vm.Value {
		object, key, value := n.object.Get(f), n.key.Get(f), n.value.Get(f)
		if t := object.AsTable(); t != nil && !value.IsNil() {
			if slot := t.Slot(key); slot != nil && !slot.IsNil() {
				*slot = value
				return vm.Nil
			}
		}
		n.vm.SetIndex(object, key, value, &n.Access)
		return vm.Nil
	}
}

// updateField compiles "o.name+=e" or "o.name-=e", however it was written, as one closure. It is nil for any
// other assignment.
func (l *lowerer) updateField(target *syntax.Index, e syntax.Expr) vm.Eval {
	sum, ok := e.(*syntax.Binary)
	if !ok || sum.Op != "+" && sum.Op != "-" || !l.uses(FastPaths) {
		return nil
	}
	old, ok := sum.X.(*syntax.Index)
	if !ok || !sameField(target, old) {
		return nil
	}
	n := &struct {
		read, write *access
		*operation
		sign float64
	}{l.access(old), l.access(target), l.operation(binaryEvents[sum.Op], sum.Pos, sum.X, sum.Y), 1}
	n.y = l.operand(sum.Y)
	if sum.Op == "-" {
		n.sign = -1
	}
	return func(f *vm.Frame) vm.Value {
		object := n.read.object.Get(f)
		var a vm.Value
		if held := n.read.Name.Cached(&object); held != nil {
			a = *held
		} else {
			a = n.read.field(object)
		}
		b := n.y.Get(f)
		// The operand may have moved the field.
		held, r := n.read.Name.Cached(&object), a.Float()+float64(n.sign*b.Float())
		if held != nil && a.IsNumber() && b.IsNumber() && math.Abs(r) < n.limit {
			*held = vm.Exact(r)
		} else {
			n.vm.SetIndex(object, n.write.Name.Value(), n.apply(a, b), &n.write.Access)
		}
		return vm.Nil
	}
}

// sameField reports whether both are the same name in the same variable.
func sameField(a, b *syntax.Index) bool {
	aName, aNamed := a.Name()
	bName, bNamed := b.Name()
	local, isLocal := a.Object.(*syntax.Local)
	_, isTemp := a.Object.(*temp)
	return aNamed && bNamed && aName == bName && (isLocal && isVar(b.Object, local.Var) || isTemp && a.Object == b.Object)
}
