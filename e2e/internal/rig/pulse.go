package rig

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/console/device"
)

// SoundServer is a PulseAudio of the test's own. Its one output goes nowhere, and is recorded.
type SoundServer struct {
	// Env sends a program's sound to it.
	Env      []string
	recorder *Process
}

// Urgent is a command that runs ahead of other work, if the user may ask for that, since sound cannot wait.
func Urgent(program string, args ...string) *exec.Cmd {
	return exec.Command("nice", append([]string{"-n", "-15", program}, args...)...)
}

// NewSoundServer starts a server that lasts until the test ends.
func NewSoundServer(t testing.TB) *SoundServer {
	t.Helper()
	Require(t, "pulseaudio", "parec")
	home := lingeringFolder(t)
	socket := filepath.Join(home, "socket")
	s := &SoundServer{Env: []string{"PULSE_SERVER=unix:" + socket}}
	start := func(name string, args ...string) *Process {
		cmd := Urgent(name, args...)
		cmd.Env = append([]string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}, s.Env...)
		return Start(t, cmd)
	}
	start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink sink_name=out rate=48000 norewinds=1",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket,
	).Await("the server's socket", func() bool {
		_, err := os.Stat(socket)
		return err == nil
	})
	s.recorder = start("parec", "--device=out.monitor", "--format=s16le", "--channels=1", "--latency-msec=100", fmt.Sprint("--rate=", device.SampleRate))
	return s
}

// AwaitSteadyTone waits until a plain tone has lasted that long with no click and no gap. A busy
// machine makes some, so it takes the first such stretch, which a fault that comes more often never allows.
func (s *SoundServer) AwaitSteadyTone(length time.Duration) []int16 {
	s.recorder.t.Helper()
	var samples []int16
	var best int
	if !s.recorder.await(func() bool {
		data := s.recorder.Stdout.String()
		const recent = 3 * device.SampleRate
		data = data[2*max(0, len(data)/2-recent):]
		samples = make([]int16, len(data)/2)
		_, err := binary.Decode([]byte(data), binary.LittleEndian, samples)
		Check(s.recorder.t, err)
		best = slices.Max(append(between(clicks(samples), len(samples)), 0))
		return best >= int(length.Seconds()*device.SampleRate)
	}) {
		s.recorder.t.Fatalf("no steady tone: the last %d samples have %d clicks, and at most %d between two", len(samples), len(clicks(samples)), best)
	}
	return samples
}

// clicks gives the places where a triangle wave near 440 Hz is silent, or differs from the period before.
func clicks(samples []int16) (places []int) {
	const period, silence = 50, 500
	for at := period; at+period <= len(samples); at += period {
		peak, difference := 0, 0
		for i := at; i < at+period; i++ {
			change := int(samples[i]) - int(samples[i-period])
			peak, difference = max(peak, int(samples[i])), max(difference, change, -change)
		}
		if peak < silence || difference > peak/10 {
			places = append(places, at)
		}
	}
	return places
}

// between gives the lengths into which some places cut a whole.
func between(places []int, whole int) (lengths []int) {
	last := 0
	for _, place := range append(places, whole) {
		lengths, last = append(lengths, place-last), place
	}
	return lengths
}
