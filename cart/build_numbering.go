package cart

import (
	"path/filepath"

	"github.com/fc/fc/internal/numbering"
)

// textNames are what the console's messages call the sections that are text.
var textNames = map[string]string{sectionLua: numbering.MainLua, sectionScript: "script", sectionObjects: "objects", sectionMeta: "settings"}

// Numbering says how the console's own screens number the cart's lines. It is empty for a nil cart.
func (c *Cart) Numbering() numbering.Table {
	if c == nil {
		return nil
	}
	return c.numbering
}

// numberTexts adds the texts of an expansion to the cart's numbering.
func (b *builder) numberTexts(e *expansion) {
	name, isText := textNames[e.name]
	if !isText {
		return
	}
	for _, part := range e.sections {
		s := part.section
		t := numbering.Text{Name: name, File: part.file.path, First: s.first, Lines: len(s.lines)}
		if part.file != b.main {
			t.Name = filepath.Base(t.File)
			if len(part.file.sections) > 1 && e.name != sectionLua {
				t.Name += " " + name
			}
		}
		for i, line := range s.lines {
			if e.name == sectionLua && numbering.IsTabBreak(line) {
				t.Breaks = append(t.Breaks, s.first+i)
			}
		}
		b.cart.numbering = append(b.cart.numbering, t)
	}
}
