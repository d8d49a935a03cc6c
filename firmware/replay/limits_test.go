package replay_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/replay"
)

// expectReadable records some frames, and checks that the file plays all that were not reported lost.
func expectReadable(t *testing.T, frames int, frame func(i int) replay.Frame) (lost int) {
	t.Helper()
	var r replay.Recording
	for i := range frames {
		r.Append(frame(i))
	}
	text, lost := r.EncodeWithinLimits()
	read, err := replay.Parse("run.input", text)
	if err != nil {
		t.Fatal(err)
	}
	tape := read.Play()
	if tape.Len() != frames-lost || read.Frames != frames-lost {
		t.Fatalf("the file has %d frames of %d, and %d were reported lost", tape.Len(), frames, lost)
	}
	for i := range tape.Len() {
		if got, want := tape.Next(), frame(i); !reflect.DeepEqual(got, want) {
			t.Fatalf("frame %d is %.200v, want %.200v", i, got, want)
		}
	}
	return lost
}

func TestEveryKeyByteAndPositionIsReadBack(t *testing.T) {
	expectReadable(t, 256, func(i int) (f replay.Frame) {
		f.Input.Keys.Set(device.Key(i), true)
		f.Input.Typed = string([]byte{byte(i), 'a'})
		f.Input.Mouse = console.Mouse{X: math.MaxInt32 - i, Y: math.MinInt32 + i}
		return f
	})
}

func TestARunThatIsTooLongForAFileIsCut(t *testing.T) {
	if testing.Short() {
		t.Skip("writes files of the largest size")
	}
	lost := expectReadable(t, 250_100, func(i int) (f replay.Frame) {
		for player := range f.Input.Buttons {
			f.Input.Buttons[player] = console.Left << (i % 2)
		}
		return f
	})
	if lost != 101 {
		t.Errorf("the limit on lines cost %d frames", lost)
	}
	pastes := []string{strings.Repeat("a", 1<<16), strings.Repeat("b", 1<<16)}
	lost = expectReadable(t, 1100, func(i int) replay.Frame {
		return replay.Frame{Input: console.Input{Pasted: pastes[i%2], Mouse: console.Mouse{X: 1}}}
	})
	if lost != 77 {
		t.Errorf("the limit on size cost %d frames", lost)
	}
}
