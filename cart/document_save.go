package cart

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/p8rom"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/files"
)

// ConflictError says that saving would overwrite something that the document has not seen.
type ConflictError struct {
	Path string
	// Exists is set for a file that the document never read; otherwise the file has changed since.
	Exists bool
}

func (e *ConflictError) Error() string {
	if e.Exists {
		return e.Path + " already exists"
	}
	return e.Path + " has changed on disk"
}

// Stale lists the files that have changed on disk since the document read or saved them.
func (d *Document) Stale() (paths []string) {
	for _, f := range d.files() {
		if d.isStale(f) {
			paths = append(paths, f.path)
		}
	}
	return paths
}

func (d *Document) files() []*file {
	all := map[string]*file{}
	maps.Copy(all, d.loader.imported)
	maps.Copy(all, d.loader.files)
	return slices.SortedFunc(maps.Values(all), func(a, b *file) int { return cmp.Compare(a.path, b.path) })
}

// Contents gives what the cart's file and each file that it includes would hold if it were saved now, by path.
func (d *Document) Contents() (map[string][]byte, error) {
	// The document also remembers the files that it once included.
	included := d.loader.build().cart.Files
	contents := map[string][]byte{}
	for _, f := range d.files() {
		if f != d.loader.main && !slices.Contains(included, f.path) {
			continue
		}
		content, err := d.encode(f)
		if err != nil {
			return nil, err
		}
		contents[f.path] = content
	}
	return contents, nil
}

func (d *Document) edited() []*file {
	return slices.DeleteFunc(d.files(), func(f *file) bool { return !f.edited() })
}

// Save writes the edited files, each atomically. Unless overwrite is set, it
// writes nothing and gives a *ConflictError if one of them has changed on
// disk. After any error the document still holds all the work.
func (d *Document) Save(overwrite bool) error {
	if d.path == "" {
		return errors.New("the cart has no file yet; save it under a name")
	}
	toWrite := d.edited()
	if _, err := d.options.FS.Stat(d.path); errors.Is(err, fs.ErrNotExist) && !d.loader.main.edited() {
		toWrite = append(toWrite, d.loader.main)
	}
	return d.write(toWrite, overwrite)
}

func (d *Document) write(list []*file, overwrite bool) error {
	contents := make([][]byte, len(list))
	for i, f := range list {
		if !overwrite && d.isStale(f) {
			return &ConflictError{Path: f.path}
		}
		var err error
		if contents[i], err = d.encode(f); err != nil {
			return err
		}
	}
	for i, f := range list {
		if err := d.options.FS.WriteFile(f.path, contents[i], 0o644); err != nil {
			return err
		}
		f.markWritten(contents[i])
	}
	return nil
}

// SaveAs writes the document to another file, in the format that its name asks
// for, and makes that the document's file. A copy of the same format in the same
// folder keeps its layout and shares its includes, which are saved too; any
// other has its includes expanded. A format that would leave out a part of the game is refused.
func (d *Document) SaveAs(path string, overwrite bool) error {
	format := FormatOf(path)
	switch {
	case d.path != "" && d.samePath(path, d.path):
		return d.Save(overwrite)
	case format == "":
		return fmt.Errorf("%s: the name must end in .cart, .p8, .p8.png, .p8.rom or .lua", path)
	}
	if !overwrite && files.Exists(d.options.FS, path) {
		return &ConflictError{Path: path, Exists: true}
	}
	content, shared, err := d.copyAs(format, filepath.Dir(path))
	if err == nil {
		err = d.write(shared, overwrite)
	}
	if err == nil {
		err = d.options.FS.WriteFile(path, content, 0o644)
	}
	if err != nil {
		return err
	}
	options := d.options
	options.Unsaved = nil
	saved, err := Open(path, options)
	if err == nil {
		*d = *saved
	}
	return err
}

// copyAs gives the content of a copy in dir, and the edited includes that the copy shares.
func (d *Document) copyAs(format Format, dir string) (content []byte, shared []*file, err error) {
	main, built := d.loader.main, d.loader.build()
	if format == main.format && (len(built.cart.Files) == 1 || d.samePath(dir, d.loader.dir)) {
		content, err = d.encode(main)
		return content, slices.DeleteFunc(d.edited(), func(f *file) bool { return f == main }), err
	}
	blocking := built.errs
	if format == FormatFC {
		// TOML is copied as text, so errors in it lose nothing.
		blocking = built.incomplete
	}
	if err := append(blocking, built.cart.Losses(format)...).Err(); err != nil {
		return nil, nil, err
	}
	content, err = built.cart.Encode(format, d.options.Font)
	return content, nil, err
}

func (d *Document) samePath(a, b string) bool {
	name, ok := files.Within(d.options.FS, a, b)
	return ok && name == "."
}

// encode gives the bytes to save, or says what the file's format cannot hold.
func (d *Document) encode(f *file) ([]byte, error) {
	if !f.edited() {
		return f.stored, nil
	}
	if err := f.checkFits(); err != nil {
		return nil, err
	}
	if f == d.loader.main && f.format == FormatFC && f.version < fcVersion {
		d.raiseVersion()
	}
	if !f.format.binary() {
		content, limit := f.content(), maxFileSize
		if f != d.loader.main {
			limit = maxIncludedSize
		}
		if len(content) > limit {
			return nil, f.errorf(0, "the file would be too large to open again: the limit is %d MiB; make some layers smaller", limit>>20)
		}
		return content, nil
	}
	rom, read := *f.rom, readData(func(section string) *expansion { return d.loader.expand(f, section) })
	rom.Data, rom.Label = read.rom, read.label
	rom.Code = p8sciiCode([]string{unescapeControls.Replace(strings.Join(f.sections[0].lines, "\n"))})
	return packROM(f.path, &rom, f.format, p8rom.Cover{})
}

// raiseVersion changes the header if the edits have made the cart need a newer format.
func (d *Document) raiseVersion() {
	f := d.loader.main
	if version := d.loader.build().cart.version(); version > d.neededVersion {
		f.head, f.version = slices.Clone(f.head), version
		f.head[slices.IndexFunc(f.head, notBlank)] = fmt.Sprint(fcHeader, " ", version)
	}
}

func (f *file) checkFits() error {
	f.numberLines()
	for i, s := range f.sections {
		if f.format == FormatLua && i > 0 || f.format == FormatP8ROM && s.name == "label" {
			return f.errorf(0, "a %s cannot hold %s; save the cart as a .cart", f.format, s.marker)
		}
		if f.format != FormatFC && f.format != FormatP8 {
			continue
		}
		text := make(source.Text, len(s.lines))
		for i, line := range s.lines {
			text[i] = source.Line{File: f.path, Number: s.first + i, Text: line}
		}
		if err := checkMarkers(f.format, s.name, text); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) edited() bool {
	return f.unwritten || f.picture != nil && f.picture.current != f.picture.saved ||
		slices.ContainsFunc(f.sections, func(s *section) bool { return !slices.Equal(s.lines, s.saved) })
}

// isStale reports whether another program has changed a file. A file that is
// gone does not count, since writing it again loses nothing.
func (d *Document) isStale(f *file) bool {
	if d.path == "" {
		return false
	}
	now, err := readNamed(d.options.FS, f.path)
	return !errors.Is(err, fs.ErrNotExist) && (f.staleHash != "" || !bytes.Equal(now, f.stored))
}

func (f *file) markWritten(content []byte) {
	f.stored, f.unwritten, f.staleHash = content, false, ""
	f.markSaved()
	if f.picture != nil {
		f.picture, _ = newPicture(content)
	}
}
