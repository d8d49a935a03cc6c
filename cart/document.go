package cart

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/textfile"
)

// Untitled stands for the path of a document that has no file yet, in messages, Texts and Unsaved.
const Untitled = "untitled.cart"

// Document is a cart that is open for editing, with all the files that it
// includes. Saving changes only the lines that were edited, in the files where
// they are written.
type Document struct {
	loader  *loader
	options Options
	path    string
	// neededVersion is the format that the cart needed when it was opened, whatever its header says.
	neededVersion int
}

// Text is an editable part of a document: one section as one file has it, with its #include lines left in.
type Text struct {
	// Section is "lua", "hcscript", "objects" or "meta".
	Section string
	// File and FirstLine say where the text's first line is.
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
// Errors in its texts do not stop it, but errors in its pictures and rows do.
func Open(path string, options Options) (*Document, error) {
	if path == "" {
		return OpenBytes(blankCart(), options)
	}
	l, err := openPath(path, options)
	if err != nil {
		return nil, err
	}
	return newDocument(l, path, options)
}

// OpenBytes makes a document with no file from the text of a .cart, which counts
// as unsaved work. It can include nothing until it has been saved to options.FS.
func OpenBytes(content []byte, options Options) (*Document, error) {
	l := &loader{read: readNothing, unsaved: options.Unsaved}
	if err := l.open(Untitled, bytes.Clone(content), nil); err != nil {
		return nil, err
	}
	l.main.path = cmp.Or(options.Name, Untitled)
	l.files = map[string]*file{l.main.path: l.main}
	if l.main.format != FormatFC {
		return nil, l.main.errorf(0, "this is a %s, and only a .cart can be edited without a file", l.main.format)
	}
	l.main.unwritten = l.main.unwritten || !bytes.Equal(content, blankCart())
	return newDocument(l, "", options)
}

func blankCart() []byte { return fmt.Appendf(nil, "%s %d\n__lua__\n", fcHeader, firstFCVersion) }

func newDocument(l *loader, path string, options Options) (*Document, error) {
	options.FS = files.OrDisk(options.FS)
	// Building reads every include now, so that a later change to one is noticed.
	d := &Document{loader: l, path: path, options: options, neededVersion: l.build().cart.version()}
	if err := d.checkData(); err != nil {
		return nil, err
	}
	return d, nil
}

// Path is the document's file, or "" if it has none yet.
func (d *Document) Path() string { return d.path }

// Cart is the game as it would load if the document were saved now. See Load for its errors.
func (d *Document) Cart() (*Cart, error) { return buildCart(d.loader, nil) }

func (d *Document) expand(section string) *expansion { return d.loader.expand(d.loader.main, section) }

// Texts lists, for each text section that the format has, the cart's own text,
// even if it has none yet, and then the text of each file that it includes.
func (d *Document) Texts() []Text {
	main := d.loader.main
	var list []Text
	for _, name := range d.textSections() {
		sections := d.expand(name).sections
		if len(sections) == 0 {
			list = append(list, Text{Section: name, File: main.path, FirstLine: main.numberLines() + 2})
		}
		for _, p := range sections {
			list = append(list, Text{
				Section: name, File: p.file.path, FirstLine: p.section.first, Text: textfile.Join(p.section.lines),
				nth: max(slices.Index(p.file.sectionsNamed(name), p.section), 0),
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
	sections := f.sectionsNamed(t.Section)
	if f.format == FormatLua {
		sections = f.sections[:1]
	}
	if t.nth >= len(sections) {
		sections, t.nth = []*section{f.addSection(t.Section)}, 0
	}
	sections[t.nth].lines = textfile.Split(t.Text)
	f.dropEmptyAdded()
	if t.Section == sectionMeta {
		// The palette may have changed, and pictures are read in it.
		d.loader.build()
	}
	return nil
}

func (f *file) addSection(name string) *section {
	s := newSection(name, nil)
	s.added = true
	f.sections = append(f.sections, s)
	return s
}

// dropEmptyAdded removes the added sections that are empty again, so that undoing an edit restores the file.
func (f *file) dropEmptyAdded() {
	f.sections = slices.DeleteFunc(f.sections, func(s *section) bool { return s.added && len(s.lines) == 0 })
}
