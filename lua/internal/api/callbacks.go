package api

import "github.com/fc/fc/lua/internal/vm"

// callbackDecls documents the functions that a cart defines and the machine calls.
func callbackDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "_init", Signature: "_init()",
		Help:    "Define this to set the game up. It is called once, after the top-level code.",
		Example: "function _init()\n score=0\nend",
	}, {
		Name: "_level_start", Signature: "_level_start(name)", Extension: true,
		Help:    "Define this to set a level up. It is called after the level's objects are made, and for the first level after _init. It is not called if your own code calls it.",
		Example: "function _level_start(name)\n visited=name\nend",
	}, {
		Name: "_update", Signature: "_update()",
		Help:    "Define this to move the game on. It is called 30 times a second.",
		Example: "x=0\nfunction _update()\n x+=1\nend",
	}, {
		Name: "_update60", Signature: "_update60()",
		Help:    "Define this in place of _update for 60 frames a second.",
		Example: "x=0\nfunction _update60()\n x+=0.5\nend",
	}, {
		Name: "_late_update", Signature: "_late_update()", Extension: true,
		Help:    "Define this for work after the objects have moved and collided, such as aiming the camera.",
		Example: "hero={x=60,y=60}\nfunction _late_update()\n camera(hero.x-60,0)\nend",
	}, {
		Name: "_draw", Signature: "_draw()",
		Help:    "Define this to draw each frame. Without it, a cart with objects gets draw_world().",
		Example: "function _draw()\n cls()\n print(\"hello\",54,60,7)\nend",
	}, {
		Name: "_draw_hud", Signature: "_draw_hud()", Extension: true,
		Help:    "Define this to draw over the game, in screen coordinates whatever the camera.",
		Example: "function _draw_hud()\n print(\"lives 3\",2,2,7)\nend",
	}}
}
