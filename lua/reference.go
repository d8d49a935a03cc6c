package lua

import "github.com/fc/fc/lua/internal/api"

// Entry describes one name of the Lua API.
type Entry struct {
	// Name is a global, or a method or field such as "o:move" or "o.x".
	Name string
	// Signature shows optional parameters in square brackets: "circ(x,y,[r],[col])".
	Signature string
	Help      string
	// Example runs without error in an empty cart.
	Example string
	// Topic is the heading that the entry goes under. Entries of a topic are together.
	Topic string
	// Extension says that PICO-8 lacks it.
	Extension bool
}

// Reference lists the API, in the order of the manual.
func Reference() []Entry {
	var entries []Entry
	for _, d := range api.Decls() {
		if d.Help != "" {
			entries = append(entries, Entry{d.Name, d.Signature, d.Help, d.Example, d.Topic, d.Extension})
		}
	}
	return entries
}
