// Package cartkeys declares the keys of __meta__ and __objects__, and their
// built-in functions. The parser, "did you mean" and help all read these declarations.
//
// To add a key, declare it in keys.go, list it under the tables that allow it,
// read it in package cart, and describe it in docs/cart-format.md. Tests check each step.
package cartkeys

import (
	"fmt"
	"slices"
)

// FormatVersion is the newest format of a cart that this console reads.
const FormatVersion = 2

// MaxEntries bounds each list of __objects__, and the number of names of each kind.
const MaxEntries = 4096

// Entry is the help for one name. Its Signature is a line that uses it.
type Entry struct{ Name, Signature, Help string }

// The declarations add to these as the package is initialised.
var keys, functions []Entry

// All has every key, and then every built-in function.
func All() []Entry { return slices.Concat(keys, functions) }

func declareKey(name, exampleValue, help string) string {
	keys = append(keys, Entry{name, name + " = " + exampleValue, help})
	return name
}

func declareGroup(name, exampleMember, help string) string {
	keys = append(keys, Entry{name, fmt.Sprintf("[%s.%s]", name, exampleMember), help})
	return name
}

func declareFunction(key, name, help string) string {
	functions = append(functions, Entry{name, fmt.Sprintf("%s = %q", key, name), help})
	return name
}
