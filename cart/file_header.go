package cart

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/p8rom"
	"github.com/fc/fc/cart/source"
)

// checkHeader makes sure that a file is a cart that this console can read.
func (f *file) checkHeader() *source.Error {
	switch {
	case f.format == formatPicture:
		size := f.picture.size
		return f.errorf(0, "not a cart: a .p8.png is %dx%d pixels, and this picture is %dx%d", p8rom.Width, p8rom.Height, size.X, size.Y)
	case f.format == formatSound:
		return f.errorf(0, "not a cart: this is a sound")
	case f.format == FormatLua && FormatOf(f.path) != FormatLua:
		return f.wrongHeader()
	case f.format != FormatFC:
		return nil
	}
	header := slices.IndexFunc(f.head, notBlank) + 1
	if f.version > fcVersion {
		return f.errorf(header, "the cart is of format %d, newer than this console's %d: it needs a newer fcon", f.version, fcVersion)
	}
	if f.version < 1 {
		return f.wrongHeader()
	}
	for i, line := range f.head[header:] {
		if notBlank(line) && !isComment(line) {
			return f.errorf(header+i+1, "this line is in no section; code goes under a line that says __lua__")
		}
	}
	return nil
}

func (f *file) wrongHeader() *source.Error {
	want := fmt.Sprint(fcHeader, " ", firstFCVersion)
	switch FormatOf(f.path) {
	case FormatP8:
		want = p8Header
	case FormatP8PNG:
		return f.errorf(0, "not a cart: the file is not a PNG picture")
	}
	lines := f.lines()
	at := slices.IndexFunc(lines, notBlank)
	if at < 0 {
		return f.errorf(1, "not a cart: the file is empty, and the header '%s' is missing", want)
	}
	return f.errorf(at+1, "not a cart: the header must be '%s', not '%.40s'", want, strings.TrimSpace(lines[at]))
}
