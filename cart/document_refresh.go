package cart

import (
	"slices"
)

// Refreshed is the document read again from its files, with the unsaved work
// carried over. Where a file has changed both here and on disk, each of its
// sections is taken from the side that changed it. If both sides changed one,
// or the work would have no place, the error is a *ConflictError.
func (d *Document) Refreshed() (*Document, error) {
	options := d.options
	options.Unsaved = d.Unsaved()
	for _, f := range d.edited() {
		if !d.isStale(f) {
			continue
		}
		merged, ok := f.merged(d.options.FS)
		if !ok {
			return nil, &ConflictError{Path: f.path}
		}
		options.Unsaved[f.path] = merged.work()
	}
	next, err := Open(d.path, options)
	if err != nil {
		return nil, err
	}
	for _, f := range d.edited() {
		if next.loader.files[f.path] == nil {
			return nil, &ConflictError{Path: f.path}
		}
	}
	return next, nil
}

// merged is the file as the disk now has it, with the sections that were edited here.
func (f *file) merged(fsys FS) (*file, bool) {
	if f.base != "" || f.format != FormatFC && f.format != FormatP8 {
		return nil, false
	}
	now, err := readNamed(fsys, f.path)
	if err != nil {
		return nil, false
	}
	base, baseErr := parseFile(f.path, f.disk)
	theirs, err := parseFile(f.path, now)
	if baseErr != nil || err != nil || theirs.format != f.format {
		return nil, false
	}
	for _, s := range slices.Concat(base.sections, f.sections) {
		was, mine, other := base.named(s.name), f.named(s.name), theirs.named(s.name)
		switch {
		case sameLines(mine, was) || sameLines(mine, other):
		case !sameLines(other, was) || len(mine) != max(len(other), 1):
			return nil, false
		case len(other) == 0:
			theirs.addSection(s.name).lines = mine[0].lines
		default:
			for i := range other {
				other[i].lines = mine[i].lines
			}
		}
	}
	return theirs, true
}

func sameLines(a, b []*section) bool {
	return slices.EqualFunc(a, b, func(a, b *section) bool { return slices.Equal(a.lines, b.lines) })
}
