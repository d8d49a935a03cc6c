package lua

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
)

// shareNames leaves to the cart the unreserved names that its present version assigns.
func (p *Program) shareNames() {
	if p.meta.Extensions {
		writes := compile.FindWrites(p.version.Chunk)
		api.DefineUnreserved(p.vm, writes.Globals, writes.Fields)
		p.ownsLevelStart = reads(p.version.Chunk, console.LevelStart.String())
	}
}

// reads reports whether the chunk uses a variable of that name other than to assign it.
func reads(chunk *syntax.Chunk, name string) (found bool) {
	targets := map[syntax.Node]bool{}
	mentions := func(n syntax.Node) bool {
		local, isLocal := n.(*syntax.Local)
		global, _ := globalName(n)
		return global == name || isLocal && local.Var.Name == name
	}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		if assign, ok := n.(*syntax.Assign); ok {
			for _, target := range assign.Targets {
				targets[target] = true
			}
		}
		found = found || mentions(n) && !targets[n]
		return !found
	})
	return found
}
