package api

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

const maxObjectText = 4096

func objectFieldDecls() []vm.Decl {
	field := func(name, help, use string) vm.Decl {
		return vm.Decl{Name: "o." + name, Signature: "o." + name, Help: help, Example: "o=spawn({sprite=1},60,60)\n" + use}
	}
	return extensions([]vm.Decl{
		field("x", "The left of the picture, from the parent's if there is one. A fraction is kept, but the object is drawn and measured at the floor.", "o.x+=0.5"),
		field("y", "The top of the picture. Writing x or y goes through walls; o:move does not.", "o.y-=8"),
		field("vx", "Pixels a frame to the right. The object drifts by it, except in a frame in which o:move is called.", "o.vx=-1"),
		field("vy", "Pixels a frame downward.", "o.vy+=0.2"),
		field("sprite", "The sprite that is shown, 0-255, or nil. Writing it stops the animation.", "o.sprite=2"),
		field("text", "What a text object shows, or nil. Writing it makes the object a text.", "o.text=\"+100\""),
		field("width", "The picture's width in pixels, before scaling. Write it to size a panel, or to show more of the sheet.", "o.width=16"),
		field("height", "The picture's height in pixels, before scaling.", "print(o.height) -- 8"),
		field("color", "The colour of a text or panel.", "o.text,o.color=\"ouch\",8"),
		field("flip_x", "Mirrors the picture, boxes, hitboxes and children from left to right.", "o.flip_x=o.vx<0"),
		field("flip_y", "Mirrors them from top to bottom.", "o.flip_y=true"),
		field("angle", "Turns the object about its picture's centre, anticlockwise: 1 is a whole turn.", "o.angle=atan2(1,-1)"),
		field("scale_x", "Stretches the object across, about its picture's centre.", "o.scale_x=2"),
		field("scale_y", "Stretches the object up and down.", "o.scale_y=0.5"),
		field("parent", "The object that this one moves, turns, grows, hides and ends with, or nil.", "hat=spawn({sprite=2},0,-8)\nhat.parent=o"),
		field("priority", "A lower one moves and is drawn first. Equal ones go in spawn order.", "o.priority=1 -- in front"),
		field("visible", "Whether it is drawn. An invisible object still collides.", "o.visible=t()%0.2<0.1"),
		field("offscreen", "What becomes of it more than 64 pixels off the screen: \"run\", \"freeze\" or \"destroy\".", "o.offscreen=\"destroy\""),
		field("plane", "The sprite flag, 0-5, of the tiles that stop it, or -1 for none.", "o.plane=1"),
		field("alive", "False once it has been destroyed. It cannot be written.", "destroy(o)\nprint(o.alive) -- false"),
	})
}

// Names is for "did you mean".
func (h *objectHost) Names() []string {
	if h.object.Definition().Paths {
		return h.state.members
	}
	return slices.DeleteFunc(slices.Clone(h.state.members), isPathMember)
}

// Get reads a live field or a method.
func (h *objectHost) Get(name string) (vm.Value, bool) {
	o, v := h.object, h.state.vm
	if n, ok := numberField(o, name); ok {
		return v.Number(n), true
	}
	switch name {
	case "alive":
		return vm.Bool(o.Alive()), true
	case "visible":
		return vm.Bool(o.Visible), true
	case "flip_x":
		return vm.Bool(o.Flags()&world.FlipX != 0), true
	case "flip_y":
		return vm.Bool(o.Flags()&world.FlipY != 0), true
	case "parent":
		return ObjectValue(v, o.Parent()), true
	case "offscreen":
		return vm.String(o.Offscreen.String()), true
	case "sprite":
		if o.Sprite() != cart.NoSprite {
			return v.Number(float64(o.Sprite())), true
		}
	case "text":
		if o.Look() == world.Text {
			return vm.String(o.Text()), true
		}
	default:
		paths := o.Definition().Paths
		if paths {
			if value, ok := h.getPathField(name); ok {
				return value, true
			}
		}
		method, ok := h.state.methods[name]
		return method, ok && (paths || !isPathMember(name)) && !h.state.hidden[name] && !h.inherits(name)
	}
	return vm.Nil, false
}

// inherits reports whether the object's metatables define name. The game's own method then wins over the
// built-in one.
func (h *objectHost) inherits(name string) bool {
	const maxClasses = 16
	class := &h.table
	for range maxClasses {
		class = class.Value().Metamethod("__index").AsTable()
		if class == nil {
			return false
		}
		if !class.Field(name).IsNil() {
			return true
		}
	}
	return false
}

