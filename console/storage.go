package console

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/fc/fc/cart/source"
)

// Store keeps named files between runs. A name is a plain file name, with no folder.
type Store interface {
	// Load gives an error that is fs.ErrNotExist for a name never saved.
	Load(name string) ([]byte, error)
	// Save replaces the file whole or not at all.
	Save(name string, data []byte) error
}

// Limits on what one run may write.
const (
	maxFiles        = 64
	maxStorageBytes = 10 << 20
)

var errStorageFull = fmt.Errorf("a cart may write %d files and %d MB in one run", maxFiles, maxStorageBytes>>20)

// storage holds a cart's writes, and passes them on at most once a second.
type storage struct {
	store Store
	warn  func(error)
	files []*storedFile
	// restUntil is when the next writes may go out, in sixtieths of a second.
	restUntil int
}

type storedFile struct {
	name            string
	data            []byte
	unsaved, warned bool
	// locked is set for a file that exists but could not be read or set aside,
	// and so must not be replaced.
	locked bool
}

func (s *storage) find(name string) *storedFile {
	for _, file := range s.files {
		if file.name == name {
			return file
		}
	}
	return nil
}

// read gives nil for a file that is missing. One that is not sound is set aside, and counts as missing.
func (s *storage) read(name string, sound func([]byte) bool) []byte {
	if file := s.find(name); file != nil {
		return file.data
	}
	if s.store == nil {
		return nil
	}
	data, err := s.store.Load(name)
	if err == nil && sound(data) {
		return data
	}
	if err == nil {
		err = s.setAside(name, data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.complain(name, "this save cannot be read, and is left as it is: %v", err)
		s.files = append(s.files, &storedFile{name: name, locked: true})
	}
	return nil
}

func (s *storage) setAside(name string, damaged []byte) error {
	for n := 1; n <= maxFiles; n++ {
		copyName := fmt.Sprintf("%s.damaged-%d", name, n)
		earlier, err := s.store.Load(copyName)
		if errors.Is(err, fs.ErrNotExist) {
			earlier, err = damaged, s.store.Save(copyName, damaged)
		}
		if err != nil {
			return err
		}
		if bytes.Equal(earlier, damaged) {
			s.complain(name, "this save is damaged; it is kept as %s", copyName)
			return nil
		}
	}
	return errors.New("it is damaged")
}

// write takes over data.
func (s *storage) write(name string, data []byte) error {
	total := len(data)
	for _, other := range s.files {
		if other.name != name {
			total += len(other.data)
		}
	}
	file := s.find(name)
	if total > maxStorageBytes || file == nil && len(s.files) >= maxFiles {
		return errStorageFull
	}
	if file == nil {
		file = &storedFile{name: name}
		s.files = append(s.files, file)
	}
	file.data, file.unsaved = data, true
	return nil
}

// flush says whether there was anything to write. A failed write is tried again next time.
func (s *storage) flush() (wrote bool) {
	for _, file := range s.files {
		if !file.unsaved || file.locked || s.store == nil {
			continue
		}
		err := s.store.Save(file.name, file.data)
		if err != nil && !file.warned {
			s.complain(file.name, "cannot save: %v", err)
		}
		file.unsaved, file.warned, wrote = err != nil, err != nil, true
	}
	return wrote
}

func (s *storage) complain(name, format string, args ...any) {
	s.warn(&source.Error{Pos: source.Pos{File: name}, Message: fmt.Sprintf(format, args...), Warning: true})
}

func (m *Machine) saveIfDue() {
	if m.clock.elapsed >= m.storage.restUntil && m.save() {
		m.storage.restUntil = m.clock.elapsed + 60
	}
}

func (m *Machine) save() (wrote bool) {
	m.writeCartData()
	return m.storage.flush()
}

// Save writes what is still unsaved now, as a host should before it waits for long.
func (m *Machine) Save() { m.save() }

// plainName makes a cart's text safe as part of a file name on any system.
func plainName(text string) string {
	text = text[strings.LastIndexAny(text, `/\`)+1:]
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '-' || r == '.' {
			return r
		}
		return '_'
	}, strings.ToLower(text[:min(len(text), 64)]))
}
