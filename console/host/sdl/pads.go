//go:build cgo

package sdl

import (
	"encoding/hex"
	"fmt"
	"math"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
	"github.com/fc/fc/console/host/internal/mapping"
)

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
	sdl.CONTROLLER_BUTTON_LEFTSTICK:     device.PadLeftStick,
	sdl.CONTROLLER_BUTTON_RIGHTSTICK:    device.PadRightStick,
}

var padAxes = map[uint8]feed.Axis{
	sdl.CONTROLLER_AXIS_LEFTX: feed.Horizontal,
	sdl.CONTROLLER_AXIS_LEFTY: feed.Vertical,
}

var padTriggers = map[uint8]device.PadButton{
	sdl.CONTROLLER_AXIS_TRIGGERLEFT:  device.PadLeftTrigger,
	sdl.CONTROLLER_AXIS_TRIGGERRIGHT: device.PadRightTrigger,
}

// pads feeds game controllers, which SDL has a mapping for, and joysticks, which it has none for.
type pads struct {
	feed        *feed.Feed
	controllers map[sdl.JoystickID]*sdl.GameController
	joysticks   map[sdl.JoystickID]*sdl.Joystick
	// userMappings are those of the user's file, by GUID.
	userMappings map[string]string
}

func openPads(events *feed.Feed, options Options) *pads {
	p := &pads{feed: events, controllers: map[sdl.JoystickID]*sdl.GameController{}, joysticks: map[sdl.JoystickID]*sdl.Joystick{}}
	// If game controllers fail to start, the keyboard still works.
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
	var err error
	p.userMappings, err = mapping.Load(options.Settings, sdl.GetPlatform())
	if err != nil && options.Warnings != nil {
		fmt.Fprintln(options.Warnings, "warning:", err)
	}
	for _, line := range p.userMappings {
		sdl.GameControllerAddMapping(line)
	}
	return p
}

func (p *pads) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.JoyDeviceAddedEvent:
		// In this event only, Which is a device index and not the pad's id.
		p.plug(int(e.Which))
	case *sdl.JoyDeviceRemovedEvent:
		p.unplug(e.Which)
	case *sdl.ControllerButtonEvent:
		if button, ok := padButtons[e.Button]; ok {
			p.feed.Press(int(e.Which), button, e.State == sdl.PRESSED)
		}
	case *sdl.ControllerAxisEvent:
		position := float64(e.Value) / math.MaxInt16
		if axis, ok := padAxes[e.Axis]; ok {
			p.feed.Tilt(int(e.Which), axis, position)
		} else if trigger, ok := padTriggers[e.Axis]; ok {
			p.feed.Pull(int(e.Which), trigger, position)
		}
	}
}

func (p *pads) plug(index int) {
	p.addMapping(index)
	if sdl.IsGameController(index) {
		if controller := sdl.GameControllerOpen(index); controller != nil {
			id := controller.Joystick().InstanceID()
			p.controllers[id] = controller
			p.feed.Plug(int(id))
		}
		return
	}
	switch joystick := sdl.JoystickOpen(index); {
	case joystick == nil:
	case joystick.NumButtons() == 0:
		// A motion sensor is a joystick too, and must not take a player's slot.
		joystick.Close()
	default:
		p.joysticks[joystick.InstanceID()] = joystick
		p.feed.Plug(int(joystick.InstanceID()))
	}
}

// addMapping gives SDL our mapping for a pad, unless the user has one, or SDL has and is new enough to be right.
func (p *pads) addMapping(index int) {
	// go-sdl2's JoystickGetGUIDString cuts off the last five bytes.
	id := sdl.JoystickGetDeviceGUID(index)
	guid := hex.EncodeToString((*[16]byte)(unsafe.Pointer(&id))[:])
	var version sdl.Version
	sdl.GetVersion(&version)
	knowsRecentPads := version.Minor > 0 || version.Patch >= 14
	if p.userMappings[guid] != "" || knowsRecentPads && sdl.IsGameController(index) {
		return
	}
	if line := mapping.Builtin(guid, runtime.GOOS); line != "" {
		sdl.GameControllerAddMapping(line)
	}
}

func (p *pads) unplug(id sdl.JoystickID) {
	if controller := p.controllers[id]; controller != nil {
		controller.Close()
	}
	if joystick := p.joysticks[id]; joystick != nil {
		joystick.Close()
	}
	delete(p.controllers, id)
	delete(p.joysticks, id)
	p.feed.Unplug(int(id))
}

// poll reads the joysticks.
func (p *pads) poll() {
	for id, joystick := range p.joysticks {
		var state feed.Joystick
		for i := range joystick.NumButtons() {
			state.Buttons |= uint32(joystick.Button(i)) << i
		}
		for i := range joystick.NumAxes() {
			state.Axes = append(state.Axes, float64(joystick.Axis(i))/math.MaxInt16)
		}
		if joystick.NumHats() > 0 {
			state.Hat = feed.Hat(joystick.Hat(0))
		}
		p.feed.SetJoystick(int(id), state)
	}
}
