package api

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/vm"
)

// method declares o:name, whose Func gets the object.
func method(name, parameters, help, example string, do func(c *vm.Call, o *world.Object)) vm.Decl {
	return vm.Decl{
		Name: "o:" + name, Signature: "o:" + name + "(" + parameters + ")", Help: help, Example: example,
		Func: worldFunc(func(c *vm.Call, _ *world.World) { do(c, selfArg(c, name)) }),
	}
}

func objectMethodDecls() []vm.Decl {
	const made = "o=spawn({sprite=1},60,60)\n"
	return extensions([]vm.Decl{
		method("tag", "tag", "Gives the object a tag, which makes it one of that kind. The tag \"solid\" stops o:move, and \"carrier\" takes riders along.",
			made+"o:tag(\"enemy\")\nprint(#objects(\"enemy\")) -- 1",
			func(c *vm.Call, o *world.Object) { c.Check(o.Tag(tagArg(c))) }),
		method("untag", "tag", "Takes a tag away.",
			made+"o:tag(\"solid\")\no:untag(\"solid\") -- the door is open",
			func(c *vm.Call, o *world.Object) { o.Untag(tagArg(c)) }),
		method("has_tag", "tag", "Whether the object has a tag, or comes from that definition or table.",
			made+"if o:has_tag(\"boss\") then music(8) end",
			hasTag),
		method("play", "animation,[slot],[dx,dy]",
			"Plays an animation of __objects__, unless it is playing already; nil stops. Slot 0 is the primary one; 1-3 play on top of it, moved by dx,dy.",
			made+"o:play(nil,1) -- with a name: o:play(\"run\")", play),
		method("get_animation", "[slot]", "The name of the animation that is playing, its frame from 0, and whether it has ended.",
			made+"name,frame,done=o:get_animation()\nif done then destroy(o) end", getAnimation),
		method("hitbox", "[{x,y,width,height,enabled,shape,box}]",
			"Adds a hitbox and returns it; its fields are live. x,y move its centre from the picture's, a nil size follows the picture, and shape is \"rect\" or \"oval\". "+
				"With box=\"attack\" or \"hurt\" it counts as one of those.",
			made+"body=o:hitbox{width=4,height=6}\nbody.enabled=false -- nothing touches it now", addHitbox),
		method("get_bounds", "", "The x, y, width and height of the upright box round the object's hitboxes or Main box, in the world. Nothing if it has none.",
			made+"x,y,w,h=o:get_bounds()\nrect(x,y,x+w-1,y+h-1,8)", getBounds),
		method("draw", "", "Draws the object's picture now, through the current palette, even if it is not visible.",
			made+"pal(8,7)\no:draw() -- red flashes white\npal()",
			func(_ *vm.Call, o *world.Object) { o.Draw() }),
	})
}

func tagArg(c *vm.Call) string {
	tag, ok := c.Arg(1).AsString()
	if !ok {
		c.Check(wrongType("a tag", "a string", c.Arg(1)))
	}
	c.Machine.Surcharge(len(tag) / vm.BytesPerCycle)
	return tag
}

func slotArg(c *vm.Call, i int) int {
	slot := c.Int(i)
	if slot < 0 || slot >= cart.MaxTracks {
		c.Fail("the slot must be from 0 to %d, not %d", cart.MaxTracks-1, slot)
	}
	return slot
}

func play(c *vm.Call, o *world.Object) {
	slot := slotArg(c, 2)
	if !c.Has(1) {
		o.Stop(slot)
		return
	}
	o.Play(slot, namedArg(c, 1, "animation", c.Machine.World.Definitions().Animations, func(a *cart.Animation) string { return a.Name }))
	if c.Has(3) || c.Has(4) {
		o.SetTrackOffset(slot, c.Int(3), c.Int(4))
	}
}

func getAnimation(c *vm.Call, o *world.Object) {
	track, all := o.Track(slotArg(c, 1)), c.Machine.World.Definitions().Animations
	if track.Animation == world.NoAnimation || track.Animation >= len(all) {
		return
	}
	// Frames that are written inside a definition go by its name.
	name := all[track.Animation].Name
	if name == "" {
		name = o.Definition().Name
	}
	c.ReturnString(p8scii.FromUTF8(name))
	c.ReturnInt(track.Frame)
	c.ReturnBool(track.Done)
}

