package clip

import (
	"math"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/detmath"
)

const (
	// cutoff is the middle of the low-pass filter's slope, in hertz.
	cutoff = 9600
	// tapUnit is a filter tap of 1.
	tapUnit = 1 << 20
)

// builder gathers a clip one level at a time. From a sound faster than the
// console it filters out what the console cannot play, which would otherwise
// fold down to false tones, and then keeps only every stride'th level.
type builder struct {
	clip   Clip
	stride int
	taps   []int64
	// pending are the levels from the start of the filter's next window.
	pending []int16
}

func newBuilder(rate int) *builder {
	b := &builder{stride: max(1, rate/device.SampleRate), taps: []int64{tapUnit}}
	b.clip.Rate = float64(rate) / float64(b.stride)
	if rate > device.SampleRate {
		b.taps = lowPass(rate)
	}
	b.pending = make([]int16, len(b.taps)/2, len(b.taps)+4096)
	return b
}

// lowPass is a sinc filter under a Hann window.
func lowPass(rate int) []int64 {
	half := 12 * rate / device.SampleRate
	band := cutoff / float64(rate)
	taps := make([]int64, 2*half+1)
	taps[half] = tapUnit
	for i := 1; i <= half; i++ {
		sinc := detmath.Sin(band*float64(i)) / (math.Pi * float64(i))
		window := (1 + detmath.Cos(float64(i)/float64(2*half+2))) / 2
		tap := int64(math.Round(sinc * window * tapUnit))
		taps[half-i], taps[half+i] = tap, tap
		taps[half] -= 2 * tap // so that the taps add up to exactly 1
	}
	return taps
}

func (b *builder) add(level int) {
	if len(b.pending) == cap(b.pending) {
		b.drain()
	}
	b.pending = append(b.pending, int16(level))
}

// drain filters all the pending levels that have a whole window.
func (b *builder) drain() {
	rest := b.pending
	for ; len(rest) >= len(b.taps); rest = rest[b.stride:] {
		var sum int64
		for i, level := range rest[:len(b.taps)] {
			sum += int64(level) * b.taps[i]
		}
		b.clip.Levels = append(b.clip.Levels, int16(max(math.MinInt16, min(sum/tapUnit, math.MaxInt16))))
	}
	b.pending = b.pending[:copy(b.pending, rest)]
}

func (b *builder) finish() Clip {
	for range len(b.taps) / 2 {
		b.add(0)
	}
	b.drain()
	return b.clip
}
