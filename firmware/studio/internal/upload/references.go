package upload

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/files"
)

// trialFolder is where the files are tried out, in memory.
const trialFolder = "/upload"

// searches is a file system that notes the files that were looked for.
type searches struct {
	files.FS
	found, missing []string
}

func (s *searches) Open(name string) (fs.File, error) {
	file, err := s.FS.Open(name)
	relative, _ := filepath.Rel(trialFolder, name)
	if errors.Is(err, fs.ErrNotExist) {
		s.missing = append(s.missing, filepath.ToSlash(relative))
	} else {
		s.found = append(s.found, filepath.ToSlash(relative))
	}
	return file, err
}

// placeReferences moves loose files to where the chief files look for them, such as art/tiles.png.
// A file that has been found may refer to more, so it goes on until none moves. It returns those that were found.
func (u *Upload) placeReferences() (found []string) {
	for moved := len(u.Files) > 1 && u.Kind <= Animation; moved; {
		searched := u.references()
		found, moved = searched.found, false
		for _, name := range searched.missing {
			if filepath.IsLocal(name) {
				moved = u.move(name) || moved
			} else if u.Kind != Cart && u.Files[path.Base(name)] != nil {
				moved = u.moveChiefDown() || moved
			}
		}
	}
	return found
}

// moveChiefDown puts loose maps in a folder, so that their ../tiles.png is still within the cart's.
func (u *Upload) moveChiefDown() (moved bool) {
	for _, name := range u.Chief {
		moved = u.move(path.Join("maps", path.Base(name))) || moved
	}
	return moved
}

// dropUnrelated leaves out the files of no known kind that nothing includes, such as a project's exports. Storage is small.
func (u *Upload) dropUnrelated(included []string) {
	maps.DeleteFunc(u.Files, func(name string, _ []byte) bool { return kindOf(name) == unknown && !slices.Contains(included, name) })
}

// references loads the chief files, to learn what they refer to.
func (u *Upload) references() *searches {
	fsys := &searches{FS: u.memory()}
	for _, name := range u.Chief {
		if u.Kind != Cart {
			const includer = ".includer.cart"
			_ = fsys.WriteFile(filepath.Join(trialFolder, includer), fmt.Appendf(nil, "fc cart 2\n__objects__\n#include \"%s\"\n", name), 0o644)
			name = includer
		}
		// Its errors are shown when the file is really opened.
		_, _ = cart.Load(filepath.Join(trialFolder, name), cart.Options{FS: fsys, Root: filepath.Dir(trialFolder)})
	}
	return fsys
}
