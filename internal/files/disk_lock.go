//go:build !wasm

package files

import (
	"os"

	"github.com/gofrs/flock"
)

var _ LockFS = Disk{}

// TryLock implements LockFS. It makes a file at path, which unlock removes.
func (Disk) TryLock(path string) (unlock func(), err error) {
	lock := flock.New(path)
	if locked, err := lock.TryLock(); !locked {
		return nil, err
	}
	return func() {
		// Windows does not remove a file that is open.
		_ = lock.Unlock()
		_ = os.Remove(path)
	}, nil
}
