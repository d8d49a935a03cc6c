package world_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const cast = `
[animation.walk]
frames = [{ sprite = 1, ticks = 2 }, { sprite = 2, ticks = 1, size = [2, 1], offset = [-4, 0], main = [6, 0, 9, 7] }]
[animation.pop]
loop = false
ticks = 2
frames = [5, 6]
[object.imp]
animation = "walk"
tags = ["enemy"]
move_script = "Turn"
[object.statue]
animation = "walk"
move = "_OMove_None"
[object.sleeper]
sprite = 1
offscreen = "freeze"
collide_script = "Turn"
[object.bullet]
sprite = 1
offscreen = "destroy"
[player.hero]
sprite = 1
`

func dot(x, y float64) geom.Rect { return geom.Rect{X1: x, Y1: y, X2: x + 1, Y2: y + 1} }

// spritesShown is the sprite that each frame would draw.
func spritesShown(r *rig, o *object, frames int) (sprites string) {
	for range frames {
		r.check(r.Step())
		sprites += fmt.Sprint(o.Sprite())
		r.EndFrame()
	}
	return sprites
}

func TestFramesLastTheirTicks(t *testing.T) {
	r := newRig(t, cast)
	o := r.spawn("imp", 0, 0)
	same(t, "looping", spritesShown(r, o, 4), "1121")
	o.Play(0, r.animation("walk"))
	same(t, "playing it again does not restart it", spritesShown(r, o, 3), "121")
	r.functions["Turn"] = func(o, _ *object) { o.Play(0, r.animation("pop")) }
	same(t, "started by its script", spritesShown(r, o, 4), "5566")
	same(t, "done too soon", o.Track(0).Done, false)
	same(t, "the last frame stays", spritesShown(r, o, 2), "66")
	same(t, "done", o.Track(0).Done, true)
	same(t, "_OMove_None", spritesShown(r, r.spawn("statue", 0, 0), 4), "1111")
}

func TestASpriteOfItsOwnOverridesTheAnimation(t *testing.T) {
	r := newRig(t, cast)
	o := r.spawn("imp", 0, 0)
	o.SetFrame(0, 1)
	o.SetSprite(9)
	same(t, "sprites", spritesShown(r, o, 3), "999")
	same(t, "its Main box stays", o.MainBox(), box(2, 0, 5, 7))
	o.Play(0, r.animation("walk"))
	same(t, "playing again", spritesShown(r, o, 3), "112")
	same(t, "a frame that it lacks", o.SetFrame(0, 2) || o.SetFrame(0, -1) || o.SetFrame(3, 0), false)
}

func TestAHitboxWithNoSizeFollowsThePicture(t *testing.T) {
	r := newRig(t, cast)
	o := r.spawn("imp", 20.9, 20)
	h := r.hitbox(o, 0, 1, 0, 2, false)
	same(t, "first frame", o.Bounds(), box(20, 24, 27, 25))
	r.run(3)
	same(t, "second frame", o.Bounds(), box(16, 24, 31, 25))
	r.hitbox(o, 20, 0, 2, 2, true)
	same(t, "between the two", o.Overlaps(dot(36, 24)), false)
	same(t, "on the second", o.Overlaps(dot(44, 24)), true)
	o.SetFlag(world.FlipX, true)
	same(t, "mirrored", o.Overlaps(dot(3, 24)), true)
	h.Set(world.HitboxOptions{})
	same(t, "switched off", o.Bounds(), box(3, 23, 4, 24))
}

func TestChildrenTurnGrowAndMirrorWithTheirParents(t *testing.T) {
	r := newRig(t, "")
	arm, hand, finger := r.panel(100, 100, 10, 10), r.panel(20, 3, 8, 4), r.panel(8, 1, 2, 2)
	r.check(finger.SetParent(hand))
	r.check(hand.SetParent(arm))
	same(t, "straight", finger.Bounds(), box(128, 104, 129, 105))
	arm.SetAngle(0.25)
	same(t, "anticlockwise", hand.Bounds(), box(103, 82, 106, 89))
	arm.SetScale(2, 1)
	same(t, "grown", finger.Bounds(), box(104, 55, 105, 58))
	arm.SetPosition(0, 100)
	same(t, "moved", finger.Bounds(), box(4, 55, 5, 58))
	arm.SetAngle(0)
	arm.SetScale(1, 1)
	arm.SetFlag(world.FlipX, true)
	same(t, "mirrored", finger.Bounds(), box(-20, 104, -19, 105))
	same(t, "a script's box goes there too", finger.MainBox(), finger.Bounds())
	r.check(hand.SetParent(nil))
	same(t, "let go", finger.Bounds(), box(28, 4, 29, 5))
}

func TestParentsRefuseCyclesDepthAndTheDead(t *testing.T) {
	r := newRig(t, "")
	chain := []*object{r.panel(0, 0, 1, 1)}
	for i := range 15 {
		chain = append(chain, r.panel(1, 0, 1, 1))
		r.check(chain[i+1].SetParent(chain[i]))
	}
	other := r.panel(0, 0, 1, 1)
	refuses(t, other.SetParent(other), "its own parent")
	refuses(t, chain[0].SetParent(chain[9]), "its own parent")
	refuses(t, other.SetParent(chain[15]), "16 deep")
	refuses(t, chain[0].SetParent(other), "16 deep")
	chain[3].Destroy()
	same(t, "children end with their parent", r.Count(), 4)
	refuses(t, other.SetParent(chain[3]), "destroyed")
}

