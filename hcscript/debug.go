package hcscript

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript/internal/compile"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/debuggee"
)

// Debug attaches the console's debugger. It is no method, so that a program without a debugger links none of it.
func Debug(s *Script, listener debuggee.Listener) debuggee.Language {
	return vm.Debug(s.vm, listener, compile.Snippet)
}

// Statements lists the places in a cart's script at which a debugger can stop.
func Statements(c *cart.Cart) (places []source.Pos) {
	program, _ := compile.Compile(c)
	for _, f := range program.Functions {
		for i, in := range f.Code {
			if in.Statement {
				places = append(places, f.Places[i].Pos())
			}
		}
	}
	return places
}
