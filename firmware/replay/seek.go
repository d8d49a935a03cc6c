package replay

import (
	"slices"
	"sort"
)

// PlayFrom is Play, starting at a frame.
func (r *Recording) PlayFrom(frame int) *Tape {
	t, begun := r.Play(), r.spansBefore(frame)
	t.frame, t.pending = frame, r.spans[len(begun):]
	for i := range begun {
		if begun[i].to >= frame {
			t.active = append(t.active, begun[i])
		}
	}
	return t
}

// Prefix is a new recording of the first frames of this one.
func (r *Recording) Prefix(frames int) *Recording {
	prefix := *r
	prefix.Frames, prefix.spans, prefix.latest = frames, slices.Clone(r.spansBefore(frames)), [trackCount]int{}
	for i := range prefix.spans {
		s := &prefix.spans[i]
		s.to = min(s.to, frames-1)
		prefix.latest[s.track] = i + 1
	}
	return &prefix
}

// spansBefore gives the spans that begin before a frame.
func (r *Recording) spansBefore(frame int) []span {
	return r.spans[:sort.Search(len(r.spans), func(i int) bool { return r.spans[i].from >= frame })]
}
