// Package work has the workspace, which is the cart's content as the editors change
// it. It keeps the undo history, and passes the changes to and from a cart.Document.
package work

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

// The sections that are text.
const (
	Lua     = "lua"
	Script  = "hcscript"
	Objects = "objects"
	Meta    = "meta"
)

// Text is the text of one section in one file.
type Text struct {
	*text.Buffer
	Section, File string
	// Included is set unless File is the cart's own.
	Included bool

	part cart.Text
}

// Space is the cart that is being edited. Editors change ROM, Sprites, Label and the texts directly.
type Space struct {
	ROM [cart.ROMSize]byte
	// Sprites are the cart's own from 256 on.
	Sprites tiles.Sheet
	// Label is nil if the cart has none. It is replaced, never written to.
	Label *gfx.Picture
	// Texts has, for each section, the cart's own text and then those that it includes.
	Texts []*Text

	history
	doc    *cart.Document
	layers *Layers
	// palette is the one in which the included pictures were read into ROM and Sprites.
	palette palette.Own
	// allTexts also has the texts whose #include was deleted, since undo may bring that back.
	allTexts map[cart.Text]*Text
	// synced is the data as the document has it, but for any painted cells.
	synced        binaryData
	cellsUnsynced bool
	// savedState is the number of the state that the files have, or noState.
	savedState int

	// Cart caches its results here, for the revision builtAt.
	built    *cart.Cart
	builtErr error
	builtAt  int
	// outlineAt is the structure that they are good for, whatever has been painted since.
	outlineAt int
}

// noState is the saved state when no undo or redo leads to what the files have.
const noState = -1

// binaryData is the part of a cart that is not text.
type binaryData struct {
	rom     [cart.ROMSize]byte
	sprites tiles.Sheet
	label   *gfx.Picture
	layers  *Layers
}

// data is a copy of that part as it is now. It shares the layers.
func (s *Space) data() binaryData {
	return binaryData{s.ROM, slices.Clone(s.Sprites), s.Label, s.layers}
}

// New makes a space that edits a document.
func New(doc *cart.Document) *Space {
	s := &Space{doc: doc, ROM: doc.ROM(), Sprites: doc.Sprites(), Label: doc.Label(), allTexts: map[cart.Text]*Text{}, builtAt: -1, outlineAt: -1}
	s.layers, s.palette = s.readLayers(), doc.Palette()
	s.synced, s.committed = s.data(), s.data()
	s.listTexts()
	return s
}

// textKey identifies a text by the fields that editing does not change.
func textKey(part cart.Text) cart.Text {
	part.Text, part.FirstLine = "", 0
	return part
}

func (s *Space) listTexts() {
	parts := s.doc.Texts()
	s.Texts = nil
	for _, part := range parts {
		t := s.allTexts[textKey(part)]
		if t == nil {
			t = &Text{Buffer: text.New(part.Text)}
			s.allTexts[textKey(part)] = t
			s.recordEdits(t)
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

// Number is the line number in the file of the text's line n, which counts from 0. It is as of the last Sync.
func (t *Text) Number(n int) int { return t.part.FirstLine + n }

// savesAs reports whether the buffer would be saved as s. Saving adds a missing newline at the end.
func (t *Text) savesAs(s string) bool {
	now := t.String()
	return now == s || now != "" && !strings.HasSuffix(now, "\n") && now+"\n" == s
}

// Sync gives the document the edits, and brings Texts up to date with the #include lines.
func (s *Space) Sync() error {
	s.collectCellEdits()
	return s.sync(s.cellsUnsynced || s.layers != s.synced.layers)
}

// sync leaves out the layers, which are slow to write, unless it is asked for them or a level's size has changed.
func (s *Space) sync(layers bool) error {
	if err := s.syncTexts(); err != nil {
		return err
	}
	if err := s.syncPixels(); err != nil {
		return err
	}
	if s.Label != s.synced.label {
		s.doc.SetLabel(s.Label)
		s.synced.label = s.Label
	}
	if s.Text(Objects) != nil && (layers || !sameSizes(s.layers, s.synced.layers)) {
		if err := s.doc.SetMaps(s.layers.Maps, s.layers.Animated); err != nil {
			return err
		}
		s.synced.layers, s.cellsUnsynced = s.layers, false
	}
	s.listTexts()
	return nil
}

func (s *Space) syncTexts() error {
	for _, t := range s.allTexts {
		if t.savesAs(t.part.Text) {
			continue
		}
		part := t.part
		part.Text = t.String()
		if err := s.doc.SetText(part); err != nil {
			return err
		}
		t.part = part
	}
	return nil
}

// Cart builds the cart with its unsaved changes and its includes. As with cart.Load,
// an error in a section comes with all that could be read. The result is cached
// until the next Revision, so it is cheap to ask for and must not be changed.
func (s *Space) Cart() (*cart.Cart, error) {
	if s.builtAt != s.revision {
		if err := s.Sync(); err != nil {
			return nil, err
		}
		s.build()
		s.builtAt = s.revision
	}
	return s.built, s.builtErr
}

// Outline is Cart for what needs only the definitions, the palette and what other tools' files give. The
// cart's own pixels and layers in it may be out of date, so painting a large cart does not build it again.
func (s *Space) Outline() (*cart.Cart, error) {
	if s.outlineAt != s.structure {
		if err := s.sync(false); err != nil {
			return nil, err
		}
		s.build()
	}
	return s.built, s.builtErr
}

func (s *Space) build() {
	s.built, s.builtErr = s.doc.Cart()
	s.outlineAt = s.structure
	s.followPalette(s.built)
}

// Locate finds the text and the position in it that pos refers to. Pos comes from
// an error, or from the last result of Cart.
func (s *Space) Locate(pos source.Pos) (*Text, text.Pos, bool) {
	var found *Text
	for _, t := range s.Texts {
		line := pos.Line - t.part.FirstLine
		// An error at the end of a text may be placed on the line after it.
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

// Modified reports whether there are unsaved changes.
func (s *Space) Modified() bool { return s.state() != s.savedState }
