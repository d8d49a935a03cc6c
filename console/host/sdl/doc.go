// Package sdl runs an App in a window, with sound, keyboard, mouse and game
// controllers. It is the only package that imports SDL, and it starts SDL only
// in Run and Alert. Built without cgo, it has no window and Run says so.
//
// F11 and left Alt-Enter switch full screen; the App gets a FullScreen event in
// place of the key. An interrupt or termination signal gives the App a Close
// event and one more step.
package sdl

import (
	"errors"
	"fmt"
	"io"
)

// Options are the settings of a window.
type Options struct {
	// Warnings gets a line for each problem that does not stop the game. It may be nil.
	Warnings io.Writer
	// Settings is the folder that may hold the user's gamecontrollerdb.txt. It may be empty.
	Settings string
}

// ErrNoWindow is wrapped by the error of a Run that cannot open its window.
var ErrNoWindow = errors.New("cannot open a window")

func noWindow(cause any) error {
	return fmt.Errorf("%w: %v; use --headless to run without one", ErrNoWindow, cause)
}
