// Package history keeps the lines entered at a prompt, for the up and down keys to recall.
package history

import (
	"slices"
	"strings"
)

// Lines is a prompt's history. The zero value is empty.
type Lines struct {
	// entered is oldest first, and has no line twice.
	entered []string
	// back is how far the user has gone from the newest end. At 0 no line is recalled.
	back int
}

// Add makes line the newest unless it is blank, and starts the next recall from the newest.
func (h *Lines) Add(line string) {
	h.back = 0
	if strings.TrimSpace(line) != "" {
		h.entered = append(slices.DeleteFunc(h.entered, func(old string) bool { return old == line }), line)
	}
}

// Last is the newest line, or "" if there is none.
func (h *Lines) Last() string { return h.at(min(1, len(h.entered))) }

// Previous recalls the next older line. It stays at the oldest.
func (h *Lines) Previous() string {
	h.back = min(h.back+1, len(h.entered))
	return h.at(h.back)
}

// Next recalls the next newer line, and "" after the newest.
func (h *Lines) Next() string {
	h.back = max(h.back-1, 0)
	return h.at(h.back)
}

func (h *Lines) at(back int) string {
	if back == 0 {
		return ""
	}
	return h.entered[len(h.entered)-back]
}
