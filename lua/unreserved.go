package lua

import (
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
)

// shareNames leaves to the cart the unreserved names that its present version assigns.
func (p *Program) shareNames() {
	if p.meta.Extensions {
		writes := compile.FindWrites(p.version.Chunk)
		api.DefineUnreserved(p.vm, writes.Globals, writes.Fields)
	}
}
