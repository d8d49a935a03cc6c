package watch

import "github.com/fc/fc/internal/files"

// newDiskBackend sees no changes, since a page has no disk.
func newDiskBackend() (backend, error) { return subscribe(files.Disk{}), nil }
