//go:build cgo

package sdl

import (
	"image"
	"math"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

var mouseButtons = map[uint8]device.MouseButtons{
	sdl.BUTTON_LEFT:   device.MouseLeft,
	sdl.BUTTON_RIGHT:  device.MouseRight,
	sdl.BUTTON_MIDDLE: device.MouseMiddle,
}

var padButtons = map[uint8]device.PadButton{
	sdl.CONTROLLER_BUTTON_DPAD_LEFT:     device.PadArrowLeft,
	sdl.CONTROLLER_BUTTON_DPAD_RIGHT:    device.PadArrowRight,
	sdl.CONTROLLER_BUTTON_DPAD_UP:       device.PadArrowUp,
	sdl.CONTROLLER_BUTTON_DPAD_DOWN:     device.PadArrowDown,
	sdl.CONTROLLER_BUTTON_A:             device.PadA,
	sdl.CONTROLLER_BUTTON_B:             device.PadB,
	sdl.CONTROLLER_BUTTON_X:             device.PadX,
	sdl.CONTROLLER_BUTTON_Y:             device.PadY,
	sdl.CONTROLLER_BUTTON_START:         device.PadStart,
	sdl.CONTROLLER_BUTTON_BACK:          device.PadBack,
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER:  device.PadLeftShoulder,
	sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: device.PadRightShoulder,
}

var padAxes = map[uint8]feed.Axis{
	sdl.CONTROLLER_AXIS_LEFTX: feed.Horizontal,
	sdl.CONTROLLER_AXIS_LEFTY: feed.Vertical,
}

func (h *host) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		h.feed.Add(device.Event{Kind: device.Close})
	case *sdl.WindowEvent:
		h.windowChanged(e)
	case *sdl.RenderEvent:
		h.window.textureLost = true
	case *sdl.KeyboardEvent:
		h.key(e)
	case *sdl.TextInputEvent:
		h.feed.Add(device.Event{Kind: device.Typed, Text: e.GetText()})
	case *sdl.MouseMotionEvent:
		h.feed.Move(h.pixels(e.X), h.pixels(e.Y), h.pixels(e.XRel), h.pixels(e.YRel))
	case *sdl.MouseButtonEvent:
		h.mouseButton(e)
	case *sdl.MouseWheelEvent:
		h.wheel(e)
	case *sdl.ControllerDeviceEvent:
		h.padPlugged(e)
	case *sdl.ControllerButtonEvent:
		if button, ok := padButtons[e.Button]; ok {
			h.feed.Press(int(e.Which), button, e.State == sdl.PRESSED)
		}
	case *sdl.ControllerAxisEvent:
		if axis, ok := padAxes[e.Axis]; ok {
			h.feed.Tilt(int(e.Which), axis, float64(e.Value)/math.MaxInt16)
		}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			h.feed.Add(device.Event{Kind: device.Dropped, Text: e.File})
		}
	case *sdl.AudioDeviceEvent:
		h.speaker.handle(e)
	}
}

func (h *host) windowChanged(e *sdl.WindowEvent) {
	if e.Event == sdl.WINDOWEVENT_FOCUS_LOST {
		h.feed.Add(device.Event{Kind: device.FocusLost})
	}
	h.window.refreshState()
}

func (h *host) key(e *sdl.KeyboardEvent) {
	h.mods = modifiers(sdl.Keymod(e.Keysym.Mod))
	if e.Keysym.Scancode > math.MaxUint8 {
		return
	}
	event := device.Event{
		Kind:   device.KeyUp,
		Key:    device.Key(e.Keysym.Scancode),
		Symbol: feed.Symbol(rune(e.Keysym.Sym)),
		Mods:   h.mods,
		Repeat: e.Repeat != 0,
	}
	if e.State == sdl.PRESSED {
		event.Kind = device.KeyDown
	}
	if feed.IsFullScreen(event) {
		if !event.Repeat {
			h.window.setFullScreen(!h.window.fullScreen)
		}
		return
	}
	h.feed.Add(event)
	if feed.IsPaste(event) {
		if text, err := sdl.GetClipboardText(); err == nil && text != "" {
			h.feed.Add(device.Event{Kind: device.Pasted, Text: text})
		}
	}
}

func modifiers(held sdl.Keymod) (mods device.Mods) {
	// Windows reports AltGr, which types characters, as left Ctrl with right Alt.
	const altGr = sdl.KMOD_LCTRL | sdl.KMOD_RALT
	if held&altGr == altGr {
		held &^= altGr
	}
	if held&sdl.KMOD_SHIFT != 0 {
		mods |= device.Shift
	}
	if held&sdl.KMOD_CTRL != 0 || held&sdl.KMOD_GUI != 0 && runtime.GOOS == "darwin" {
		mods |= device.Ctrl
	}
	if held&sdl.KMOD_ALT != 0 {
		mods |= device.Alt
	}
	return mods
}

// pixels turns the desktop's units into real pixels.
func (h *host) pixels(units int32) float64 {
	return float64(units) * h.window.density
}

func (h *host) mouseButton(e *sdl.MouseButtonEvent) {
	button, ok := mouseButtons[e.Button]
	if !ok {
		return
	}
	event := device.Event{Kind: device.MouseUp, Mouse: button, Mods: h.mods}
	if e.State == sdl.PRESSED {
		event.Kind = device.MouseDown
	}
	h.feed.Mouse(event, h.pixels(e.X), h.pixels(e.Y))
}

func (h *host) wheel(e *sdl.MouseWheelEvent) {
	x, y, _ := sdl.GetMouseState()
	h.feed.Mouse(device.Event{Kind: device.Wheel, Delta: image.Pt(int(e.X), int(e.Y)), Mods: h.mods}, h.pixels(x), h.pixels(y))
}

func (h *host) padPlugged(e *sdl.ControllerDeviceEvent) {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		// In this event only, Which is a device index and not the pad's id.
		if pad := sdl.GameControllerOpen(int(e.Which)); pad != nil {
			id := pad.Joystick().InstanceID()
			h.pads[id] = pad
			h.feed.Plug(int(id))
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		if pad := h.pads[e.Which]; pad != nil {
			pad.Close()
			delete(h.pads, e.Which)
			h.feed.Unplug(int(e.Which))
		}
	}
}
