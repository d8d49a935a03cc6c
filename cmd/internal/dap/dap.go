// Package dap is the verb that debugs carts for an editor.
package dap

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/cmd/internal/runconfig"
	"github.com/fc/fc/cmd/internal/test"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/dap"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// Cmd is fcon dap.
type Cmd struct{}

// Run serves one client. A game in a window plays on when the client has gone.
func (*Cmd) Run(env *cli.Env) error {
	play.OutliveClosedPipes()
	return dap.Serve(os.Stdin, env.Stdout, dap.Host{Prepare: prepare, Window: env.Window})
}

func prepare(launch dap.Launch, output io.Writer, report func(error)) (*cart.Cart, player.Options, error) {
	c, err := load(launch)
	if err != nil {
		return nil, player.Options{}, err
	}
	run := &runconfig.Run{Seed: launch.Seed, Frames: launch.Frames, Output: output, Report: report, Shelf: func(c *cart.Cart) console.Shelf {
		if len(c.Files) == 0 {
			return nil
		}
		return firmware.Shelf(c.Files[0], cart.Options{Root: launch.Root})
	}}
	if launch.Input != "" {
		run.Input, err = replay.Load(launch.Input)
	}
	if launch.Headless && run.Frames == nil && run.Input != nil && run.Input.Frames > 0 {
		run.Frames = &run.Input.Frames
	}
	options := run.PlayerOptions(saves.Config(), saves.Games())
	if launch.Headless {
		options.Config = run.Repeatable
	}
	return c, options, err
}

// load reads the cart by its whole path, since a client is told the files' names.
func load(launch dap.Launch) (*cart.Cart, error) {
	arg := cartarg.Arg{Cart: test.CartOf(launch.Program), Root: launch.Root}
	if launch.Program == "" {
		return nil, errors.New(`launch needs "program", the path of a cart`)
	}
	if path := arg.Path(); path != "" {
		var err error
		if arg.Cart, err = filepath.Abs(path); err != nil {
			return nil, err
		}
	}
	return arg.Load()
}
