package cartkeys

// The keys of __meta__.
var (
	Title        = declareKey("title", `"My game"`, "Shown in the launcher and on the window.")
	Author       = declareKey("author", `"Me"`, "Shown under the title.")
	Numbers      = declareKey("numbers", `"float"`, `"float" for doubles, or "fixed" for PICO-8's 16.16 numbers.`)
	FPS          = declareKey("fps", `60`, "30 or 60. Without it: 30 with _update, otherwise 60.")
	Extensions   = declareKey("extensions", `true`, "False hides all that PICO-8 lacks.")
	Autoload     = declareKey("autoload", `true`, "Whether the first level is loaded before _init.")
	Rewind       = declareKey("rewind", `true`, "Lets the players of an export rewind, and save and load a state, as they can in the console.")
	Palette      = declareKey("palette", `"auto"`, `The cart's own colours: a list of up to 16 "#rrggbb", a .hex, .gpl or .png file, or "auto" for those of the included pictures.`)
	PICO8Version = declareKey("pico8_version", `42`, "The version of the PICO-8 file that the cart came from. fcon convert sets it, so that converting back keeps the number.")
)

// The keys of animations and their frames.
var (
	Frames   = declareKey("frames", `[{ sprite = 1, ticks = 6 }]`, "The pictures of an animation, each with its boxes.")
	Loop     = declareKey("loop", `true`, "Whether the animation starts again after its last frame.")
	Sprite   = declareKey("sprite", `1`, "The top left sprite of the picture.")
	Ticks    = declareKey("ticks", `6`, "How many game frames this picture lasts.")
	Size     = declareKey("size", `[2, 2]`, "The picture's width and height, in sprites. In __layers__, those of a map or a layer, in tiles.")
	Offset   = declareKey("offset", `[0, -8]`, "Moves the picture from the object's position, or a layer from the level's top left.")
	Main     = declareKey("main", `[1, 0, 6, 7]`, "The Main box: x1, y1, x2, y2, edges included. By default, the whole picture.")
	Attack   = declareKey("attack", `[[8, 2, 14, 5]]`, "The boxes that deal a hit.")
	Hurt     = declareKey("hurt", `[[1, 0, 6, 7]]`, "The boxes that take a hit.")
	Hotspots = declareKey("hotspots", `[[7, 3]]`, "Pixels of the picture that the game can ask for, such as a muzzle or a hand.")
)

// The keys of definitions.
var (
	Animation        = declareKey("animation", `"walk"`, "The animation that the object starts with.")
	Animations       = declareKey("animations", `["body", "sword"]`, "Up to four animations that play at once.")
	Tags             = declareKey("tags", `["pickup"]`, "Kinds that the object belongs to, for objects() and collision rules.")
	Move             = declareKey("move", `"_OMove_Normal"`, "The built-in movement function, by name or number.")
	Draw             = declareKey("draw", `"_ODraw_Normal"`, "The built-in drawing function, by name or number.")
	Collide          = declareKey("collide", `"_OCol_Item"`, "The built-in collision function, by name or number.")
	MoveScript       = declareKey("move_script", `"Name"`, "The script function that runs each frame.")
	DrawScript       = declareKey("draw_script", `"Name"`, "The script function that draws the object.")
	CollideScript    = declareKey("collide_script", `"Name"`, "The script function that runs at each pixel of a player's move.")
	ProjectileScript = declareKey("projectile_script", `"Name"`, "The script function that runs at each pixel of a projectile's move.")
	Sounds           = declareKey("sounds", `[3]`, "Sound effects by number, or samples by name, for the object's functions.")
	Objects          = declareKey("objects", `["sparkle"]`, "Definitions that the object's functions can spawn.")
	Constants        = declareKey("constants", `[["Pa5", 1, 99]]`, "Lists of values for the object's functions.")
	Extra            = declareKey("extra", `[0, 0]`, "The start values of E0, E1 and so on.")
	Priority         = declareKey("priority", `0`, "The object's place in the drawing order.")
	Flags            = declareKey("flags", `0`, "The start value of Object_Flags.")
	FlipX            = declareKey("flip_x", `true`, "Mirrors the object left to right.")
	FlipY            = declareKey("flip_y", `true`, "Mirrors the object top to bottom.")
	Plane            = declareKey("plane", `0`, "The tile plane, 0 to 5: the map's tiles with that flag are solid. In a layer, the plane that all its tiles are solid on.")
	Paths            = declareKey("paths", `true`, "The player clings to the ground, and can run up walls and over ceilings.")
	TurnStep         = declareKey("turn_step", `32`, "On a path, the player's picture turns by multiples of this, in 1/256 turn. 0 leaves the turning to the cart.")
	Reach            = declareKey("reach", `32`, "How many pixels a plane switch's line runs to each side of its centre.")
	Offscreen        = declareKey("offscreen", `"run"`, `"run", "freeze" or "destroy", beyond the activity range.`)
	Visible          = declareKey("visible", `true`, "An invisible object or layer still collides.")
	Fields           = declareKey("fields", `{ hp = 3 }`, "The game's own data, on a definition, a placement or a level. Each object gets a copy, which Lua reads as o.hp.")
	Once             = declareKey("once", `true`, "After the game destroys a placed object, it is not placed again until reset_world.")
	Keep             = declareKey("keep", `true`, "The object outlives load_level. While it lives, placements of its definition are skipped.")
)

