// Command probe is an App for testing the SDL host. It prints each event, and its keys
// set the fields of its frame. It shows a red surface with a green top left pixel.
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"
	"math"
	"os"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/sdl"
)

func main() {
	if err := sdl.Run(newProbe(), sdl.Options{Warnings: os.Stderr}); err != nil {
		log.Fatal(err)
	}
}

type probe struct {
	frame device.Frame
	view  image.Point
	// sounding is set while it plays a 441 Hz tone, and played counts that tone's samples.
	sounding bool
	played   int
}

func newProbe() *probe {
	return &probe{frame: device.Frame{Surface: surface(128, 128), FPS: 30, Title: "probe"}}
}

func surface(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	picture.SetRGBA(0, 0, color.RGBA{G: 255, A: 255})
	return picture
}

func (p *probe) Step(events []device.Event, view image.Point) device.Frame {
	if view != p.view {
		p.view = view
		fmt.Println("view", view)
	}
	p.frame.Still, p.frame.Copy, p.frame.Samples = true, "", nil
	for _, e := range events {
		fmt.Println(describe(e))
		p.obey(e)
	}
	if p.sounding {
		for range device.SampleRate / p.frame.FPS {
			p.frame.Samples = append(p.frame.Samples, int16(16000*math.Cos(2*math.Pi*float64(p.played)/50)))
			p.played++
		}
	}
	return p.frame
}

func (p *probe) obey(e device.Event) {
	switch {
	case e.Kind == device.Close:
		p.frame.Quit = true
	case e.Kind == device.FullScreen:
		p.frame.FullScreen = e.On
	case e.Kind != device.KeyDown || e.Repeat:
	case e.Key == device.Key1:
		p.frame.FullScreen = !p.frame.FullScreen
	case e.Key == device.Key2:
		p.frame.Surface, p.frame.Still = surface(200, 100), false
	case e.Key == device.Key3:
		p.frame.Title, p.frame.Icon, p.frame.Copy = "prøbe ✓", surface(48, 48), "copied ✓"
	case e.Key == device.Key4:
		p.frame.HideCursor, p.frame.LockPointer = true, true
	case e.Key == device.Key5:
		p.sounding = !p.sounding
	case e.Key == device.Key6:
		p.frame.NoTextInput, p.frame.KeepAwake = !p.frame.NoTextInput, !p.frame.KeepAwake
	case e.Key == device.Key0:
		p.frame.Quit = true
	}
}

func describe(e device.Event) string {
	switch e.Kind {
	case device.KeyDown, device.KeyUp:
		return fmt.Sprintf("key %s %d %q mods %d repeat %v", way(e.Kind == device.KeyDown), e.Key, e.Symbol, e.Mods, e.Repeat)
	case device.MouseDown, device.MouseUp:
		return fmt.Sprintf("mouse %s %d at %v mods %d", way(e.Kind == device.MouseDown), e.Mouse, e.At, e.Mods)
	case device.PadDown, device.PadUp:
		return fmt.Sprintf("pad %d %s %d", e.Player, way(e.Kind == device.PadDown), e.Pad)
	case device.MouseMove:
		return fmt.Sprintf("move to %v by %v", e.At, e.Delta)
	case device.Wheel:
		return fmt.Sprintf("wheel at %v by %v", e.At, e.Delta)
	case device.FullScreen:
		return fmt.Sprint("full screen ", e.On)
	}
	return map[device.EventKind]string{
		device.Typed: "typed ", device.Pasted: "pasted ", device.Dropped: "dropped ", device.FocusLost: "focus lost", device.Close: "close",
	}[e.Kind] + e.Text
}

func way(down bool) string {
	if down {
		return "down"
	}
	return "up"
}
