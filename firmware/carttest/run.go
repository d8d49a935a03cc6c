package carttest

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
)

const (
	// maxStartFrames is how long a cart may take to set itself up, before its tests begin anyway.
	maxStartFrames = 600
	// maxFrames ends a test that waits for what never happens.
	maxFrames  = 200_000
	maxPrinted = 8 << 10
)

var errStartAgain = errors.New("the test needs another machine")

// run is one test on one machine. It is the test's lua.Tester.
type run struct {
	suite    *Suite
	runner   *runner.Runner
	debugger Debugger
	// input is the recording that the machine was started with, and wanted the one that the test has asked for instead.
	input, wanted *input
	tape          *replay.Tape
	held          [console.Players]console.Buttons
	stepped       bool
	printed       tail
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	*t = append(*t, text...)
	*t = (*t)[max(len(*t)-maxPrinted, 0):]
	return len(text), nil
}

func (r *run) start() error {
	recording, config := &replay.Recording{}, r.suite.config
	if r.input != nil {
		recording = r.input.recording
	}
	r.tape, config.Output = recording.Play(), &r.printed
	r.runner = runner.New(r.suite.cart, runner.Options{
		Config: func(*cart.Cart) console.Config { return firmware.ReplayConfig(config, recording) },
		Input:  r.nextInput,
	})
	if r.debugger != nil {
		config.Output = r.debugger
		r.debugger.Follow(r.runner)
	}
	if err := r.runner.Start(nil, 0); err != nil {
		return err
	}
	game := r.runner.Game()
	for game.Status() == console.Running && !game.Machine().Started() && game.Frames() < maxStartFrames {
		r.runner.Step()
	}
	if err := r.runner.Err(); err != nil {
		return err
	}
	return game.Lua().Run(r.suite.code)
}

// nextInput adds the buttons that the test holds to those of the recording.
func (r *run) nextInput() replay.Frame {
	frame := r.tape.Next()
	for player, buttons := range r.held {
		frame.Input.Buttons[player] |= buttons
	}
	return frame
}

func (r *run) close() { r.runner.Close() }

func (r *run) test(name string) error {
	defer r.close()
	err := r.start()
	if err == nil {
		err = r.runner.Game().Lua().Test(name, r, r.step)
	}
	if err != nil && r.wanted == nil && r.debugger != nil {
		r.debugger.Fail(err)
	}
	return err
}

func (r *run) step(frames int) error {
	r.stepped = true
	game := r.runner.Game()
	for range frames {
		r.runner.Step()
		switch {
		case game.Err() != nil:
			return game.Err()
		case game.Machine().Status() == console.Relaunched:
			return fmt.Errorf("in frame %d the cart called run or load, which ends its Lua and so the test", game.Frames())
		case game.Frames() > maxFrames:
			return fmt.Errorf("a test may run %d frames", maxFrames)
		}
	}
	return nil
}

func (r *run) Hold(player int, buttons console.Buttons) { r.held[player] |= buttons }

func (r *run) Release(player int, buttons console.Buttons) { r.held[player] &^= buttons }

func (r *run) Replay(file string, until int) (frames int, err error) {
	if r.input != nil && r.input.name == file {
		if until <= 0 {
			until = r.tape.Len()
		}
		return until - r.runner.Game().Frames(), nil
	}
	if r.stepped || r.input != nil {
		return 0, errors.New("a test can replay one file, and only before it has run any frame")
	}
	path := filepath.Join(filepath.Dir(r.suite.stem), file)
	data, err := r.suite.read(filepath.FromSlash(file))
	if err != nil {
		return 0, errors.New(source.FileError(path, err).Error())
	}
	recording, err := replay.Parse(path, data)
	if err != nil {
		return 0, err
	}
	r.wanted = &input{file, recording}
	return 0, errStartAgain
}
