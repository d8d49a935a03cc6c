package workbench_test

import (
	"bytes"
	"image/gif"
	"image/png"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/workbench"
)

const flicker = "fc cart 1\n__lua__\nn=0 function _update() n+=1 cls(n) "

func TestCaptureKeys(t *testing.T) {
	files := saves.Memory{"game_1.png": []byte("earlier")}
	var label *gfx.Picture
	r := open(t, workbench.Options{Captures: files, SetLabel: func(p *gfx.Picture) { label = p }}, "game.cart", flicker+"end")
	r.tap(device.KeyF6, device.KeyF7, device.KeyF8).step().step().tap(device.KeyF9)

	shot, err := png.Decode(bytes.NewReader(files["game_2.png"]))
	r.check(err)
	if shot.At(511, 511) != gfx.RGBA(1) || string(files["game_1.png"]) != "earlier" {
		t.Errorf("the screenshot has %v in its corner", shot.At(511, 511))
	}
	if label == nil || label[len(label)-1] != 2 {
		t.Error("the label is not the second frame, without the notice")
	}
	animation, err := gif.DecodeAll(bytes.NewReader(files["game_1.gif"]))
	r.check(err)
	if len(animation.Image) != 3 {
		t.Errorf("the GIF has %d pictures", len(animation.Image))
	}
}

func TestCartsOwnCapturesAreFewAndKeptApart(t *testing.T) {
	users, carts := saves.Memory{}, saves.Memory{}
	r := open(t, workbench.Options{Captures: users, CartCaptures: carts}, "game.cart", flicker+`extcmd"screen" end`)
	for range 20 {
		r.step()
	}
	if len(users) != 0 || len(carts) != 16 {
		t.Errorf("%d files among the user's, and %d among the saves", len(users), len(carts))
	}
}
