package export

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/files"
)

const maxDependencies = 256

// loadCall finds the first argument of load, and the last of reload. It need
// not be exact: a name counts only if there is such a cart.
var loadCall = regexp.MustCompile(`\bload\s*\(?\s*["']([^"']+)["']|\breload\s*\([^"']*["']([^"']+)["']`)

// dependencies are the carts that must be packed with a game: those in paths, and
// those that any packed cart loads by name. Each is named by its path relative to the game's folder.
func dependencies(game *cart.Cart, paths []string, options cart.Options) ([]*cart.Cart, error) {
	fsys, gamePath := files.OrDisk(options.FS), game.Name
	if target, err := files.EvalSymlinks(fsys, gamePath); err == nil {
		gamePath = target
	}
	folder, shelf := filepath.Dir(gamePath), firmware.Shelf(gamePath, options)
	var found []*cart.Cart
	add := func(c *cart.Cart) {
		name, _ := files.Within(fsys, folder, c.Files[0])
		c.Name = filepath.ToSlash(name)
		if !slices.ContainsFunc(found, func(other *cart.Cart) bool { return other.Name == c.Name }) {
			found = append(found, c)
		}
	}
	for _, path := range paths {
		name, inside := files.Within(fsys, filepath.Dir(game.Name), path)
		if !inside {
			return nil, optionsErrorf("--with %s: a game can load only carts in its own folder", path)
		}
		c, err := shelf.Open(filepath.ToSlash(name))
		if err != nil {
			return nil, err
		}
		add(c)
	}
	// The list grows as it is walked, since each cart may load more.
	for next, c := 0, game; ; next++ {
		for _, name := range quotedNames(c) {
			if other, err := shelf.Open(name); err == nil {
				add(other)
			} else if other != nil { // The cart exists, but has errors.
				return nil, err
			}
		}
		if len(found) > maxDependencies {
			return nil, fmt.Errorf("%s loads more than %d other carts, which is all that an export holds", game.Name, maxDependencies)
		}
		if next == len(found) {
			return found, nil
		}
		c = found[next]
	}
}

// quotedNames lists the strings that a cart's code passes to load and reload.
func quotedNames(c *cart.Cart) (names []string) {
	for _, line := range c.Lua {
		if !strings.Contains(line.Text, "load") || strings.HasPrefix(strings.TrimSpace(line.Text), "--") {
			continue
		}
		for _, match := range loadCall.FindAllStringSubmatch(line.Text, -1) {
			names = append(names, match[1]+match[2])
		}
	}
	return names
}
