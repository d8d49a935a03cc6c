package lua

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// standardLua maps the names of standard Lua that a cart lacks to what it should use instead.
var standardLua = map[string]string{
	"math": "flr, rnd, sin, sqrt and the like", "string": "sub, ord, chr, split and ..", "table": "add, del, deli and unpack",
	"coroutine": "cocreate, coresume and yield", "tonumber": "tonum", "error": "assert(false,message)", "pcall": "coresume(cocreate(f))",
	"require": "#include", "dofile": "#include", "_G": "_ENV", "io": "printh and cartdata", "os": "time and stat", "debug": "trace",
}

// names holds the candidates for "did you mean". All are UTF-8.
type names struct {
	globals, fields, locals []string
	// hidden are the names of the extensions, if the cart has them switched off.
	hidden []string
	chunk  *syntax.Chunk
	writes *compile.Writes
	// hints is a cache, since a cart may catch the same error in every frame.
	hints map[[2]string]string
}

func findNames(c *cart.Cart, chunk *syntax.Chunk) *names {
	meta := c.Meta
	n := &names{chunk: chunk, fields: definedFields(&c.Objects), hints: map[[2]string]string{}, globals: []string{"true", "false", "nil"}}
	for _, decl := range api.Decls() {
		if dot := strings.LastIndexAny(decl.Name, ".:"); dot >= 0 {
			n.fields = append(n.fields, decl.Name[dot+1:])
		} else if decl.Extension && !meta.Extensions {
			n.hidden = append(n.hidden, decl.Name)
		} else {
			n.globals = append(n.globals, decl.Name)
		}
	}
	if !meta.Extensions {
		n.globals = append(n.globals, api.ShellCommands()...)
	}
	for name := range api.Glyphs {
		n.globals = append(n.globals, p8scii.ToUTF8(name))
	}
	n.writes = compile.FindWrites(chunk)
	for name := range n.writes.Globals {
		n.globals = append(n.globals, p8scii.ToUTF8(name))
	}
	for name := range n.writes.Fields {
		n.fields = append(n.fields, p8scii.ToUTF8(name))
	}
	for _, v := range chunk.Locals {
		n.locals = append(n.locals, p8scii.ToUTF8(v.Name))
	}
	return n
}

// definedFields lists the names of the fields that definitions, levels and placements have.
func definedFields(defs *cart.Objects) []string {
	seen := map[string]bool{}
	add := func(fields cart.Fields) {
		for _, field := range fields {
			seen[field.Name] = true
		}
	}
	for _, d := range defs.Definitions {
		add(d.Fields)
	}
	for _, level := range defs.Levels {
		add(level.Fields)
		for _, p := range level.Placements {
			add(p.Fields)
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// hint is advice on a variable or field that was found nil.
func (p *Program) hint(site *vm.Site) string {
	if p.names == nil {
		p.names = findNames(p.vm.Machine.Cart, p.version.Chunk)
	}
	return p.names.hint(site.Kind, site.Name)
}

func (n *names) hint(kind, name string) string {
	key := [2]string{kind, name}
	if _, known := n.hints[key]; !known {
		n.hints[key] = n.advise(kind, name)
	}
	return n.hints[key]
}

func (n *names) advise(kind, name string) string {
	switch {
	case kind == "global" && !slices.Contains(n.globals, name):
		return n.adviseOnGlobal(name)
	case kind == "local" && name == "self":
		return "; a method is called with a colon, as in hero:jump()"
	case (kind == "field" || kind == "method") && !slices.Contains(n.fields, name):
		return spell.Hint(name, n.fields)
	}
	return ""
}

func (n *names) adviseOnGlobal(name string) string {
	lower := strings.ToLower(name)
	switch local := slices.Index(n.locals, name); {
	case standardLua[name] != "":
		return fmt.Sprintf("; the console has no '%s': use %s", name, standardLua[name])
	case lower != name && slices.Contains(n.globals, lower):
		return syntax.LowerCaseAdvice(name)
	case slices.Contains(n.hidden, name):
		return fmt.Sprintf("; PICO-8 has no '%s', so it needs a .cart with extensions", name)
	case name == "self":
		return "; a method is defined with a colon, as in function hero:jump()"
	case local >= 0:
		return fmt.Sprintf("; the local '%s' of line %d cannot be seen from here", name, n.chunk.Locals[local].Line.Number)
	}
	return spell.Hint(name, slices.Concat(n.globals, n.locals))
}
