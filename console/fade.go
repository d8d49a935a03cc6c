package console

import (
	"image/color"

	"github.com/fc/fc/internal/palette"
)

// FullFade is the amount of a fade that leaves nothing of the picture.
const FullFade = 256

// paletteFade is a straight line from one amount of fading to another.
type paletteFade struct {
	from, to int
	// It starts in the frame start, and takes so many frames.
	start, frames int
	color         byte
}

// FadePalette blends all that is shown toward a display colour, by an amount from 0 to FullFade that
// is reached after so many frames. A negative colour keeps the last one. The palettes in memory do not change.
func (m *Machine) FadePalette(amount, frames, color int) {
	f := paletteFade{from: m.Fade(), to: min(max(amount, 0), FullFade), start: m.Frames(), frames: frames, color: m.fade.color}
	if color >= 0 {
		f.color = byte(color)
	}
	m.fade = f
}

// Fade is the amount that the palette's fade has reached.
func (m *Machine) Fade() int {
	f := &m.fade
	if elapsed := m.Frames() - f.start; elapsed < f.frames {
		return f.from + (f.to-f.from)*elapsed/f.frames
	}
	return f.to
}

// fadePicture replaces each colour by the display colour that is nearest to its blend.
func (m *Machine) fadePicture() {
	amount := m.Fade()
	if amount == 0 {
		return
	}
	var colors [palette.Size]color.RGBA
	for i := range colors {
		colors[i] = m.Cart.Palette.RGBA(palette.Display(i))
	}
	var faded [256]byte
	for i, c := range colors {
		faded[palette.Display(i)] = palette.Display(nearestBlend(&colors, c, colors[palette.Index(m.fade.color)], amount))
	}
	for i, c := range m.picture {
		m.picture[i] = faded[c]
	}
}

// nearestBlend weighs the channels roughly as the eye does.
func nearestBlend(colors *[palette.Size]color.RGBA, from, to color.RGBA, amount int) (nearest int) {
	gap := func(c, from, to uint8) int {
		d := int(c) - (int(from)*(FullFade-amount)+int(to)*amount)/FullFade
		return d * d
	}
	least := -1
	for i, c := range colors {
		if d := 3*gap(c.R, from.R, to.R) + 4*gap(c.G, from.G, to.G) + 2*gap(c.B, from.B, to.B); least < 0 || d < least {
			nearest, least = i, d
		}
	}
	return nearest
}
