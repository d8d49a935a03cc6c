package console

import (
	"fmt"
	"strings"
)

// Store keeps named files between runs. A name is a plain file name, with no folder.
//
// A Store that other processes share may also have a method Lock() (unlock func()).
// The machine then holds that lock while it reads a file, changes it and saves it.
type Store interface {
	// Load gives an error that is fs.ErrNotExist for a name never saved.
	Load(name string) ([]byte, error)
	// Save replaces the file whole or not at all.
	Save(name string, data []byte) error
}

// Limits on what one run may write. Logs are counted apart from saves.
const (
	maxFiles        = 64
	maxStorageBytes = 10 << 20
)

var errStorageFull = fmt.Errorf("a cart may write %d files and %d MB in one run", maxFiles, maxStorageBytes>>20)

// storage is what a cart has written, as the cart sees it. Its session decides
// what reaches the store, and when.
type storage struct {
	session *SaveSession `digest:"-" snapshot:"-"`
	files   []*storedFile
	// logs are the names of the logs written. Their text is output, not state.
	logs []string
	// cartDataID is the id that cartdata has opened, in lower case, or "".
	cartDataID string
	// nextFlush is when the next writes may go out, in sixtieths of a second.
	nextFlush int
}

type storedFile struct {
	saveFile
	data    []byte
	unsaved bool
}

func (s *storage) find(name string) *storedFile {
	for _, file := range s.files {
		if file.name == name {
			return file
		}
	}
	return nil
}

// read gives nil for a file that is missing or unusable. The caller must not change the result.
func (s *storage) read(f saveFile) []byte {
	if file := s.find(f.name); file != nil {
		return file.data
	}
	return s.session.open(f).found
}

// write holds data until the next flush. The caller must not change it afterwards.
func (s *storage) write(f saveFile, data []byte) error {
	total := len(data)
	for _, other := range s.files {
		if other.name != f.name {
			total += len(other.data)
		}
	}
	file := s.find(f.name)
	// Other files must not crowd out the numbers, which are written outside any call that could fail.
	limit := maxFiles
	if f.kind == numbersSave {
		total, limit = 0, 2*maxFiles
	}
	if total > maxStorageBytes || file == nil && len(s.files) >= limit {
		return errStorageFull
	}
	if file == nil {
		file = &storedFile{saveFile: f}
		s.files = append(s.files, file)
	}
	file.data, file.unsaved = data, true
	return nil
}

func (m *Machine) saveIfDue() {
	if m.clock.elapsed >= m.storage.nextFlush && m.save() {
		m.storage.nextFlush = m.clock.elapsed + 60
	}
}

func (m *Machine) save() (wrote bool) {
	m.writeCartData()
	return m.storage.session.flush(m.storage.files)
}

// Save writes what is still unsaved now, as a host should before it waits for long.
func (m *Machine) Save() { m.save() }

// SaveSession is the machine's link to its saves. The machines that follow it by run or load have the same one.
func (m *Machine) SaveSession() *SaveSession { return m.storage.session }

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
