package files

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// KeyValues is a flat store that several consoles may share, such as a browser's local storage.
type KeyValues interface {
	// Load gives fs.ErrNotExist for a key that has no value.
	Load(key string) ([]byte, error)
	// Save replaces a value whole or not at all.
	Save(key string, value []byte) error
	Remove(key string)
	Keys() []string
	// TryLock is that of LockFS.
	TryLock(key string) (unlock func(), err error)
}

// Stored is a file system in a key-value store. It caches nothing, so it sees at once what
// another console has written. Its working folder is its root, and it has no links.
//
// A file's key is its path, and its value is a line in the form of storedHeader and then
// its content as gzip. A folder's key ends in a slash, and its value is empty.
type Stored struct{ Store KeyValues }

var _ LockFS = Stored{}

const (
	// storedHeader has the format's version, the time of writing in Unix nanoseconds, and the content's size.
	storedHeader  = "fc file %d %d %d\n"
	storedVersion = 1
)

var (
	errDamaged = errors.New("its stored copy is damaged")
	errNewer   = errors.New("it was stored by a newer console")
)

// storedFile is a file or a folder, and its own fs.FileInfo.
type storedFile struct {
	name    string
	mode    fs.FileMode
	written time.Time
	size    int64
	packed  []byte
	// unreadable says why the content cannot be had. Such a file is still listed, so that nothing replaces it unasked.
	unreadable error
}

func (f *storedFile) Name() string       { return f.name }
func (f *storedFile) Size() int64        { return f.size }
func (f *storedFile) Mode() fs.FileMode  { return f.mode }
func (f *storedFile) ModTime() time.Time { return f.written }
func (f *storedFile) IsDir() bool        { return f.mode.IsDir() }
func (f *storedFile) Sys() any           { return nil }

func (f *storedFile) content() ([]byte, error) {
	if f.unreadable != nil || f.IsDir() {
		return nil, f.unreadable
	}
	reader, err := gzip.NewReader(bytes.NewReader(f.packed))
	if err != nil {
		return nil, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(reader, f.size+1))
	if err != nil || int64(len(data)) != f.size {
		return nil, errDamaged
	}
	return data, nil
}

func (s Stored) isDir(key string) bool {
	_, err := s.Store.Load(key + "/")
	return err == nil || key == "."
}

func (s Stored) find(key string) (*storedFile, error) {
	if s.isDir(key) {
		return &storedFile{name: path.Base(key), mode: fs.ModeDir | 0o755}, nil
	}
	value, err := s.Store.Load(key)
	if err != nil {
		return nil, err
	}
	f := &storedFile{name: path.Base(key), mode: 0o644}
	header, packed, _ := bytes.Cut(value, []byte("\n"))
	var version, nanoseconds int64
	_, err = fmt.Sscanf(string(header)+"\n", storedHeader, &version, &nanoseconds, &f.size)
	f.written, f.packed = time.Unix(0, nanoseconds), packed
	if version > storedVersion {
		f.unreadable = errNewer
	} else if err != nil {
		f.unreadable = errDamaged
	}
	return f, nil
}

func (s Stored) checkDir(key string) error {
	f, err := s.find(key)
	if err == nil && !f.IsDir() {
		return errNotDir
	}
	return err
}

// children gives what is in a folder, in order of name.
func (s Stored) children(key string) (list []*storedFile) {
	for _, other := range s.Store.Keys() {
		other = strings.TrimSuffix(other, "/")
		if path.Dir(other) != key {
			continue
		}
		if f, err := s.find(other); err == nil {
			list = append(list, f)
		}
	}
	slices.SortFunc(list, func(a, b *storedFile) int { return strings.Compare(a.name, b.name) })
	return list
}

// Open implements FS.
func (s Stored) Open(name string) (file fs.File, err error) {
	err = withKey("open", name, func(key string) error {
		f, err := s.find(key)
		if err != nil {
			return err
		}
		data, err := f.content()
		if err != nil {
			return err
		}
		view := fstest.MapFS{key: {Data: data, Mode: f.mode, ModTime: f.written}}
		if f.IsDir() {
			for _, child := range s.children(key) {
				view[path.Join(key, child.name)] = &fstest.MapFile{Mode: child.mode, ModTime: child.written}
			}
		}
		file, err = view.Open(key)
		return err
	})
	return file, err
}

// Stat implements FS.
func (s Stored) Stat(name string) (info fs.FileInfo, err error) {
	err = withKey("stat", name, func(key string) error {
		f, err := s.find(key)
		if err == nil {
			info = f
		}
		return err
	})
	return info, err
}

// ReadDir implements FS.
func (s Stored) ReadDir(name string) (list []fs.DirEntry, err error) {
	err = withKey("open", name, func(key string) error {
		for _, child := range s.children(key) {
			list = append(list, fs.FileInfoToDirEntry(child))
		}
		return s.checkDir(key)
	})
	return list, err
}

// WriteFile implements FS. It keeps no permissions.
func (s Stored) WriteFile(name string, data []byte, _ fs.FileMode) error {
	return withKey("cannot write", name, func(key string) error {
		if err := s.checkDir(path.Dir(key)); err != nil {
			return err
		}
		if s.isDir(key) {
			return ErrIsDir
		}
		value := bytes.NewBuffer(fmt.Appendf(nil, storedHeader, storedVersion, time.Now().UnixNano(), len(data)))
		// Drafts are written between two frames. Nothing here can fail, with a valid level and a buffer.
		writer, _ := gzip.NewWriterLevel(value, gzip.BestSpeed)
		_, _ = writer.Write(data)
		_ = writer.Close()
		return s.Store.Save(key, value.Bytes())
	})
}

// MkdirAll implements FS.
func (s Stored) MkdirAll(name string, _ fs.FileMode) error {
	return withKey("mkdir", name, s.makeDir)
}

func (s Stored) makeDir(key string) error {
	if err := s.checkDir(key); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := s.makeDir(path.Dir(key)); err != nil {
		return err
	}
	return s.Store.Save(key+"/", nil)
}

// Remove implements FS.
func (s Stored) Remove(name string) error {
	return withKey("remove", name, func(key string) error {
		f, err := s.find(key)
		switch {
		case err != nil:
			return err
		case !f.IsDir():
			s.Store.Remove(key)
		case len(s.children(key)) > 0:
			return errNotEmpty
		default:
			s.Store.Remove(key + "/")
		}
		return nil
	})
}

// Abs implements FS.
func (Stored) Abs(name string) (string, error) {
	return filepath.Join(string(filepath.Separator), name), nil
}

// TryLock implements LockFS.
func (s Stored) TryLock(name string) (unlock func(), err error) { return s.Store.TryLock(keyOf(name)) }
