package pace_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/fc/fc/console/host/internal/pace"
)

// ticks returns the frames run at each tick of a display, over a minute. The
// ticks come up to a millisecond late.
func ticks(fps int, hertz float64) []int {
	random := rand.New(rand.NewPCG(1, 2))
	pacer := pace.New(0)
	var steps []int
	for tick := range int(60 * hertz) {
		seconds := float64(tick)/hertz + random.Float64()/1000
		steps = append(steps, pacer.Due(time.Duration(seconds*float64(time.Second))))
		pacer.SetRate(fps, 0)
	}
	return steps
}

func TestTheRateHoldsOnAnyDisplay(t *testing.T) {
	for _, fps := range []int{30, 60} {
		for _, hertz := range []float64{24, 30, 50, 59.94, 60, 60.05, 75, 90, 120, 144, 165, 240} {
			t.Run(fmt.Sprintf("%d fps at %g Hz", fps, hertz), func(t *testing.T) {
				total := 0
				for _, steps := range ticks(fps, hertz) {
					total += steps
				}
				if want := 60 * fps; total < want-4 || total > want+1 {
					t.Errorf("%d frames in a minute, want %d", total, want)
				}
			})
		}
	}
}

func TestADisplayOfNearlyTheGamesRateGetsOneFrameATick(t *testing.T) {
	// Each case allows the slips that the difference in rates makes necessary.
	for hertz, slips := range map[float64]int{60: 0, 59.94: 4, 60.05: 3} {
		uneven := 0
		for _, steps := range ticks(60, hertz) {
			if steps != 1 {
				uneven++
			}
		}
		if uneven > slips {
			t.Errorf("%g Hz: %d uneven ticks in a minute, want at most %d", hertz, uneven, slips)
		}
	}
}

func TestATimerThatOversleepsLosesNoTime(t *testing.T) {
	pacer, now := pace.New(0), time.Duration(0)
	for range 3000 {
		now += pacer.Wait(now) + 2*time.Millisecond
		if steps := pacer.Due(now); steps != 1 {
			t.Fatalf("%d frames at %v", steps, now)
		}
		pacer.SetRate(30, 0)
	}
	if got := now.Round(100 * time.Millisecond); got != 100*time.Second {
		t.Errorf("3000 frames took %v", got)
	}
}

func TestAStall(t *testing.T) {
	for stall, want := range map[time.Duration]int{60 * time.Millisecond: 3, time.Second: 1, time.Hour: 1} {
		pacer := pace.New(0)
		pacer.Due(0)
		if got := pacer.Due(stall); got != want {
			t.Errorf("after %v: %d frames, want %d", stall, got, want)
		}
		if wait := pacer.Wait(stall); wait <= 0 || wait > time.Second/60 {
			t.Errorf("after %v: the next frame is in %v", stall, wait)
		}
	}
}

func TestStretchLengthensFrames(t *testing.T) {
	pacer := pace.New(0)
	pacer.Due(0)
	pacer.SetRate(50, 0.25)
	if got := pacer.Wait(0); got != 25*time.Millisecond {
		t.Errorf("the next frame is in %v, want 25ms", got)
	}
}

func TestOverran(t *testing.T) {
	pacer := pace.New(time.Second)
	pacer.Due(time.Second)
	if pacer.Overran(1010*time.Millisecond) || !pacer.Overran(1020*time.Millisecond) {
		t.Error("at 60 fps, 10 ms is within a frame and 20 ms is not")
	}
}