func getBounds(c *vm.Call, o *world.Object) {
	if b := o.Bounds(); !b.Empty() {
		for _, n := range [...]int{b.X1, b.Y1, b.X2 - b.X1 + 1, b.Y2 - b.Y1 + 1} {
			c.ReturnInt(n)
		}
	}
}

// hitboxHost is a hitbox as Lua has it.
type hitboxHost struct {
	vm     *vm.VM `digest:"-"`
	owner  *world.Object
	hitbox *world.Hitbox
	// table is reached only as a value, which a digest has added already.
	table vm.Table `digest:"-"`
}

// VisitValues implements vm.Container. A hitbox keeps its object alive.
func (h *hitboxHost) VisitValues(visit func(vm.Value)) { visitObject(h.owner, visit) }

// Overhead implements vm.Host. A hitbox is small beside its table.
func (*hitboxHost) Overhead() int { return 0 }

var (
	hitboxFields = []string{"x", "y", "width", "height", "enabled", "shape"}
	shapeNames   = []string{"rect", "oval"}
)

func addHitbox(c *vm.Call, o *world.Object) {
	options := world.HitboxOptions{Enabled: true}
	if given := c.Table(1); given != nil {
		for key, value := range given.All {
			name, _ := key.AsString()
			if name == "box" {
				options.Box = boxValue(c, value)
				continue
			}
			known, err := setHitboxField(c.VM, &options, name, value)
			c.Check(err)
			if !known {
				c.Check(unknownHitboxField(c, key))
			}
		}
	} else if c.Has(1) {
		c.Check(wrongType("a hitbox", "given as a table such as {width=4,height=6}", c.Arg(1)))
	}
	c.Alloc(2 * vm.TableBytes)
	hitbox, err := o.AddHitbox(options)
	c.Check(err)
	host := &hitboxHost{vm: c.VM, owner: o, hitbox: hitbox}
	host.table.Host = host
	c.Return(host.table.Value())
}

func unknownHitboxField(c *vm.Call, key vm.Value) error {
	name := displayName(c.Tostr(key))
	hint := spell.Hint(name, append([]string{"box"}, hitboxFields...))
	if hint == "" {
		hint = "; it has x, y, width, height, enabled, shape and box"
	}
	return fmt.Errorf("a hitbox has no field '%s'%s", name, hint)
}

// Names is for "did you mean".
func (h *hitboxHost) Names() []string { return hitboxFields }

// Get reads a live field.
func (h *hitboxHost) Get(name string) (vm.Value, bool) {
	switch options := h.hitbox.Options(); name {
	case "x":
		return h.vm.Number(options.X), true
	case "y":
		return h.vm.Number(options.Y), true
	case "width":
		return h.vm.Number(options.Width), options.HasWidth
	case "height":
		return h.vm.Number(options.Height), options.HasHeight
	case "enabled":
		return vm.Bool(options.Enabled), true
	case "shape":
		if options.Oval {
			return vm.String("oval"), true
		}
		return vm.String("rect"), true
	}
	return vm.Nil, false
}

// Set writes a live field.
func (h *hitboxHost) Set(name string, value vm.Value) (bool, error) {
	options := h.hitbox.Options()
	known, err := setHitboxField(h.vm, &options, name, value)
	if known && err == nil {
		h.hitbox.Set(options)
	}
	return known, err
}

func setHitboxField(v *vm.VM, options *world.HitboxOptions, name string, value vm.Value) (known bool, err error) {
	number := func() (n float64) {
		if !value.IsNil() {
			n, err = numberValue(v, name, value)
		}
		return n
	}
	switch name {
	case "x":
		options.X = number()
	case "y":
		options.Y = number()
	case "width":
		options.Width, options.HasWidth = number(), !value.IsNil()
	case "height":
		options.Height, options.HasHeight = number(), !value.IsNil()
	case "enabled":
		options.Enabled = value.Truth()
	case "shape":
		shape := 0
		if !value.IsNil() {
			shape, err = enumValue("shape", value, shapeNames)
		}
		options.Oval = shape == 1
	default:
		return false, nil
	}
	return true, err
}
