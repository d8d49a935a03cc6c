package cart

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tomltree"
)

const autoPalette = "auto"

// readPalette follows the palette key of __meta__. Besides those in __gfx__, "auto" looks at the imported pictures.
func (b *builder) readPalette(imported []image.Image) {
	var r tomlReader
	switch n := paletteNode(b.cart.metaText); {
	case n == nil:
	case n.Kind == tomltree.Array:
		b.cart.Palette = readEach(r.list(n, dims.Colors), r.colour)
	case n.Kind != tomltree.String:
		r.mismatch(n, `a list such as ["#000000", "#fff1e8"], a file's name or "auto"`)
	case n.Text == autoPalette:
		b.cart.Palette = b.fitPalette(imported)
	default:
		var err error
		if b.cart.Palette, err = b.includePalette(n); err != nil {
			b.report(n.Errorf("cannot use %s as the palette: %v", n.Text, err))
		}
	}
	b.report(r.errs...)
	b.palette = b.cart.Palette
}

// paletteNode is the value of the palette key, or nil.
func paletteNode(meta source.Text) *node {
	root, _ := tomltree.Parse(meta)
	return root.Get(cartkeys.Palette)
}

func (r *tomlReader) colour(n *node) color.RGBA {
	c, ok := parseHexColour(n.Text)
	if n.Kind != tomltree.String || !ok {
		r.mismatch(n, `a colour such as "#ff77a8"`)
	}
	return c
}

func parseHexColour(text string) (color.RGBA, bool) {
	rgb, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if err != nil || len(rgb) != 3 {
		return color.RGBA{A: 0xff}, false
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, true
}

// fitPalette keeps the artist's order if an indexed picture of __gfx__ has all the colours that are used.
func (b *builder) fitPalette(imported []image.Image) palette.Own {
	var own []image.Image
	for _, f := range b.expand(b.main, hexrows.Gfx.Name).files {
		if f.picture != nil && f.picture.original != nil {
			own = append(own, f.picture.original)
		}
	}
	all := slices.Concat(own, imported)
	used := palette.Used(all)
	for _, img := range own {
		table := indexedColours(img)
		if table != nil && !slices.ContainsFunc(used, func(c color.RGBA) bool { return !slices.Contains(table, c) }) {
			return table
		}
	}
	return palette.Fit(all)
}

// indexedColours is the colour table of an indexed picture that uses only the first 16 entries, or nil.
func indexedColours(img image.Image) (table palette.Own) {
	indexed, ok := img.(*image.Paletted)
	if !ok || slices.Max(indexed.Pix) >= dims.Colors {
		return nil
	}
	for _, entry := range indexed.Palette[:min(len(indexed.Palette), dims.Colors)] {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		table = append(table, color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff})
	}
	return table
}

// includePalette reads the file that n names, as an #include on its line would.
func (b *builder) includePalette(n *node) (colours palette.Own, err error) {
	name := strings.ReplaceAll(n.Text, `\`, "/")
	ending := strings.ToLower(filepath.Ext(name))
	switch {
	case !slices.Contains([]string{".hex", ".gpl", ".png"}, ending):
		return nil, errors.New(`name a .hex, .gpl or .png file, or give "auto" or a list such as ["#000000", "#fff1e8"]`)
	case strings.HasPrefix(name, "/") || name[1] == ':':
		return nil, errOutside
	}
	dir := b.dir
	if n.Line.File != b.main.path {
		dir = filepath.Dir(n.Line.File)
	}
	f, err := b.included(filepath.Join(dir, name))
	if err != nil {
		return nil, err
	}
	b.addFile(f)
	switch {
	case f.picture != nil:
		colours, err = picturePalette(f.stored)
	case ending == ".gpl":
		colours, err = textPalette(f.lines(), parseGIMPLine)
	default:
		colours, err = textPalette(f.lines(), parseHexLine)
	}
	if err == nil && (len(colours) == 0 || len(colours) > dims.Colors) {
		err = fmt.Errorf("it has %d colours, and a palette has 1 to %d", len(colours), dims.Colors)
	}
	if err != nil {
		return nil, err
	}
	return colours, nil
}
