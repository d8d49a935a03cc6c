package e2e_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

var red, green = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}

// probe prints the events that the host gives it. Its number keys make requests.
func probe(t *testing.T, env ...string) *exec.Cmd {
	cmd := exec.Command(rig.Build(t, "e2e/internal/probe"))
	cmd.Env = env
	return cmd
}

// withDevices gives cmd the fake hardware of testdata/devices.c, and
// returns a function that sends it commands.
func withDevices(t *testing.T, cmd *exec.Cmd) func(commands ...string) {
	rig.Require(t, "cc", "pkg-config")
	if exec.Command("pkg-config", "--atleast-version=2.0.14", "sdl2").Run() != nil {
		t.Skip("this SDL has no virtual controllers")
	}
	library := filepath.Join(t.TempDir(), "devices.so")
	flags := strings.Fields(rig.Output(t, exec.Command("pkg-config", "--cflags", "--libs", "sdl2")))
	rig.Output(t, exec.Command("cc", append([]string{"-shared", "-fPIC", "-o", library, "testdata/devices.c"}, flags...)...))
	cmd.Env = append(cmd.Env, "LD_PRELOAD="+library)
	pipe, err := cmd.StdinPipe()
	rig.Check(t, err)
	return func(commands ...string) {
		_, err := fmt.Fprintln(pipe, strings.Join(commands, "\n"))
		rig.Check(t, err)
	}
}

// awaitSurface waits until the probe's surface fills place, with pixels of the given size.
func awaitSurface(w *rig.Window, place image.Rectangle, scale int) {
	corner := image.Rect(0, 0, scale, scale).Add(place.Min)
	w.AwaitCapture("the surface at "+place.String(), func(capture *image.RGBA) bool {
		return rig.Find(capture, red) == place && rig.Find(capture, green) == corner
	})
}

func TestTheSurfaceIsCentredAtAWholeScale(t *testing.T) {
	w := rig.NewDesktop(t).Open(probe(t))
	awaitSurface(w, image.Rect(0, 0, 512, 512), 4)
	w.Resize(700, 420)
	w.Expect("view (700,420)")
	awaitSurface(w, image.Rect(158, 18, 542, 402), 3)
	w.Key("2")
	awaitSurface(w, image.Rect(50, 60, 650, 360), 3)
	w.Click(image.Pt(199, 7), image.Pt(200, 100))
	w.Expect("mouse down 1 at (199,7)", "mouse up 1 at (199,7)")
}

func TestOpenGLShowsTheSamePicture(t *testing.T) {
	awaitSurface(rig.NewDesktop(t).Open(probe(t, "SDL_RENDER_DRIVER=opengl")), image.Rect(0, 0, 512, 512), 4)
}

func TestFullScreen(t *testing.T) {
	w := rig.NewDesktop(t).Open(probe(t))
	for _, keys := range [][2]string{{"F11", "1"}, {"1", "alt+Return"}} {
		w.Key(keys[0])
		w.AwaitSize(rig.DesktopWidth, rig.DesktopHeight)
		awaitSurface(w, image.Rect(128, 0, 896, 768), 6)
		w.Key(keys[1])
		w.AwaitSize(512, 512)
	}
	w.Expect("full screen true", "full screen false")
	if count := strings.Count(w.Stdout.String(), "full screen"); count != 2 {
		t.Errorf("%d events, want one for each change that the App did not ask for:\n%s", count, &w.Stdout)
	}
}

func TestKeysGoByPositionAndTextByLayout(t *testing.T) {
	desktop := rig.NewDesktop(t)
	desktop.SetLayout("fr")
	w := desktop.Open(probe(t))
	const whereTheUSLayoutHasZ, whereItHas2 = "52", "11"
	// Press one key at a time, since SDL asks which keys are down whenever it notices that it has the focus.
	w.Key(whereTheUSLayoutHasZ)
	w.Expect("key down 29 'w' mods 0 repeat false", "typed w", "key up 29 'w'")
	w.Key("shift+" + whereTheUSLayoutHasZ)
	w.Expect("key down 29 'w' mods 1", "typed W")
	w.Key(whereItHas2)
	w.Expect("typed é")
	w.Hold("Left", func() { w.Expect(`key down 80 '\x00' mods 0 repeat true`) })
}

