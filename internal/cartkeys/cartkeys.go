// Package cartkeys is the help for the keys of __meta__ and __objects__, and for their built-in functions.
package cartkeys

import "strings"

// Entry is the help for one name. Its Signature is a line that uses it.
type Entry struct{ Name, Signature, Help string }

// All has every key, and then every built-in function.
func All() (all []Entry) {
	for _, e := range keys {
		e.Name, _, _ = strings.Cut(e.Signature, " ")
		all = append(all, e)
	}
	for _, e := range functions {
		e.Name = strings.Split(e.Signature, `"`)[1]
		all = append(all, e)
	}
	return all
}

var keys = []Entry{
	{Signature: `title = "My game"`, Help: "Shown in the launcher and on the window."},
	{Signature: `author = "Me"`, Help: "Shown under the title."},
	{Signature: `numbers = "float"`, Help: `"float" for doubles, or "fixed" for PICO-8's 16.16 numbers.`},
	{Signature: `fps = 60`, Help: "30 or 60. Without it: 30 with _update, otherwise 60."},
	{Signature: `extensions = true`, Help: "False hides all that PICO-8 lacks."},
	{Signature: `autoload = true`, Help: "Whether the first level is loaded before _init."},

	{Signature: `frames = [{ sprite = 1, ticks = 6 }]`, Help: "The pictures of an animation, each with its boxes."},
	{Signature: `loop = true`, Help: "Whether the animation starts again after its last frame."},
	{Signature: `sprite = 1`, Help: "The top left sprite of the picture."},
	{Signature: `ticks = 6`, Help: "How many game frames this picture lasts."},
	{Signature: `size = [2, 2]`, Help: "The picture's width and height, in sprites."},
	{Signature: `offset = [0, -8]`, Help: "Moves the picture from the object's position."},
	{Signature: `main = [1, 0, 6, 7]`, Help: "The Main box: x1, y1, x2, y2, edges included. By default, the whole picture."},
	{Signature: `attack = [[8, 2, 14, 5]]`, Help: "The boxes that deal a hit."},
	{Signature: `hurt = [[1, 0, 6, 7]]`, Help: "The boxes that take a hit."},

	{Signature: `animation = "walk"`, Help: "The animation that the object starts with."},
	{Signature: `animations = ["body", "sword"]`, Help: "Up to four animations that play at once."},
	{Signature: `tags = ["pickup"]`, Help: "Kinds that the object belongs to, for objects() and collision rules."},
	{Signature: `move = "_OMove_Normal"`, Help: "The built-in movement function, by name or number."},
	{Signature: `draw = "_ODraw_Normal"`, Help: "The built-in drawing function, by name or number."},
	{Signature: `collide = "_OCol_Item"`, Help: "The built-in collision function, by name or number."},
	{Signature: `move_script = "Name"`, Help: "The script function that runs each frame."},
	{Signature: `draw_script = "Name"`, Help: "The script function that draws the object."},
	{Signature: `collide_script = "Name"`, Help: "The script function that runs at each pixel of a player's move."},
	{Signature: `projectile_script = "Name"`, Help: "The script function that runs at each pixel of a projectile's move."},
	{Signature: `sounds = [3]`, Help: "Sound effects by number, or samples by name, for the object's functions."},
	{Signature: `objects = ["sparkle"]`, Help: "Definitions that the object's functions can spawn."},
	{Signature: `constants = [["Pa5", 1, 99]]`, Help: "Lists of values for the object's functions."},
	{Signature: `extra = [0, 0]`, Help: "The start values of E0, E1 and so on."},
	{Signature: `priority = 0`, Help: "The object's place in the drawing order."},
	{Signature: `flags = 0`, Help: "The start value of Object_Flags."},
	{Signature: `flip_x = true`, Help: "Mirrors the object left to right."},
	{Signature: `flip_y = true`, Help: "Mirrors the object top to bottom."},
	{Signature: `plane = 0`, Help: "The tile plane, 0 to 5: the map's tiles with that flag are solid."},
	{Signature: `offscreen = "run"`, Help: `"run", "freeze" or "destroy", beyond the activity range.`},
	{Signature: `visible = true`, Help: "An invisible object still collides."},

	{Signature: `map = [0, 0, 64, 16]`, Help: "The level's part of the map: x, y, width and height, in tiles."},
	{Signature: `music = 0`, Help: "The pattern that the level starts; -1 stops the music."},
	{Signature: `background = 12`, Help: "The colour behind the level's map."},
	{Signature: `loop_x = true`, Help: "The level wraps round from side to side."},
	{Signature: `loop_y = true`, Help: "The level wraps round from top to bottom."},
	{Signature: `place = [{ object = "coin", x = 40, y = 64 }]`, Help: "The objects that the level starts with, placed in pixels."},
}

var functions = []Entry{
	{Signature: `move = "_OMove_None"`, Help: "Drifts by its velocity, and does not animate."},
	{Signature: `move = "_OMove_Animate"`, Help: "Drifts by its velocity, and animates. This is the default."},
	{Signature: `move = "_OMove_Normal"`, Help: "Moves by E0 and E1, in 1/256 pixel. E2 and E3 carry the fractions."},
	{Signature: `move = "_OMove_Projectile"`, Help: "Moves by E0 and E1 a pixel at a time, and runs each projectile_script after each step."},
	{Signature: `move = "_OMove_Floor_Normal"`, Help: "Moves by E0 and E1, is stopped by the ground of plane E4, and follows slopes. Gravity is yours to add."},
	{Signature: `move = "_OMove_Floor_Projectile"`, Help: "Moves as _OMove_Floor_Normal does, and runs each projectile_script after each step."},
	{Signature: `draw = "_ODraw_None"`, Help: "Draws nothing."},
	{Signature: `draw = "_ODraw_Normal"`, Help: "Draws each animation. This is the default."},
	{Signature: `draw = "_ODraw_Offset"`, Help: "Draws each animation with its offset."},
	{Signature: `draw = "_ODraw_Tiled"`, Help: "Draws the tiles that the object's Extra variables hold."},
	{Signature: `collide = "_OCol_None"`, Help: "Does nothing. This is the default."},
	{Signature: `collide = "_OCol_Item"`, Help: "Is picked up. Its constants are a player's variable, the amount to add, and the maximum or 0."},
	{Signature: `collide = "_OCol_PlaneSwitchH"`, Help: "Sets the plane of a player that crosses its level line. Its constants are the plane going up, the plane going down, and whether it needs a path."},
	{Signature: `collide = "_OCol_PlaneSwitchV"`, Help: "Sets the plane of a player that crosses its upright line. Its constants are the plane going left, the plane going right, and whether it needs a path."},
	{Signature: `collide = "_OCol_Tiled"`, Help: "Makes the tiles that the object's Extra variables hold solid."},
}
