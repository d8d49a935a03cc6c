package swap

import (
	"slices"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// Outline is the parts of a cart's Lua that an edit cannot change in a running game.
type Outline struct {
	// Loop is the shape of the top level's own loop, and Flipping that of the functions which call flip.
	Loop, Flipping string
	// Defined has the shape of each function that the top level gives a name.
	Defined map[string]string
}

// NewOutline is the same for chunks that differ in layout and comments alone.
func NewOutline(chunk *syntax.Chunk) Outline {
	o := Outline{Defined: map[string]string{}}
	var loop, flipping strings.Builder
	labelled := false
	for _, s := range chunk.Main.Body {
		_, isLabel := s.(*syntax.Label)
		if labelled = labelled || isLabel; labelled || mayNotEnd(s) {
			loop.WriteString(shape(s))
		}
		if definition, ok := s.(*syntax.Assign); ok && len(definition.Values) == 1 {
			if f, ok := definition.Values[0].(*syntax.Function); ok {
				o.Defined[syntax.Spelling(definition.Targets[0])] = bodyShape(f)
			}
		}
		syntax.Walk(s, func(n syntax.Node) bool {
			if f, ok := n.(*syntax.Function); ok && slices.ContainsFunc(f.Body, flips) {
				flipping.WriteString(bodyShape(f))
			}
			return true
		})
	}
	o.Loop, o.Flipping = loop.String(), flipping.String()
	return o
}

func bodyShape(f *syntax.Function) string { return shape(&syntax.Do{Body: f.Body}) }

func flips(s syntax.Stmt) (found bool) {
	outside(s, func(n syntax.Node) {
		call, ok := n.(*syntax.Call)
		found = found || ok && syntax.Spelling(call.Func) == "flip"
	})
	return found
}
