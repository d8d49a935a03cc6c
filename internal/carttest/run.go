package carttest

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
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
	suite *Suite
	game  *firmware.Game
	// input is what the machine was started with, and wanted what the test has asked for instead.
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

func (r *run) start() (err error) {
	recording, config := &replay.Recording{}, r.suite.config
	if r.input != nil {
		recording = r.input.recording
	}
	r.tape, config.Output = recording.Play(), &r.printed
	if r.game, err = firmware.Start(r.suite.cart, firmware.ReplayConfig(config, recording)); err != nil {
		return err
	}
	for r.game.Status() == console.Running && !r.game.Machine().Started() && r.game.Frames() < maxStartFrames {
		if err := r.game.Replay(r.tape.Next()); err != nil {
			return err
		}
	}
	return r.game.Lua().Run(r.suite.code)
}

func (r *run) close() {
	if r.game != nil {
		r.game.Close()
	}
}

func (r *run) test(name string) error {
	defer r.close()
	if err := r.start(); err != nil {
		return err
	}
	return r.game.Lua().Test(name, r, r.step)
}

func (r *run) step(frames int) error {
	r.stepped = true
	for range frames {
		frame := r.tape.Next()
		for player, buttons := range r.held {
			frame.Input.Buttons[player] |= buttons
		}
		switch err := r.game.Replay(frame); {
		case err != nil:
			return err
		case r.game.Machine().Status() == console.Relaunched:
			return fmt.Errorf("in frame %d the cart called run or load, which ends its Lua and so the test", r.game.Frames())
		case r.game.Frames() > maxFrames:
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
		return until - r.game.Frames(), nil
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
