package tiles

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/internal/dims"
)

// Check says why a cart cannot hold these maps and animated tiles, if it cannot.
func Check(maps []*Map, animated []Animation) error {
	area := 0
	for i, m := range maps {
		if m.Level == "" || MapOf(maps[:i], m.Level) != nil {
			return fmt.Errorf("each map needs a level of its own, and '%s' is not one", m.Level)
		}
		if err := m.check(); err != nil {
			return fmt.Errorf("level '%s': %w", m.Level, err)
		}
		for _, l := range m.Layers {
			area += len(l.Cells)
		}
	}
	if area > MaxTotal {
		return fmt.Errorf("too many tiles: all the layers of a cart have at most %d", MaxTotal)
	}
	seen := map[int]bool{}
	for _, a := range animated {
		badFrames := len(a.Frames) == 0 || len(a.Frames) > MaxFrames || slices.ContainsFunc(a.Frames, func(f Frame) bool { return f.Ticks < 1 || f.Ticks > MaxTicks })
		if a.Sprite < 1 || a.Sprite >= dims.MaxSprites || seen[a.Sprite] || badFrames {
			return fmt.Errorf("animated tile %d needs a sprite of its own, and 1 to %d frames of 1 to %d ticks", a.Sprite, MaxFrames, MaxTicks)
		}
		seen[a.Sprite] = true
	}
	return nil
}

func (m *Map) check() error {
	if len(m.Layers) > MaxLayers {
		return fmt.Errorf("too many layers: a level has at most %d", MaxLayers)
	}
	for i := range m.Layers {
		l := &m.Layers[i]
		if l.Name == "" || m.Find(l.Name) != i {
			return fmt.Errorf("each layer needs a name of its own, and '%s' is not one", l.Name)
		}
		if err := l.check(); err != nil {
			return fmt.Errorf("layer '%s': %w", l.Name, err)
		}
	}
	return CheckSize(m.Width, m.Height)
}

func (l *Layer) check() error {
	scroll := max(math.Abs(l.ScrollX), math.Abs(l.ScrollY))
	switch {
	case len(l.Cells) != l.Width*l.Height:
		return fmt.Errorf("it has %d cells, not %dx%d", len(l.Cells), l.Width, l.Height)
	case math.IsNaN(scroll) || scroll > MaxScroll:
		return fmt.Errorf("a scroll factor is from -%d to %[1]d", MaxScroll)
	case max(l.OffsetX, -l.OffsetX, l.OffsetY, -l.OffsetY) > MaxOffset:
		return fmt.Errorf("an offset is from -%d to %[1]d", MaxOffset)
	case l.Solid == SolidAll && !l.Fixed():
		return errors.New("a solid layer must move with the level")
	case l.Transparent < Opaque || l.Transparent >= dims.Colors:
		return fmt.Errorf("a transparent colour is from 0 to %d", dims.Colors-1)
	case l.Plane < 0 || l.Plane >= Planes:
		return fmt.Errorf("a plane is from 0 to %d", Planes-1)
	}
	return CheckSize(l.Width, l.Height)
}
