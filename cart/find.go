package cart

import (
	"os"
	"path/filepath"
)

// Find gives the file that a user means by a name: the name itself, the name
// with a cart's ending, or the cart in a folder that has the folder's name.
func Find(name string) (path string, found bool) {
	folder, _ := filepath.Abs(name)
	project := filepath.Join(name, filepath.Base(folder)+string(FormatFC))
	for _, path := range []string{name, name + string(FormatFC), name + string(FormatP8), name + string(FormatP8PNG), project} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path, true
		}
	}
	return "", false
}
