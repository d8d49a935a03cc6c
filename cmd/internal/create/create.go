// Package create is the verb that starts a new game: fcon new.
package create

import (
	"path/filepath"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/lua/luals"
)

var disk files.Disk

// Cmd is fcon new.
type Cmd struct {
	Name        string `arg:"" help:"The file to write; .cart is added if it is left off. With either flag, a folder."`
	Project     bool   `xor:"layout" help:"Lay the game out as separate files, set up for Lua Language Server."`
	Definitions bool   `xor:"layout" help:"Only write or renew the Lua Language Server files, for a game that exists."`
}

// Run writes a small playable game, never over an existing file.
func (c *Cmd) Run(env *cli.Env) error {
	stem, ending := cartname.Trim(c.Name), cartname.Ending(c.Name)
	switch {
	case c.Definitions:
		return updateDefinitions(env, c.Name)
	case ending != "" && ending != cartname.Cart:
		return cli.Usagef("new writes a .cart file; 'fcon convert' then gives other formats")
	}
	if stem == "" {
		return cli.Usagef("the new game needs a name")
	}
	absolute, err := filepath.Abs(stem)
	if err != nil {
		return err
	}
	title, folder := filepath.Base(absolute), filepath.Dir(stem)
	contents := map[string][]byte{title + cartname.Cart: carts.Starter(title)}
	if c.Project {
		folder = stem
		if contents, err = project(title); err != nil {
			return err
		}
	}
	if err := writeNew(folder, contents); err != nil {
		return err
	}
	path := filepath.Join(folder, title+cartname.Cart)
	env.Printf("Wrote %[1]s. Play it with 'fcon run %[1]s', and change it with 'fcon edit %[1]s' or any text editor.", path)
	return nil
}

// writeNew writes nothing if any of the files is there already.
func writeNew(folder string, contents map[string][]byte) error {
	for name := range contents {
		if path := filepath.Join(folder, name); files.Exists(disk, path) {
			return source.Errorf(source.Pos{File: path}, "there is such a file already; choose another name")
		}
	}
	return write(folder, contents)
}

func write(folder string, contents map[string][]byte) error {
	for name, content := range contents {
		path := filepath.Join(folder, name)
		if err := disk.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := disk.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// updateDefinitions rewrites the definitions. It keeps existing settings, since the user may have changed them.
func updateDefinitions(env *cli.Env, folder string) error {
	contents := map[string][]byte{definitionsFile: luals.Definitions()}
	if !files.Exists(disk, filepath.Join(folder, settingsFile)) {
		contents[settingsFile] = editorSettings
	}
	if err := write(folder, contents); err != nil {
		return err
	}
	env.Printf("Wrote %s.", filepath.Join(folder, definitionsFile))
	return nil
}
