//go:build cgo

package sdl

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
	"github.com/fc/fc/internal/dims"
)

// window shows frames. The desktop may refuse a frame's requests (icon, full
// screen, pointer), so errors from those are ignored.
type window struct {
	handle   *sdl.Window
	renderer *sdl.Renderer
	texture  *sdl.Texture
	feed     *feed.Feed

	// surface is the texture's size, and view the window's in real pixels.
	surface, view image.Point
	// density is the number of real pixels to one of the desktop's units.
	density float64
	// last is the frame whose requests were last applied.
	last device.Frame

	shown, fullScreen bool
	// dirty is set when the window must be drawn again, and textureLost when
	// the texture must be made again.
	dirty, textureLost bool
}

func openWindow(events *feed.Feed) (*window, error) {
	side := startingSide()
	handle, err := sdl.CreateWindow("", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, side, side,
		sdl.WINDOW_HIDDEN|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return nil, err
	}
	// No vsync: waiting for the display would make frames, and so the sound,
	// late by up to one refresh, which is more than the sound queue can cover.
	var renderer *sdl.Renderer
	err = quietly(func() error {
		renderer, err = sdl.CreateRenderer(handle, -1, 0)
		return err
	})
	if err != nil {
		return nil, err
	}
	handle.SetMinimumSize(dims.ScreenSize, dims.ScreenSize)
	w := &window{handle: handle, renderer: renderer, feed: events}
	w.refreshState()
	return w, nil
}

// startingSide is the largest multiple of the screen that leaves a quarter of the desktop free.
func startingSide() int32 {
	desktop, err := sdl.GetDisplayUsableBounds(0)
	if err != nil {
		return 4 * dims.ScreenSize
	}
	return dims.ScreenSize * max(2, min(desktop.W, desktop.H)*3/4/dims.ScreenSize)
}

func (w *window) close() {
	_ = w.renderer.Destroy()
	_ = w.handle.Destroy()
}

// refreshState reads the window's size and mode, which the desktop may have changed.
func (w *window) refreshState() {
	w.dirty = true
	width, height := w.handle.GetSize()
	w.view, w.density = image.Pt(int(width), int(height)), 1
	if x, y, err := w.renderer.GetOutputSize(); err == nil && x > 0 && width > 0 {
		w.view, w.density = image.Pt(int(x), int(y)), float64(x)/float64(width)
	}
	if on := w.handle.GetFlags()&sdl.WINDOW_FULLSCREEN != 0; on != w.fullScreen {
		w.fullScreen = on
		w.feed.Add(device.Event{Kind: device.FullScreen, On: on})
	}
}

// setFullScreen asks the desktop for a mode. If the resulting mode differs from
// w.fullScreen, the App gets a FullScreen event.
func (w *window) setFullScreen(on bool) {
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	_ = w.handle.SetFullscreen(flags)
	w.refreshState()
}

// update uploads a frame's picture and applies its requests.
func (w *window) update(frame device.Frame) error {
	if frame.Title != w.last.Title {
		w.handle.SetTitle(frame.Title)
	}
	if frame.Icon != w.last.Icon && frame.Icon != nil {
		w.setIcon(frame.Icon)
	}
	if !w.shown {
		w.shown = true
		w.handle.Show()
	}
	if frame.FullScreen != w.last.FullScreen && frame.FullScreen != w.fullScreen {
		w.fullScreen = frame.FullScreen
		w.setFullScreen(frame.FullScreen)
	}
	if frame.HideCursor != w.last.HideCursor {
		showCursor(!frame.HideCursor)
	}
	if frame.LockPointer != w.last.LockPointer {
		sdl.SetRelativeMouseMode(frame.LockPointer)
	}
	if frame.NoTextInput != w.last.NoTextInput {
		choose(frame.NoTextInput, sdl.StopTextInput, sdl.StartTextInput)
	}
	if frame.KeepAwake != w.last.KeepAwake {
		choose(frame.KeepAwake, sdl.DisableScreenSaver, sdl.EnableScreenSaver)
	}
	w.last = frame
	if err := w.upload(frame); err != nil {
		return fmt.Errorf("cannot draw in the window: %w", err)
	}
	return nil
}

func choose(on bool, ifOn, ifOff func()) {
	if on {
		ifOn()
	} else {
		ifOff()
	}
}

func showCursor(on bool) {
	state := sdl.DISABLE
	if on {
		state = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(state)
}

func (w *window) setIcon(icon *image.RGBA) {
	size := icon.Rect.Size()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return
	}
	defer surface.Free()
	for y := range size.Y {
		copy(surface.Pixels()[y*int(surface.Pitch):], icon.Pix[y*icon.Stride:][:4*size.X])
	}
	w.handle.SetIcon(surface)
}

func (w *window) upload(frame device.Frame) error {
	if frame.Surface == nil || frame.Surface.Rect.Empty() {
		return nil
	}
	if size := frame.Surface.Rect.Size(); size != w.surface || w.textureLost {
		if err := w.newTexture(size); err != nil {
			return err
		}
	} else if frame.Still {
		return nil
	}
	w.dirty = true
	return w.texture.Update(nil, unsafe.Pointer(&frame.Surface.Pix[0]), frame.Surface.Stride)
}

func (w *window) newTexture(size image.Point) (err error) {
	if w.texture != nil {
		_ = w.texture.Destroy()
	}
	w.surface, w.textureLost = size, false
	w.texture, err = w.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
	return err
}

// present draws the window, if it has changed and can be seen.
func (w *window) present() {
	if !w.dirty || w.texture == nil || w.handle.GetFlags()&sdl.WINDOW_MINIMIZED != 0 {
		return
	}
	w.dirty = false
	place := w.feed.Place(w.surface, w.view)
	// Drawing fails while a driver resets, and the next frame draws again.
	_ = w.renderer.Clear()
	_ = w.renderer.Copy(w.texture, nil, &sdl.Rect{X: int32(place.Min.X), Y: int32(place.Min.Y), W: int32(place.Dx()), H: int32(place.Dy())})
	w.renderer.Present()
}
