package rig

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The size of every desktop.
const (
	DesktopWidth  = 1024
	DesktopHeight = 768
)

// Desktop is an X display with a window manager, and a user whose home is empty.
type Desktop struct {
	// Home is the user's home folder, where programs start unless told otherwise.
	Home string
	// Env is the whole environment of the desktop's programs. Sound goes nowhere.
	Env []string

	t           testing.TB
	framebuffer string
}

// NewDesktop starts a desktop that lasts until the test ends.
func NewDesktop(t testing.TB) *Desktop {
	t.Helper()
	Require(t, "Xvfb", "xdotool", "openbox", "xwininfo")
	folder := t.TempDir()
	server := Start(t, exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", DesktopWidth, DesktopHeight),
		"-fbdir", folder, "-nocursor", "-noreset", "-nolisten", "tcp"))
	server.Expect("\n")
	d := &Desktop{t: t, Home: t.TempDir(), framebuffer: filepath.Join(folder, "Xvfb_screen0")}
	d.Env = []string{
		"DISPLAY=:" + strings.TrimSpace(server.Stdout.String()), "HOME=" + d.Home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "SDL_AUDIODRIVER=dummy",
		// Without a graphics card, OpenGL takes a whole core.
		"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
	}
	d.Start(exec.Command("openbox", "--sm-disable", "--startup", "echo ready")).Expect("ready")
	return d
}

// Save replaces a file of the home folder in one step, as a text editor does.
func (d *Desktop) Save(name, content string) {
	d.t.Helper()
	temp := filepath.Join(d.Home, "swap")
	Check(d.t, os.WriteFile(temp, []byte(content), 0o644))
	Check(d.t, os.Rename(temp, filepath.Join(d.Home, name)))
}

// Start runs cmd on the desktop. Its Env adds to the desktop's.
func (d *Desktop) Start(cmd *exec.Cmd) *Process {
	d.t.Helper()
	return Start(d.t, d.withEnv(cmd))
}

// Run runs a command that must succeed on the desktop, and returns its output.
func (d *Desktop) Run(name string, args ...string) string {
	d.t.Helper()
	return Output(d.t, d.withEnv(exec.Command(name, args...)))
}

// SetLayout chooses a keyboard layout, such as "fr".
func (d *Desktop) SetLayout(name string) {
	d.t.Helper()
	Require(d.t, "setxkbmap")
	// The first key from xdotool makes X switch to xdotool's virtual keyboard, and to that keyboard's layout.
	d.Run("xdotool", "key", "shift")
	d.Run("setxkbmap", name)
}

func (d *Desktop) withEnv(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(d.Env[:len(d.Env):len(d.Env)], cmd.Env...)
	if cmd.Dir == "" {
		cmd.Dir = d.Home
	}
	return cmd
}

// Open starts cmd, and waits until a new window has the keyboard.
func (d *Desktop) Open(cmd *exec.Cmd) *Window {
	d.t.Helper()
	before := d.activeWindow()
	w := &Window{Process: d.Start(cmd), desktop: d}
	w.Await("a window", func() bool {
		w.ID = d.activeWindow()
		return w.ID != "" && w.ID != before
	})
	return w
}

// activeWindow is "" while there is none. It checks the focus too, because the
// window manager goes on naming a window that has closed, and X reuses its ID.
func (d *Desktop) activeWindow() string {
	active, _ := d.withEnv(exec.Command("xdotool", "getactivewindow")).Output()
	focused, _ := d.withEnv(exec.Command("xdotool", "getwindowfocus")).Output()
	if string(active) != string(focused) {
		return ""
	}
	return strings.TrimSpace(string(active))
}

// capture copies a part of the screen from the XWD file that Xvfb draws in.
func (d *Desktop) capture(part image.Rectangle) *image.RGBA {
	d.t.Helper()
	file, err := os.ReadFile(d.framebuffer)
	Check(d.t, err)
	field := func(index int) int { return int(binary.BigEndian.Uint32(file[4*index:])) }
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	pixels := file[field(headerSize)+field(colours)*colourSize:]
	picture := image.NewRGBA(image.Rectangle{Max: part.Size()})
	shown := part.Intersect(image.Rect(0, 0, DesktopWidth, DesktopHeight))
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			bgr := pixels[y*field(bytesPerLine)+4*x:]
			picture.SetRGBA(x-part.Min.X, y-part.Min.Y, color.RGBA{R: bgr[2], G: bgr[1], B: bgr[0], A: 255})
		}
	}
	return picture
}
