package swap

import (
	"slices"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// Outline summarises the parts of a cart's Lua that an edit cannot change in a running game.
type Outline struct {
	// Loop is the fingerprint of the top level's own main loop, and FlipFunctions that of the functions which
	// call flip.
	Loop, FlipFunctions string
	// Defined has the fingerprint of each function that the top level defines, by name.
	Defined map[string]string
}

// NewOutline returns equal outlines for chunks that differ only in layout and comments.
func NewOutline(chunk *syntax.Chunk) Outline {
	o := Outline{Defined: map[string]string{}}
	var loop, flipFunctions strings.Builder
	labelled := false
	for _, s := range chunk.Main.Body {
		_, isLabel := s.(*syntax.Label)
		labelled = labelled || isLabel
		if labelled || mayNotEnd(s) {
			loop.WriteString(fingerprint(s))
		}
		if definition, ok := s.(*syntax.Assign); ok && len(definition.Values) == 1 {
			if f, ok := definition.Values[0].(*syntax.Function); ok {
				o.Defined[syntax.DottedName(definition.Targets[0])] = bodyFingerprint(f)
			}
		}
		syntax.Walk(s, func(n syntax.Node) bool {
			if f, ok := n.(*syntax.Function); ok && slices.ContainsFunc(f.Body, callsFlip) {
				flipFunctions.WriteString(bodyFingerprint(f))
			}
			return true
		})
	}
	o.Loop, o.FlipFunctions = loop.String(), flipFunctions.String()
	return o
}

func bodyFingerprint(f *syntax.Function) string { return fingerprint(&syntax.Do{Body: f.Body}) }

func callsFlip(s syntax.Stmt) (found bool) {
	walkShallow(s, func(n syntax.Node) {
		call, ok := n.(*syntax.Call)
		found = found || ok && syntax.DottedName(call.Func) == "flip"
	})
	return found
}
