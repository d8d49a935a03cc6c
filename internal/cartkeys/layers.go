package cartkeys

// The keys that only __layers__ has.
var (
	LayerGroup = declareGroup("layer", "cave.ground", "In __layers__, starts a layer of a level's own map. Its rows of tiles follow its keys.")
	TileGroup  = declareGroup("tile", "40", "In __layers__, starts an animated tile: cells that hold this sprite show its frames.")

	Front       = declareKey("front", `true`, "The layer is drawn over the objects.")
	Scroll      = declareKey("scroll", `[0.5, 1]`, "How fast the layer moves with the camera: 1 as the level does, 0 not at all.")
	RepeatX     = declareKey("repeat_x", `true`, "The layer repeats from side to side.")
	RepeatY     = declareKey("repeat_y", `true`, "The layer repeats from top to bottom.")
	Transparent = declareKey("transparent", `14`, "The colour that the layer's tiles do not draw, in place of 0. With -1 they draw all 16.")
	Solid       = declareKey("solid", `true`, `True makes every tile of the layer solid and false none. "flags", the default, leaves it to each sprite's flags.`)
	OneWay      = declareKey("one_way", `true`, "Every tile of the layer is solid from above only.")
)

// The keys that each kind of table in __layers__ allows.
var (
	InLayers    = []string{LevelGroup, LayerGroup, TileGroup}
	InLevelMap  = []string{Size}
	InLayer     = []string{Size, Front, Visible, Scroll, Offset, RepeatX, RepeatY, Transparent, Solid, Plane, OneWay}
	InTile      = []string{Frames, Ticks}
	InTileFrame = []string{Sprite, Ticks, FlipX, FlipY}
)
