package vm

const (
	lastButton     = 5
	lastController = 7
)

// pcKeys gives the button that stands in for each of HCGE's PC key codes.
var pcKeys = map[int32]int32{75: 0, 77: 1, 72: 2, 80: 3, 44: 4, 46: 4, 45: 5, 47: 5}

// Key packs a controller's button into one argument. A negative controller
// makes button a PC key code, for controller 0.
func Key(controller, button int32, tapped bool) (key int32, ok bool) {
	ok = 0 <= button && button <= lastButton
	if controller < 0 {
		controller = 0
		button, ok = pcKeys[button]
	}
	return truth(tapped)<<6 | controller<<3 | button, ok
}

func (m *VM) buttonIsDown(controller, button int32, tapped bool) bool {
	if tapped {
		return m.machine.Tapped(int(controller))>>button&1 != 0
	}
	return m.machine.Held(int(controller))>>button&1 != 0
}

func inputCommands() []*Command {
	button := []Param{bounded("Button", 0, lastButton), bounded("Controller", -1, lastController).or(-1)}
	reading := func(tapped bool) func(*VM, *Args) bool {
		return func(m *VM, a *Args) bool {
			if a[1] < 0 {
				return m.buttonIsDown(max(m.playerNumber(), 0), a[0], tapped)
			}
			return m.buttonIsDown(a[1], a[0], tapped)
		}
	}
	return []*Command{{
		Name: "_If(KeyState)", Older: "_If_KeyState", ID: 323, Origin: Adapted,
		Params: []Param{{Name: "Key", Type: KeyCode}, flag("Condition")},
		Help: "Is a button down? M0H4 is controller 0's button 4 held, and M0T4 that button in the frame of its press. " +
			"The PC codes of the arrows, Z, X, C and V (75, 77, 72, 80, 44-47) work too, with H or T.",
		Example: logIf("_If(KeyState) :M0H_Button_Left :_False", "not left"),
		Test: func(m *VM, a *Args) bool {
			return m.buttonIsDown(a[0]>>3&7, a[0]&7, a[0]>>6 != 0) == (a[1] != 0)
		},
	}, {
		Name: "held", Params: button, Test: reading(false),
		Help:    "1 while a button is down, or else 0. The controller is the current player's, or 0, unless one is given.",
		Example: "~Eval _Player_X_Vel = (held(_Button_Right) - held(_Button_Left)) * 256\n#_Log :_Player_X_Vel ; prints 0",
	}, {
		Name: "tapped", Params: button, Test: reading(true),
		Help:    "1 in the frame in which a button goes down, or else 0.",
		Example: "~If !tapped(_Button_O)\n  #_Log :\"no jump\" ; prints no jump\n#_EndIf",
	}}
}
