package rig

import (
	"image"
	"regexp"
	"strconv"
)

// Window is a program with a window. Keys have xdotool's names, such as "Right",
// "Return" and "ctrl+s", and go to whichever window has the keyboard.
type Window struct {
	*Process
	// ID is X's number for the window.
	ID string

	desktop *Desktop
}

// Xdotool runs any command of xdotool's, and returns its output.
func (w *Window) Xdotool(args ...string) string {
	w.t.Helper()
	return w.desktop.Run("xdotool", args...)
}

// Key presses and releases each key in turn.
func (w *Window) Key(keys ...string) {
	w.t.Helper()
	w.Xdotool(append([]string{"key"}, keys...)...)
}

// Hold keeps a key down during a call.
func (w *Window) Hold(key string, during func()) {
	w.t.Helper()
	w.Xdotool("keydown", key)
	during()
	w.Xdotool("keyup", key)
}

// Type types text.
func (w *Window) Type(text string) {
	w.t.Helper()
	w.Xdotool("type", "--", text)
}

// Point moves the mouse to a pixel of the App's surface, which has the given size.
func (w *Window) Point(at, surface image.Point) {
	w.t.Helper()
	bounds := w.Bounds()
	at = centreOf(at, surface, bounds.Size()).Add(bounds.Min)
	w.Xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// Click is Point, and a click of the left button.
func (w *Window) Click(at, surface image.Point) {
	w.t.Helper()
	w.Point(at, surface)
	w.Xdotool("click", "1")
}

// Title is the window's title.
func (w *Window) Title() string {
	w.t.Helper()
	return w.Xdotool("getwindowname", w.ID)
}

var geometry = regexp.MustCompile(`(?s)upper-left X: +(-?\d+).*?Y: +(-?\d+).*?Width: (\d+).*?Height: (\d+)`)

// Bounds is the inside of the window, on the desktop.
func (w *Window) Bounds() image.Rectangle {
	w.t.Helper()
	var numbers [4]int
	for i, text := range geometry.FindStringSubmatch(w.desktop.Run("xwininfo", "-id", w.ID))[1:] {
		numbers[i], _ = strconv.Atoi(text)
	}
	return image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1]))
}

// Resize gives the window a size, in the desktop's top left corner.
func (w *Window) Resize(width, height int) {
	w.t.Helper()
	w.Xdotool("windowmove", w.ID, "0", "0", "windowsize", w.ID, strconv.Itoa(width), strconv.Itoa(height))
	w.AwaitSize(width, height)
}

// AwaitSize waits until the window has a size.
func (w *Window) AwaitSize(width, height int) {
	w.t.Helper()
	size := image.Pt(width, height)
	w.Await("the size "+size.String(), func() bool { return w.Bounds().Size() == size })
}

// Capture is what the window shows, in real pixels.
func (w *Window) Capture() *image.RGBA {
	w.t.Helper()
	return w.desktop.capture(w.Bounds())
}

// AwaitCapture waits until the window shows something, and returns that capture.
// If it never does, the test fails and names a PNG of the last one.
func (w *Window) AwaitCapture(what string, shows func(capture *image.RGBA) bool) (capture *image.RGBA) {
	w.t.Helper()
	if !w.await(func() bool {
		capture = w.Capture()
		return shows(capture)
	}) {
		w.fail(what + "; see " + SavePNG(w.t, capture))
	}
	return capture
}

// AwaitScreen is AwaitCapture for a game's 128x128 screen.
func (w *Window) AwaitScreen(what string, shows func(screen *image.RGBA) bool) *image.RGBA {
	w.t.Helper()
	return Shrink(w.AwaitCapture(what, func(capture *image.RGBA) bool { return shows(Shrink(capture, Screen)) }), Screen)
}
