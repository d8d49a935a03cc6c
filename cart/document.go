package cart

import (
	"fmt"
	"slices"

	"github.com/fc/fc/internal/textfile"
)

// untitled is what messages call a document that has no file yet.
const untitled = "untitled.cart"

// Document is a cart that is open for editing, with all the files that it
// includes. Saving changes only the lines that were edited, in the files where
// they are written.
type Document struct {
	loader  *loader
	options Options
	path    string
}

// Text is an editable part of a document: one section as one file has it, with its #include lines left in.
type Text struct {
	// Section is "lua", "hcscript", "objects" or "meta".
	Section string
	// File and FirstLine place the text's first line, as messages do.
	File      string
	FirstLine int
	// Text has LF line ends.
	Text string

	// nth tells apart the sections of a file that repeats one.
	nth int
}

// New is a blank document with no file.
func New() *Document {
	d, _ := Open("", Options{})
	return d
}

// Open reads a cart of any format for editing; with no path, it is blank.
// Faults in its texts do not stop it, but faults in its pictures and rows do.
func Open(path string, options Options) (*Document, error) {
	d := &Document{path: path, options: options}
	var err error
	if path == "" {
		d.loader = &loader{folder: noFolder, unsaved: options.Unsaved}
		err = d.loader.open(untitled, fmt.Appendf(nil, "%s %d\n__lua__\n", fcHeader, fcVersion), nil)
	} else {
		d.loader, err = openDisk(path, options)
	}
	if err == nil {
		err = d.checkData()
	}
	if err != nil {
		return nil, err
	}
	// Read every include now, so that a later change on disk is noticed.
	d.loader.compile()
	return d, nil
}

// Path is the document's file, or "" if it has none yet.
func (d *Document) Path() string { return d.path }

// Cart is the game as it would load if the document were saved now. See Load for its errors.
func (d *Document) Cart() (*Cart, error) { return compile(d.loader, nil) }

func (d *Document) expand(section string) *expansion { return d.loader.expand(d.loader.main, section) }

// Texts lists, for each text section that the format has, the cart's own text,
// even if it has none yet, and then the text of each file that it includes.
func (d *Document) Texts() []Text {
	main := d.loader.main
	var list []Text
	for _, name := range d.textSections() {
		parts := d.expand(name).parts
		if len(parts) == 0 {
			list = append(list, Text{Section: name, File: main.path, FirstLine: main.number() + 2})
		}
		for _, p := range parts {
			list = append(list, Text{
				Section: name, File: p.file.path, FirstLine: p.section.first, Text: textfile.Join(p.section.lines),
				nth: max(slices.Index(p.file.named(name), p.section), 0),
			})
		}
	}
	return list
}

func (d *Document) textSections() []string {
	if d.loader.main.format == FormatFC {
		return textSections
	}
	return textSections[:1]
}

// SetText replaces one of the texts that Texts gave.
func (d *Document) SetText(t Text) error {
	f := d.loader.main
	if t.File != f.path {
		f = d.loader.files[t.File]
	}
	if f == nil || len(f.sections) == 0 && f.text == nil {
		return fmt.Errorf("%s is not a text of this cart", t.File)
	}
	if !slices.Contains(d.textSections(), t.Section) {
		return fmt.Errorf("a %s has no __%s__; save it as a .cart first", d.loader.main.format, t.Section)
	}
	sections := f.named(t.Section)
	if f.format == FormatLua {
		sections = f.sections[:1]
	}
	if t.nth >= len(sections) {
		sections, t.nth = []*section{f.addSection(t.Section)}, 0
	}
	sections[t.nth].lines = textfile.Split(t.Text)
	f.prune()
	return nil
}

func (f *file) addSection(name string) *section {
	s := newSection(name, nil)
	s.added = true
	f.sections = append(f.sections, s)
	return s
}

// prune drops the new sections that have come to nothing, so that undoing an edit restores the file.
func (f *file) prune() {
	f.sections = slices.DeleteFunc(f.sections, func(s *section) bool { return s.added && len(s.lines) == 0 })
}
