// Package lsp is the verb that serves an outside editor.
package lsp

import (
	"os"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware/lsp"
)

// Cmd is fcon lsp.
type Cmd struct {
	Root string `placeholder:"DIR" help:"Let carts include files from anywhere in DIR, not only from their own folders."`
	// Stdio is a flag that many editors add.
	Stdio bool `hidden:""`
}

// Run serves on standard input and output until the editor ends the session.
func (c *Cmd) Run(env *cli.Env) error {
	return lsp.Serve(os.Stdin, env.Stdout, cart.Options{Root: c.Root})
}
