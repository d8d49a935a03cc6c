package cart

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
)

// IncludeSample adds the #include of a sound to __samples__. Name is the file's path from the
// cart's folder. If the cart cannot use the sound, it is left as it was.
func (d *Document) IncludeSample(name string) error {
	main := d.loader.main
	if main.format != FormatFC {
		return fmt.Errorf("a %s has no __samples__; save it as a .cart first", main.format)
	}
	if f, err := d.loader.included(filepath.Join(d.loader.dir, name)); err == nil && f.format != formatSound {
		delete(d.loader.files, f.path)
		return fmt.Errorf("cannot include %s: it is not a WAV or Ogg sound", name)
	}
	sections := main.sectionsNamed(sectionSamples)
	if len(sections) == 0 {
		sections = append(sections, main.addSection(sectionSamples))
	}
	last := sections[len(sections)-1]
	before := last.lines
	last.lines = append(slices.Clip(before), `#include "`+name+`"`)
	_, err := d.Cart()
	for _, problem := range source.List(err) {
		if problem.Pos.File == main.path && problem.Pos.Line == last.first+len(before) && !problem.Warning {
			last.lines = before
			main.dropEmptyAdded()
			return errors.New(problem.Message)
		}
	}
	return nil
}

// ExcludeSample undoes IncludeSample, and reports whether the cart's own file had such a line.
func (d *Document) ExcludeSample(name string) bool {
	for _, s := range d.loader.main.sectionsNamed(sectionSamples) {
		end := 1 + slices.IndexFunc(s.lines, func(line string) bool {
			included, ok := includedName(line)
			return ok && included == name
		})
		if end == 0 {
			continue
		}
		start := end - 1
		if start > 0 {
			if _, renamed := sampleName(strings.TrimSpace(s.lines[start-1])); renamed {
				start--
			}
		}
		s.lines = slices.Concat(s.lines[:start], s.lines[end:])
		d.loader.main.dropEmptyAdded()
		return true
	}
	return false
}
