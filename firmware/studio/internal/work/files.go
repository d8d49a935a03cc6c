package work

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
)

// Recovered makes a space for a document that was opened with unsaved changes.
func Recovered(doc *cart.Document) *Space {
	s := New(doc)
	s.savedState = noState
	return s
}

// Unsaved gives the content of each edited file, by path.
func (s *Space) Unsaved() (map[string][]byte, error) {
	err := s.Sync()
	return s.doc.Unsaved(), err
}

// Contents gives the content of every file of the cart, with its unsaved changes, by path.
func (s *Space) Contents() (map[string][]byte, error) {
	if err := s.Sync(); err != nil {
		return nil, err
	}
	return s.doc.Contents()
}

// IncludeSample adds a sound to the cart. No editor shows the samples, so that is no undo step.
func (s *Space) IncludeSample(name string) error {
	if err := s.Sync(); err != nil {
		return err
	}
	if err := s.doc.IncludeSample(name); err != nil {
		return err
	}
	s.savedState = noState
	s.restructure()
	return nil
}

// ExcludeSample takes a sound out of the cart, if it is in it.
func (s *Space) ExcludeSample(name string) {
	if s.doc.ExcludeSample(name) {
		s.savedState = noState
		s.restructure()
	}
}

// Save writes the cart to path, which is its file from then on. Unless overwrite
// is set, it returns a *cart.ConflictError rather than replace content that it has
// not read. After any error the space is unchanged.
func (s *Space) Save(path string, overwrite bool) error {
	if err := s.Sync(); err != nil {
		return err
	}
	oldFile := s.Texts[0].File
	if err := s.doc.SaveAs(path, overwrite); err != nil {
		return err
	}
	if !s.updateTexts(oldFile) {
		// The includes were merged into one file, so the undo steps refer to texts that are gone.
		s.undoStack, s.redoStack = nil, nil
	}
	s.markSaved()
	return nil
}

// Refresh merges the files that other programs have changed, as one undo step, and
// returns their names. If that would lose unsaved changes, the error is a *cart.ConflictError.
func (s *Space) Refresh() (stale []string, err error) {
	stale = s.doc.Stale()
	if len(stale) == 0 && !s.includeHasAppeared() {
		return nil, nil
	}
	if err := s.Sync(); err != nil {
		return nil, err
	}
	doc, err := s.doc.Refreshed()
	if err != nil {
		return nil, err
	}
	s.replaceDocument(doc)
	s.pending.external = true
	s.Commit("")
	s.markSaved()
	if len(doc.Unsaved()) > 0 {
		s.savedState = noState
	}
	return stale, nil
}

// includeHasAppeared reports whether a cart that failed to build now builds otherwise. With
// no edit and no stale file, only a file that it could not read before can do that.
func (s *Space) includeHasAppeared() bool {
	if s.builtErr == nil || s.outlineAt != s.structure {
		return false
	}
	_, err := s.doc.Cart()
	return err == nil || source.Report(err) != source.Report(s.builtErr)
}

// Revert replaces the content with what the files now hold, as a step that can be undone.
func (s *Space) Revert(options cart.Options) error {
	doc, err := cart.Open(s.Path(), options)
	if err != nil {
		return err
	}
	s.replaceDocument(doc)
	s.Commit("")
	s.markSaved()
	return nil
}

// replaceDocument takes the content of doc. The difference is the pending undo step.
func (s *Space) replaceDocument(doc *cart.Document) {
	s.Commit("")
	s.doc, s.ROM, s.Sprites, s.palette = doc, doc.ROM(), doc.Sprites(), doc.Palette()
	if layers := s.readLayers(); !layers.equal(s.layers) {
		s.layers = layers
	}
	if label := doc.Label(); label == nil || s.Label == nil || *label != *s.Label {
		s.Label = label
	}
	s.updateTexts(s.Texts[0].File)
}

// updateTexts gives each buffer the document's text, after the document was saved
// or read again. OldFile is what the cart's own file was called until then. It
// reports whether every buffer stayed the same.
func (s *Space) updateTexts(oldFile string) bool {
	parts, old := s.doc.Texts(), s.allTexts
	s.allTexts = map[cart.Text]*Text{}
	unchanged := true
	for _, part := range parts {
		oldKey := textKey(part)
		if part.File == parts[0].File {
			oldKey.File = oldFile
		}
		if t := old[oldKey]; t != nil {
			s.allTexts[textKey(part)] = t
			if !t.savesAs(part.Text) {
				t.Set(part.Text)
				unchanged = false
			}
		}
	}
	s.listTexts()
	return unchanged
}

// markSaved records that the files have the current state.
func (s *Space) markSaved() {
	s.pending = step{}
	if n := len(s.undoStack); n > 0 {
		// What is typed next must not join a step that ends in the saved state.
		s.undoStack[n-1].group = ""
	}
	s.synced, s.savedState = s.data(), s.state()
	s.cellsUnsynced = false
	s.restructure()
}
