package sound_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/pace"
	"github.com/fc/fc/console/host/internal/sound"
)

const (
	limit = 60 * time.Millisecond
	// The tone moves by at most 570 a sample, and a fade adds at most 625.
	// A cut would add up to 40,000.
	amplitude, pitch, largestStep = 20000, 100, 1200
)

// rig is a host's loop and a sound card, in simulated time.
type rig struct {
	fps int
	// clock is the card's speed, and delay gives the time that a frame takes to make.
	clock  float64
	delay  func(frame int) time.Duration
	paused func(frame int) bool

	made, heard, waiting []int16
	longest              int
}

func (r *rig) run(length time.Duration) {
	queue, pacer := sound.NewQueue(sound.Target, sound.Limit), pace.New(0)
	for now, frame := time.Duration(0), 0; now < length; {
		now += pacer.Wait(now)
		for range pacer.Due(now) {
			now += r.delay(frame)
			r.playUntil(now)
			if r.paused != nil && r.paused(frame) {
				queue.Pause()
			} else {
				r.waiting = slices.Clone(queue.Push(len(r.waiting), r.tone(frame)))
			}
			r.longest = max(r.longest, len(r.waiting))
			pacer.SetRate(r.fps, queue.Stretch())
			frame++
		}
	}
}

func (r *rig) tone(frame int) []int16 {
	start := len(r.made)
	for range (frame+1)*device.SampleRate/r.fps - frame*device.SampleRate/r.fps {
		r.made = append(r.made, int16(amplitude*math.Cos(2*math.Pi*pitch*float64(len(r.made))/device.SampleRate)))
	}
	return r.made[start:]
}

// playUntil takes whole blocks as SDL does, with silence for what is missing.
func (r *rig) playUntil(now time.Duration) {
	for float64(len(r.heard)) < now.Seconds()*device.SampleRate*r.clock {
		var block [sound.Block]int16
		r.waiting = r.waiting[copy(block[:], r.waiting):]
		r.heard = append(r.heard, block[:]...)
	}
}

func (r *rig) checkShortAndSmooth(t *testing.T) {
	t.Helper()
	if longest := time.Duration(r.longest) * time.Second / device.SampleRate; longest >= limit {
		t.Errorf("the queue reached %v", longest)
	}
	for i := 1; i < len(r.heard); i++ {
		if step := int(r.heard[i]) - int(r.heard[i-1]); max(step, -step) > largestStep {
			t.Fatalf("a click of %d at sample %d", step, i)
		}
	}
}

// checkEndsUnchanged checks that the last stretch heard is a stretch of the
// game's sound, sample for sample, and that it is recent.
func (r *rig) checkEndsUnchanged(t *testing.T, length time.Duration) {
	t.Helper()
	count := int(length.Seconds() * device.SampleRate)
	for lag := range int(limit.Seconds() * device.SampleRate) {
		if end := len(r.made) - lag; slices.Equal(r.made[end-count:end], r.heard[len(r.heard)-count:]) {
			return
		}
	}
	t.Errorf("the last %v were not played as made", length)
}

func jitter(most time.Duration) func(int) time.Duration {
	random := rand.New(rand.NewPCG(1, 2))
	return func(int) time.Duration { return time.Duration(random.Int64N(int64(most))) }
}

func TestEverySampleIsPlayedWhateverTheCardsClock(t *testing.T) {
	if testing.Short() {
		t.Skip("it queues minutes of sound")
	}
	for _, fps := range []int{30, 60} {
		for _, clock := range []float64{0.9995, 1, 1.0005} {
			t.Run(fmt.Sprintf("%d fps, clock %g", fps, clock), func(t *testing.T) {
				r := rig{fps: fps, clock: clock, delay: jitter(5 * time.Millisecond)}
				r.run(2 * time.Minute)
				r.checkShortAndSmooth(t)
				r.checkEndsUnchanged(t, 110*time.Second)
			})
		}
	}
}

func TestACardFarOffItsRateNeitherClicksNorGrowsTheQueue(t *testing.T) {
	for _, clock := range []float64{0, 0.9, 1.1} {
		r := rig{fps: 30, clock: clock, delay: jitter(time.Millisecond)}
		r.run(10 * time.Second)
		r.checkShortAndSmooth(t)
	}
}

func TestALateFrameLeavesNoClickAndNoLag(t *testing.T) {
	for _, fps := range []int{30, 60} {
		for late := time.Millisecond; late < 300*time.Millisecond; late += late/4 + time.Millisecond {
			r := rig{fps: fps, clock: 1, delay: func(frame int) time.Duration {
				if frame == 10 || frame == 13 || frame == 25 {
					return late
				}
				return 0
			}}
			r.run(5 * time.Second)
			r.checkShortAndSmooth(t)
			r.checkEndsUnchanged(t, time.Second)
		}
	}
}

func TestAPauseFadesOutAndIn(t *testing.T) {
	for _, fps := range []int{30, 60} {
		for _, frames := range []int{1, 2, 3, 30} {
			r := rig{fps: fps, clock: 1, delay: jitter(time.Millisecond)}
			r.paused = func(frame int) bool { return frame >= 10 && frame < 10+frames }
			r.run(5 * time.Second)
			r.checkShortAndSmooth(t)
			r.checkEndsUnchanged(t, time.Second)
		}
	}
}

func BenchmarkPush(b *testing.B) {
	queue, frame := sound.NewQueue(sound.Target, sound.Limit), make([]int16, device.SampleRate/30)
	b.ReportAllocs()
	for waiting := 0; b.Loop(); {
		waiting = len(queue.Push(waiting, frame)) - len(frame)
	}
}
