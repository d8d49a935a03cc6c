// Package create is the verb that starts a new game: fcon new.
package create

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/atomicfile"
)

// Cmd is fcon new.
type Cmd struct {
	Cart string `arg:"" help:"The file to write; .cart is added if it is left off."`
}

// Run writes a small playable game, never over an existing file.
func (c *Cmd) Run(env *cli.Env) error {
	path := c.Cart
	switch strings.ToLower(filepath.Ext(path)) {
	case ".cart":
	case ".p8", ".png", ".rom", ".lua":
		return cli.Usagef("new writes a .cart file; 'fcon convert' then gives other formats")
	default:
		path += ".cart"
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return source.Errorf(source.Pos{File: path}, "there is such a file already; choose another name")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	title := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if err := atomicfile.Write(path, carts.Starter(title), 0o644); err != nil {
		return err
	}
	env.Printf("Wrote %s. Play it with 'fcon run', or change it with 'fcon edit' or any text editor.", path)
	return nil
}
