package webgame

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"slices"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/runconfig"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/web"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
)

// The places in the browser's storage that exported games and the console's page share.
const (
	Settings = web.Storage("fcon/")
	Saves    = web.Storage("fcon/saves/")
)

// Play runs the page's game until it quits.
func Play() error {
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
	web.Run(saveOnBlur{app})
	return nil
}

// saveOnBlur writes the game's saves when the page loses the focus, since a page is closed without warning.
type saveOnBlur struct{ *player.Player }

func (s saveOnBlur) Step(events []device.Event, view image.Point) device.Frame {
	frame := s.Player.Step(events, view)
	if s.Game() != nil && slices.ContainsFunc(events, func(e device.Event) bool { return e.Kind == device.FocusLost }) {
		s.Game().Machine().Save()
	}
	return frame
}

// Report writes to the browser's console.
func Report(err error) { fmt.Fprint(os.Stderr, source.Report(err)) }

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
	run := runconfig.Run{
		Until: int(numbers["until"]), Output: os.Stdout, Report: Report,
		Shelf: func(*cart.Cart) console.Shelf { return game.Shelf },
	}
	if seed, ok := numbers["seed"]; ok {
		run.Seed = &seed
	}
	if frames, ok := numbers["frames"]; ok {
		run.Frames = new(int(frames))
	}
	if input := web.Option("input"); input != "" {
		run.Input, err = replay.Parse("input", []byte(input))
	}
	return run.PlayerOptions(Settings, game.Saves(Saves, web.Path())), err
}
