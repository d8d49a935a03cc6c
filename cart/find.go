package cart

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find gives the file that a user means by a name: the name itself, the name with
// a cart's ending or, for a folder, its only .cart or the one that has its name.
func Find(name string) (path string, found bool) {
	folder, _ := filepath.Abs(name)
	project := filepath.Join(name, filepath.Base(folder)+string(FormatFC))
	for _, path := range []string{name, name + string(FormatFC), name + string(FormatP8), name + string(FormatP8PNG), project} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path, true
		}
	}
	entries, _ := os.ReadDir(name)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return entry.IsDir() || FormatOf(entry.Name()) != FormatFC || strings.HasPrefix(entry.Name(), ".")
	})
	if len(entries) != 1 {
		return "", false
	}
	return filepath.Join(name, entries[0].Name()), true
}
