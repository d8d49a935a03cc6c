package work

import "github.com/fc/fc/cart"

// Recovered makes a space for a document that was opened with unsaved work.
func Recovered(doc *cart.Document) *Space {
	s := New(doc)
	s.saved = -1
	return s
}

// Unsaved gives the content of each edited file, by path.
func (s *Space) Unsaved() (map[string][]byte, error) {
	err := s.Sync()
	return s.doc.Unsaved(), err
}

// Save writes the work to a file: its own, or another that it then carries on
// with. Unless overwrite is set, it gives a *cart.ConflictError rather than
// replace what it has not seen. After any error the work is as it was.
func (s *Space) Save(path string, overwrite bool) error {
	if err := s.Sync(); err != nil {
		return err
	}
	before := s.Texts[0].File
	if err := s.doc.SaveAs(path, overwrite); err != nil {
		return err
	}
	if !s.follow(before) {
		// Includes were flattened, so the steps name texts that are no more.
		s.done, s.undone = nil, nil
	}
	s.settle()
	return nil
}

// Refresh takes up the files that have changed on disk as one step, and gives their
// names. If it cannot without losing work, the error is a *cart.ConflictError.
func (s *Space) Refresh() (stale []string, err error) {
	if stale = s.doc.Stale(); len(stale) == 0 {
		return nil, nil
	}
	if err := s.Sync(); err != nil {
		return nil, err
	}
	doc, err := s.doc.Refreshed()
	if err != nil {
		return nil, err
	}
	s.adopt(doc)
	s.open.outside = true
	s.Commit("")
	if s.settle(); len(doc.Unsaved()) > 0 {
		s.saved = -1
	}
	return stale, nil
}

// Reload replaces the work with what its files now hold, as a step that can be undone.
func (s *Space) Reload(options cart.Options) error {
	doc, err := cart.Open(s.Path(), options)
	if err != nil {
		return err
	}
	s.adopt(doc)
	s.Commit("")
	s.settle()
	return nil
}

// adopt makes the work that of a document that was read again, as a step under way.
func (s *Space) adopt(doc *cart.Document) {
	s.Commit("")
	s.doc, s.ROM = doc, doc.ROM()
	if label := doc.Label(); label == nil || s.Label == nil || *label != *s.Label {
		s.Label = label
	}
	s.follow(s.Texts[0].File)
}

// follow makes the texts those of a document that was read again, and whose own
// file was called before. It reports whether they all stayed as they were.
func (s *Space) follow(before string) bool {
	parts, old := s.doc.Texts(), s.known
	s.known = map[cart.Text]*Text{}
	alike := true
	for _, part := range parts {
		was := identity(part)
		if part.File == parts[0].File {
			was.File = before
		}
		if t := old[was]; t != nil {
			s.known[identity(part)] = t
			if !t.holds(part.Text) {
				t.Set(part.Text)
				alike = false
			}
		}
	}
	s.listTexts()
	return alike
}

// settle notes that the files have the work.
func (s *Space) settle() {
	s.open = step{}
	if n := len(s.done); n > 0 {
		// What is typed next must not join a step that ends in the saved state.
		s.done[n-1].run = ""
	}
	s.given, s.saved = data{s.ROM, s.Label}, s.state()
	s.revision++
}
