package play

import (
	"maps"
	"slices"
	"time"
)

// frameTimes is a histogram of frame times in microseconds, so that its size does not grow with the run.
type frameTimes struct {
	counts map[int64]int
	frames int
	total  time.Duration
}

func (t *frameTimes) add(took time.Duration) {
	if t.counts == nil {
		t.counts = map[int64]int{}
	}
	t.counts[int64((took+time.Microsecond-1)/time.Microsecond)]++
	t.frames++
	t.total += took
}

type stats struct {
	Frames int     `json:"frames"`
	FPS    int     `json:"fps"`
	Mean   float64 `json:"mean_us"`
	P99    int64   `json:"p99_us"`
	Max    int64   `json:"max_us"`
}

func (t *frameTimes) summary(fps int) stats {
	s := stats{Frames: t.frames, FPS: fps, Mean: float64(int64(t.total)/int64(max(t.frames, 1))) / 1000}
	faster := 0
	for _, micros := range slices.Sorted(maps.Keys(t.counts)) {
		if faster*100 < t.frames*99 {
			s.P99 = micros
		}
		s.Max, faster = micros, faster+t.counts[micros]
	}
	return s
}
