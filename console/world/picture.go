package world

import (
	"math"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
)

// tileSize is the side of a sprite and of a map cell, in pixels.
const tileSize = 8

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
	// lettering is the text as pixels, kept once it has been drawn turned or scaled.
	lettering *lettering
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
func (o *Object) Look() Look { return o.look }

// Sprite is the picture's top left sprite, or cart.NoSprite.
func (o *Object) Sprite() int { return o.sprite }

// SetSprite shows a sprite, or none, in place of the primary animation. An
// object that had a sprite or a frame keeps its size and boxes.
func (o *Object) SetSprite(n int) {
	if o.look != Sprite {
		o.replacePicture(Sprite, tileSize, tileSize)
	}
	o.sprite = n
	o.holdPrimary()
}

// Text is what a text object shows, in P8SCII.
func (o *Object) Text() string { return o.text }

// SetText makes the picture a text, of the size that print would fill.
func (o *Object) SetText(text string) {
	if o.look != Text || text != o.text {
		width, height := o.world.parts.Gfx.Measure(text)
		o.replacePicture(Text, float64(width), float64(height))
		o.text = text
		o.world.cycles += len(text)
	}
}

// SetPanel makes the picture a block of colour, or an oval, of the size that it has.
func (o *Object) SetPanel(oval bool) {
	look := Panel
	if oval {
		look = OvalPanel
	}
	o.replacePicture(look, o.size.X, o.size.Y)
}

func (o *Object) replacePicture(look Look, width, height float64) {
	o.Stop(0)
	o.picture = picture{look: look, sprite: cart.NoSprite, color: o.color}
	o.SetSize(width, height)
}

// Size is the picture's width and height, before scaling.
func (o *Object) Size() geom.Vec {
	o.measure()
	return o.size
}

// SetSize sizes a panel, or the part of the sheet that a sprite shows. The Main
// box becomes the whole picture. A blank object becomes a panel.
func (o *Object) SetSize(width, height float64) {
	if o.look == Blank && !o.objectType.isTiled() {
		o.look = Panel
	}
	o.size = geom.Vec{X: math.Max(within(width, maxPosition, o.size.X), 0), Y: math.Max(within(height, maxPosition, o.size.Y), 0)}
	o.main, o.lettering = o.area(), nil
	o.holdPrimary()
	o.changed()
}

// Color is the colour of a text or panel.
func (o *Object) Color() int { return o.color }

// SetColor takes a colour as gfx does.
func (o *Object) SetColor(color int) {
	if color != o.color {
		o.color, o.lettering = color, nil
	}
}

func (o *Object) showFrame(f *cart.Frame) {
	o.picture = picture{look: Sprite, sprite: f.Sprite, color: o.color, corner: frameCorner(f), main: frameBox(f, f.Main)}
	o.size = geom.Point{X: f.Width * tileSize, Y: f.Height * tileSize}.Vec()
}

func frameCorner(f *cart.Frame) geom.Point { return geom.Point{X: f.OffsetX, Y: f.OffsetY} }

// frameBox is one of a frame's boxes, measured from the object's position.
func frameBox(f *cart.Frame, box cart.Box) geom.Box { return geom.Box(box).Add(frameCorner(f)) }
