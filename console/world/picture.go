package world

import (
	"math"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/dims"
)

// tileSize is the side of a sprite and of a map cell, in pixels.
const tileSize = dims.SpriteSize

// Look is what an object's picture is.
type Look uint8

// The looks.
const (
	Blank Look = iota
	Sprite
	Text
	Panel
	// OvalPanel is the oval that fills a panel.
	OvalPanel
)

// noBox is a box with no pixel.
var noBox = geom.Box{X2: -1, Y2: -1}

// picture is what the object shows now, whether an animation or the game put it there.
type picture struct {
	look   Look
	sprite int
	color  int
	size   geom.Vec
	// corner and main are measured from the object's position, before mirroring.
	corner geom.Point
	main   geom.Box
	text   string
	// bitmap is the text as pixels, made when it is first drawn turned or scaled.
	// It is state and no cache, because it keeps the font of that moment.
	bitmap *textBitmap
	// sizeFromTiles is set from a change to a tiled object until its next update. Meanwhile
	// size, corner and main are caches, which follow the tiles in its Extra variables.
	sizeFromTiles bool
}

// WriteDigest leaves out the fields that are caches for now.
func (p *picture) WriteDigest(h *digest.Hash) {
	type fields picture
	state := fields(*p)
	if p.sizeFromTiles {
		state.size, state.corner, state.main = geom.Vec{}, geom.Point{}, geom.Box{}
	}
	h.Value(state)
}

func newPicture() picture { return picture{sprite: cart.NoSprite, color: gfx.DefaultPen, main: noBox} }

// area is the picture's pixels, from the object's position.
func (p *picture) area() geom.Box {
	return geom.Box{X2: int(p.size.X) - 1, Y2: int(p.size.Y) - 1}.Add(p.corner)
}

// centre is what the object is mirrored, turned and scaled about.
func (p *picture) centre() geom.Vec {
	return p.corner.Vec().Add(p.size.Floor().Vec().Mul(0.5))
}

// Look is what the object's picture is.
func (o *Object) Look() Look { return o.picture.look }

// Sprite is the picture's top left sprite, or cart.NoSprite.
func (o *Object) Sprite() int { return o.picture.sprite }

// SetSprite shows a sprite, or none, in place of the primary animation. An
// object that had a sprite or a frame keeps its size and boxes.
func (o *Object) SetSprite(n int) {
	if o.picture.look != Sprite {
		o.replacePicture(Sprite, tileSize, tileSize)
	}
	o.picture.sprite = n
	o.overridePrimary()
}

// Text is what a text object shows, in P8SCII.
func (o *Object) Text() string { return o.picture.text }

// SetText makes the picture a text, of the size that print would fill.
func (o *Object) SetText(text string) {
	if o.picture.look != Text || text != o.picture.text {
		width, height := o.world.wiring.Gfx.Measure(text)
		o.replacePicture(Text, float64(width), float64(height))
		o.picture.text = text
		o.world.charge(len(text))
	}
}

// SetPanel makes the picture a block of colour, or an oval, of the size that it has.
func (o *Object) SetPanel(oval bool) {
	look := Panel
	if oval {
		look = OvalPanel
	}
	size := o.Size()
	o.replacePicture(look, size.X, size.Y)
}

func (o *Object) replacePicture(look Look, width, height float64) {
	o.Stop(0)
	o.picture = picture{look: look, sprite: cart.NoSprite, color: o.picture.color}
	o.SetSize(width, height)
}

// Size is the picture's width and height, before scaling.
func (o *Object) Size() geom.Vec {
	o.measure()
	return o.picture.size
}

// SetSize sizes a panel, or the part of the sheet that a sprite shows. The Main
// box becomes the whole picture. A blank object becomes a panel.
func (o *Object) SetSize(width, height float64) {
	if o.picture.look == Blank && !o.objectType.Tiled() {
		o.picture.look = Panel
	}
	o.picture.size = geom.Vec{X: math.Max(clampOr(width, maxPosition, o.picture.size.X), 0), Y: math.Max(clampOr(height, maxPosition, o.picture.size.Y), 0)}
	o.picture.main, o.picture.bitmap = o.picture.area(), nil
	o.overridePrimary()
	o.changed()
}

// Color is the colour of a text or panel.
func (o *Object) Color() int { return o.picture.color }

// SetColor takes a colour as gfx does.
func (o *Object) SetColor(color int) {
	if color != o.picture.color {
		o.picture.color, o.picture.bitmap = color, nil
	}
}

func (o *Object) showFrame(f *cart.Frame) {
	o.picture = picture{look: Sprite, sprite: f.Sprite, color: o.picture.color, corner: frameCorner(f), main: frameBox(f, f.Main)}
	o.picture.size = geom.Point{X: f.Width * tileSize, Y: f.Height * tileSize}.Vec()
}

func frameCorner(f *cart.Frame) geom.Point { return geom.Point{X: f.OffsetX, Y: f.OffsetY} }

// frameBox is one of a frame's boxes, measured from the object's position.
func frameBox(f *cart.Frame, box cart.Box) geom.Box { return geom.Box(box).Add(frameCorner(f)) }
