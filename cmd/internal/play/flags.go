// Package play runs a cart as the flags of fcon run say. An exported game takes the same flags.
package play

import "errors"

// Flags say how a cart is run.
type Flags struct {
	Headless   bool   `help:"Run with no window or sound device, as fast as possible."`
	Frames     *int   `placeholder:"N" help:"Stop after N frames."`
	Input      string `placeholder:"FILE" help:"Take the buttons from an input file or a recording."`
	Until      int    `placeholder:"N" help:"Run --input at full speed to frame N, then hand over the controls."`
	Seed       *int32 `placeholder:"N" help:"Seed the random numbers (default: 0 headless or with --input, otherwise fresh)."`
	Record     string `placeholder:"FILE" help:"Write a recording of the run, for --input."`
	Screenshot string `placeholder:"OUT.png" help:"Write the last frame, at 128x128."`
	Gif        string `placeholder:"OUT.gif" help:"Write the last 10 seconds as an animation."`
	Wav        string `placeholder:"OUT.wav" help:"Write the sound."`
	Profile    bool   `help:"Report the time that each Lua and script function took."`
	Stats      bool   `help:"End standard error with the frame times, as JSON."`
}

// Validate is called by kong.
func (f *Flags) Validate() error {
	switch {
	case f.Frames != nil && *f.Frames < 0, f.Until < 0:
		return errors.New("a number of frames cannot be negative")
	case f.Until > 0 && f.Input == "":
		return errors.New("--until needs --input")
	case f.Until > 0 && f.Headless:
		return errors.New("--until hands over the controls, so it needs a window; with --headless, use --frames")
	}
	return nil
}