// The keys of levels and their placements.
var (
	Map        = declareKey("map", `[0, 0, 64, 16]`, "The level's part of the map: x, y, width and height, in tiles.")
	Music      = declareKey("music", `0`, "The pattern that the level starts; -1 stops the music.")
	Background = declareKey("background", `12`, "The colour behind the level's map.")
	LoopX      = declareKey("loop_x", `true`, "The level wraps round from side to side.")
	LoopY      = declareKey("loop_y", `true`, "The level wraps round from top to bottom.")
	Place      = declareKey("place", `[{ object = "coin", x = 40, y = 64 }]`, "The objects that the level starts with, placed in pixels.")
	Object     = declareKey("object", `"coin"`, "In a placement, the name of the definition to make.")
	X          = declareKey("x", `40`, "In a placement, the position across the map, in pixels.")
	Y          = declareKey("y", `64`, "In a placement, the position down the map, in pixels.")
	Width      = declareKey("width", `32`, "In a placement, the width in pixels of an object that has no picture, such as a door or a trigger.")
	Height     = declareKey("height", `16`, "In a placement, the height in pixels of an object that has no picture.")
	ID         = declareKey("id", `"north"`, "In a placement, a name that is unique in the level. objects(\"north\")[1] finds the object.")
	Sort       = declareKey("sort", `"y"`, `"y" draws the level's objects of one priority by the bottoms of their Main boxes, and "spawn" in spawn order.`)
)

// ReservedFields are the names that the Fields of an object cannot have: its live fields in Lua.
var ReservedFields = []string{
	"x", "y", "vx", "vy", "sprite", "text", "width", "height", "color", "flip_x", "flip_y",
	"angle", "scale_x", "scale_y", "parent", "priority", "visible", "offscreen", "plane", "alive",
}

// PathFields are the further live fields of a player that has Paths.
var PathFields = []string{"on_path", "path_speed", "path_angle", "path_side", "draw_angle"}

// The keys of a level's triggers.
var (
	Triggers = declareKey("triggers", `[{ box = [480, 0, 487, 127], script = "Goal" }]`, "Rectangles of the level that call a function when a player enters them.")
	Box      = declareKey("box", `[480, 0, 487, 127]`, "A trigger's rectangle: x1, y1, x2, y2 in map pixels, edges included.")
	Script   = declareKey("script", `"Goal"`, "The script function that a trigger runs, with the object that entered as the current one.")
	Lua      = declareKey("lua", `"goal"`, "The global Lua function that a trigger calls with the object that entered.")
	Kind     = declareKey("kind", `"hero"`, "The definition or tag that sets a trigger off. Without it, every player does.")
)

