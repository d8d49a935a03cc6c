package project

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// Path is the path of a name that the user typed, in which "~" is the home folder.
func (l *Library) Path(name string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(name)+"/", "~/"); ok {
		if home, ok := files.HomeDir(l.FS); ok {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(l.Dir, name)
}

// Where is a folder's full path as messages give it, with "~" for the home folder. For "" it is the current one.
func (l *Library) Where(dir string) string {
	dir = cmp.Or(dir, l.Dir, ".")
	if full, err := l.FS.Abs(dir); err == nil {
		dir = full
	}
	if home, ok := files.HomeDir(l.FS); ok {
		if rest, err := filepath.Rel(home, dir); err == nil && filepath.IsLocal(rest) {
			return filepath.Join("~", rest)
		}
	}
	return dir
}

// Describe names a file and says which folder it is in.
func (l *Library) Describe(path string) string {
	return filepath.Base(path) + " in " + l.Where(filepath.Dir(path))
}

var (
	// errNotAFile answers PICO-8's @url and @clip.
	errNotAFile = errors.New("carts are kept only in files here; to share one, export game.html or game.p8.png")
	option      = regexp.MustCompile(`(?:^| )(--[a-z]+|-[a-z]\b)`)
)

// CheckName refuses the name of a new file if it is blank or is no name, or if its folder does not exist.
func (l *Library) CheckName(name string) error {
	if strings.HasPrefix(name, "@") {
		return errNotAFile
	}
	if match := option.FindStringSubmatch(name); match != nil {
		return fmt.Errorf("%s cannot be used here; the only option is export's, as in: export game --target linux", match[1])
	}
	dir, file := filepath.Split(name)
	if strings.Trim(cartname.Trim(file), ".~ ") == "" {
		return errors.New("the file needs a name")
	}
	if dir != "" && !files.IsDir(l.FS, l.Path(dir)) {
		return noFolderError(dir)
	}
	return nil
}

func noFolderError(name string) error { return fmt.Errorf("there is no folder '%s'", name) }

// SavePath checks a name, and returns the path at which to save a cart under it.
// It adds ".cart" to a name that lacks a cart's ending and, as PICO-8 does, takes ".png" for ".p8.png".
func (l *Library) SavePath(name string) (string, error) {
	if err := l.CheckName(name); err != nil {
		return "", err
	}
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case cartname.Ending(name) != "":
	case ending == ".png":
		name = name[:len(name)-len(ending)] + cartname.P8PNG
	case slices.Contains([]string{".html", ".htm", ".zip", ".exe", ".app", ".bin", ".wav"}, ending):
		return "", fmt.Errorf("a %s file is not a cart; use: export %s", ending, name)
	default:
		name += cartname.Cart
	}
	return l.Path(name), nil
}

// ChangeDir makes the named folder the current one, and returns its absolute path.
func (l *Library) ChangeDir(name string) (string, error) {
	dir := cmp.Or(l.Path(name), ".")
	if !files.IsDir(l.FS, dir) {
		return "", noFolderError(name)
	}
	l.Dir = dir
	return l.FS.Abs(dir)
}

// MakeDir makes the named folder, and any folders above it.
func (l *Library) MakeDir(name string) error { return l.FS.MkdirAll(l.Path(name), 0o755) }

// List returns the names of the folders and carts in the named folder, without the hidden ones.
func (l *Library) List(name string) (folders, carts []string, err error) {
	dir := cmp.Or(l.Path(name), ".")
	entries, err := l.FS.ReadDir(dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case files.IsDir(l.FS, filepath.Join(dir, name)):
			folders = append(folders, name)
		case cartname.Ending(name) != "" && l.isRegular(filepath.Join(dir, name)):
			carts = append(carts, name)
		}
	}
	return folders, carts, err
}

// Files returns the names of the files in the named folder, without the hidden ones.
func (l *Library) Files(folder string) (names []string) {
	entries, _ := l.FS.ReadDir(cmp.Or(l.Path(folder), ".")) // A folder that cannot be read has none to offer.
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// FindFile is Path for a file that should exist. Its name may be in another case, which the console's font hardly shows.
func (l *Library) FindFile(name string) string {
	folder, file := filepath.Split(name)
	if names := l.Files(folder); !slices.Contains(names, file) {
		if i := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, file) }); i >= 0 {
			return l.Path(folder + names[i])
		}
	}
	return l.Path(name)
}

// FreePath joins a stem and an ending, with a number between them if a file has that path already.
func (l *Library) FreePath(stem, ending string) string {
	path := stem + ending
	for n := 2; files.Exists(l.FS, path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	return path
}

// isRegular is false for a pipe, since reading one could freeze the window for ever.
func (l *Library) isRegular(path string) bool {
	info, err := l.FS.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Carts lists the carts in the current folder, and then those such as
// jam/jam.cart that have a folder of their own in it.
func (l *Library) Carts() []string {
	folders, carts, _ := l.List("")
	for _, dir := range folders {
		name := filepath.Join(dir, dir+cartname.Cart)
		if l.isRegular(l.Path(name)) {
			carts = append(carts, name)
		}
	}
	return carts
}

// Names lists Carts and then the bundled games.
func (l *Library) Names() []string {
	names := l.Carts()
	for _, b := range l.Bundled {
		names = append(names, b.Name)
	}
	return names
}
