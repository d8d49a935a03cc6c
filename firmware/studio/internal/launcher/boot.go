package launcher

import (
	"image"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// The animation's timing, in frames: the letters slide in and collide, then the name shows.
const (
	impactFrame = 20
	bootFrames  = 66
)

const chime = "s5i5v4c3g3e4x5c5"

var (
	letterF = canvas.NewBitmap("######", "######", "##....", "#####.", "#####.", "##....", "##....")
	letterC = canvas.NewBitmap(".#####", "######", "##....", "##....", "##....", "######", ".#####")
)

// Boot is the page that plays at power-on. Any press skips it.
type Boot struct {
	done    func()
	frame   int
	chip    *audio.Chip
	samples [device.SampleRate/ui.FPS + 1]int16
}

// NewBoot makes a boot screen that calls done when it is over.
func NewBoot(done func()) *Boot {
	// Only a cart's samples can make a chip fail.
	chip, _ := audio.New(new(mem.RAM), nil)
	return &Boot{done: done, chip: chip}
}

// Size is the launcher's, so that the picture does not jump.
func (b *Boot) Size(view image.Point) image.Point { return canvas.Fit(view, minSize) }

// Tick advances the animation.
func (b *Boot) Tick(c *ui.Context) {
	c.Redraw()
	b.frame++
	switch b.frame {
	case impactFrame:
		b.chip.PlayTune(chime)
	case bootFrames:
		b.done()
	}
	samples := b.samples[:device.SampleRate/ui.FPS+b.frame%2]
	b.chip.Render(samples)
	c.Play(samples)
}

// Frame draws the animation.
func (b *Boot) Frame(c *ui.Context) {
	if kind := c.Event.Kind; kind == device.KeyDown || kind == device.MouseDown || kind == device.PadDown {
		b.done()
	}
	const scale = 8
	c.Fill(c.Screen, ui.Black)
	centre := c.Screen.Max.Div(2)
	sinceImpact := b.frame - impactFrame
	gap := (impactFrame*impactFrame - b.frame*b.frame) * centre.X / (impactFrame * impactFrame)
	if sinceImpact >= 0 {
		gap = min(sinceImpact, scale/2)
	}
	boxF := ui.Box(centre.X-gap-6*scale, centre.Y-5*scale, 6*scale, 7*scale)
	boxC := boxF.Add(image.Pt(2*gap+6*scale, 0))
	flash := sinceImpact >= 0 && sinceImpact < 3
	drawLetter(c, letterF, boxF.Min, scale, ui.Choose(flash, ui.White, ui.Red))
	drawLetter(c, letterC, boxC.Min, scale, ui.Choose(flash, ui.White, ui.Blue))
	if sinceImpact < 10 {
		c.Outline(boxF.Inset(-2), ui.Choose(sinceImpact < 0, ui.Forest, ui.Yellow))
		c.Outline(boxC.Inset(-2), ui.Choose(sinceImpact < 0, ui.Forest, ui.Yellow))
		return
	}
	const name = "fantasy console"
	c.Print(name[:min(sinceImpact-10, len(name))], centre.X-c.Face.Width(name)/2, boxF.Max.Y+12, ui.Silver)
}

func drawLetter(c *ui.Context, letter canvas.Bitmap, at image.Point, scale int, colour byte) {
	for p := range letter.Pixels() {
		c.Fill(ui.Box(at.X+p.X*scale, at.Y+p.Y*scale, scale, scale), colour)
	}
}
