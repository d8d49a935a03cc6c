package cart

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
)

// Trigger is a rectangle of a level that calls a function when an object enters it.
type Trigger struct {
	Pos source.Pos
	// Box is in map pixels.
	Box Box
	// Script and Lua name the functions to call. At least one has a Name.
	Script, Lua Value
	// Kind is the definition or tag that sets it off. If it is empty, every player does.
	Kind string
	// Once lets each object set it off only once, until the level is loaded again.
	Once bool
}

func (p *objectsParser) triggers(n *node) (triggers []Trigger) {
	for _, entry := range p.list(n, cartkeys.MaxEntries) {
		if !p.table(entry, cartkeys.InTrigger) {
			continue
		}
		box, script, lua := entry.Get(cartkeys.Box), entry.Get(cartkeys.Script), entry.Get(cartkeys.Lua)
		t := Trigger{
			Pos: entry.Pos(), Box: p.box(box), Script: p.script(script), Lua: p.script(lua),
			Kind: p.name(entry.Get(cartkeys.Kind)), Once: p.boolean(entry.Get(cartkeys.Once), false),
		}
		switch {
		case box == nil:
			p.errorf(entry.Place, "a trigger needs box = [x1, y1, x2, y2], in map pixels")
		case script == nil && lua == nil:
			p.errorf(entry.Place, `a trigger needs a function to call: script = "Name" or lua = "name"`)
		default:
			triggers = append(triggers, t)
		}
	}
	return triggers
}
