package main

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/bundle"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/web"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/collector"
)

func main() {
	collector.Tune()
	if err := run(); err != nil {
		web.Fail(err.Error())
	}
}

func run() error {
	data := web.Cart()
	game, err := bundle.Unzip(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	options, err := optionsFor(game)
	if err != nil {
		return err
	}
	app := player.New(game.Cart, options)
	defer app.Close()
	web.Run(saving{app})
	return nil
}

// saving writes the game's saves when the page loses the focus, since a page is closed without warning.
type saving struct{ *player.Player }

func (s saving) Step(events []device.Event, view image.Point) device.Frame {
	frame := s.Player.Step(events, view)
	if s.Game() != nil && slices.ContainsFunc(events, func(e device.Event) bool { return e.Kind == device.FocusLost }) {
		s.Game().Machine().Save()
	}
	return frame
}

// report writes to the browser's console.
func report(err error) { fmt.Fprint(os.Stderr, source.Report(err)) }

// optionsFor reads the page's address, whose fragment can hold some flags of
// fcon run: game.html#seed=7&frames=600.
func optionsFor(game *bundle.Game) (options player.Options, err error) {
	numbers := map[string]int32{}
	for _, name := range []string{"seed", "frames", "until"} {
		if text := web.Option(name); text != "" {
			n, err := strconv.ParseInt(text, 10, 32)
			if err != nil {
				return options, fmt.Errorf("in the page's address, %s must be a whole number", name)
			}
			numbers[name] = int32(n)
		}
	}
	seed, seeded := numbers["seed"]
	options = player.Options{
		Settings: web.Storage("fcon/"),
		Report:   report,
		Until:    int(numbers["until"]),
		Config: func(*cart.Cart) console.Config {
			config := console.Config{Seed: seed, Clock: time.Now(), Output: os.Stdout, Warn: report, Saves: web.Storage("fcon/saves/"), Shelf: game.Shelf}
			if !seeded {
				config.Seed = rand.Int32()
			}
			return config
		},
	}
	if frames, limited := numbers["frames"]; limited {
		options.OnFrame = func(game *firmware.Game, run func()) (quit bool) {
			run()
			return game.Frames() >= int(frames) || game.Status() != console.Running
		}
	}
	if input := web.Option("input"); input != "" {
		if options.Replay, err = replay.Parse("input", []byte(input)); err == nil && seeded {
			options.Replay.Seed = &seed
		}
	}
	return options, err
}
