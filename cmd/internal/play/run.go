package play

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// App is what runs in the window.
type App interface {
	device.App
	// Err is the fault of the cart that ran last, or nil.
	Err() error
	Close()
}

// Play runs the cart as the flags say. For a window, newApp makes what runs in
// it; c may then be nil, if that has no cart to start with.
func (f *Flags) Play(env *cli.Env, c *cart.Cart, newApp func(player.Options) App) error {
	if err := f.checkOutputs(c); err != nil {
		return err
	}
	recording, err := f.recording(env, c)
	if err != nil {
		return err
	}
	// A run that only prints may end with its reader, as in "fcon ... | head".
	if !f.Headless || len(f.outputs()) > 0 || f.Finish != nil {
		outliveClosedPipes()
	}
	results := &results{flags: f, env: env}
	if f.Headless {
		err = f.playHeadless(env, c, recording, results)
	} else {
		err = f.playInWindow(env, newApp, recording, results)
	}
	if written := results.write(); err == nil {
		return written
	}
	return err
}

func (f *Flags) playHeadless(env *cli.Env, c *cart.Cart, recording *replay.Recording, results *results) error {
	config, start := f.config(env, c), firmware.Start
	if recording != nil {
		config = firmware.ReplayConfig(config, recording)
	} else {
		recording = &replay.Recording{}
	}
	frames := recording.Frames
	if f.Frames != nil {
		frames = *f.Frames
	} else if frames == 0 {
		return cli.Usagef("--headless needs --frames N, to know when to stop")
	}
	if f.Record != "" {
		start = firmware.Record
	}
	game, err := start(c, config)
	if err != nil {
		return err
	}
	defer game.Close()
	tape, progress := recording.Play(), newProgress(env.Stderr, frames)
	step := func() { _ = game.Replay(tape.Next()) } // reported below
	interrupted := watchForInterruption()
	defer interrupted.close()
	for game.Frames() < frames && f.goesOn(game.Status()) && interrupted.err() == nil {
		results.measure(game, step)
		progress.show(game.Frames())
	}
	progress.clear()
	results.last = game
	if game.Err() != nil {
		env.Report(game.Err())
		return cli.ErrReported
	}
	return interrupted.err()
}

// goesOn lets the music of a cart whose code has ended play on into --wav.
func (f *Flags) goesOn(status console.Status) bool {
	return status == console.Running || status == console.Ended && f.Wav != ""
}

func (f *Flags) playInWindow(env *cli.Env, newApp func(player.Options) App, recording *replay.Recording, results *results) error {
	app := newApp(player.Options{
		Config:   func(c *cart.Cart) console.Config { return f.config(env, c) },
		Settings: saves.Config(),
		Report:   env.Report,
		Replay:   recording,
		Until:    f.Until,
		OnFrame: func(game *firmware.Game, run func()) (quit bool) {
			results.measure(game, run)
			return f.Frames != nil && (game.Frames() >= *f.Frames || !f.goesOn(game.Status()))
		},
		OnEnd: func(game *firmware.Game) {
			results.last = game
			if game.Err() != nil {
				keepCrash(env, game)
			}
		},
	})
	var err error
	if f.Frames == nil || *f.Frames > 0 && app.Err() == nil {
		err = env.Window(app)
	}
	failed := app.Err() != nil
	app.Close()
	if err != nil && !results.played {
		// No window opened, and the files of an earlier run are better than empty ones.
		results.last = nil
	}
	if err == nil && failed {
		return cli.ErrReported
	}
	return err
}
