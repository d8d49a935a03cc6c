// Package ui is the studio's widget kit. It keeps no widget objects: a page's
// Frame method describes the whole screen, and is called once for each event
// and once more to paint. A widget that acts on the event consumes it, so
// that no other widget sees it. The style is known as an immediate-mode GUI.
package ui

import (
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/internal/dims"
)

// FPS is the rate at which pages tick.
const FPS = 60

// A page that has been still and silent for idleAfter frames ticks at idleFPS, to save battery.
const (
	idleAfter = 2 * FPS
	idleFPS   = 20
)

const never = 1<<31 - 1

// ConsoleSize is the size of a page that is drawn on the console's own screen.
var ConsoleSize = image.Pt(dims.ScreenSize, dims.ScreenSize)

// Page is a whole screen of the studio.
type Page interface {
	// Size is the surface that the page wants in a view of real pixels. Any
	// size but ConsoleSize gets a canvas and the large face.
	Size(view image.Point) image.Point
	// Tick is called once a frame, after the events and before any painting.
	Tick(c *Context)
	// Frame acts on c.Event, and draws.
	Frame(c *Context)
}

// Interceptor is a page that sees each event before any dialog does, and says whether it has taken it.
type Interceptor interface{ Intercept(e device.Event) bool }

// Context is what a page draws with and takes its input from.
type Context struct {
	// Gfx draws on the console's screen, from RAM.
	Gfx *gfx.Device
	RAM *mem.RAM
	// Face is the font in use, and Screen the whole surface.
	Face   *canvas.Face
	Screen image.Rectangle
	// Area is the part of the screen that the current editor has, and Toolbar its part of the top bar.
	Area, Toolbar image.Rectangle

	// Painting is set on the pass that is shown. On the others the context's own
	// drawing does nothing, and costly drawing is best skipped.
	Painting bool
	// Event is the event of this pass. It is zero when painting, or once a widget has consumed it.
	Event device.Event
	Mouse image.Point
	Held  device.MouseButtons
	Mods  device.Mods
	// Ticks counts frames.
	Ticks int
	// Keymap names the keys in hints.
	Keymap chord.Keymap
	// TouchScreen is set if the user has one, so that hints speak of fingers.
	TouchScreen bool

	input
	output
	notices
	dialogs []dialog
}

// output is the state of the surfaces and of the frame under way.
type output struct {
	surface canvas.Surface
	console consoleSurface
	large   *canvas.Canvas
	frame   device.Frame
	// repaintAt is the tick from which the surface is out of date.
	repaintAt int
	// lastActiveTick is the last tick that painted, played a sound or had a repaint pending.
	lastActiveTick int
}

// NewContext makes a context with a console screen of its own.
func NewContext() *Context {
	c := &Context{RAM: new(mem.RAM), Mouse: offscreen}
	c.console = newConsoleSurface(c.RAM)
	c.Gfx = c.console.gfx
	return c
}

// Step runs one frame of a page. It paints only if something may have changed.
func (c *Context) Step(page Page, events []device.Event, view image.Point) device.Frame {
	c.frame = device.Frame{Surface: c.frame.Surface, FPS: FPS}
	c.Ticks++
	for _, e := range events {
		c.resize(page.Size(view))
		c.beginEvent(e)
		if i, ok := page.(Interceptor); !ok || !i.Intercept(e) {
			c.resize(page.Size(view)) // Intercept may have turned to a page of another size.
			c.pass(page)
		}
		c.endEvent(e)
		c.Redraw()
	}
	c.Consume()
	page.Tick(c)
	c.resize(page.Size(view))
	c.frame.Still = c.Ticks < c.repaintAt
	if !c.frame.Still {
		c.paint(page)
	}
	if !c.frame.Still || c.frame.Samples != nil || c.repaintAt != never {
		c.lastActiveTick = c.Ticks
	} else if c.Ticks > c.lastActiveTick+idleAfter {
		c.frame.FPS = idleFPS
	}
	return c.frame
}

func (c *Context) resize(size image.Point) {
	if size == c.Screen.Max {
		return
	}
	c.Screen, c.Mouse = image.Rectangle{Max: size}, offscreen
	c.surface, c.Face, c.large = &c.console, canvas.Small, nil
	if size != ConsoleSize {
		c.large = canvas.New(size)
		c.surface, c.Face = c.large, canvas.Large
	}
	c.Redraw()
}

func (c *Context) paint(page Page) {
	c.repaintAt, c.Painting = never, true
	c.pass(page)
	c.Painting = false
	if c.large != nil {
		c.frame.Surface = c.large.Image
	} else {
		c.frame.Surface = c.console.render()
	}
}

// pass calls the page's Frame once. If a dialog is open, the page is only painted and the dialog gets the input.
func (c *Context) pass(page Page) {
	c.Area, c.hint, c.status, c.pinned = c.Screen, "", "", false
	c.Gfx.Reset()
	c.Clip(c.Screen)
	if len(c.dialogs) == 0 {
		page.Frame(c)
	} else {
		event, mouse := c.Event, c.Mouse
		c.Event, c.Mouse, c.underDialog = device.Event{}, offscreen, true
		if c.Painting {
			page.Frame(c)
		}
		c.Event, c.Mouse, c.underDialog = event, mouse, false
		c.Clip(c.Screen)
		c.Shade(c.Screen)
		c.dialogs[len(c.dialogs)-1].frame(c)
	}
	c.Consume()
}

// Redraw asks for the page to be painted, at the end of this frame or, if it is being painted now, of the next.
func (c *Context) Redraw() { c.redrawAt(c.Ticks) }

func (c *Context) redrawAt(tick int) { c.repaintAt = min(c.repaintAt, tick) }

// Blink reports whether a caret is visible now. It blinks for a while after the last
// input and then stays visible, so that an idle page costs nothing.
func (c *Context) Blink() bool {
	const period, blinks = FPS / 2, 20
	phase := (c.Ticks - c.lastInputTick) / period
	if phase >= blinks || c.underDialog {
		return !c.underDialog
	}
	c.redrawAt(c.lastInputTick + (phase+1)*period)
	return phase%2 == 0
}

// Play makes samples this frame's sound.
func (c *Context) Play(samples []int16) { c.frame.Samples = samples }

// Copy puts s on the system clipboard.
func (c *Context) Copy(s string) { c.frame.Copy = s }
