package main

import (
	"image"
	"path/filepath"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/replay"
)

// showGames films bundled games side by side, each from a frame of its recording.
func showGames() {
	const side, gap, seconds = 256, 4, 6
	steps := []func() *image.RGBA{playFrom("scoot", 2580), playFrom("thimble", 3330), playFrom("wick", 330), playFrom("shooter", 4480)}
	c := canvas.New(image.Pt(len(steps)*(side+gap)-gap, side))
	c.Fill(c.Image.Rect, 0)
	var film movie
	for range seconds * 60 {
		for i, step := range steps {
			c.Picture(image.Rect(0, 0, side, side).Add(image.Pt(i*(side+gap), 0)), step())
		}
		film.add(c.Image, image.Point{})
	}
	write("games.gif", film.encode())
}

// playFrom replays a game of 60 frames a second up to a frame, and returns a function that runs the next one.
func playFrom(name string, frame int) (step func() *image.RGBA) {
	c, err := carts.Load(name)
	check(err)
	recording, err := replay.Load(filepath.Join("carts", "testdata", name+".input"))
	check(err)
	game, err := firmware.Start(c, console.Config{})
	check(err)
	tape := recording.Play()
	step = func() *image.RGBA {
		check(game.Replay(tape.Next()))
		return game.Image()
	}
	for range frame {
		step()
	}
	return step
}
