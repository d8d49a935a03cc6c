package export

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware"
)

const maxCompanions = 256

// namesCart finds the first argument of load, and the last of reload. It need
// not be exact: a name counts only if there is such a cart.
var namesCart = regexp.MustCompile(`\bload\s*\(?\s*["']([^"']+)["']|\breload\s*\([^"']*["']([^"']+)["']`)

// companions are the carts that a game needs with it: those given by path, and
// those that its code or theirs names. Each is named by its place as seen from the game.
func companions(game *cart.Cart, paths []string, options cart.Options) ([]*cart.Cart, error) {
	place := game.Name
	if target, err := filepath.EvalSymlinks(place); err == nil {
		place = target
	}
	folder, shelf := filepath.Dir(place), firmware.Shelf(place, options)
	var found []*cart.Cart
	add := func(c *cart.Cart) {
		c.Name, _ = relative(folder, c.Files[0])
		if !slices.ContainsFunc(found, func(other *cart.Cart) bool { return other.Name == c.Name }) {
			found = append(found, c)
		}
	}
	for _, path := range paths {
		name, inside := relative(filepath.Dir(game.Name), path)
		if !inside {
			return nil, cli.Usagef("--with %s: a game can load only carts in its own folder", path)
		}
		c, err := shelf.Open(name)
		if err != nil {
			return nil, err
		}
		add(c)
	}
	for next, c := 0, game; ; next++ {
		for _, name := range quotedNames(c) {
			if other, err := shelf.Open(name); err == nil {
				add(other)
			} else if other != nil {
				return nil, err
			}
		}
		if len(found) > maxCompanions {
			return nil, fmt.Errorf("%s loads more than %d other carts, which is all that an export holds", game.Name, maxCompanions)
		}
		if next == len(found) {
			return found, nil
		}
		c = found[next]
	}
}

func quotedNames(c *cart.Cart) (names []string) {
	for _, line := range c.Lua {
		if !strings.Contains(line.Text, "load") || strings.HasPrefix(strings.TrimSpace(line.Text), "--") {
			continue
		}
		for _, match := range namesCart.FindAllStringSubmatch(line.Text, -1) {
			names = append(names, match[1]+match[2])
		}
	}
	return names
}

// relative gives path as seen from folder, and says whether it lies inside.
func relative(folder, path string) (name string, inside bool) {
	folder, folderErr := filepath.Abs(folder)
	path, pathErr := filepath.Abs(path)
	name, err := filepath.Rel(folder, path)
	return filepath.ToSlash(name), folderErr == nil && pathErr == nil && err == nil && filepath.IsLocal(name)
}
