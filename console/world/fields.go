package world

import (
	"slices"

	"github.com/fc/fc/cart"
)

// FieldStore holds an object's own fields, once a language has taken them over with TakeFields.
// Names and values are as in cart.Field.
type FieldStore interface {
	// Field is nil unless the field is a number or a boolean.
	Field(name string) any
	// SetField removes the field for nil.
	SetField(name string, value any)
}

// Fields is the game's own data in the object, until TakeFields. It must not be changed.
func (o *Object) Fields() cart.Fields { return o.fields }

// TakeFields hands the object's fields over to o.Lua, which must be a FieldStore from then on.
// The caller must copy them.
func (o *Object) TakeFields() cart.Fields {
	fields := o.fields
	o.fields = nil
	return fields
}

// Field is the value of one of the object's own fields, or nil. Only numbers and booleans are sure to be found.
func (o *Object) Field(name string) any {
	if store, ok := o.Lua.(FieldStore); ok {
		return store.Field(name)
	}
	return o.fields.Get(name)
}

// SetField writes one of the object's own fields, or removes it for nil.
func (o *Object) SetField(name string, value any) {
	if store, ok := o.Lua.(FieldStore); ok {
		store.SetField(name, value)
		return
	}
	o.fields = mergeFields(o.fields, cart.Fields{{Name: name, Value: value}})
}

// mergeFields lays one table of fields over another. It changes neither, since objects share them with the cart.
func mergeFields(base, over cart.Fields) cart.Fields {
	if len(over) == 0 {
		return base
	}
	merged := slices.Clone(base)
	for _, f := range over {
		if i := slices.IndexFunc(merged[:len(base)], func(b cart.Field) bool { return b.Name == f.Name }); i >= 0 {
			merged[i] = f
		} else {
			merged = append(merged, f)
		}
	}
	return slices.DeleteFunc(merged, func(f cart.Field) bool { return f.Value == nil })
}

// startFields is the fields that the object's definition and placement give it.
func (o *Object) startFields() cart.Fields {
	if o.placement == nil {
		return o.objectType.Fields
	}
	return mergeFields(o.objectType.Fields, o.placement.Fields)
}

// swapFields gives the object each start value that differs from what it was.
func (o *Object) swapFields(was cart.Fields) {
	now := o.startFields()
	for _, f := range was {
		if now.Get(f.Name) == nil {
			o.SetField(f.Name, nil)
		}
	}
	for _, f := range now {
		if !sameValue(f.Value, was.Get(f.Name)) {
			o.SetField(f.Name, f.Value)
		}
	}
}

// sameValue compares two values of fields, with all that they hold.
func sameValue(a, b any) bool {
	switch a := a.(type) {
	case cart.Fields:
		b, ok := b.(cart.Fields)
		return ok && slices.EqualFunc(a, b, func(f, g cart.Field) bool { return f.Name == g.Name && sameValue(f.Value, g.Value) })
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, sameValue)
	}
	return a == b
}
