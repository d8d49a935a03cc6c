//go:build !js

package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/sdl"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/collector"
)

type command struct {
	play.Flags
	Licences bool `aliases:"licenses" help:"Print the licence notices of the player and its libraries."`
}

func main() {
	collector.Tune()
	attachTerminal()
	env := &cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Window: window}
	os.Exit(cli.Main(filepath.Base(os.Args[0]), &command{}, env, kong.Description("A game made with FC, a fantasy console.")))
}

// Run is called by kong.
func (c *command) Run(env *cli.Env) error {
	game, err := findGame()
	if err != nil {
		env.Report(err)
		if !c.Headless {
			alert(err)
		}
		return cli.ErrReported
	}
	if c.Licences {
		_, err := io.WriteString(env.Stdout, game.Notices)
		return err
	}
	session := &play.Session{Env: env, Flags: c.Flags, Cart: game.Cart, Shelf: game.Shelf, Saves: game.Saves(saves.Games(), "")}
	if c.Headless {
		return session.RunHeadless()
	}
	return session.RunInWindow(func(options player.Options) (play.App, error) { return player.New(game.Cart, options), nil })
}

// findGame looks in a Mac application's resources, or else at the end of the program's own file.
func findGame() (*bundle.Game, error) {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return nil, err
	}
	folder := filepath.Dir(program)
	contents := filepath.Dir(folder)
	if filepath.Base(folder) == "MacOS" && filepath.Base(contents) == "Contents" {
		return bundle.Open(os.DirFS(filepath.Join(contents, "Resources")))
	}
	// The file stays open, since the game may load more carts from it.
	file, err := os.Open(program)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return bundle.Unzip(file, info.Size())
}

func window(app device.App) error {
	err := sdl.Run(app, sdl.Options{Warnings: os.Stderr, Settings: string(saves.Config())})
	if errors.Is(err, sdl.ErrNoWindow) {
		return cli.Usagef("%v", err)
	}
	if err != nil {
		alert(err)
	}
	return err
}

// alert shows a message box to a user who started the game with a click, and so has no terminal.
func alert(err error) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		sdl.Alert(filepath.Base(os.Args[0]), err.Error())
	}
}
