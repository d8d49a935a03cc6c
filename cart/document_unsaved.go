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

// hashPrefix starts the first line of unsaved work, which has the hash of the
// file that the work was done on. Users have drafts in this format, so it must not change.
const hashPrefix = "fc unsaved work on "

// escapePrefix starts a line of unsaved work that would otherwise be read as a header or a section's marker.
const escapePrefix = "--fc plain line:"

// Unsaved gives the work done on each edited file, by path. It is empty if there
// is nothing to save. Options.Unsaved takes it back, as after a crash; a file
// that has changed in between is then Stale.
func (d *Document) Unsaved() map[string][]byte {
	work := map[string][]byte{}
	for _, f := range d.edited() {
		work[f.path] = f.encodeUnsaved()
		if d.path != "" {
			work[f.path] = fmt.Appendf(nil, "%s%s\n%s", hashPrefix, cmp.Or(f.staleHash, hash(f.stored)), work[f.path])
		}
	}
	return work
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// needsCartText reports whether unsaved work is kept as the text of a .cart, because the file's own format may not hold it.
func (f *file) needsCartText() bool {
	return f.format.binary() || f.format == FormatLua && len(f.sections) > 1
}

// encodeUnsaved gives the file's present content for restoreUnsaved, even if its format could not hold it.
func (f *file) encodeUnsaved() []byte {
	escaped := *f
	escaped.sections = nil
	for _, s := range f.sections {
		copied := *s
		copied.lines = slices.Clone(s.lines)
		for i, line := range s.lines {
			if needsEscape(line) {
				copied.lines[i] = escapePrefix + line
			}
		}
		escaped.sections = append(escaped.sections, &copied)
	}
	return escaped.content()
}

func needsEscape(line string) bool {
	line = strings.TrimSpace(line)
	line = strings.ToLower(line[:min(len(line), len(escapePrefix))])
	return slices.ContainsFunc([]string{"__", fcHeader, p8Header, escapePrefix}, func(start string) bool { return strings.HasPrefix(line, start) })
}

// content is the file's present content.
func (f *file) content() []byte {
	switch {
	case f.picture != nil && f.picture.current == nil:
		return f.picture.data
	case f.picture != nil:
		return f.picture.encode()
	case f.needsCartText():
		return fmt.Appendf(nil, "%s %d\n__lua__\n%s", fcHeader, firstFCVersion, textfile.Join(f.lines()))
	}
	return f.text.Encode(f.lines())
}

// restoreUnsaved puts unsaved work in place of the file's content.
func (f *file) restoreUnsaved(content []byte) error {
	if rest, ok := bytes.CutPrefix(content, []byte(hashPrefix)); ok {
		var base []byte
		base, content, _ = bytes.Cut(rest, []byte("\n"))
		if string(base) != hash(f.stored) && !bytes.Equal(content, f.stored) {
			f.staleHash = string(base)
		}
	}
	work, err := parseFile("", content)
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
			if rest, ok := strings.CutPrefix(line, escapePrefix); ok {
				s.lines[i] = rest
			}
		}
	}
	f.unwritten = !bytes.Equal(content, f.stored)
	return nil
}