func TestTheMouse(t *testing.T) {
	w := rig.NewDesktop(t).Open(probe(t))
	awaitSurface(w, image.Rect(0, 0, 512, 512), 4)
	w.Point(image.Pt(10, 20), rig.Screen)
	w.Expect("move to (10,20)")
	w.Xdotool("mousemove_relative", "8", "4", "keydown", "ctrl", "click", "3", "keyup", "ctrl", "click", "4")
	w.Expect("move to (12,21) by (2,1)", "mouse down 2 at (12,21) mods 2", "wheel at (12,21) by (0,1)")

	// A locked pointer goes on reporting motion beyond the desktop's edge.
	w.Key("4")
	w.Expect("key up 33")
	w.Await("motion of 1,000 pixels", func() bool {
		w.Xdotool("mousemove_relative", "4000", "0")
		return w.Stdout.Skip("by (1000,0)")
	})
}

func TestTitleIconAndClipboard(t *testing.T) {
	rig.Require(t, "xclip", "xprop")
	desktop := rig.NewDesktop(t)
	w := desktop.Open(probe(t))
	w.Key("3")
	w.Await("the new title", func() bool { return w.Title() == "prøbe ✓" })
	w.Await("the icon", func() bool { return strings.Contains(desktop.Run("xprop", "-id", w.ID, "_NET_WM_ICON"), "48 x 48") })
	if got := desktop.Run("xclip", "-out", "-selection", "clipboard"); got != "copied ✓" {
		t.Errorf("the clipboard has %q", got)
	}

	copier := exec.Command("xclip", "-quiet", "-selection", "clipboard")
	copier.Stdin = strings.NewReader("two\nlines ✓")
	desktop.Start(copier)
	w.Await("xclip's text", func() bool { return desktop.Run("xclip", "-out", "-selection", "clipboard") != "copied ✓" })
	w.Key("ctrl+v")
	w.Expect("key down 25 'v' mods 2", "pasted two\nlines ✓")
}

func TestLosingFocusAndClosing(t *testing.T) {
	desktop := rig.NewDesktop(t)
	first, second := desktop.Open(probe(t)), desktop.Open(probe(t))
	first.Expect("focus lost")
	third := desktop.Open(probe(t))
	third.Key("alt+F4")
	first.Signal(os.Interrupt)
	second.Signal(syscall.SIGHUP)
	for _, w := range []*rig.Window{first, second, third} {
		w.Expect("close")
		w.ExpectExit(0)
	}
}

func TestPadsArePluggedAndFilesDropped(t *testing.T) {
	cmd := probe(t)
	send := withDevices(t, cmd)
	w := rig.NewDesktop(t).Open(cmd)
	send("plug", "plug", "button 1 0 1", "axis 0 0 -32768", "unplug 0", "plug", "button 2 6 1", "button 1 0 0", "drop /carts/my gäme.cart")
	w.Expect("pad 1 down 4", "pad 0 down 0", "pad 0 up 0", "pad 0 down 8", "pad 1 up 4", "dropped /carts/my gäme.cart")
}

func TestAltGrWithEnterIsEnter(t *testing.T) {
	desktop := rig.NewDesktop(t)
	desktop.SetLayout("de")
	w := desktop.Open(probe(t))
	const rightAlt = "108"
	w.Hold(rightAlt, func() {
		w.Expect("key down")
		w.Key("Return")
	})
	w.Expect(`key down 40 '\x00' mods 0`)
}

func TestTextInputAndTheScreenSaverFollowTheFrame(t *testing.T) {
	cmd := probe(t)
	send := withDevices(t, cmd)
	w := rig.NewDesktop(t).Open(cmd)
	for _, state := range []string{"text input 1, screen saver 1", "text input 0, screen saver 0", "text input 1, screen saver 1"} {
		send("report")
		w.Expect(state)
		w.Key("6")
		w.Expect("key up 35")
		w.Key("a")
		w.Expect("repeat false\ntyped a\nkey up 4 ")
	}
}
