package world_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/font"
)

type (
	object = world.Object
	point  = geom.Point
	vec    = geom.Vec
)

// tileSet is what the characters of a test's map stand for, from sprite 16 on.
var tileSet = []struct {
	char   rune
	flags  byte
	filled func(x, y int) bool
}{
	{'#', 0b11, nil},
	{'0', 0b01, nil},
	{'1', 0b10, nil},
	{'-', 0x81, nil},
	{'/', 0x41, func(x, y int) bool { return x+y >= 7 }},
	{'\\', 0x41, func(x, y int) bool { return y >= x }},
	{'a', 0x41, func(x, y int) bool { return y >= 7-x/2 }}, // a and b: half as steep
	{'b', 0x41, func(x, y int) bool { return y >= 3-x/2 }},
	{'c', 0x41, func(x, y int) bool { return y >= 6-2*x }}, // twice as steep
	{'^', 0xc1, func(x, y int) bool { return x+y >= 7 }},   // a one-way slope
	{'7', 0x41, func(x, y int) bool { return y <= x }},     // a ceiling that comes down
	{'_', 0x41, func(_, y int) bool { return y >= 4 }},     // a half tile
}

const firstTile = 16

// rig is a world on its own, with Go functions for its script.
type rig struct {
	*world.World
	t     testing.TB
	mem   *mem.RAM
	gfx   *gfx.Device
	audio *audio.Chip
	// functions are by the names that definitions give them. One whose name starts with Near is bound as CollideNear or ProjectileNear.
	functions map[string]func(o, mover *object)
	bound     []string
	fuel      int
}

var errNoFuel = errors.New("out of fuel")

const frameFuel = 1 << 27

func parse(t testing.TB, objects string) *cart.Objects {
	t.Helper()
	c, err := cart.Parse("test.cart", []byte("fc cart 1\n__objects__\n"+objects))
	if err != nil {
		t.Fatal(err)
	}
	return &c.Objects
}

// newRig takes the definitions and the map's rows.
func newRig(t testing.TB, objects string, rows ...string) *rig {
	t.Helper()
	ram := new(mem.RAM)
	chip, err := audio.New(ram, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, mem: ram, gfx: gfx.New(ram, font.Builtin()), audio: chip, functions: map[string]func(o, mover *object){}, fuel: frameFuel}
	for i, tile := range tileSet {
		r.gfx.Fset(firstTile+i, tile.flags)
		for p := range 64 {
			if tile.filled == nil || tile.filled(p%8, p/8) {
				r.gfx.Sset(i*8+p%8, 8+p/8, 3)
			}
		}
		for y, row := range rows {
			for x, char := range row {
				if char == tile.char {
					r.gfx.Mset(x, y, firstTile+i)
				}
			}
		}
	}
	r.World = world.New(parse(t, objects), world.Parts{Mem: ram, Gfx: r.gfx, Font: font.Builtin(), Audio: chip, Spend: r.spend})
	r.Link(script{r})
	if len(r.Definitions().Levels) > 0 {
		r.check(r.LoadLevel(0))
	}
	r.Begin()
	return r
}

func (r *rig) spend(cycles int) error {
	r.fuel -= cycles
	if r.fuel < 0 {
		return errNoFuel
	}
	return nil
}

func (r *rig) check(err error) {
	if err != nil {
		r.t.Helper()
		r.t.Fatal(err)
	}
}

func (r *rig) run(frames int) {
	for range frames {
		r.fuel = frameFuel
		r.check(r.Step())
		r.EndFrame()
	}
}

func (r *rig) spawn(name string, x, y float64) *object {
	o, err := r.Spawn(slices.IndexFunc(r.Definitions().Definitions, func(d cart.Definition) bool { return d.Name == name }), x, y)
	r.check(err)
	return o
}

func (r *rig) animation(name string) int {
	return slices.IndexFunc(r.Definitions().Animations, func(a cart.Animation) bool { return a.Name == name })
}

func (r *rig) panel(x, y, width, height float64, tags ...string) *object {
	o, err := r.SpawnBlank(x, y)
	r.check(err)
	o.SetSize(width, height)
	for _, tag := range tags {
		r.check(o.Tag(tag))
	}
	return o
}

func (r *rig) hitbox(o *object, x, y, width, height float64, oval bool) *world.Hitbox {
	h, err := o.AddHitbox(world.HitboxOptions{X: x, Y: y, Width: width, Height: height, HasWidth: width > 0, HasHeight: height > 0, Enabled: true, Oval: oval})
	r.check(err)
	return h
}

// move returns the sides that were stopped, as words.
func (r *rig) move(o *object, dx, dy float64) string {
	contact, err := o.Move(dx, dy)
	r.check(err)
	var sides []string
	for side, stopped := range contact.Sides {
		if stopped {
			sides = append(sides, geom.Side(side).String())
		}
	}
	return strings.Join(sides, " ")
}

type handler func(a, b *object, side geom.Side)

func (h handler) Meet(a, b *object, side geom.Side) error { h(a, b, side); return nil }
func (h handler) Blame(err error) error                   { return err }

func (r *rig) rule(a, b string, when world.When, h handler) *world.Rule {
	rule, err := r.AddRule(world.Party{Kind: a}, world.Party{Kind: b}, when, h)
	r.check(err)
	return rule
}

type script struct{ r *rig }

func (s script) bind(v cart.Value) world.Function {
	if v.Name == "" {
		return world.NoFunction
	}
	s.r.bound = append(s.r.bound, v.Name)
	return world.Function(len(s.r.bound) - 1)
}

func (s script) Bind(d *cart.Definition) world.Binding {
	return world.Binding{
		Move: s.bind(d.MoveScript), Draw: s.bind(d.DrawScript), Collide: s.bind(d.CollideScript), Projectile: s.bind(d.ProjectileScript),
		CollideNear: strings.HasPrefix(d.CollideScript.Name, "Near"), ProjectileNear: strings.HasPrefix(d.ProjectileScript.Name, "Near"),
	}
}

// Number takes a name's last digit, so that "Pa5" is player variable 5.
func (s script) Number(v cart.Value) int32 { return int32(v.Name[len(v.Name)-1] - '0') }

func (s script) Collide(f world.Function, o, mover *object) error {
	if run := s.r.functions[s.r.bound[f]]; run != nil {
		run(o, mover)
	}
	return nil
}

func (s script) Projectile(f world.Function, o, mover *object) error { return s.Collide(f, o, mover) }
func (s script) Move(f world.Function, o *object) error              { return s.Collide(f, o, nil) }
func (s script) Draw(f world.Function, o *object) error              { return s.Collide(f, o, nil) }
func (s script) PlayerVariable(p *object, id int32) int32            { return p.Player.Variables[id] }
func (s script) SetPlayerVariable(p *object, id, value int32)        { p.Player.Variables[id] = value }

func same[T comparable](t testing.TB, what string, got, want T) {
	if got != want {
		t.Helper()
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func at(t testing.TB, o *object, x, y float64) {
	t.Helper()
	same(t, "position", o.Position(), vec{X: x, Y: y})
}

func refuses(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want one with %q", err, words)
	}
}

func box(x1, y1, x2, y2 int) geom.Box { return geom.Box{X1: x1, Y1: y1, X2: x2, Y2: y2} }
