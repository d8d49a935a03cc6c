package console

import (
	"time"

	"github.com/fc/fc/console/device"
)

// clock counts frames. Time is kept in sixtieths of a second, so that it stays
// exact when the rate changes.
type clock struct {
	fps     int
	frames  int
	elapsed int
	// timeOffset is what time() adds: PICO-8 reads one frame in _init, and two in the first update.
	timeOffset int
	inGameLoop bool
	// fpsChosen is set once the cart has asked for a rate.
	fpsChosen bool
}

// newClock starts at the given rate, or for 0 at that of a cart which calls flip itself.
func newClock(fps int) clock {
	if fps == 0 {
		fps = 30
	}
	return clock{fps: fps, timeOffset: 60 / fps}
}

func (c *clock) startLoop(fps int) {
	if !c.fpsChosen {
		c.fps = fps
	}
	if c.frames == 0 {
		c.timeOffset = 60 / c.fps
	}
	c.timeOffset += 60 / c.fps
	c.inGameLoop = true
}

func (c *clock) tick() {
	c.frames++
	c.elapsed += 60 / c.fps
}

// samplesDue is the number of samples in this frame. At 60 fps it alternates
// between 367 and 368, since a frame lasts 367.5.
func (c *clock) samplesDue() int {
	start := c.elapsed % 60
	return (start+60/c.fps)*device.SampleRate/60 - start*device.SampleRate/60
}

// FPS is the frame rate: 30 or 60.
func (m *Machine) FPS() int { return m.clock.fps }

// SetFPS picks 60 frames a second for any rate above 30, and otherwise 30.
func (m *Machine) SetFPS(fps int) {
	m.clock.fps, m.clock.fpsChosen = 30, true
	if fps > 30 {
		m.clock.fps = 60
	}
}

// Frames is the number of frames that have ended.
func (m *Machine) Frames() int { return m.clock.frames }

// Time is the seconds that the cart has run, counted in frames.
func (m *Machine) Time() float64 { return float64(m.clock.elapsed+m.clock.timeOffset) / 60 }

// startDate is the date at the first frame.
type startDate struct{ time time.Time }

func (m *Machine) date() time.Time {
	return m.startDate.time.Add(time.Duration(m.clock.elapsed) * time.Second / 60)
}
