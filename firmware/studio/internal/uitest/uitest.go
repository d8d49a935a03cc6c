// Package uitest is a host for tests: it clicks, types and takes pictures.
package uitest

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// Driver runs an App a frame for each thing that it is told to do.
type Driver struct {
	App device.App
	// UI gives the status bar's text (Notice) and the open dialog's (Question).
	UI *ui.Context
	// View is the window's size, and Mods the modifiers held with the mouse.
	View image.Point
	Mods device.Mods
	// Frame is the last frame, and Clipboard the system's.
	Frame     device.Frame
	Clipboard string
}

// New drives an App that draws with c.
func New(app device.App, c *ui.Context) *Driver {
	d := &Driver{App: app, UI: c, View: image.Pt(640, 640)}
	d.Send()
	return d
}

// Editors drives a page with these editors on it, the first of them showing.
func Editors(space *work.Space, tabs ...editors.Editor) *Driver {
	c := ui.NewContext()
	return New(pageApp{c, editors.New(space, tabs...)}, c)
}

type pageApp struct {
	c    *ui.Context
	page ui.Page
}

func (a pageApp) Step(events []device.Event, view image.Point) device.Frame {
	return a.c.Step(a.page, events, view)
}

// Send runs one frame with these events.
func (d *Driver) Send(events ...device.Event) {
	d.Frame = d.App.Step(events, d.View)
	if d.Frame.Copy != "" {
		d.Clipboard = d.Frame.Copy
	}
}

// Wait runs frames without input, and returns their sound.
func (d *Driver) Wait(frames int) []int16 {
	var sound []int16
	for range frames {
		d.Send()
		sound = append(sound, d.Frame.Samples...)
	}
	return sound
}

// Press presses and releases each chord, as a US keyboard would: "ctrl-v" pastes, and "a" also types.
// So does Ctrl with a digit or a sign, as under X11.
func (d *Driver) Press(chords ...string) {
	for _, name := range chords {
		key := chord.Parse(name)
		var typed string
		switch {
		case key.Mods&device.Alt != 0 || key.Mods&device.Ctrl != 0 && (key.Symbol == 0 || unicode.IsLetter(key.Symbol)):
		case key.Key == device.KeySpace:
			typed = " "
		case key.Symbol != 0 && key.Mods == device.Shift:
			typed = string(unicode.ToUpper(key.Symbol))
		case key.Symbol != 0:
			typed = string(key.Symbol)
		}
		d.keystroke(key, typed)
	}
}

func (d *Driver) keystroke(key device.Event, typed string) {
	events := []device.Event{key}
	if typed != "" {
		events = append(events, device.Event{Kind: device.Typed, Text: typed})
	}
	if key.Symbol == 'v' && key.Mods == device.Ctrl {
		events = append(events, device.Event{Kind: device.Pasted, Text: d.Clipboard})
	}
	key.Kind, key.Mods = device.KeyUp, 0
	d.Send(append(events, key)...)
}

// Type types text a key at a time, with Shift for capitals.
func (d *Driver) Type(s string) {
	for _, r := range s {
		switch {
		case r == '\n':
			d.Press("enter")
		case r == '\t':
			d.Press("tab")
		case r == ' ':
			d.Press("space")
		case r >= 'A' && r <= 'Z':
			d.Press("shift-" + strings.ToLower(string(r)))
		default:
			d.keystroke(chord.Parse(string(r)), string(r))
		}
	}
}

// Point moves the pointer.
func (d *Driver) Point(x, y int) { d.Send(device.Event{Kind: device.MouseMove, At: image.Pt(x, y)}) }

// Click clicks the left button.
func (d *Driver) Click(x, y int) { d.Drag(device.MouseLeft, image.Pt(x, y)) }

// Drag presses a button at the first point, goes through the others, and lets go.
func (d *Driver) Drag(button device.MouseButtons, path ...image.Point) {
	d.Point(path[0].X, path[0].Y)
	d.Send(device.Event{Kind: device.MouseDown, At: path[0], Mouse: button, Mods: d.Mods})
	for _, p := range path[1:] {
		d.Point(p.X, p.Y)
	}
	d.Send(device.Event{Kind: device.MouseUp, At: path[len(path)-1], Mouse: button, Mods: d.Mods})
}

// Swipe drags a finger through the points.
func (d *Driver) Swipe(path ...image.Point) {
	d.Send(device.Event{Kind: device.MouseDown, At: path[0], Mouse: device.MouseLeft, Mods: d.Mods, Swipe: true})
	for _, p := range path[1:] {
		d.Point(p.X, p.Y)
	}
	d.Send(device.Event{Kind: device.MouseUp, At: path[len(path)-1], Mouse: device.MouseLeft, Mods: d.Mods})
}

// Wheel turns the wheel; positive is away from the user.
func (d *Driver) Wheel(x, y, notches int) {
	d.Send(device.Event{Kind: device.Wheel, At: image.Pt(x, y), Delta: image.Pt(0, notches), Mods: d.Mods})
}

// Drop drops a file on the window.
func (d *Driver) Drop(path string) { d.Send(device.Event{Kind: device.Dropped, Text: path}) }

// Picture is a copy of what the window shows.
func (d *Driver) Picture() *image.RGBA {
	picture := image.NewRGBA(d.Frame.Surface.Rect)
	draw.Draw(picture, picture.Rect, d.Frame.Surface, image.Point{}, draw.Src)
	return picture
}
