// Package sound keeps a device's queue of samples short and free of clicks.
//
// The queue always ends in a ramp down to silence. A frame that comes in time
// takes the ramp's place; if none does, because the game is late or paused, the
// device plays the ramp, and the next frame fades in. No timer or thread has to
// notice that a frame is late.
package sound

import (
	"slices"
	"time"

	"github.com/fc/fc/console/device"
)

const (
	// Target is the queue's usual length, for a device that takes a Block at a time.
	Target = 50 * time.Millisecond
	// Limit is the queue's greatest length. It allows for the half block by which
	// the length varies, and for a frame that is ready early.
	Limit = 60 * time.Millisecond
	// Block is the number of samples that a device should take at a time.
	Block = 256
	// ramp is the length of every fade: 3 ms.
	ramp = 64
	// maxStretch is far above the error of a sound card's clock, and below
	// what a person can notice.
	maxStretch = 0.005
	// smoothing is the number of frames over which the queue's length is averaged.
	smoothing = 64
)

// Queue mirrors the samples that a device has been given.
type Queue struct {
	limit, target int
	samples       []int16
	// playing is set while the next frame would continue the last.
	playing bool
	// excess is the mean length above the target.
	excess float64
}

// NewQueue returns a Queue that holds about target just after a frame, and
// always less than limit.
func NewQueue(target, limit time.Duration) *Queue {
	return &Queue{target: sampleCount(target) - ramp, limit: sampleCount(limit) - ramp - 1}
}

func sampleCount(length time.Duration) int {
	return int(length * device.SampleRate / time.Second)
}

// Push adds a frame's samples. Waiting is how many of the samples that Push last
// returned the device has yet to play. The result must replace them.
func (q *Queue) Push(waiting int, frame []int16) []int16 {
	q.samples = slices.Delete(q.samples, 0, max(0, len(q.samples)-waiting))
	if q.playing && len(q.samples) > ramp {
		q.samples = append(q.samples[:len(q.samples)-ramp], frame...)
		q.excess += (float64(len(q.samples)-q.target) - q.excess) / smoothing
	} else {
		q.restart(frame)
	}
	if len(q.samples) > q.limit {
		q.skip(len(q.samples) - q.target)
	}
	q.endInSilence()
	return q.samples
}

// Pause records a frame without sound. The device plays what is left in its queue.
func (q *Queue) Pause() {
	q.playing, q.excess = false, 0
}

// Stretch is the fraction by which frames should be lengthened so that the queue
// neither grows nor drains. The game follows the device's clock, and so no
// sample has to be changed.
func (q *Queue) Stretch() float64 {
	return maxStretch * max(-1, min(1, q.excess/(Block/2)))
}

// restart fades a frame in, behind enough silence to cover the next one's jitter.
func (q *Queue) restart(frame []int16) {
	q.playing = true
	q.samples = append(q.samples, make([]int16, max(0, q.target-len(frame)-len(q.samples)))...)
	for i, sample := range frame {
		q.samples = append(q.samples, blend(0, sample, min(i, ramp)))
	}
}

// skip drops the samples before start, fading across the cut.
func (q *Queue) skip(start int) {
	for i := ramp - 1; i >= 0; i-- {
		q.samples[start+i] = blend(q.samples[i], q.samples[start+i], i)
	}
	q.samples = slices.Delete(q.samples, 0, start)
}

func (q *Queue) endInSilence() {
	last := q.samples[len(q.samples)-1]
	for i := range ramp {
		q.samples = append(q.samples, blend(last, 0, i+1))
	}
}

// blend is the given step of a ramp between two samples.
func blend(from, to int16, step int) int16 {
	return int16((int(from)*(ramp-step) + int(to)*step) / ramp)
}
