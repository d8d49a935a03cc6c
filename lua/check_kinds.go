package lua

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/syntax"
)

// kindArguments has, for each function and method that asks for a kind, the arguments that name one.
var kindArguments = map[string][]int{
	"on_collision_between": {0, 1}, "objects": {0}, "objects_at": {2}, "objects_in": {4}, "raycast": {4},
	"on_collision_with": {0}, "has_tag": {0}, "untag": {0}, "on_spawn": {0}, "on_destroy": {0},
}

// maxKindSearches bounds the number of searches for a similar name.
const maxKindSearches = 200

// kindUsage collects the kinds that a cart's Lua asks for, and those that its objects can have.
type kindUsage struct {
	asked []*syntax.Const
	// given are the definitions and tags. Any other word in a string may become a tag too.
	given []string
	words map[string]bool
}

// checkKinds warns of a kind that no object can have, if a similar one exists. A rule for such a kind
// raises no error, and would silently never run.
func (k *checker) checkKinds(c *cart.Cart, chunk *syntax.Chunk) {
	if !c.Meta.Extensions {
		return
	}
	s := kindUsage{given: definedKinds(&c.Objects), words: map[string]bool{}}
	syntax.Walk(chunk.Main, s.visit)
	for _, name := range s.given {
		s.words[name] = true
	}
	searches := 0
	for _, e := range s.asked {
		name, _ := textOf(e)
		if s.words[name] || searches == maxKindSearches || len(k.warnings) >= maxWarnings {
			continue
		}
		s.words[name], searches = true, searches+1
		if hint := spell.Hint(name, s.given); hint != "" {
			k.warn(e, "nothing is given the tag '%s'%s", name, hint)
		}
	}
}

func definedKinds(defs *cart.Objects) (kinds []string) {
	for _, d := range defs.Definitions {
		kinds = append(append(kinds, d.Name), d.Tags...)
	}
	for _, level := range defs.Levels {
		for _, p := range level.Placements {
			kinds = append(kinds, p.Tags...)
			if p.ID != "" {
				kinds = append(kinds, p.ID)
			}
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func textOf(e syntax.Expr) (string, bool) {
	text, ok := syntax.StringOf(e)
	return p8scii.ToUTF8(text), ok
}

func (s *kindUsage) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Const:
		text, _ := textOf(n)
		s.words[text] = true
		for _, word := range strings.FieldsFunc(text, endsWord) {
			s.words[word] = true
		}
	case *syntax.Index:
		// The name in o.name is not a string literal, so it cannot become a tag.
		if _, named := n.Name(); named {
			syntax.Walk(n.Object, s.visit)
			return false
		}
	case *syntax.Table:
		for _, item := range n.Items {
			if key, _ := textOf(item.Key); key == "tags" {
				syntax.Walk(item.Value, s.addTag)
			}
		}
	case *syntax.Call:
		s.visitCall(n)
		return false
	}
	return true
}

func (s *kindUsage) visitCall(call *syntax.Call) {
	var name string
	if f, ok := call.Func.(*syntax.Index); ok && f.Form != syntax.Field {
		name, _ = f.Name()
	}
	syntax.Walk(call.Func, s.visit)
	for i, arg := range call.Args {
		if _, isText := textOf(arg); isText && slices.Contains(kindArguments[name], i) {
			s.asked = append(s.asked, arg.(*syntax.Const))
			continue
		}
		if name == "tag" {
			s.addTag(arg)
		}
		syntax.Walk(arg, s.visit)
	}
}

// addTag records a tag that is a string literal. It is a visitor for syntax.Walk, and skips concatenations.
func (s *kindUsage) addTag(n syntax.Node) bool {
	if tag, ok := textOf(n); ok {
		s.given = append(s.given, tag)
	}
	_, joined := n.(*syntax.Concat)
	return !joined
}
