//go:build unix

package drafts

import (
	"errors"
	"os"
	"syscall"
)

// lock holds path until the file is closed or the process ends, however it
// ends. Taken says that another holds it.
func lock(path string) (file *os.File, taken bool) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return nil, false
	}
	if errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		_ = file.Close()
		return nil, true
	}
	return file, false
}
