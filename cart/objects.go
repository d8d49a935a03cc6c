package cart

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
)

// Limits of the __objects__ section.
const (
	// MaxTracks is the number of animations that an object can play at once.
	MaxTracks = 4
	// MaxExtra is the number of Extra variables that an object can have.
	MaxExtra = 4096
)

// Objects is the __objects__ section, checked and with its defaults filled in.
// Each list is in written order, and one refers to another by index.
type Objects struct {
	// Animations has the named ones first, then those written inside definitions.
	Animations []Animation
	// Definitions holds objects and players alike. An index is a type number.
	Definitions []Definition
	Levels      []Level
	// Unreadable is set if the text is not valid TOML, so that nothing is known of what it defines.
	Unreadable bool
}

// Animation is a run of one or more frames.
type Animation struct {
	// Name is empty for frames that are written inside a definition.
	Name   string
	Pos    source.Pos
	Frames []Frame
	// Loop starts again after the last frame; otherwise that frame stays.
	Loop bool
}

// Frame is one picture of an animation, with its boxes.
type Frame struct {
	Pos source.Pos
	// Sprite is the picture's top left sprite, or NoSprite.
	Sprite int
	// Ticks is how many game frames it lasts: at least 1.
	Ticks int
	// Width and Height are the picture's size in sprites: at least 1.
	Width, Height int
	// OffsetX and OffsetY move the picture from the object's position.
	OffsetX, OffsetY int
	// Main is the whole picture unless it is written.
	Main         Box
	Attack, Hurt []Box
	// Hotspots are pixels of the picture that the game can ask for, such as a muzzle.
	Hotspots []Point
}

// Point is a pixel, counted from the picture's top left.
type Point struct{ X, Y int }

// NoSprite is the Sprite of a frame that has boxes but no picture.
const NoSprite = -1

// Box is measured from the picture's top left, and includes all four edges.
type Box struct{ X1, Y1, X2, Y2 int }

// Track is an animation that an object starts with.
type Track struct {
	// Animation is an index of Objects.Animations.
	Animation        int
	OffsetX, OffsetY int
}

// Definition is a kind of object or player.
type Definition struct {
	Name   string
	Pos    source.Pos
	Player bool
	// Tracks has the primary animation first. It is empty if there is no picture and no box.
	Tracks []Track
	Tags   []string

	Move    Move
	Draw    Draw
	Collide Collide
	// The script slots name functions; an empty one has no Name.
	MoveScript, DrawScript, CollideScript, ProjectileScript Value

	// Sounds are sound effects by number, or samples by name.
	Sounds []Value
	// Objects are indices of Objects.Definitions.
	Objects   []int
	Constants [][]Value
	Extra     []Value

	Priority int
	// Flags is the start value of Object_Flags.
	Flags     int32
	Plane     int
	Offscreen Offscreen
	Hidden    bool

	// Fields is the game's own data. Each object gets a copy.
	Fields Fields
	// Once is the default of Placement.Once.
	Once bool
	// Keep makes the object outlive a change of level.
	Keep bool

	// Paths makes a player run on walls and ceilings too. Its picture then turns
	// by multiples of TurnStep, in 1/256 turn. 0 stands for DefaultTurnStep; see also NoTurning.
	Paths    bool
	TurnStep int
	// Reach is how far a plane switch's line runs to each side of its centre. 0 stands for DefaultReach.
	Reach int

	// Keys holds the place of each key that is written, such as "collide".
	Keys map[string]source.Pos
}

// At is the place of one of the definition's keys, or of the definition if that key is not written.
func (d *Definition) At(key string) source.Pos {
	if pos, ok := d.Keys[key]; ok {
		return pos
	}
	return d.Pos
}

// Tiled reports whether the definition is drawn as tiles or collides as tiles.
func (d *Definition) Tiled() bool { return d.Draw == DrawTiled || d.Collide == CollideTiled }

// Value is a number or, if Name is not empty, a name for a script to resolve.
type Value struct {
	Number int32
	Name   string
	Pos    source.Pos
}

// Level is a part of the map, with the objects that start in it.
type Level struct {
	Name string
	Pos  source.Pos
	// X, Y, Width and Height are in tiles. They default to 0, 0, 128, 32.
	X, Y, Width, Height int
	// Music is the first pattern, MusicStop or MusicKeep.
	Music        int
	Background   int
	LoopX, LoopY bool
	Placements   []Placement
	Triggers     []Trigger
	// SortByY draws the objects of one priority by the bottoms of their Main boxes.
	SortByY bool
	// Fields is the game's own data.
	Fields Fields
}

// Values of Level.Music that name no pattern.
const (
	MusicStop = -1
	MusicKeep = -2
)

// Placement is an object that a level starts with.
type Placement struct {
	Pos source.Pos
	// Definition is an index of Objects.Definitions.
	Definition int
	// Width and Height are the object's size in pixels, or 0 to leave that to its definition.
	Width, Height int
	// X and Y are in pixels, as written.
	X, Y         int
	FlipX, FlipY bool
	// Extra replaces the definition's first Extra variables, and may add more.
	Extra []Value
	// Tags are added to the definition's.
	Tags []string
	// ID is empty, or a name that no other placement of the level has.
	ID string
	// Fields replace the definition's of the same names, and may add more.
	Fields Fields
	// Once says that the object is not placed again after the game has destroyed it.
	// It is the definition's Once unless the placement says otherwise.
	Once bool
}

// Move is a built-in movement function.
type Move int

// The built-in movement functions, by their numbers.
const (
	MoveNone Move = iota
	MoveAnimate
	MoveNormal
	MoveProjectile
	MoveFloorNormal
	MoveFloorProjectile
)

// Draw is a built-in drawing function.
type Draw int

// The built-in drawing functions, by their numbers.
const (
	DrawNone Draw = iota
	DrawNormal
	DrawOffset
	DrawTiled
)

// Collide is a built-in collision function.
type Collide int

// The built-in collision functions, by their numbers.
const (
	CollideNone Collide = iota
	CollideItem
	CollidePlaneSwitchH
	CollidePlaneSwitchV
	CollideTiled
)

// Offscreen is what becomes of an object beyond the activity range.
type Offscreen int

// The values of the offscreen key.
const (
	OffscreenRun Offscreen = iota
	OffscreenFreeze
	OffscreenDestroy
)

var offscreenNames = []string{"run", "freeze", "destroy"}

// String is the name that carts use.
func (m Move) String() string { return cartkeys.MoveFunctions[m] }

// String is the name that carts use.
func (d Draw) String() string { return cartkeys.DrawFunctions[d] }

// String is the name that carts use.
func (c Collide) String() string { return cartkeys.CollideFunctions[c] }

// String is the name that carts use.
func (o Offscreen) String() string { return offscreenNames[o] }
