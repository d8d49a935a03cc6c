package console

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/digest"
)

// These are the pieces of a machine's state that cannot be digested field by field.

// WriteDigest adds the error's text.
func (f *failure) WriteDigest(h *digest.Hash) {
	if f.err != nil {
		h.String(f.err.Error())
	}
}

// WriteDigest adds the instant and the zone's offset. A time.Time also holds caches.
func (d *startDate) WriteDigest(h *digest.Hash) {
	_, offset := d.time.Zone()
	h.Uint(uint64(d.time.Unix()))
	h.Uint(uint64(d.time.Nanosecond()))
	h.Uint(uint64(offset))
}

// WriteDigest adds each cart by its name, since a cart does not change in a run.
// The game's own folder is left out, so that two copies of a cart have one digest.
func (l *launch) WriteDigest(h *digest.Hash) {
	writeCart(h, l.cart, l.folder, l.param)
	h.Uint(uint64(len(l.breadcrumbs)))
	for _, crumb := range l.breadcrumbs {
		writeCart(h, crumb.cart, crumb.folder, crumb.param)
		h.String(crumb.label)
	}
}

func writeCart(h *digest.Hash, c *cart.Cart, folder, param string) {
	h.Bool(c != nil)
	if c != nil {
		h.String(path.Join(folder, filepath.Base(c.Name)))
	}
	h.String(param)
}

// WriteDigest adds what the cart has written, whether or not it has reached the
// store, since when it does so depends on the host. For the same reason it
// leaves out the open cartdata file, which is a copy of numbers in RAM.
func (s *storage) WriteDigest(h *digest.Hash) {
	files := slices.DeleteFunc(slices.Clone(s.files), func(f *storedFile) bool { return f.name == s.cartDataFile().name })
	slices.SortFunc(files, func(a, b *storedFile) int { return cmp.Compare(a.name, b.name) })
	h.String(s.cartDataID)
	h.Value(s.logs)
	h.Uint(uint64(len(files)))
	for _, file := range files {
		h.String(file.name)
		h.Value(file.data)
	}
}
