package api

import (
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/lua/internal/vm"
)

func cameraDecls() []vm.Decl {
	return extensions([]vm.Decl{{
		Name: "camera_follow", Signature: "camera_follow([o],[{offset_x,offset_y,ease,shake}])",
		Help: "Makes draw_world follow an object, within the level. With none, draw_world keeps the cart's own camera(). " +
			"The offset looks ahead of it, ease is the share of the way that the view goes in a frame, and shake is as for camera_shake.",
		Example: "hero=spawn({sprite=1},200,60)\ncamera_follow(hero,{offset_y=-8,ease=0.2})",
		Func:    cameraFollow,
	}, {
		Name: "camera_shake", Signature: "camera_shake(pixels,[frames])", Unreserved: true,
		Help:    "Shakes the view of draw_world by up to so many pixels. The shake dies away over the frames, or a third of a second. 0 stops it.",
		Example: "camera_shake(3)",
		Func: func(c *vm.Call) {
			shakeCamera(c, min(max(numberArg(c, 0, "pixels"), 0), dims.ScreenSize), c.Int(1))
		},
	}})
}

// shakeCamera takes 0 frames for the default.
func shakeCamera(c *vm.Call, pixels float64, frames int) {
	if frames <= 0 {
		frames = c.Machine.FPS() / 3
	}
	c.Machine.World.Camera.Jolt(pixels, frames)
}

func cameraFollow(c *vm.Call) {
	const maxOffset = 1 << 14
	o, camera := asObject(c.Arg(0)), &c.Machine.World.Camera
	if o == nil && c.Has(0) {
		c.Check(wrongType("what the camera follows", "an object", c.Arg(0)))
	}
	given := optionsArg(c, 1, "camera_follow", "offset_x", "offset_y", "ease", "shake")
	offset := geom.Vec{X: given.number("offset_x", -maxOffset, maxOffset, 0), Y: given.number("offset_y", -maxOffset, maxOffset, 0)}
	ease, shake := given.number("ease", 0, 1, 1), given.number("shake", 0, dims.ScreenSize, 0)
	camera.Offset, camera.Lag = offset.Floor(), 1-ease
	if shake > 0 {
		shakeCamera(c, shake, 0)
	}
	if o == nil {
		camera.Release()
	} else {
		camera.Follow(o)
	}
}
