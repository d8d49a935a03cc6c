// Command demo plays the bundled games, and writes the manual's pictures of them, of the inspector
// and of time travel. Run it in the repository's root.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/workbench"
)

const (
	right, left, jump = device.KeyArrowRight, device.KeyArrowLeft, device.KeyZ
	// These are the size of the game's pixels in the inspector, and the height of the timeline.
	gameScale, trackY = 3, 566
)

var view = image.Pt(640, 640)

func main() {
	showGames()
	dir, err := os.MkdirTemp("", "demo")
	check(err)
	showRewind(start(filepath.Join(dir, "wick.cart")))
	showTimeline(start(filepath.Join(dir, "wick.cart")))
	check(os.RemoveAll(dir))
}

func showRewind(u *user) {
	u.hold(30, right).hold(22, right, jump).hold(50, right).hold(10)
	u.hold(75, device.KeyBackspace).hold(25)
	u.hold(14, right).hold(16, left, jump).hold(45)
	write("rewind.gif", u.movie.encode())
}

func showTimeline(u *user) {
	u.hold(26, right).hold(40, right, jump).hold(30, right).hold(20)
	u.movie = movie{}
	u.hold(1, device.KeyF2).hold(30)

	last := u.Game().Frames()
	onTrack := func(frame int) image.Point { return image.Pt(6+frame*627/last, trackY) }
	u.pointer = image.Pt(500, 400)
	u.moveTo(onTrack(last), 20).press(device.MouseDown).moveTo(onTrack(last-104), 100).press(device.MouseUp).hold(20)
	w := u.Game().Machine().World
	hero := image.Point(w.Player(0).MainBox().Centre()).Sub(image.Point(w.Camera.DrawnAt()))
	u.moveTo(hero.Mul(gameScale), 30).press(device.MouseDown).press(device.MouseUp).moveTo(image.Pt(40, 60), 20).hold(60)

	u.save(":790", ":640").hold(90).save(":640", ":940").hold(190)
	var still bytes.Buffer
	check(png.Encode(&still, u.Step(nil, view).Surface))
	write("inspector.png", still.Bytes())
	u.hold(1, device.KeyF2).hold(100).hold(1, device.KeyF2).hold(60)
	write("timeline.gif", u.movie.encode())
}

// user works a bench, and films it.
type user struct {
	*workbench.Bench
	file    string
	content []byte
	pointer image.Point
	movie   movie
}

// start leaves the game just after its title.
func start(file string) *user {
	content, err := carts.File("wick")
	check(err)
	check(os.WriteFile(file, content, 0o644))
	load := func() (*cart.Cart, error) { return cart.Load(file, cart.Options{}) }
	c, err := load()
	check(err)
	u := &user{Bench: workbench.New(c, workbench.Options{Load: load}), file: file, content: content}
	u.hold(30).hold(2, jump).hold(70)
	u.movie = movie{}
	return u
}

func (u *user) step(events ...device.Event) { u.movie.add(u.Step(events, view).Surface, u.pointer) }

// hold keeps keys down for so many steps.
func (u *user) hold(steps int, keys ...device.Key) *user {
	var down, up []device.Event
	for _, key := range keys {
		down, up = append(down, device.Event{Kind: device.KeyDown, Key: key}), append(up, device.Event{Kind: device.KeyUp, Key: key})
	}
	for range steps - 1 {
		u.step(down...)
		down = nil
	}
	u.step(append(down, up...)...)
	return u
}

func (u *user) press(kind device.EventKind) *user {
	u.step(device.Event{Kind: kind, Mouse: device.MouseLeft, At: u.pointer})
	return u
}

func (u *user) moveTo(to image.Point, steps int) *user {
	from := u.pointer
	for i := range steps {
		u.pointer = from.Add(to.Sub(from).Mul(i + 1).Div(steps))
		u.step(device.Event{Kind: device.MouseMove, At: u.pointer})
	}
	return u
}

// save edits the cart, and waits until the game has the edit.
func (u *user) save(old, edited string) *user {
	before := u.Game().Cart()
	u.content = bytes.Replace(u.content, []byte(old), []byte(edited), 1)
	check(os.WriteFile(u.file, u.content, 0o644))
	for deadline := time.Now().Add(time.Minute); u.Game().Cart() == before; u.Step(nil, view) {
		if time.Now().After(deadline) {
			log.Fatal("the save was not noticed")
		}
	}
	return u
}

func write(name string, content []byte) {
	check(os.WriteFile(filepath.Join("docs", "images", name), content, 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
