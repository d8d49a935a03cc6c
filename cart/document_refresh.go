package cart

import (
	"slices"
)

// Refreshed is the document read again from its files, with the unsaved work
// carried over. Where a file has changed both here and on disk, each of its
// sections is taken from the side that changed it. If both sides changed one,
// or an edited file is no longer included, the error is a *ConflictError.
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
		options.Unsaved[f.path] = merged.encodeUnsaved()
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

// merged is a three-way merge by section: the file as fsys now has it, with the
// sections that were edited here. It fails if both sides changed one section.
func (f *file) merged(fsys FS) (*file, bool) {
	if f.staleHash != "" || f.format != FormatFC && f.format != FormatP8 {
		return nil, false
	}
	now, err := readNamed(fsys, f.path)
	if err != nil {
		return nil, false
	}
	before, beforeErr := parseFile(f.path, f.stored)
	result, err := parseFile(f.path, now)
	if beforeErr != nil || err != nil || result.format != f.format {
		return nil, false
	}
	for _, s := range slices.Concat(before.sections, f.sections) {
		base, ours, theirs := before.sectionsNamed(s.name), f.sectionsNamed(s.name), result.sectionsNamed(s.name)
		switch {
		case sameLines(ours, base) || sameLines(ours, theirs):
			// The result is right already.
		case !sameLines(theirs, base) || len(ours) != max(len(theirs), 1):
			return nil, false
		case len(theirs) == 0:
			result.addSection(s.name).lines = ours[0].lines
		default:
			for i := range theirs {
				theirs[i].lines = ours[i].lines
			}
		}
	}
	return result, true
}

func sameLines(a, b []*section) bool {
	return slices.EqualFunc(a, b, func(a, b *section) bool { return slices.Equal(a.lines, b.lines) })
}
