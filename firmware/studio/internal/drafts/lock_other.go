//go:build !unix

package drafts

import (
	"errors"
	"io/fs"
	"os"
)

// lock holds path until the file is closed or the process ends, however it
// ends. Taken says that another holds it: Windows does not remove an open file.
func lock(path string) (file *os.File, taken bool) {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, true
	}
	file, _ = os.Create(path)
	return file, false
}
