package api

import (
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

func hotspotDecls() []vm.Decl {
	return unreserved(method("get_hotspot", "[n],[slot]",
		"The x and y in the world at which one of the frame's hotspots, counted from 0, is drawn: mirrored, turned and scaled with the picture. Nothing if it has no such hotspot.",
		"o=spawn({sprite=1},60,60)\nx,y=o:get_hotspot(0)\nif x then spawn({sprite=2},x,y) end",
		func(c *vm.Call, o *world.Object) {
			if at, ok := o.Hotspot(slotArg(c, 2), c.Int(1)); ok {
				c.ReturnInt(at.X)
				c.ReturnInt(at.Y)
			}
		}))
}
