package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/world"
)

const levels = `
[animation.idle]
frames = [1, 2, 3]
[animation.run]
frames = [4, 5]
[player.hero]
animation = "idle"
extra = [1, 2]
[object.coin]
sprite = 8
tags = ["pickup"]
extra = [5, 6]
[object.slug]
sprite = 9
[level.meadow]
map = [0, 0, 32, 20]
music = 0
place = [
  { object = "hero", x = 8, y = 8 },
  { object = "coin", x = 40, y = 8, flip_x = true, extra = ["Seven7"], tags = ["gold"] },
  { object = "coin", x = 50, y = 8 },
  { object = "coin", x = 60, y = 8 },
  { object = "slug", x = 70, y = 8 },
]
[level.cave]
map = [32, 0, 8, 8]
background = 1
place = [{ object = "slug", x = 260, y = 8 }]
`

func census(r *rig) (text string) {
	for _, o := range r.Objects(nil, "") {
		text += fmt.Sprint(o.Definition().Name, o.Origin())
	}
	return text
}

func TestLevelsLoadAtTheEndOfTheFrame(t *testing.T) {
	r := newRig(t, levels)
	gold := r.Objects(nil, "gold")[0]
	same(t, "a placement", fmt.Sprint(gold.Flags(), gold.Extra[:3], gold.Tags()), "1 [7 6 0] [pickup gold]")
	r.check(r.LoadLevel(1))
	r.check(r.Step())
	same(t, "before", r.Count(), 5)
	r.EndFrame()
	same(t, "after", census(r), "slug{260 8}")
	same(t, "the view", r.Screen(), box(256, 0, 383, 127))
	same(t, "level", r.Level(), 1)
}

func TestOnlyTheLevelsTilesExist(t *testing.T) {
	r := newRig(t, levels, strings.Repeat(" ", 33)+"#")
	same(t, "in the meadow", r.move(r.panel(250, 0, 8, 8), 50, 0), "")
	r.check(r.LoadLevel(1))
	r.run(1)
	same(t, "in the cave", r.move(r.panel(250, 0, 8, 8), 50, 0), "right")
}

func TestTheSameMusicPlaysOnThroughAReload(t *testing.T) {
	r := newRig(t, levels)
	r.audio.Reset()
	audio.EffectAt(r.mem, 0).SetSpeed(50)
	audio.PatternAt(r.mem, 0).SetChannel(0, 0, true)
	ticks := 0
	for range 2 {
		r.check(r.LoadLevel(0))
		r.run(1)
		same(t, "ticks after loading", r.audio.Status().Ticks, ticks)
		r.audio.Render(make([]int16, 2000))
		ticks = r.audio.Status().Ticks
	}
	same(t, "playing", ticks > 0, true)
}

func TestCameraFollowsWithinTheBounds(t *testing.T) {
	r := newRig(t, levels)
	look := func(x, y float64) point {
		r.Player(0).SetPosition(x, y)
		r.check(r.Draw())
		return r.Camera.DrawnAt()
	}
	same(t, "top left", look(8, 8), point{})
	same(t, "centred", look(100, 70), point{X: 40, Y: 10})
	same(t, "bottom right", look(900, 900), point{X: 128, Y: 32})
	r.Camera.Window = box(40, 40, 90, 90)
	same(t, "inside the window", look(170, 80), point{X: 128, Y: 32})
	same(t, "pushing it", look(160, 80), point{X: 124, Y: 32})
	r.Camera.Place(point{X: -5, Y: 3})
	r.Camera.Shake = point{X: 1}
	same(t, "placed and shaken", look(8, 8), point{X: -4, Y: 3})
	r.Camera.Release()
	r.gfx.Camera(7, 7)
	same(t, "released", look(8, 8), point{X: 7, Y: 7})
}

func TestSwapKeepsThePlayAndTakesTheEdits(t *testing.T) {
	r := newRig(t, levels)
	hero, coins := r.Player(0), r.Objects(nil, "coin")
	hero.SetPosition(99, 30)
	hero.Play(0, r.animation("run"))
	hero.SetFrame(0, 1)
	hero.Extra[0], hero.Extra[1], hero.Player.Variables[3] = 10, 20, 30
	coins[1].Destroy()
	edited := strings.NewReplacer(
		"[animation.idle]", "[animation.new]\nsprite = 7\n[object.first]\n[animation.idle]",
		"[4, 5]", "[14, 15]", "[1, 2]", "[1, 3]", "[5, 6]", "[8, 9]", `"pickup"`, `"loot"`,
		"sprite = 8", "sprite = 18\nmain = [2, 2, 5, 5]", "slug", "snail", "x = 8,", "x = 16,", "x = 60", "x = 64", "32, 20", "40, 20",
	).Replace(levels)
	r.Swap(parse(t, edited))
	same(t, "objects", census(r), "hero{99 30}coin{40 8}coin{64 8}snail{70 8}")
	same(t, "the hero", fmt.Sprint(hero.Type(), hero.Sprite(), hero.Extra[:2], hero.Player.Variables[3]), "1 15 [10 3] 30")
	same(t, "a coin", fmt.Sprint(coins[0].Sprite(), coins[0].Bounds(), coins[0].Extra[:2], coins[0].Tags()), "18 {42 10 45 13} [7 9] [gold loot]")
	same(t, "bounds", r.Bounds, box(0, 0, 319, 159))
	r.Swap(parse(t, edited))
	same(t, "the same again changes nothing", census(r), "hero{99 30}coin{40 8}coin{64 8}snail{70 8}")
	r.Swap(parse(t, ""))
	r.run(1)
	same(t, "with nothing left", fmt.Sprint(r.Count(), r.Level(), hero.SetFrame(0, 0)), "0 -1 false")
}

func TestSwapInTheMiddleOfAStep(t *testing.T) {
	for _, edited := range []string{"", builtIns, strings.ReplaceAll(builtIns, `move = "_OMove_Projectile"`, "")} {
		for at := range 8 {
			r := newRig(t, builtIns)
			r.spawn("target", 0, 0)
			r.spawn("hero", 0, 0).SetVelocity(2, 1)
			r.spawn("shot", 0, 0).SetVelocity(2, 1)
			r.spawn("bomb", 0, 0).SetVelocity(1, 1)
			steps := 0
			r.OnStep = func(*world.Object) {
				steps++
				if steps == at+1 {
					r.Swap(parse(t, edited))
				}
			}
			r.run(2)
			same(t, "alive", r.Count() > 0, edited != "")
		}
	}
}
