package cart

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartname"
)

// maxImportedSize bounds the other tools' files of one cart, whose text is much longer than what it becomes.
const maxImportedSize = 256 << 20

// spriteSource is the file that the sprites from first up to but not including end came from.
type spriteSource struct {
	file       string
	first, end int
}

// SpriteSource is the Tiled, LDtk or Aseprite file that sprite n was cut from, or "" for one of the cart's own.
// For a level or an animation, that file is in its Pos.
func (c *Cart) SpriteSource(n int) string {
	for _, s := range c.spriteSources {
		if n >= s.first && n < s.end {
			return s.file
		}
	}
	return ""
}

// isImport reports whether a name is of another tool's file. Outside __objects__, a .json is plain text.
func (e *expansion) isImport(name string) bool {
	if e.name != sectionObjects {
		return cartname.IsImport(name) && !strings.EqualFold(filepath.Ext(name), cartname.JSON) && e.name != sectionLua
	}
	return cartname.IsImport(name) || cartname.ImportedBy(name) != ""
}

// includeImport keeps the line, which the builder replaces with what the file gives.
func (e *expansion) includeImport(line expandedLine, path string) (err error) {
	switch whole := cartname.ImportedBy(path); {
	case e.name != sectionObjects:
		return errors.New("a file of Tiled, LDtk or Aseprite belongs in __objects__; move this line there")
	case whole != "":
		return fmt.Errorf("it is not a level itself; include %s", whole)
	}
	e.includes++
	if e.includes > maxIncludes {
		e.stopped = true
		return errTooManyIncludes
	}
	if line.asset, err = e.loader.readImported(path); err == nil {
		e.lines = append(e.lines, line)
	}
	return err
}

// readImported reads another tool's file, or one that it refers to, once and as it is.
func (l *loader) readImported(path string) (*file, error) {
	if f := l.imported[path]; f != nil {
		return f, nil
	}
	data, err := l.read(path)
	if err != nil {
		return nil, err
	}
	if l.importedSize+len(data) > maxImportedSize {
		return nil, fmt.Errorf("the imported files are too large: the limit is %d MiB in all; share them between carts", maxImportedSize>>20)
	}
	if l.imported == nil {
		l.imported = map[string]*file{}
	}
	l.imported[path], l.importedSize = &file{path: path, stored: data}, l.importedSize+len(data)
	return l.imported[path], nil
}

func (b *builder) failImport(objects *expansion, line expandedLine, cause error) {
	name, _ := includedName(line.Text)
	problem := source.Errorf(line.At(0), "cannot include %s: %v", name, cause)
	objects.errs = append(objects.errs, problem)
	b.report(problem)
}
