package cart

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/fc/fc/internal/textfile"
)

// baseMark starts a line before unsaved work, with the hash of the file that the work was done on.
const baseMark = "fc unsaved work on "

// Unsaved gives the work done on each edited file, by path. It is empty if there
// is nothing to save. Options.Unsaved takes it back, as after a crash; a file
// that has changed in between is then Stale.
func (d *Document) Unsaved() map[string][]byte {
	work := map[string][]byte{}
	for _, f := range d.edited() {
		if work[f.path] = f.snapshot(); d.path != "" {
			work[f.path] = fmt.Appendf(nil, "%s%s\n%s", baseMark, cmp.Or(f.base, hash(f.disk)), work[f.path])
		}
	}
	return work
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// standsIn reports whether unsaved work is kept as the text of a .cart, because the file's own format may not hold it.
func (f *file) standsIn() bool {
	return f.format.binary() || f.format == FormatLua && len(f.sections) > 1
}

// snapshot is the file's present content, in a form that recover takes.
func (f *file) snapshot() []byte {
	switch {
	case f.picture != nil && f.picture.current == nil:
		return f.picture.data
	case f.picture != nil:
		return f.picture.encode()
	case f.standsIn():
		return fmt.Appendf(nil, "%s %d\n__lua__\n%s", fcHeader, fcVersion, textfile.Join(f.lines()))
	}
	return f.text.Encode(f.lines())
}

// recover puts unsaved work in place of the file's content.
func (f *file) recover(snapshot []byte) error {
	if rest, ok := bytes.CutPrefix(snapshot, []byte(baseMark)); ok {
		var base []byte
		if base, snapshot, _ = bytes.Cut(rest, []byte("\n")); string(base) != hash(f.disk) && !bytes.Equal(snapshot, f.disk) {
			f.base = string(base)
		}
	}
	work, err := parseFile("", snapshot)
	switch {
	case err != nil:
		return err
	case work.format == f.format:
		f.head, f.sections, f.picture = work.head, work.sections, work.picture
	case (f.format.binary() || f.format == FormatLua) && work.format == FormatFC && len(work.sections) > 0:
		f.sections = work.sections
		f.sections[0].marker = ""
	default:
		return errors.New("it is for another kind of file")
	}
	f.recovered = !bytes.Equal(snapshot, f.disk)
	return nil
}
