package export

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/lua"
)

const maxDependencies = 256

// dependencies are the carts that must be packed with a game: those of options.With, and those
// that any packed cart could load. Each is named by its path relative to the game's folder.
func dependencies(game *cart.Cart, options Options) ([]*cart.Cart, error) {
	fsys, gamePath := files.OrDisk(options.Cart.FS), game.Name
	if target, err := files.EvalSymlinks(fsys, gamePath); err == nil {
		gamePath = target
	}
	p := packer{
		fsys: fsys, game: game, folder: filepath.Dir(gamePath), shelf: firmware.Shelf(gamePath, options.Cart),
		warn: options.Warn, tried: map[string]bool{},
	}
	for _, path := range options.With {
		if err := p.addListed(path); err != nil {
			return nil, err
		}
	}
	// The list grows as it is walked, since each cart may load more.
	for next, c := 0, game; ; next++ {
		if err := p.addLoadedBy(c); err != nil {
			return nil, err
		}
		if len(p.found) > maxDependencies {
			return nil, fmt.Errorf("%s could load more than %d other carts, which is all that an export holds; give the game a folder of its own", game.Name, maxDependencies)
		}
		if next == len(p.found) {
			return p.found, nil
		}
		c = p.found[next]
	}
}

type packer struct {
	fsys   files.FS
	game   *cart.Cart
	folder string
	shelf  console.Shelf
	warn   func(error)
	found  []*cart.Cart
	// tried has the files that a computed name has matched.
	tried map[string]bool
}

func (p *packer) add(c *cart.Cart) {
	name, _ := files.Within(p.fsys, p.folder, c.Files[0])
	c.Name = filepath.ToSlash(name)
	if !slices.ContainsFunc(p.found, func(other *cart.Cart) bool { return other.Name == c.Name }) {
		p.found = append(p.found, c)
	}
}

// addListed takes a path from the working folder, or else from the game's.
func (p *packer) addListed(path string) error {
	var names []string
	if name, inside := files.Within(p.fsys, filepath.Dir(p.game.Name), path); inside {
		names = append(names, name)
	}
	if filepath.IsLocal(path) {
		names = append(names, path)
	}
	var missing error
	for _, name := range names {
		c, err := p.shelf.Open(filepath.ToSlash(name))
		if err == nil {
			p.add(c)
		}
		if c != nil {
			return err
		}
		missing = err
	}
	if missing == nil || len(names) == 1 && filepath.IsLocal(path) && files.Exists(p.fsys, path) {
		return optionsErrorf("--with %s: a game can load only carts in its own folder", path)
	}
	return missing
}

func (p *packer) addLoadedBy(c *cart.Cart) error {
	patterns, texts := lua.CartNames(c)
	var computed []lua.NamePattern
	for _, pattern := range patterns {
		if len(pattern) > 1 {
			computed = append(computed, pattern)
		} else if other, err := p.shelf.Open(pattern[0]); err == nil {
			p.add(other)
		} else if other != nil { // The cart exists, but has errors.
			return err
		}
	}
	if len(computed) > 0 {
		p.addMatches("", newMatcher(computed, texts))
	}
	return nil
}

// addMatches takes a folder with a final slash, or "".
func (p *packer) addMatches(folder string, m matcher) {
	for _, name := range p.shelf.List(folder) {
		switch path := folder + name; {
		case len(p.found) > maxDependencies:
			return
		case strings.HasSuffix(name, "/"):
			if m.reaches(path) {
				p.addMatches(path, m)
			}
		case !p.tried[path] && m.matches(path):
			p.tried[path] = true
			p.addIfSound(path)
		}
	}
}

// addIfSound leaves out a cart with errors, since it may be no part of the game.
func (p *packer) addIfSound(path string) {
	c, err := p.shelf.Open(path)
	if err == nil {
		err = firmware.Check(c).Err()
	}
	if err == nil {
		p.add(c)
	} else if p.warn != nil {
		p.warn(&source.Error{Pos: source.Pos{File: filepath.Join(p.folder, path)}, Warning: true,
			Message: "the game could load this cart, but it has errors and is left out; 'fcon check' shows them"})
	}
}

// matcher says which files a cart's computed names could lead to.
type matcher struct {
	names *regexp.Regexp
	// depth is the most slashes in a name, and texts all that the code has in quotes.
	depth int
	texts []string
}

func newMatcher(patterns []lua.NamePattern, texts []string) matcher {
	m := matcher{texts: texts}
	var alternatives []string
	for _, pattern := range patterns {
		var parts []string
		for _, part := range pattern {
			parts = append(parts, regexp.QuoteMeta(strings.ReplaceAll(part, `\`, "/")))
		}
		name := strings.TrimPrefix(strings.Join(parts, ".*"), `\./`)
		m.depth = max(m.depth, strings.Count(name, "/"))
		alternatives = append(alternatives, strings.TrimPrefix(name, "#"))
	}
	slices.Sort(alternatives)
	var err error
	if m.names, err = regexp.Compile("^(?:" + strings.Join(slices.Compact(alternatives), "|") + ")$"); err != nil {
		m.names = regexp.MustCompile("") // There are too many to tell apart.
	}
	return m
}

func (m matcher) matches(path string) bool {
	return m.names.MatchString(path) || m.names.MatchString(cartname.Trim(path))
}

// reaches keeps the search out of folders that nothing in the code points to.
func (m matcher) reaches(folder string) bool {
	name := filepath.Base(folder)
	return strings.Count(folder, "/") <= m.depth || slices.ContainsFunc(m.texts, func(text string) bool { return strings.Contains(text, name) })
}
