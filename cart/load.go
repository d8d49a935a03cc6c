package cart

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/palette"
)

// FS is a file system that carts are read from and saved to.
type FS = files.FS

// Options are the choices in reading a cart.
type Options struct {
	// FS holds the cart and what it includes. Nil is the disk.
	FS FS
	// Root is a folder that includes may come from, besides the cart's own.
	Root string
	// Unsaved is work to restore, exactly as Document.Unsaved gave it.
	Unsaved map[string][]byte
	// Font draws the title on a new .p8.png that a Document saves.
	Font *Font
	// Name, unless it is "", takes the place of Untitled in a Document that has no file, except as the key of Unsaved here.
	Name string
}

// Load reads a cart of any format from options.FS.
//
// If a section has an error, Load gives all that it could read along with the
// error, so that the code can be checked too and the files can be watched. The
// cart is nil if the file itself is unreadable. The same holds for LoadFS and Parse.
func Load(path string, options Options) (*Cart, error) {
	return buildCart(openPath(path, options))
}

// LoadFS reads a cart, and what it includes, from a file system such as an embedded one.
func LoadFS(fsys fs.FS, name string) (*Cart, error) {
	l := &loader{read: readAnyOf(fsys), dir: filepath.Dir(name)}
	data, err := l.read(name)
	return buildCart(l, l.open(name, data, err))
}

// Parse reads a cart that includes nothing. Messages call it by the name.
func Parse(name string, data []byte) (*Cart, error) {
	l := &loader{read: readNothing}
	return buildCart(l, l.open(name, data, nil))
}

// LoadBeside reads the cart that a running cart, whose file is at path, asks
// for by name. It reaches no further than that cart's includes can.
func LoadBeside(path, name string, options Options) (*Cart, error) {
	l := newLoader(path, options)
	other := filepath.Join(l.dir, filepath.FromSlash(name))
	data, err := l.read(other)
	if filepath.IsAbs(name) {
		err = errOutside
	}
	l.dir = filepath.Dir(other)
	return buildCart(l, l.open(other, data, err))
}

// loader holds a cart's file and those of its includes that have been read.
type loader struct {
	main *file
	// dir is where the main file's includes are.
	dir     string
	read    readFunc
	unsaved map[string][]byte

	files map[string]*file
	// palette is the cart's, as the last build found it. Pictures are read in its colours.
	palette palette.Own
	layers  layerCache
	// size and lines are the totals of the included files, which are limited.
	size, lines int
	// imported has other tools' files, and those that they refer to. They are never edited.
	imported     map[string]*file
	importedSize int
}

// newLoader prepares to read the cart at path and what lies within its reach.
func newLoader(path string, options Options) *loader {
	fsys := files.OrDisk(options.FS)
	// The includes of a cart that is reached by a link are beside the real file.
	if info, err := files.Lstat(fsys, path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := files.EvalSymlinks(fsys, path); err == nil {
			path = target
		}
	}
	dirs := []string{filepath.Dir(path)}
	if options.Root != "" {
		dirs = append(dirs, options.Root)
	}
	return &loader{dir: dirs[0], read: readWithin(fsys, dirs), unsaved: options.Unsaved}
}

func openPath(path string, options Options) (*loader, error) {
	l := newLoader(path, options)
	data, err := readNamed(files.OrDisk(options.FS), path)
	return l, l.open(path, data, err)
}

// open parses the cart's own file, given the result of reading it.
func (l *loader) open(path string, data []byte, err error) error {
	if err == nil {
		l.main, err = l.parse(path, data)
	}
	if err != nil {
		return source.Errorf(source.Pos{File: path}, "%v", err)
	}
	if problem := l.main.checkHeader(); problem != nil {
		return problem
	}
	l.files = map[string]*file{filepath.Clean(path): l.main}
	return nil
}

func (l *loader) parse(path string, data []byte) (*file, error) {
	f, err := parseFile(path, data)
	if work, ok := l.unsaved[path]; ok && err == nil {
		if err = f.restoreUnsaved(work); err != nil {
			return nil, fmt.Errorf("the unsaved work is damaged: %w", err)
		}
	}
	return f, err
}

func (l *loader) dirOf(f *file) string {
	if f == l.main {
		return l.dir
	}
	return filepath.Dir(f.path)
}

// included reads a file once, however often it is included.
func (l *loader) included(path string) (*file, error) {
	if f := l.files[path]; f != nil {
		return f, nil
	}
	if err := checkIncludedSize(l.size, l.lines); err != nil {
		return nil, err
	}
	data, err := l.read(path)
	if err != nil {
		return nil, err
	}
	f, err := l.parse(path, data)
	if err != nil {
		return nil, err
	}
	l.size, l.lines = l.size+len(data), l.lines+f.numberLines()
	if err := checkIncludedSize(l.size, l.lines); err != nil {
		return nil, err
	}
	l.files[path] = f
	return f, nil
}
