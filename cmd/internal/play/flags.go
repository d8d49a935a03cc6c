// Package play has the flags of fcon run, which an exported game takes too.
package play

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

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

	// Shelf, if set, takes the place of the cart's folder, and otherwise Reach says what its carts may include.
	Shelf console.Shelf `kong:"-"`
	Reach cart.Options  `kong:"-"`
	// Finish, if set, is given the last run when the other results have been written.
	Finish func(*firmware.Game) error `kong:"-"`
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

// recording reads the input file, if there is one.
func (f *Flags) recording(env *cli.Env, c *cart.Cart) (*replay.Recording, error) {
	if f.Input == "" {
		return nil, nil
	}
	recording, err := replay.Load(f.Input)
	if err != nil {
		return nil, err
	}
	if f.Seed != nil {
		recording.Seed = f.Seed
	}
	if recording.Cart != "" && c != nil && recording.Cart != replay.Fingerprint(c) {
		env.Report(&source.Error{Pos: source.Pos{File: f.Input}, Warning: true,
			Message: "this was recorded with another version of the cart, so it may play differently"})
	}
	return recording, nil
}

// config is that of a run that is not a replay.
func (f *Flags) config(env *cli.Env, c *cart.Cart) console.Config {
	config := console.Config{Output: env.Stdout, Warn: env.Report}
	if config.Shelf = f.Shelf; f.Shelf == nil && len(c.Files) > 0 {
		config.Shelf = firmware.Shelf(c.Files[0], f.Reach)
	}
	if !f.Headless {
		config.Seed, config.Clock, config.Saves = rand.Int32(), time.Now(), saves.Data().Sub("saves")
	}
	if f.Seed != nil {
		config.Seed = *f.Seed
	}
	return config
}
