// Package work holds the cart that is being edited: what the editors change,
// the history of those changes, and the way to and from the cart's files.
package work

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/text"
)

// The sections that are text.
const (
	Lua     = "lua"
	Script  = "hcscript"
	Objects = "objects"
	Meta    = "meta"
)

// Text is one section as one file has it.
type Text struct {
	*text.Buffer
	Section, File string
	// Included is set unless File is the cart's own.
	Included bool

	part cart.Text
}

// Space is the cart under edit. Editors change ROM, Label and the texts directly.
type Space struct {
	ROM [cart.ROMSize]byte
	// Label is nil if the cart has none. It is replaced, never written to.
	Label *gfx.Picture
	// Texts has, for each section, the cart's own text and then those that it includes.
	Texts []*Text

	history
	doc *cart.Document
	// known keeps a text whose #include was deleted, since undo may bring that back.
	known map[cart.Text]*Text
	// given is what the document has of the ROM and the label.
	given data
	// saved is the number of the state that the files have, or -1.
	saved int

	built    *cart.Cart
	builtErr error
	builtAt  int
}

// data is the part of a cart that is not text.
type data struct {
	rom   [cart.ROMSize]byte
	label *gfx.Picture
}

// New makes a space that edits a document.
func New(doc *cart.Document) *Space {
	s := &Space{doc: doc, ROM: doc.ROM(), Label: doc.Label(), known: map[cart.Text]*Text{}, builtAt: -1}
	s.given = data{s.ROM, s.Label}
	s.committed = s.given
	s.listTexts()
	return s
}

// Untitled makes a space for a copy of the content of a .cart file.
func Untitled(content []byte) (*Space, error) {
	doc, err := Loose(content)
	if err != nil {
		return nil, err
	}
	return New(doc), nil
}

// Loose is a document with no file that holds the content of a .cart.
func Loose(content []byte) (*cart.Document, error) {
	name := cart.New().Texts()[0].File
	return cart.Open("", cart.Options{Unsaved: map[string][]byte{name: content}, Font: (*cart.Font)(font.Builtin())})
}

// identity is what stays the same of a text through its edits.
func identity(part cart.Text) cart.Text {
	part.Text, part.FirstLine = "", 0
	return part
}

func (s *Space) listTexts() {
	parts := s.doc.Texts()
	s.Texts = nil
	for _, part := range parts {
		t := s.known[identity(part)]
		if t == nil {
			t = &Text{Buffer: text.New(part.Text)}
			s.known[identity(part)] = t
			s.watch(t)
		}
		t.part, t.Section, t.File, t.Included = part, part.Section, part.File, part.File != parts[0].File
		if !slices.Contains(s.Texts, t) {
			s.Texts = append(s.Texts, t)
		}
	}
}

// Text is the cart's own text of a section. It is nil if the cart's format
// lacks the section, as a PICO-8 cart lacks all but Lua.
func (s *Space) Text(section string) *Text {
	if i := slices.IndexFunc(s.Texts, func(t *Text) bool { return t.Section == section }); i >= 0 {
		return s.Texts[i]
	}
	return nil
}

// Path is the cart's file, or "" if it has none yet.
func (s *Space) Path() string { return s.doc.Path() }

// Name is the last part of the cart's path.
func (s *Space) Name() string { return filepath.Base(s.Texts[0].File) }

// Number is what messages call line n, from 0: its line in the file, as of the last Sync.
func (t *Text) Number(n int) int { return t.part.FirstLine + n }

// holds reports whether the buffer would be saved as s, which ends its last line.
func (t *Text) holds(s string) bool {
	now := t.String()
	return now == s || now != "" && !strings.HasSuffix(now, "\n") && now+"\n" == s
}

// Sync gives the document the edits, and brings Texts up to date with the #include lines.
func (s *Space) Sync() error {
	for _, t := range s.known {
		if t.holds(t.part.Text) {
			continue
		}
		part := t.part
		part.Text = t.String()
		if err := s.doc.SetText(part); err != nil {
			return err
		}
		t.part = part
	}
	if s.ROM != s.given.rom {
		s.doc.SetROM(&s.ROM)
	}
	if s.Label != s.given.label {
		s.doc.SetLabel(s.Label)
	}
	s.given = data{s.ROM, s.Label}
	s.listTexts()
	return nil
}

// Cart is the game as it stands, with its includes in place. As with cart.Load,
// a fault in a section comes with all that could be read. It is kept until the
// next Revision, so it is cheap to ask for and must not be changed.
func (s *Space) Cart() (*cart.Cart, error) {
	if s.builtAt != s.revision {
		if err := s.Sync(); err != nil {
			return nil, err
		}
		s.built, s.builtErr = s.doc.Cart()
		s.builtAt = s.revision
	}
	return s.built, s.builtErr
}

// Locate finds a place that a message or the last Cart names, such as a definition's.
func (s *Space) Locate(pos source.Pos) (*Text, text.Pos, bool) {
	var found *Text
	for _, t := range s.Texts {
		line := pos.Line - t.part.FirstLine
		// A fault at the end of a text may be placed on the line after it.
		within := line >= 0 && line <= strings.Count(t.part.Text, "\n")
		if t.File == pos.File && within && (found == nil || found.part.Text == "") {
			found = t
		}
	}
	if found == nil {
		return nil, text.Pos{}, false
	}
	at := found.Clamp(text.Pos{Line: pos.Line - found.part.FirstLine})
	for line, col := found.Line(at.Line), 1; col < pos.Col && at.Byte < len(line); col++ {
		_, size := utf8.DecodeRuneInString(line[at.Byte:])
		at.Byte += size
	}
	return found, at, true
}

// Modified reports whether there is work that the files do not have.
func (s *Space) Modified() bool { return s.state() != s.saved }
