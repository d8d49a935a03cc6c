// Package device is the one interface between the console and a host: events
// in, a surface and sound out. Both are plain data, so a test is a host too.
package device

import (
	"image"
	"unicode"
)

// SampleRate is the rate of all sound, in samples a second: mono, signed 16-bit.
const SampleRate = 22050

// App is what a host runs.
type App interface {
	// Step runs one frame. The host calls it Frame.FPS times a second, with the
	// events since the last call and the size of its view in real pixels. The
	// frame's surface and samples are valid until the next call.
	Step(events []Event, view image.Point) Frame
}

// Frame is what an App shows, sounds and asks for after a step.
type Frame struct {
	// Surface is opaque and of any size. The host centres it in the view, at
	// the largest whole-number scale that fits.
	Surface *image.RGBA
	// Still says that the surface is as it was, so the host need not upload it.
	Still bool
	// Samples are the frame's sound: a 1/FPS second of it, or none for silence.
	Samples []int16
	FPS     int

	Title string
	// Icon is the window's icon, or nil. The host sets it again whenever it is a different image.
	Icon       *image.RGBA
	FullScreen bool
	// HideCursor is set while the App draws a pointer of its own.
	HideCursor bool
	// LockPointer asks for relative mouse motion.
	LockPointer bool
	// NoTextInput says that the App wants keys and not text. The host then turns off any
	// input method, which would swallow keys, and offers no keyboard on a touch screen.
	// Plain characters are still Typed.
	NoTextInput bool
	// GrabKeys says that the App has many shortcuts, so a browser is to act on none that it can leave to the App.
	GrabKeys bool
	// SoftKeys are the keys to show on a touch screen, and NoPad hides the pad that is otherwise there.
	SoftKeys []SoftKey
	NoPad    bool
	// Gestures makes a long press the right button, and has two fingers Pan and Pinch. Without it a finger is the left button.
	Gestures bool
	// KeepAwake holds off the screen saver, since a pad does not.
	KeepAwake bool
	// Copy, if not empty, goes to the system clipboard.
	Copy string
	Quit bool
}

// SoftKey is a button on a touch screen that stands for a key. One for KeyLeftShift or KeyLeftCtrl stays down when it is tapped.
type SoftKey struct {
	Label  string
	Key    Key
	Symbol rune
	Mods   Mods
}

// EventKind says what happened, and so which fields of an Event count.
type EventKind uint8

// The kinds of event.
const (
	KeyDown     EventKind = iota + 1 // Key, Symbol, Mods, Repeat
	KeyUp                            // Key, Symbol, Mods
	Typed                            // Text, as the user's layout made it
	Pasted                           // Text; follows the KeyDown of Ctrl-V
	MouseMove                        // At, Delta
	MouseDown                        // At, Mouse, Mods
	MouseUp                          // At, Mouse, Mods
	Wheel                            // At, Delta (Y is positive away from the user), Mods
	PadDown                          // Player, Pad, OnScreen
	PadUp                            // Player, Pad, OnScreen; also sent for what an unplugged pad held
	Dropped                          // Text is the file's path
	FocusLost                        // nothing is held any more
	FullScreen                       // On; the user changed it through the window manager or the browser
	Close                            // the user asks to quit; the App decides
	TouchScreen                      // the user has a touch screen, and perhaps no keyboard
	Pan                              // At is where two fingers came down, and Delta their latest motion; On for the first
	Pinch                            // At; Delta.Y is 1 for each step that two fingers part, and -1 as they close
	Browser                          // the host is a browser, which keeps some keys; Text is "mac", "chromeos" or ""
)

// Event is one thing that the user did.
type Event struct {
	Kind EventKind
	// Key is the key's position, and Symbol the lower-case character that the
	// layout puts there (0 if none). Games go by position, shortcuts by symbol.
	Key    Key
	Symbol rune
	Mods   Mods
	Repeat bool
	Text   string
	// At is in pixels of the last surface, and may lie outside it.
	At, Delta image.Point
	Mouse     MouseButtons
	// Player is the pad's slot, 0-7: the lowest that was free when it was plugged in.
	Player int
	Pad    PadButton
	On     bool
	// OnScreen marks a button that the host draws. It has a label, and so is never remapped.
	OnScreen bool
	// Swipe marks the MouseDown of a finger that has already moved, and so is no tap.
	Swipe bool
}

// Shortcut is the character that a key stands for in a shortcut such as Ctrl-Q. It is
// Symbol, but on a layout without Latin letters it is the US layout's letter.
func (e Event) Shortcut() rune {
	nonLatin := e.Symbol == 0 || e.Symbol > unicode.MaxASCII && !unicode.Is(unicode.Latin, e.Symbol)
	if nonLatin && e.Key >= KeyA && e.Key <= KeyZ {
		return 'a' + rune(e.Key-KeyA)
	}
	return e.Symbol
}

// Mods are the modifier keys held. A Mac's Command key counts as Ctrl.
type Mods uint8

// The modifiers.
const (
	Shift Mods = 1 << iota
	Ctrl
	Alt
)

// MouseButtons is a set of mouse buttons.
type MouseButtons uint8

// The mouse buttons, as stat(34) reports them.
const (
	MouseLeft MouseButtons = 1 << iota
	MouseRight
	MouseMiddle
)

// PadButton is a game controller's button. The left stick counts as the direction pad.
type PadButton uint8

// The buttons, named by their place on an Xbox pad.
const (
	PadArrowLeft PadButton = iota
	PadArrowRight
	PadArrowUp
	PadArrowDown
	PadA
	PadB
	PadX
	PadY
	PadStart
	PadBack
	PadLeftShoulder
	PadRightShoulder
	PadLeftTrigger
	PadRightTrigger
	PadLeftStick
	PadRightStick
	// PadExtra is the first of the buttons and axis ends that only a pad with no known layout has.
	PadExtra
)

// PadButtonCount is the number of PadButtons, the extra ones included.
const PadButtonCount = 64
