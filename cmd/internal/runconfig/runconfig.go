// Package runconfig turns what the user asked of a run into the console's and
// the player's options. The command line and an exported web page share it.
package runconfig

import (
	"io"
	"math/rand/v2"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
)

// Run describes a run.
type Run struct {
	// Seed and Frames are nil if the user did not give them.
	Seed   *int32
	Frames *int
	// Input is the recording to play, if any, and Until the frame to seek to in it.
	Input *replay.Recording
	Until int
	// PastEnd keeps a run with Frames going after the cart's code has ended, for the sake of its music.
	PastEnd bool

	Output io.Writer
	Report func(error)
	// Shelf gives the other carts that a cart may load.
	Shelf func(*cart.Cart) console.Shelf
}

// Recording is Input, with the user's seed in place of its own.
func (r *Run) Recording() *replay.Recording {
	if r.Input == nil || r.Seed == nil {
		return r.Input
	}
	reseeded := *r.Input
	reseeded.Seed = r.Seed
	return &reseeded
}

// Repeatable is the configuration of a run that depends on nothing but the cart, the seed and the input.
func (r *Run) Repeatable(c *cart.Cart) console.Config {
	config := console.Config{Output: r.Output, Warn: r.Report, Shelf: r.Shelf(c)}
	if r.Seed != nil {
		config.Seed = *r.Seed
	}
	return config
}

// PlayerOptions are those of a run in a window, which has the real clock, the
// user's saves and, unless the user gave one, a fresh seed at each start.
func (r *Run) PlayerOptions(settings, saves console.Store) player.Options {
	return player.Options{
		Config: func(c *cart.Cart) console.Config {
			config := r.Repeatable(c)
			config.Clock, config.Saves = time.Now(), saves
			if r.Seed == nil {
				config.Seed = rand.Int32()
			}
			return config
		},
		Settings:  settings,
		Report:    r.Report,
		Replay:    r.Recording(),
		Until:     r.Until,
		Observers: []runner.Observer{{ShouldStop: r.Finished}},
	}
}

// Finished says whether a run with Frames has run them all, or can run no more.
func (r *Run) Finished(game *firmware.Game) bool {
	if r.Frames == nil {
		return false
	}
	running := game.Status() == console.Running || game.Status() == console.Ended && r.PastEnd
	return game.Frames() >= *r.Frames || !running
}
