// Package pace decides when a host steps its App. Time is an argument, counted
// from any start, so the rules are the same under a timer, under a display of
// any rate and in a test.
package pace

import "time"

const (
	defaultFPS = 60
	// maxSteps is the most frames run at once. After a longer stall the lost
	// time is skipped, since nobody can play a long burst of frames.
	maxSteps = 4
)

// Pacer keeps the time at which the next frame is due.
type Pacer struct {
	period     time.Duration
	next, last time.Duration
}

// New returns a Pacer whose first frame is due at now.
func New(now time.Duration) *Pacer {
	return &Pacer{period: time.Second / defaultFPS, next: now, last: now}
}

// SetRate sets the frames a second, from the last frame on. Stretch lengthens
// each frame by a small fraction, to keep in time with the sound device.
func (p *Pacer) SetRate(fps int, stretch float64) {
	if fps <= 0 {
		fps = defaultFPS
	}
	period := time.Duration(float64(time.Second) / float64(fps) * (1 + stretch))
	p.next += period - p.period
	p.period = period
}

// Due returns the number of frames to run now, and counts them as run.
//
// It tolerates an error of half a frame either way. Otherwise a display of the game's own
// rate, whose ticks jitter around the due times, would get 0, 2, 0, 2 frames.
func (p *Pacer) Due(now time.Duration) int {
	late := now - p.next
	if late < -p.period/2 || late < 0 && now-p.last < p.period*7/8 {
		return 0
	}
	steps := 1 + max(0, (late-p.period/2)/p.period)
	if steps > maxSteps {
		steps, p.next = 1, now
	}
	p.next += steps * p.period
	p.last = now
	return int(steps)
}

// Overran reports whether the frames of the last Due have taken more than a
// frame's time. The host then drops the rest of them: a game too heavy for the
// machine runs in slow motion, with every frame shown.
func (p *Pacer) Overran(now time.Duration) bool {
	return now-p.last > p.period
}

// Wait returns the time until the next frame is due.
func (p *Pacer) Wait(now time.Duration) time.Duration {
	return max(0, p.next-now)
}
