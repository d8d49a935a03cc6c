package cart

import (
	"errors"
	"slices"

	"github.com/fc/fc/internal/tiles"
)

func (d *Document) parseLayers() (*layersParser, *expansion) {
	e := d.expand(sectionLayers)
	lines, _ := ownLayers(e)
	if d.loader.main.format != FormatFC {
		lines = nil
	}
	return parseLayers(lines, d.loader.cachedLayers()), e
}

// Maps gives the levels' own maps and the animated tiles that __layers__ holds, for
// the caller to keep. Those that come from another tool's file are only in Cart.
func (d *Document) Maps() ([]*tiles.Map, []tiles.Animation) {
	p, _ := d.parseLayers()
	for _, m := range p.maps {
		for i := range m.Layers {
			m.Layers[i].Cells = slices.Clone(m.Layers[i].Cells)
		}
	}
	return p.maps, p.animated
}

// SetMaps replaces what Maps gives. Setting it back to what was last saved leaves no trace
// in the files. It refuses what could not be read again, and then changes nothing.
func (d *Document) SetMaps(maps []*tiles.Map, animated []tiles.Animation) error {
	main := d.loader.main
	if main.format != FormatFC {
		return errors.New("a " + string(main.format) + " has no __layers__; save it as a .cart first")
	}
	if err := tiles.Check(maps, animated); err != nil {
		return err
	}
	defer main.dropEmptyAdded()
	d.revert(sectionLayers)
	saved, e := d.parseLayers()
	blocks := slices.DeleteFunc(saved.blocks, func(b *block) bool { return b.node == nil })
	edit := layersEdit{lines: map[linePlace][]string{}, after: map[linePlace][]string{}}
	edit.rewrite(blocks, layersTables(maps, animated))
	for _, s := range e.sections {
		var lines []string
		for i, line := range s.section.lines {
			at := linePlace{s.section, i}
			replacement, replaced := edit.lines[at]
			if !replaced {
				replacement = []string{line}
			}
			lines = append(append(lines, replacement...), edit.after[at]...)
		}
		s.section.lines = lines
	}
	if len(edit.appended) > 0 {
		d.ownLayersSection(e).append(edit.appended)
	}
	return nil
}

// ownLayersSection is the last __layers__ of the cart's own file. It adds one if there is none.
func (d *Document) ownLayersSection(e *expansion) *section {
	_, foreign := ownLayers(e)
	main := d.loader.main
	for _, s := range slices.Backward(main.sectionsNamed(sectionLayers)) {
		if !slices.Contains(foreign, fileSection{main, s}) {
			return s
		}
	}
	return main.addSection(sectionLayers)
}

// append adds tables, each of which starts with a blank line, before the blank lines at the section's end.
func (s *section) append(tables []string) {
	at := len(s.lines)
	for at > 0 && !notBlank(s.lines[at-1]) {
		at--
	}
	if at == 0 {
		tables = tables[1:]
	}
	s.lines = slices.Concat(s.lines[:at], tables, s.lines[at:])
}
