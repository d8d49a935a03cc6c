// Package scene is what the readers of other tools' files give: pictures in full
// colour and objects, placed in pixels. It knows nothing of sprites or palettes.
package scene

import (
	"image"
	"image/color"
	"iter"
)

// Scene is the content of one file.
type Scene struct {
	Levels     []Level
	Animations []Animation
	// Blended is set if the file uses a blend mode, which is drawn as the normal one.
	Blended bool
}

// Level is a map with its objects.
type Level struct {
	Name string
	// Size is in pixels.
	Size image.Point
	// Background is transparent if the file names none.
	Background color.NRGBA
	Fields     Fields
	// Layers run from back to front.
	Layers  []Layer
	Objects []Object
}

// Fields are the designer's own data. A value is a bool, an int64, a float64, a string, a []any or a Fields.
type Fields = map[string]any

// Layer is tiles that scroll together.
type Layer struct {
	Name          string
	Front, Hidden bool
	// ScrollX and ScrollY are 1 for a layer that moves with the level.
	ScrollX, ScrollY float64
	// Shift moves the picture, but not what is solid.
	Shift image.Point
	// Period is the distance at which the layer repeats, or 0, on each axis.
	Period image.Point
	// Stamps are in drawing order.
	Stamps iter.Seq[Stamp]
}

// Stamp is a tile at a place.
type Stamp struct {
	Tile *Tile
	At   image.Point
}

// Tile is a picture of any size. The bounds of its images are measured from the stamp's place.
type Tile struct {
	// Frames is empty for a tile that is only solid.
	Frames []Frame
	// Shape is opaque where the tile is solid, and nil if it is not.
	Shape *image.NRGBA
	Solid Solid
}

// Frame is one picture of a tile or an animation.
type Frame struct {
	Image  *image.NRGBA
	Millis int
	// Boxes are named parts of the picture.
	Boxes []Box
}

// Box is a named rectangle.
type Box struct {
	Name   string
	Bounds image.Rectangle
}

// Animation is a run of frames of one size.
type Animation struct {
	Name   string
	Frames []Frame
	Loop   bool
}

// Object is something that a level starts with.
type Object struct {
	// Kind names a definition. Without one, Name or Layer may.
	Kind, Name, Layer string
	// Scenery marks the place of something that a layer has already.
	Scenery bool
	// ID is unique in the level, or empty.
	ID           string
	Bounds       image.Rectangle
	FlipX, FlipY bool
	Tags         []string
	Fields       Fields
}

// Still is a tile with one picture.
func Still(img *image.NRGBA) *Tile { return &Tile{Frames: []Frame{{Image: img}}} }
