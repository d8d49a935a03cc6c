package web

import (
	"image"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
	"github.com/fc/fc/console/host/internal/pace"
	"github.com/fc/fc/console/host/internal/sound"
)

// A browser steps at the display's ticks and takes sound in large bursts, so its
// queue is longer than a window's.
const soundTarget, soundLimit = 65 * time.Millisecond, 110 * time.Millisecond

// host connects an App to the page.
type host struct {
	app   device.App
	page  js.Value
	feed  feed.Feed
	touch feed.Touch
	// now is the time of the display's latest tick.
	now   time.Duration
	pacer *pace.Pacer
	queue *sound.Queue
	// last is the newest frame, and dirty is set until its surface is drawn.
	last  device.Frame
	dirty bool
	place image.Rectangle
}

func page() js.Value { return js.Global().Get("fcHost") }

// Run shows app on the page until a frame says Quit.
func Run(app device.App) {
	h := &host{app: app, page: page(), pacer: pace.New(0), queue: sound.NewQueue(soundTarget, soundLimit), dirty: true}
	done := make(chan struct{})
	tick := js.FuncOf(func(_ js.Value, args []js.Value) any {
		h.tick(time.Duration(args[0].Float()*float64(time.Millisecond)), args[1].Bool())
		if h.last.Quit {
			close(done)
		}
		return !h.last.Quit
	})
	defer tick.Release()
	h.page.Call("start", tick)
	<-done
}

// tick runs the frames that are due at a tick of the display, and at least one if urgent.
func (h *host) tick(now time.Duration, urgent bool) {
	steps := h.pacer.Due(now)
	if urgent {
		steps = 1
	}
	if steps == 0 {
		return
	}
	start := time.Now()
	h.now = now
	size := h.page.Call("view")
	view := image.Pt(size.Index(0).Int(), size.Index(1).Int())
	for range steps {
		h.step(view)
		if h.last.Quit || h.pacer.Overran(now+time.Since(start)) {
			break
		}
	}
	h.present(view)
}

func (h *host) step(view image.Point) {
	events := h.page.Call("takeEvents")
	for i := range events.Length() {
		h.handle(events.Index(i))
	}
	h.touch.Tick(h.now)
	frame := h.app.Step(h.feed.Take(), view)
	// Frames follow the display's clock here, so they cannot follow the sound's too.
	// The queue hides the small drift between the two with a fade.
	h.pacer.SetRate(frame.FPS, 0)
	h.play(frame.Samples)
	h.applyRequests(frame)
	h.last, h.dirty = frame, h.dirty || !frame.Still
}

func (h *host) play(frame []int16) {
	if len(frame) == 0 || !h.page.Call("canSound").Bool() {
		h.queue.Pause()
		return
	}
	samples := h.queue.Push(h.page.Call("soundWaiting").Int(), frame)
	h.page.Call("replaceSound", toJS(unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 2*len(samples))))
}

// applyRequests passes the page those of a frame's requests that differ from the last frame's.
func (h *host) applyRequests(frame device.Frame) {
	if frame.Title != h.last.Title {
		h.page.Call("setTitle", frame.Title)
	}
	if frame.FullScreen != h.last.FullScreen {
		h.page.Call("setFullScreen", frame.FullScreen)
	}
	if frame.HideCursor != h.last.HideCursor || frame.LockPointer != h.last.LockPointer {
		h.page.Call("setPointer", frame.HideCursor, frame.LockPointer)
	}
	if frame.NoTextInput != h.last.NoTextInput || h.last.Surface == nil {
		h.page.Call("offerKeyboard", !frame.NoTextInput)
	}
	h.setControls(frame)
	if frame.Copy != "" {
		h.page.Call("copy", frame.Copy)
	}
}

func (h *host) present(view image.Point) {
	surface := h.last.Surface
	if surface == nil || surface.Rect.Empty() {
		return
	}
	size := surface.Rect.Size()
	if place := h.feed.Place(size, view); place != h.place {
		h.place = place
		h.page.Call("place", place.Min.X, place.Min.Y, place.Dx(), place.Dy())
	}
	if h.dirty {
		h.dirty = false
		h.page.Call("draw", toJS(surface.Pix), surface.Stride, size.X, size.Y)
	}
}

// toJS copies data to the start of the page's buffer, and returns that part.
func toJS(data []byte) js.Value {
	buffer := page().Call("buffer", len(data))
	js.CopyBytesToJS(buffer, data)
	return buffer
}
