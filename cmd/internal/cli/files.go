package cli

import (
	"slices"

	"github.com/fc/fc/internal/files"
)

// SameFile reports whether path leads to one of the others, by any name or link.
func SameFile(path string, others ...string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return files.Same(files.Disk{}, path, other) })
}
