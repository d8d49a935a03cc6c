package exports_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// Linux's event codes. The drivers for PlayStation and Nintendo pads name the face buttons by
// place; Xbox pads, and a pad with no driver of its own, use the same codes in their own order.
const (
	eventKey, eventAxis               = 1, 3
	axisX, hatY                       = 0x00, 0x11
	south, east, buttonC, north, west = 0x130, 0x131, 0x132, 0x133, 0x134
	rightTrigger, start               = 0x139, 0x13b
)

// The ids, axes and buttons that evdev.c gives each pad, and the codes of its bottom, right, left and top buttons and of Start.
var evdevPads = []struct {
	name, description string
	codes             [5]uint16
}{
	{"DualSense", "3 54c ce6 8111 3003f 130 131 133 134 136 137 138 139 13a 13b 13c 13d 13e", [...]uint16{south, east, west, north, start}},
	{"DualSense with no driver", "3 54c ce6 111 3003f 130 131 132 133 134 135 136 137 138 139 13a 13b 13c 13d", [...]uint16{east, buttonC, south, north, rightTrigger}},
	{"Xbox Series by USB", "3 45e b12 50d 3003f 130 131 133 134 136 137 13a 13b 13c 13d 13e", [...]uint16{south, east, north, west, start}},
	{"Xbox Series by Bluetooth", "5 45e b13 509 30627 130 131 132 133 134 135 136 137 138 139 13a 13b 13c 13d 13e", [...]uint16{south, east, north, west, start}},
	{"Switch Pro", "5 57e 2009 8001 3001b 130 131 133 134 135 136 137 138 139 13a 13b 13c 13d 13e", [...]uint16{south, east, west, north, start}},
	{"no mapping", "3 1209 1 100 30003 120 121 122 123 124 125 126 127 128 129", [...]uint16{0x120, 0x121, 0x122, 0x123, 0x129}},
	{"the user's mapping", "3 1209 2 100 30003 120 121 122 123 124", [...]uint16{0x121, 0x120, 0x124, 0x122, 0x123}},
}

const userMapping = "03000000091200000200000000010000,Pad,a:b1,b:b0,x:b4,y:b2,start:b3,leftx:a0,dpdown:h0.4,platform:Linux,\r\n"

func TestPadsWorkWithTheSDLThatIsLinkedIn(t *testing.T) {
	require(t, "cc")
	folder, desktop := t.TempDir(), rig.NewDesktop(t)
	cart, library := filepath.Join(folder, "game.lua"), filepath.Join(folder, "evdev.so")
	rig.Check(t, os.WriteFile(cart, []byte(`function _update60() if (btn()~=last) printh("buttons "..btn()..";")
		if (btn(6)) printh"pause"
		last=btn() end`), 0o644))
	rig.Output(t, exec.Command("cc", "-shared", "-fPIC", "-o", library, "testdata/evdev.c"))
	settings := filepath.Join(desktop.Home, ".config", "fcon")
	rig.Check(t, os.MkdirAll(settings, 0o755))
	rig.Check(t, os.WriteFile(filepath.Join(settings, "gamecontrollerdb.txt"), []byte(userMapping), 0o644))
	game := export(t, cart, "game")

	for i, pad := range evdevPads {
		t.Log(pad.name)
		path := filepath.Join(folder, fmt.Sprint("event", i))
		rig.Check(t, syscall.Mkfifo(path, 0o600))
		pipe, err := os.OpenFile(path, os.O_RDWR, 0)
		rig.Check(t, err)
		cmd := exec.Command(game)
		cmd.Env = []string{builtInSDL, "LD_PRELOAD=" + library, "SDL_JOYSTICK_DEVICE=" + path, "FC_PAD=" + pad.description}
		w := desktop.Open(cmd)
		press := func(kind, code uint16, value int32, buttons int) {
			for _, step := range [][2]int32{{value, int32(buttons)}, {0, 0}} {
				rig.Check(t, binary.Write(pipe, binary.NativeEndian, inputEvent{Kind: kind, Code: code, Value: step[0]}))
				w.Expect(fmt.Sprintf("buttons %d;", step[1]))
			}
		}
		w.Expect("buttons 0;")
		for i, buttons := range []int{16, 32, 32, 16} {
			press(eventKey, pad.codes[i], 1, buttons)
		}
		press(eventAxis, axisX, -32767, 1)
		press(eventAxis, hatY, 1, 8)
		rig.Check(t, binary.Write(pipe, binary.NativeEndian, inputEvent{Kind: eventKey, Code: pad.codes[4], Value: 1}))
		w.Expect("pause")
		w.Signal(os.Interrupt)
		w.ExpectExit(0)
		rig.Check(t, pipe.Close())
	}
}

// inputEvent is Linux's struct input_event.
type inputEvent struct {
	Time       syscall.Timeval
	Kind, Code uint16
	Value      int32
}
