package play

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/runconfig"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/firmware/saves"
)

// Session is one use of the command to run a cart, through any restarts.
type Session struct {
	Env   *cli.Env
	Flags Flags
	// Cart is nil for a window that starts without a game.
	Cart *cart.Cart
	// Shelf, if set, holds the carts that the game may load. Otherwise they are
	// those of its folder, and Root is where their includes may come from.
	Shelf console.Shelf
	Root  string
	// Saves, if set, keeps the saves in place of the user's folder for them.
	Saves console.Store
	// Finish, if set, is given the last game after the other results have been written.
	Finish func(*firmware.Game) error
}

// App is what runs in the window.
type App interface {
	device.App
	// Err is the error of the cart that ran last, or nil.
	Err() error
	Close()
}

// RunHeadless runs the cart as fast as it can, and writes the results that the flags ask for.
func (s *Session) RunHeadless() error {
	run, err := s.prepare()
	if err != nil {
		return err
	}
	if run.Frames == nil {
		if run.Input == nil || run.Input.Frames == 0 {
			return cli.Usagef("--headless needs --frames N, to know when to stop")
		}
		run.Frames = &run.Input.Frames
	}
	results := &results{Session: s}
	err = s.runFrames(run, results)
	return cmp.Or(err, results.write())
}

func (s *Session) runFrames(run *runconfig.Run, results *results) error {
	r := runner.New(s.Cart, runner.Options{Config: run.Repeatable, Record: s.Flags.Record != ""})
	defer r.Close()
	r.Observe(results.observer())
	if err := r.Start(run.Recording(), 0); err != nil {
		return err
	}
	game, progress := r.Game(), newProgress(s.Env.Stderr, *run.Frames)
	interrupted := watchForInterruption()
	defer interrupted.close()
	for !run.Finished(game) && interrupted.err() == nil {
		r.Step()
		progress.show(game.Frames())
	}
	progress.clear()
	results.last = game
	if r.Err() != nil {
		s.Env.Report(r.Err())
		return cli.ErrReported
	}
	return interrupted.err()
}

// RunInWindow runs the App that newApp makes, and writes the results that the flags ask for.
func (s *Session) RunInWindow(newApp func(player.Options) (App, error)) error {
	run, err := s.prepare()
	if err != nil {
		return err
	}
	results := &results{Session: s}
	options := run.PlayerOptions(saves.Config(), cmp.Or[console.Store](s.Saves, saves.Games()))
	options.Observers = append(options.Observers, results.observer())
	options.OnEnd = func(game *firmware.Game) {
		results.last = game
		if game.Err() != nil {
			saveCrashRecording(s.Env, game)
		}
	}
	app, err := newApp(options)
	if err != nil {
		return err
	}
	if run.Frames == nil || *run.Frames > 0 && app.Err() == nil {
		err = s.Env.Window(app)
	}
	failed := app.Err() != nil
	app.Close()
	if err != nil && !results.stepped {
		// No window opened, and the files of an earlier run are better than empty ones.
		return err
	}
	if err == nil && failed {
		err = cli.ErrReported
	}
	return cmp.Or(err, results.write())
}

// prepare checks the files that the flags name, and reads the input file.
func (s *Session) prepare() (*runconfig.Run, error) {
	f := &s.Flags
	if err := f.checkOutputs(s.Cart); err != nil {
		return nil, err
	}
	input, err := s.loadInput()
	if err != nil {
		return nil, err
	}
	// A run that only prints may end with its reader, as in "fcon ... | head".
	if !f.Headless || len(f.outputs()) > 0 || s.Finish != nil {
		OutliveClosedPipes()
	}
	return &runconfig.Run{
		Seed: f.Seed, Frames: f.Frames, Input: input, Until: f.Until, PastEnd: f.Wav != "",
		Output: s.Env.Stdout, Report: s.Env.Report, Shelf: s.shelfOf,
	}, nil
}

// loadInput gives nil if there is no input file.
func (s *Session) loadInput() (*replay.Recording, error) {
	if s.Flags.Input == "" {
		return nil, nil
	}
	recording, err := replay.Load(s.Flags.Input)
	if err != nil {
		return nil, err
	}
	if recording.Cart != "" && s.Cart != nil && recording.Cart != replay.Fingerprint(s.Cart) {
		s.Env.Report(&source.Error{Pos: source.Pos{File: s.Flags.Input}, Warning: true,
			Message: "this was recorded with another version of the cart, so it may play differently"})
	}
	return recording, nil
}

func (s *Session) shelfOf(c *cart.Cart) console.Shelf {
	if s.Shelf != nil || len(c.Files) == 0 {
		return s.Shelf
	}
	return firmware.Shelf(c.Files[0], cart.Options{Root: s.Root})
}
