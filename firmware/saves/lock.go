//go:build !wasm

package saves

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Lock keeps other consoles from changing the folder's files until unlock is called.
// Where that takes over a second, or the file system has no locks, it goes on
// without, since a save matters more.
func (f Folder) Lock() (unlock func()) {
	if f == "" || os.MkdirAll(string(f), 0o755) != nil {
		return func() {}
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	lock := flock.New(string(f) + ".lock")
	_, _ = lock.TryLockContext(ctx, time.Millisecond)
	return func() { _ = lock.Unlock() }
}