func numberField(o *world.Object, name string) (n float64, ok bool) {
	switch name {
	case "x":
		return o.Position().X, true
	case "y":
		return o.Position().Y, true
	case "vx":
		return o.Velocity().X, true
	case "vy":
		return o.Velocity().Y, true
	case "width":
		return o.Size().X, true
	case "height":
		return o.Size().Y, true
	case "color":
		return float64(o.Color()), true
	case "angle":
		return o.Angle(), true
	case "scale_x":
		return o.Scale().X, true
	case "scale_y":
		return o.Scale().Y, true
	case "priority":
		return float64(o.Priority()), true
	case "plane":
		return float64(o.Plane()), true
	}
	return 0, false
}

var offscreenNames = []string{cart.OffscreenRun.String(), cart.OffscreenFreeze.String(), cart.OffscreenDestroy.String()}

// Set writes a live field.
func (h *objectHost) Set(name string, value vm.Value) (ok bool, err error) {
	o := h.object
	switch name {
	case "x", "y", "vx", "vy", "width", "height", "color", "angle", "scale_x", "scale_y", "priority", "plane":
		n, err := numberValue(h.state.vm, name, value)
		if err != nil {
			return true, err
		}
		return true, setNumberField(o, name, n)
	case "visible":
		o.Visible = value.Truth()
	case "flip_x":
		o.SetFlag(world.FlipX, value.Truth())
	case "flip_y":
		o.SetFlag(world.FlipY, value.Truth())
	case "sprite":
		err = h.setSprite(value)
	case "text":
		err = h.setText(value)
	case "parent":
		if parent := asObject(value); parent != nil || !value.Truth() {
			return true, o.SetParent(parent)
		}
		err = wrongType("parent", "an object or nil", value)
	case "offscreen":
		var i int
		if i, err = enumValue("offscreen", value, offscreenNames); err == nil {
			o.Offscreen = cart.Offscreen(i)
		}
	case "alive":
		err = errors.New("alive cannot be written; call destroy(o) to end an object")
	default:
		return h.setPathField(name, value)
	}
	return true, err
}

func setNumberField(o *world.Object, name string, n float64) error {
	switch name {
	case "x":
		o.Place(world.XAxis, n)
	case "y":
		o.Place(world.YAxis, n)
	case "vx":
		o.SetVelocity(n, o.Velocity().Y)
	case "vy":
		o.SetVelocity(o.Velocity().X, n)
	case "width":
		o.SetSize(n, o.Size().Y)
	case "height":
		o.SetSize(o.Size().X, n)
	case "color":
		o.SetColor(vm.Floor(n))
	case "angle":
		o.SetAngle(n)
	case "scale_x":
		o.SetScale(n, o.Scale().Y)
	case "scale_y":
		o.SetScale(o.Scale().X, n)
	case "priority":
		o.SetPriority(vm.Floor(n))
	case "plane":
		if n < -1 || n >= world.Planes {
			return fmt.Errorf("plane must be from 0 to %d, or -1 for none, not %v", world.Planes-1, n)
		}
		o.SetPlane(vm.Floor(n))
	}
	return nil
}

func (h *objectHost) setSprite(value vm.Value) error {
	if value.IsNil() {
		if h.object.Look() == world.Sprite {
			h.object.SetSprite(cart.NoSprite)
		}
		return nil
	}
	n, err := numberValue(h.state.vm, "sprite", value)
	if err != nil {
		return err
	}
	if sprites := h.state.vm.Machine.Gfx.Sprites(); n < 0 || n >= float64(sprites) {
		return fmt.Errorf("there is no sprite %v; the nearest is %d", n, min(max(vm.Floor(n), 0), sprites-1))
	}
	h.object.SetSprite(vm.Floor(n))
	return nil
}

func (h *objectHost) setText(value vm.Value) error {
	text, ok := h.state.vm.ToString(value)
	switch {
	case value.IsNil() && h.object.Look() != world.Text:
	case !ok && !value.IsNil():
		return wrongType("text", "a string or a number", value)
	case len(text) > maxObjectText:
		return fmt.Errorf("an object's text may have %d characters", maxObjectText)
	default:
		h.state.vm.AllocOverhead(len(text))
		h.object.SetText(text)
	}
	return nil
}
