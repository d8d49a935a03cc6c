package cart

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/internal/textfile"
)

// baseMark starts a line before unsaved work, with the hash of the file that the work was done on.
const baseMark = "fc unsaved work on "

// plainMark starts a line of unsaved work that would otherwise be read as a header or a section's marker.
const plainMark = "--fc plain line:"

// Unsaved gives the work done on each edited file, by path. It is empty if there
// is nothing to save. Options.Unsaved takes it back, as after a crash; a file
// that has changed in between is then Stale.
func (d *Document) Unsaved() map[string][]byte {
	work := map[string][]byte{}
	for _, f := range d.edited() {
		if work[f.path] = f.work(); d.path != "" {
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

// work is the file's present content in a form that recover takes, even if its format could not hold it.
func (f *file) work() []byte {
	marked := *f
	marked.sections = nil
	for _, s := range f.sections {
		copied := *s
		copied.lines = slices.Clone(s.lines)
		for i, line := range s.lines {
			if misread(line) {
				copied.lines[i] = plainMark + line
			}
		}
		marked.sections = append(marked.sections, &copied)
	}
	return marked.snapshot()
}

func misread(line string) bool {
	line = strings.TrimSpace(line)
	line = strings.ToLower(line[:min(len(line), len(plainMark))])
	return slices.ContainsFunc([]string{"__", fcHeader, p8Header, plainMark}, func(start string) bool { return strings.HasPrefix(line, start) })
}

// snapshot is the file's present content.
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
	for _, s := range f.sections {
		for i, line := range s.lines {
			if rest, ok := strings.CutPrefix(line, plainMark); ok {
				s.lines[i] = rest
			}
		}
	}
	f.recovered = !bytes.Equal(snapshot, f.disk)
	return nil
}
