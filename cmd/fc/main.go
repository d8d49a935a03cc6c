// Command fcon is the FC fantasy console.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/fc/fc/cmd/internal/check"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/convert"
	"github.com/fc/fc/cmd/internal/create"
	"github.com/fc/fc/cmd/internal/dap"
	"github.com/fc/fc/cmd/internal/edit"
	"github.com/fc/fc/cmd/internal/export"
	"github.com/fc/fc/cmd/internal/help"
	"github.com/fc/fc/cmd/internal/lsp"
	"github.com/fc/fc/cmd/internal/run"
	"github.com/fc/fc/cmd/internal/test"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/sdl"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/collector"
)

const version = "1.0.0"

type verbs struct {
	Version kong.VersionFlag `help:"Print the version."`

	Run     run.Cmd     `cmd:"" default:"withargs" help:"Play a cart. The word 'run' may be left out."`
	New     create.Cmd  `cmd:"" help:"Write a small playable game to build on."`
	Edit    edit.Cmd    `cmd:"" help:"Open a cart in the editors."`
	Check   check.Cmd   `cmd:"" help:"Report a cart's errors without running it."`
	Test    test.Cmd    `cmd:"" help:"Run a cart's test_ functions."`
	Convert convert.Cmd `cmd:"" help:"Write a cart in another format, or move its sprite sheet to or from a PNG."`
	Export  export.Cmd  `cmd:"" help:"Make a game stand alone, for Linux, Windows, macOS or the web."`
	Dap     dap.Cmd     `cmd:"" help:"Debug carts for an editor, by the Debug Adapter Protocol on standard input and output."`
	LSP     lsp.Cmd     `cmd:"" name:"lsp" help:"Serve an outside editor, by the Language Server Protocol."`
	Help    help.Cmd    `cmd:"" help:"Explain a Lua function, a script command or a key of a cart."`
}

func main() { os.Exit(fcon()) }

func fcon() int {
	collector.Tune()
	env := &cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Window: window}
	if len(os.Args) == 1 {
		return cli.Main("fcon", &edit.Boot{}, env)
	}
	return cli.Main("fcon", &verbs{}, env, kong.Description("FC, a fantasy console with collision built in. With no arguments it boots to the launcher."), kong.Vars{"version": "fcon " + version + revision()})
}

func window(app device.App) error {
	err := sdl.Run(app, sdl.Options{Warnings: os.Stderr, Settings: string(saves.Config())})
	if errors.Is(err, sdl.ErrNoWindow) {
		return cli.Usagef("%v", err)
	}
	return err
}

func revision() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return " (" + setting.Value[:min(len(setting.Value), 12)] + ")"
			}
		}
	}
	return ""
}
