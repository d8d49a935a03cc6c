// Package create is the verb that starts a new game: fcon new.
package create

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/atomicfile"
)

// Cmd is fcon new.
type Cmd struct {
	Name        string `arg:"" help:"The file to write; .cart is added if it is left off. With either flag, a folder."`
	Project     bool   `xor:"layout" help:"Lay the game out as separate files, set up for Lua Language Server."`
	Definitions bool   `xor:"layout" help:"Only write or renew the Lua Language Server files, for a game that exists."`
}

// Run writes a small playable game, never over an existing file.
func (c *Cmd) Run(env *cli.Env) error {
	stem, format := c.Name, cart.FormatOf(c.Name)
	switch {
	case c.Definitions:
		return renewDefinitions(env, c.Name)
	case format == cart.FormatFC:
		stem = stem[:len(stem)-len(format)]
	case format != "":
		return cli.Usagef("new writes a .cart file; 'fcon convert' then gives other formats")
	}
	if stem == "" {
		return cli.Usagef("the new game needs a name")
	}
	whole, err := filepath.Abs(stem)
	if err != nil {
		return err
	}
	title, folder := filepath.Base(whole), filepath.Dir(stem)
	files := map[string][]byte{title + ".cart": carts.Starter(title)}
	if c.Project {
		folder = stem
		if files, err = project(title); err != nil {
			return err
		}
	}
	if err := writeNew(folder, files); err != nil {
		return err
	}
	path := filepath.Join(folder, title+".cart")
	env.Printf("Wrote %[1]s. Play it with 'fcon run %[1]s', and change it with 'fcon edit %[1]s' or any text editor.", path)
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// writeNew writes nothing if any of the files is there already.
func writeNew(folder string, files map[string][]byte) error {
	for name := range files {
		if path := filepath.Join(folder, name); exists(path) {
			return source.Errorf(source.Pos{File: path}, "there is such a file already; choose another name")
		}
	}
	return write(folder, files)
}

func write(folder string, files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := atomicfile.Write(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// renewDefinitions keeps settings that are there, since the user may have changed them.
func renewDefinitions(env *cli.Env, folder string) error {
	files := map[string][]byte{definitionsFile: definitions()}
	if !exists(filepath.Join(folder, settingsFile)) {
		files[settingsFile] = editorSettings
	}
	if err := write(folder, files); err != nil {
		return err
	}
	env.Printf("Wrote %s.", filepath.Join(folder, definitionsFile))
	return nil
}
