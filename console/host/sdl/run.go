//go:build cgo

package sdl

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
	"github.com/fc/fc/console/host/internal/pace"
)

// host connects an App to SDL.
type host struct {
	app     device.App
	feed    feed.Feed
	window  *window
	speaker *speaker
	pads    *pads
	// mods are the modifier keys of the last key event. SDL's own modifier state
	// already reflects its whole queue, and so would miss a quick Shift-click.
	mods device.Mods
}

// Run shows app in a window until a frame says Quit. Call it from the main goroutine.
func Run(app device.App, options Options) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	preferSystemSDL()
	defer sdl.Quit()
	if err := startVideo(); err != nil {
		return err
	}
	h := &host{app: app}
	var err error
	if h.window, err = openWindow(&h.feed); err != nil {
		return noWindow(err)
	}
	defer h.window.close()
	h.speaker = openSpeaker(options.Warnings)
	defer h.speaker.close()
	h.pads = openPads(&h.feed, options)

	stopSignals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Closing the terminal sends SIGHUP, which stays ignored under nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		stopSignals = append(stopSignals, syscall.SIGHUP)
	}
	signalled, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	// A second signal ends even a process whose App is stuck.
	context.AfterFunc(signalled, stop)
	return h.loop(signalled)
}

// Alert shows a message in a box, for a program that has no terminal. Without a
// display it does nothing.
func Alert(title, message string) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	preferSystemSDL()
	_ = quietly(func() error { return sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, title, message, nil) })
}

func startVideo() error {
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint(sdl.HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0")
	sdl.SetHint(sdl.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
	sdl.SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
	if err := quietly(func() error { return sdl.Init(sdl.INIT_VIDEO) }); err != nil {
		return noWindow("there is no display (" + err.Error() + ")")
	}
	// With no display SDL falls back on a driver that shows nothing, and the
	// game would run unseen for ever.
	switch driver, _ := sdl.GetCurrentVideoDriver(); driver {
	case "offscreen", "dummy", "evdev":
		if os.Getenv("SDL_VIDEODRIVER") == "" {
			return noWindow("there is no display")
		}
	}
	return nil
}

func (h *host) loop(signalled context.Context) error {
	start := time.Now()
	pacer := pace.New(0)
	for signalled.Err() == nil {
		time.Sleep(pacer.Wait(time.Since(start)))
		for range pacer.Due(time.Since(start)) {
			frame := h.step()
			if frame.Quit {
				return nil
			}
			if err := h.window.update(frame); err != nil {
				return err
			}
			pacer.SetRate(frame.FPS, h.speaker.queue.Stretch())
			if pacer.Overran(time.Since(start)) {
				break
			}
		}
		h.window.present()
	}
	h.feed.Add(device.Event{Kind: device.Close})
	h.step()
	return nil
}

func (h *host) step() device.Frame {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		h.handle(event)
	}
	h.pads.poll()
	frame := h.app.Step(h.feed.Take(), h.window.view)
	h.speaker.play(frame.Samples)
	if frame.Copy != "" {
		// A desktop without a clipboard is no reason to stop.
		_ = sdl.SetClipboardText(frame.Copy)
	}
	return frame
}
