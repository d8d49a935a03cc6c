package defs

import (
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// Written is the value at a path as the text has it, in the form of tomledit.Get, or nil.
func Written(space *work.Space, path tomledit.Path) any {
	for _, t := range space.Texts {
		if t.Section != work.Objects {
			continue
		}
		if value := tomledit.Get(t.String(), path); value != nil {
			return value
		}
	}
	return nil
}
