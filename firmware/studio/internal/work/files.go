package work

import (
	"bytes"
	"os"
	"slices"

	"github.com/fc/fc/cart"
)

// Recovered makes a space for a document that was opened with unsaved work.
// Changed are the files that have changed on disk since that work began.
func Recovered(doc *cart.Document, changed []string) *Space {
	s := New(doc)
	s.saved, s.changed = -1, changed
	return s
}

// Unsaved gives the content of each edited file, by path.
func (s *Space) Unsaved() (map[string][]byte, error) {
	err := s.Sync()
	return s.doc.Unsaved(), err
}

// Stale lists the files that have changed on disk behind the work.
func (s *Space) Stale() []string { return append(s.doc.Stale(), s.changed...) }

// Save writes the work to a file: its own, or another that it then carries on
// with. Unless overwrite is set, it gives a *cart.ConflictError rather than
// replace what it has not seen. After any error the work is as it was.
func (s *Space) Save(path string, overwrite bool) error {
	if err := s.Sync(); err != nil {
		return err
	}
	if conflict := s.conflict(path); conflict != "" && !overwrite {
		return &cart.ConflictError{Path: conflict}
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

// conflict is a file that saving to path would write, and that changed before the work was recovered.
func (s *Space) conflict(path string) string {
	unsaved := s.doc.Unsaved()
	for _, file := range s.changed {
		if _, edited := unsaved[file]; edited && (file != s.Path() || sameFile(path, file)) {
			return file
		}
	}
	return ""
}

// Refresh takes up the files that have changed on disk, unless one of them has
// unsaved work. It gives their names.
func (s *Space) Refresh(options cart.Options) (stale []string, err error) {
	if stale = s.doc.Stale(); len(stale) == 0 {
		return nil, nil
	}
	if !s.Modified() {
		return stale, s.Reload(options)
	}
	options.Unsaved, err = s.Unsaved()
	if err != nil || slices.ContainsFunc(stale, func(path string) bool { return options.Unsaved[path] != nil }) {
		return nil, err
	}
	changed := s.changed
	err = s.Reload(options)
	s.saved, s.changed = -1, changed
	return stale, err
}

// Reload replaces the work with what its files now hold, as a step that can be undone.
func (s *Space) Reload(options cart.Options) error {
	doc, err := cart.Open(s.Path(), options)
	if err != nil {
		return err
	}
	s.Commit("")
	s.doc, s.ROM = doc, doc.ROM()
	if label := doc.Label(); label == nil || s.Label == nil || !bytes.Equal(label[:], s.Label[:]) {
		s.Label = label
	}
	s.follow(s.Texts[0].File)
	s.Commit("")
	s.settle()
	return nil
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
	s.given, s.saved, s.changed = data{s.ROM, s.Label}, s.state(), nil
	s.revision++
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
