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

// storage holds a cart's writes, and passes them to the store at most once a second.
type storage struct {
	store Store
	warn  func(error)
	files []*storedFile
	// cartDataFile is the file that cartdata has opened, or "".
	cartDataFile string
	// nextFlush is when the next writes may go out, in sixtieths of a second.
	nextFlush int
}

type storedFile struct {
	name            string
	data            []byte
	unsaved, warned bool
	// readOnly is set for a file that exists but could not be read or backed up,
	// and so must not be replaced.
	readOnly bool
}

func (s *storage) find(name string) *storedFile {
	for _, file := range s.files {
		if file.name == name {
			return file
		}
	}
	return nil
}

// read gives nil for a file that is missing. A file that is not valid is backed
// up under another name, and counts as missing.
func (s *storage) read(name string, valid func([]byte) bool) []byte {
	if file := s.find(name); file != nil {
		return file.data
	}
	if s.store == nil {
		return nil
	}
	data, err := s.store.Load(name)
	if err == nil && valid(data) {
		return data
	}
	if err == nil {
		err = s.backUpDamaged(name, data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.warnAbout(name, "this save cannot be read, and is left as it is: %v", err)
		s.files = append(s.files, &storedFile{name: name, readOnly: true})
	}
	return nil
}

func (s *storage) backUpDamaged(name string, damaged []byte) error {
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
			s.warnAbout(name, "this save is damaged; it is kept as %s", copyName)
			return nil
		}
	}
	return errors.New("it is damaged")
}

// write holds data until the next flush. The caller must not change it afterwards.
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

// flush saves what is unsaved, and says whether there was any. A failed write is tried again next time.
func (s *storage) flush() (wrote bool) {
	for _, file := range s.files {
		if !file.unsaved || file.readOnly || s.store == nil {
			continue
		}
		err := s.store.Save(file.name, file.data)
		if err != nil && !file.warned {
			s.warnAbout(file.name, "cannot save: %v", err)
		}
		file.unsaved, file.warned, wrote = err != nil, err != nil, true
	}
	return wrote
}

func (s *storage) warnAbout(name, format string, args ...any) {
	s.warn(&source.Error{Pos: source.Pos{File: name}, Message: fmt.Sprintf(format, args...), Warning: true})
}

func (m *Machine) saveIfDue() {
	if m.clock.elapsed >= m.storage.nextFlush && m.save() {
		m.storage.nextFlush = m.clock.elapsed + 60
	}
}

func (m *Machine) save() (wrote bool) {
	m.writeCartData()
	return m.storage.flush()
}

// Save writes what is still unsaved now, as a host should before it waits for long.
func (m *Machine) Save() { m.save() }

// safeFileName makes a cart's text safe as part of a file name on any system.
func safeFileName(text string) string {
	text = text[strings.LastIndexAny(text, `/\`)+1:]
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '-' || r == '.' {
			return r
		}
		return '_'
	}, strings.ToLower(text[:min(len(text), 64)]))
}