func TestThe4097thObjectIsRefused(t *testing.T) {
	r := newRig(t, cast)
	for range world.MaxObjects {
		r.spawn("imp", 0, 0)
	}
	_, err := r.Spawn(4, 0, 0)
	refuses(t, err, "already 4096 objects")
	same(t, "no player was left behind", r.Player(0), nil)
	old := r.Objects(nil, "enemy")[7]
	old.Destroy()
	fresh := r.spawn("imp", 0, 0)
	same(t, "the new pointer", r.ByPointer(fresh.Pointer()), fresh)
	for _, pointer := range []int32{old.Pointer(), 0, -1, math.MinInt32} {
		same(t, fmt.Sprint("pointer ", pointer), r.ByPointer(pointer), nil)
	}
	same(t, "spawn order", r.Objects(nil, "imp")[world.MaxObjects-1], fresh)
}

func TestOddNumbersDoNoHarm(t *testing.T) {
	odd := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1e300, 5e-324, 0, 3}
	for _, x := range odd {
		for _, y := range odd {
			r := newRig(t, cast, room...)
			parent, o := r.panel(x, y, x, y, "solid"), r.spawn("imp", 9, 9)
			r.check(o.SetParent(parent))
			r.rule("", "solid", world.OnEnd, func(*object, *object, geom.Side) {})
			for _, each := range []*object{parent, o, r.spawn("hero", y, x)} {
				each.SetVelocity(x, y)
				each.SetScale(y, x)
				each.SetAngle(x)
				r.hitbox(each, x, y, y, x, true)
				_, _ = each.Move(y, x) // NaN is refused
			}
			r.run(1)
			r.check(r.Draw())
			r.Cast(geom.Ray{From: vec{X: x, Y: y}, Along: vec{X: y, Y: x}}, "", 0)
			r.ObjectsAt(r.ObjectsIn(nil, geom.Rect{X1: x, Y1: y, X2: y, Y2: x}, ""), vec{X: x, Y: y}, "")
			for _, each := range r.Objects(nil, "") {
				if p := each.Position(); !(math.Abs(p.X) <= math.MaxInt32 && math.Abs(p.Y) <= math.MaxInt32) {
					t.Fatalf("with %v and %v an object got to %v", x, y, p)
				}
			}
		}
	}
}

func TestTagsKeepSpawnOrder(t *testing.T) {
	r := newRig(t, cast)
	a, b, c := r.panel(0, 0, 1, 1), r.spawn("imp", 0, 0), r.panel(0, 0, 1, 1, "enemy")
	r.check(a.Tag("enemy"))
	c.Untag("enemy")
	r.check(c.Tag("enemy"))
	r.check(c.Tag("enemy"))
	same(t, "enemies", serials(r.Objects(nil, "enemy")), "[1 2 3]")
	b.Untag("imp")
	b.Destroy()
	same(t, "after a death", serials(r.Objects(nil, "enemy")), "[1 3]")
	same(t, "the dead keep their tags", b.HasTag("imp") && b.HasTag("enemy"), true)
	same(t, "a tag that is not in use", len(r.Objects(nil, "ghost")), 0)
	refuses(t, a.Tag(""), "1 to 256 characters")
	var err error
	for i := 0; err == nil; i++ {
		err = a.Tag(fmt.Sprint(i))
	}
	refuses(t, err, "64 tags")
	same(t, "tags", len(a.Tags()), 64)
}

func serials(list []*object) string {
	numbers := make([]int, len(list))
	for i, o := range list {
		numbers[i] = o.Serial()
	}
	return fmt.Sprint(numbers)
}

func TestObjectsActByPriorityAndLateOnesWait(t *testing.T) {
	r := newRig(t, cast)
	var acted []*object
	r.functions["Turn"] = func(o, _ *object) {
		acted = append(acted, o)
		if len(acted) == 1 {
			r.spawn("imp", 0, 0).SetPriority(1)
			r.Objects(nil, "imp")[1].Destroy()
		}
	}
	r.spawn("imp", 0, 0).SetPriority(2)
	r.spawn("imp", 0, 0)
	r.spawn("imp", 0, 0).SetPriority(-1)
	r.spawn("imp", 0, 0)
	r.run(2)
	same(t, "turns", serials(acted), "[3 4 1 3 4 5 1]")
}

func TestActivityRange(t *testing.T) {
	r := newRig(t, cast)
	hero := r.spawn("hero", 0, 0)
	near, far, bullet := r.spawn("sleeper", 191, 0), r.spawn("sleeper", 192, 0), r.spawn("bullet", -71, 0)
	near.SetVelocity(0, 1)
	far.SetVelocity(0, 1)
	bullet.SetVelocity(-1, 0)
	var heard []*object
	r.functions["Turn"] = func(o, _ *object) { heard = append(heard, o) }
	r.run(1)
	at(t, near, 191, 1)
	at(t, far, 192, 0)
	same(t, "collision functions", serials(heard), "[2]")
	same(t, "a pixel in range", bullet.Alive(), true)
	hero.SetPosition(61, 0)
	r.run(1)
	at(t, far, 192, 1)
	same(t, "out of range", bullet.Alive(), false)

	r.gfx.Camera(1000, 0)
	r.check(r.DrawObjects())
	own := r.panel(1000, 0, 1, 1)
	own.Offscreen = cart.OffscreenDestroy
	r.run(1)
	same(t, "under the cart's own camera", own.Alive(), true)
}
