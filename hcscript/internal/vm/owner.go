package vm

import "fmt"

// NeedsOwner reports whether the variable is one of an object or player that it does not itself point to.
func (o Operand) NeedsOwner() bool {
	kind := o.Space.Kind()
	return o.Via == nil && (kind == Obj || kind == Chr)
}

// NoOwner is the error for such a variable when Lua asks for it without an object.
func NoOwner(name string, variable Operand) error {
	return fmt.Errorf("'%s' is %s; use o:get or o:set on its owner", name, variable.Space.Noun())
}
