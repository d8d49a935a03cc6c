//go:build !player

package cart

import (
	"image"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/importer"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/tomltree"
)

var updateCallback = regexp.MustCompile(`\bfunction\s+_update(60)?\s*\(|\b_update(60)?\s*=[^=]`)

// importCache is what has been read from another tool's file, with the files that it refers to.
type importCache struct {
	content *importer.File
	uses    []*file
}

// readImports reads the other tools' files that __objects__ includes, and gives their pictures.
func (b *builder) readImports(objects *expansion) (pictures []image.Image) {
	tiles := 0
	for _, line := range objects.lines {
		if line.asset == nil {
			continue
		}
		err := b.readImport(line.asset)
		if err == nil {
			content := line.asset.cache.content
			tiles, pictures = tiles+content.Tiles, append(pictures, content.Pictures()...)
			err = importer.CheckTiles(tiles)
		}
		if err != nil {
			b.failImport(objects, line, err)
		}
		if importer.CheckTiles(tiles) != nil || len(objects.errs) >= maxErrors {
			break
		}
	}
	return pictures
}

func (b *builder) readImport(f *file) (err error) {
	if f.cache.content == nil {
		f.cache.uses = []*file{f}
		var content *importer.File
		content, err = importer.Read(f.path, f.stored, func(name string) ([]byte, error) {
			used, err := b.readImported(filepath.Join(filepath.Dir(f.path), filepath.FromSlash(name)))
			if err != nil {
				return nil, err
			}
			f.cache.uses = append(f.cache.uses, used)
			return used.stored, nil
		})
		if err == nil {
			f.cache.content = content
		}
	}
	for _, used := range f.cache.uses {
		b.addFile(used)
	}
	return err
}

// addImports puts those files' sprites and maps after the cart's own, and gives __objects__ with their tables in place.
func (b *builder) addImports(objects *expansion) (text source.Text) {
	text = objects.text()
	if len(objects.errs) > 0 || !slices.ContainsFunc(objects.lines, func(line expandedLine) bool { return line.asset != nil }) {
		return text
	}
	// An #include is a comment in TOML. If the text is not valid, ParseObjects says why.
	own, err := tomltree.Parse(text)
	if err != nil {
		return text
	}
	c := b.cart
	into := &importer.Cart{Palette: c.Palette, FPS: c.frameRate(), Objects: own, Sprites: c.Sprites, Maps: c.Maps, AnimatedTiles: c.AnimatedTiles}
	text = nil
	for _, line := range objects.lines {
		if line.asset == nil {
			text = append(text, line.Line)
			continue
		}
		added, err := into.Add(line.asset.cache.content)
		if err != nil {
			b.failImport(objects, line, err)
			return objects.text()
		}
		for _, written := range added.Lines {
			text = append(text, source.Line{File: line.asset.path, Text: written})
		}
		name, _ := includedName(line.Text)
		for _, warning := range added.Warnings {
			b.report(asWarning(source.Errorf(line.At(0), "%s %s", name, warning)))
		}
		c.spriteSources = append(c.spriteSources, spriteSource{line.asset.path, added.FirstSprite, added.EndSprite})
	}
	c.Sprites, c.Maps, c.AnimatedTiles = into.Sprites, into.Maps, into.AnimatedTiles
	return text
}

// frameRate is what the cart will run at, as far as its text shows.
func (c *Cart) frameRate() int {
	if c.Meta.FPS != 0 {
		return c.Meta.FPS
	}
	fps := 60
	var lua luaScanner
	for _, line := range c.Lua {
		code := lua.codeOf(line.Text)
		if !strings.Contains(code, "_update") {
			continue
		}
		for _, match := range updateCallback.FindAllStringSubmatch(code+" ", -1) {
			if match[1]+match[2] != "" {
				return 60
			}
			fps = 30
		}
	}
	return fps
}