// The keys at the top of __objects__. Each holds tables by name.
var (
	AnimationGroup = declareGroup("animation", "walk", "Starts a named animation, which definitions can share.")
	ObjectGroup    = declareGroup("object", "coin", "Starts the definition of a kind of object.")
	PlayerGroup    = declareGroup("player", "hero", "Starts the definition of a kind of player.")
	LevelGroup     = declareGroup("level", "meadow", "Starts a level: a part of the map, and the objects that start in it.")
)

// The keys that each kind of table allows, in the order in which a message lists them.
var (
	InMeta    = []string{Title, Author, Numbers, FPS, Extensions, Autoload, Rewind, Palette, PICO8Version}
	InObjects = []string{AnimationGroup, ObjectGroup, PlayerGroup, LevelGroup}
	InFrame   = []string{Sprite, Ticks, Size, Offset, Main, Attack, Hurt, Hotspots}
	// A key of a frame, written in an animation, holds for all its frames.
	InAnimation = append([]string{Frames, Loop}, InFrame...)
	// A definition may have the keys of an animation in place of that animation's name.
	InDefinition = append([]string{
		Animation, Animations, Tags, Move, Draw, Collide,
		MoveScript, DrawScript, CollideScript, ProjectileScript,
		Sounds, Objects, Constants, Extra,
		Priority, Flags, FlipX, FlipY, Plane, Offscreen, Visible, Paths, TurnStep, Reach, Fields, Once, Keep,
	}, InAnimation...)
	// A track is an entry of Animations.
	InTrack     = []string{Animation, Offset}
	InLevel     = []string{Map, Music, Background, LoopX, LoopY, Sort, Fields, Triggers, Place}
	InTrigger   = []string{Box, Script, Lua, Kind, Once}
	InPlacement = []string{Object, X, Y, Width, Height, FlipX, FlipY, Extra, Tags, ID, Fields, Once}
)

// The names of the built-in functions. A function's number is its index.
var (
	MoveFunctions = []string{
		declareFunction(Move, "_OMove_None", "Drifts by its velocity, and does not animate."),
		declareFunction(Move, "_OMove_Animate", "Drifts by its velocity, and animates. This is the default."),
		declareFunction(Move, "_OMove_Normal", "Moves by E0 and E1, in 1/256 pixel. E2 and E3 carry the fractions."),
		declareFunction(Move, "_OMove_Projectile", "Moves by E0 and E1 a pixel at a time, and runs each projectile_script after each step."),
		declareFunction(Move, "_OMove_Floor_Normal", "Moves by E0 and E1, is stopped by the ground of plane E4, and follows slopes. Gravity is yours to add."),
		declareFunction(Move, "_OMove_Floor_Projectile", "Moves as _OMove_Floor_Normal does, and runs each projectile_script after each step."),
	}
	DrawFunctions = []string{
		declareFunction(Draw, "_ODraw_None", "Draws nothing."),
		declareFunction(Draw, "_ODraw_Normal", "Draws each animation. This is the default."),
		declareFunction(Draw, "_ODraw_Offset", "Draws each animation with its offset."),
		declareFunction(Draw, "_ODraw_Tiled", "Draws the tiles that the object's Extra variables hold."),
	}
	CollideFunctions = []string{
		declareFunction(Collide, "_OCol_None", "Does nothing. This is the default."),
		declareFunction(Collide, "_OCol_Item", "Is picked up. Its constants are a player's variable, the amount to add, and the maximum or 0."),
		declareFunction(Collide, "_OCol_PlaneSwitchH", "Sets the plane of a player that crosses its level line. Its constants are the plane going up, the plane going down, and whether it needs a path."),
		declareFunction(Collide, "_OCol_PlaneSwitchV", "Sets the plane of a player that crosses its upright line. Its constants are the plane going left, the plane going right, and whether it needs a path."),
		declareFunction(Collide, "_OCol_Tiled", "Makes the tiles that the object's Extra variables hold solid."),
	}
)
