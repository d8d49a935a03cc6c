//go:build cgo

package sdl

import (
	"os"
	"syscall"
)

// quietly calls start with standard error shut. ALSA and Wayland print a
// screenful there when they find no device; we say it in one line.
func quietly(start func() error) error {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return start()
	}
	defer func() { _ = null.Close() }()
	saved, err := syscall.Dup(syscall.Stderr)
	if err != nil {
		return start()
	}
	defer func() {
		_ = syscall.Dup3(saved, syscall.Stderr, 0)
		_ = syscall.Close(saved)
	}()
	_ = syscall.Dup3(int(null.Fd()), syscall.Stderr, 0)
	return start()
}
