package project

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/cartname"
)

// Find is Open for a name as the screen shows it. It also takes a cart's title, and ignores case.
func (l *Library) Find(name string) (*Project, error) {
	p, err := l.Open(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return p, err
	}
	for _, file := range l.Names() {
		if strings.EqualFold(file, name) || strings.EqualFold(cartname.Stem(file), name) {
			return l.Open(file)
		}
	}
	hasTitle := func(c *cart.Cart, _ error) bool { return c != nil && strings.EqualFold(c.Meta.Title, name) }
	for _, file := range l.Carts() {
		if hasTitle(l.Load(file)) {
			return l.Open(file)
		}
	}
	for _, b := range l.Bundled {
		if hasTitle(cart.Parse(b.Name, b.Content)) {
			return l.OpenBundled(b)
		}
	}
	switch {
	case strings.HasPrefix(name, "#"):
		return nil, errors.New("nothing is downloaded here. save the cart's .p8.png from its page, and drop it on this window")
	case strings.HasPrefix(name, "@"):
		return nil, errNotAFile
	}
	return nil, err
}
