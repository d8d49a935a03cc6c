package hcscript_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript"
)

// The boxes are lopsided and all different, so that a wrong box or a missed mirror shows.
const sparringObjects = `
[animation.mover]
sprite = 1
main = [1, 2, 4, 6]
attack = [[6, 0, 9, 1], [-3, 5, -2, 5]]
hurt = [0, 3, 2, 4]

[animation.target]
sprite = 2
main = [0, 1, 5, 4]
attack = [5, 5, 7, 7]
hurt = [[2, -2, 3, 0], [7, 2, 7, 2]]

[animation.second]
sprite = 3
main = [-9, -9, 20, 20]
attack = [2, 9, 3, 10]
hurt = [9, 6, 10, 6]

[player.Player]
animations = [{ animation = "mover", offset = [2, -1] }, { animation = "second", offset = [-4, 1] }]

[object.Projectile]
animations = [{ animation = "mover", offset = [2, -1] }, { animation = "second", offset = [-4, 1] }]
move = "_OMove_Projectile"

[object.target]
animations = [{ animation = "target", offset = [-1, 3] }, { animation = "second", offset = [1, -2] }]
`

// body is a plain model of one party: its boxes by slot and type, as written above.
type body struct {
	boxes        [2][3][][4]int
	offsets      [2]image.Point
	at, velocity image.Point
	flags        int32
}

var (
	secondBoxes = [3][][4]int{nil, {{2, 9, 3, 10}}, {{9, 6, 10, 6}}}
	moverBody   = body{
		boxes:   [2][3][][4]int{{{{1, 2, 4, 6}}, {{6, 0, 9, 1}, {-3, 5, -2, 5}}, {{0, 3, 2, 4}}}, secondBoxes},
		offsets: [2]image.Point{{2, -1}, {-4, 1}},
	}
	targetBody = body{
		boxes:   [2][3][][4]int{{{{0, 1, 5, 4}}, {{5, 5, 7, 7}}, {{2, -2, 3, 0}, {7, 2, 7, 2}}}, secondBoxes},
		offsets: [2]image.Point{{-1, 3}, {1, -2}},
	}
	directions = []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
)

func (b body) pixels(box int, withOffsets bool) (pixels []image.Point) {
	for slot, boxes := range b.boxes {
		for _, r := range boxes[box] {
			for i := range (r[2] - r[0] + 1) * (r[3] - r[1] + 1) {
				p := image.Pt(r[0]+i%(r[2]-r[0]+1), r[1]+i/(r[2]-r[0]+1))
				if withOffsets {
					p = p.Add(b.offsets[slot])
				}
				if b.flags&world.FlipX != 0 {
					p.X = 7 - p.X
				}
				if b.flags&world.FlipY != 0 {
					p.Y = 7 - p.Y
				}
				pixels = append(pixels, p.Add(b.at))
			}
		}
	}
	return pixels
}

// side is the Main box's pixels that have no neighbour in a direction.
func (b body) side(toward image.Point) []image.Point {
	all := b.pixels(0, false)
	return slices.DeleteFunc(slices.Clone(all), func(p image.Point) bool { return slices.Contains(all, p.Add(toward)) })
}

func overlap(a, b []image.Point) bool {
	return slices.ContainsFunc(a, func(p image.Point) bool { return slices.Contains(b, p) })
}

// ifCase is an If, and its answer by the model.
type ifCase struct {
	text   string
	answer func(mover, target body) bool
}

func ifCases(who string) (list []ifCase) {
	boxes, sides := []string{"Main", "Attack", "Hurt"}, []string{"Right", "Left", "Bottom", "Top"}
	for i := range 18 {
		a, b, offsets := i%3, i/3%3, i >= 9
		list = append(list, ifCase{
			fmt.Sprintf("_If(Object_%sCollide_%s) :_Box_%s :_Box_%s", strings.Repeat("Offset_", i/9), who, boxes[a], boxes[b]),
			func(m, t body) bool { return overlap(m.pixels(a, offsets), t.pixels(b, offsets)) },
		})
	}
	both := func(text, no, yes string, answer func(m, t body) bool) {
		list = append(list, ifCase{text + " :" + yes, answer}, ifCase{text + " :" + no, func(m, t body) bool { return !answer(m, t) }})
	}
	for i, d := range directions {
		touches := func(m, t body) bool { return overlap(m.side(d), t.side(d.Mul(-1))) }
		both(fmt.Sprintf("_If(%s_Touch_Object) :_Side_%s", who, sides[i]), "_False", "_True", touches)
		both(fmt.Sprintf("_If(%s_Impact_Object) :_Side_%s", who, sides[i]), "_False", "_True", func(m, t body) bool {
			return touches(m, t) && m.velocity.X*d.X+m.velocity.Y*d.Y > 0
		})
		if who == "Player" {
			both("_If(PlayerBound_Inside_Object) :_Side_"+sides[i], "_Out", "_In", func(m, t body) bool { return overlap(m.side(d), t.pixels(0, false)) })
		}
	}
	if who == "Player" {
		both("_If(PlayerBound_Inside_Object) :_Side_Pos", "_False", "_True", func(m, t body) bool { return slices.Contains(t.pixels(0, false), m.at) })
	}
	return list
}

func (b body) apply(o *world.Object) {
	o.SetPosition(float64(b.at.X), float64(b.at.Y))
	o.SetVelocity(float64(b.velocity.X), float64(b.velocity.Y))
	o.SetFlags(b.flags)
}

// Every overlap, inside, touch and impact If is held to a per-pixel model, at
// each place around the target and under each mirroring.
func TestIfsAgreeWithPixels(t *testing.T) {
	if testing.Short() {
		t.Skip("it asks every If at thousands of places")
	}
	for _, who := range []string{"Player", "Projectile"} {
		list := ifCases(who)
		script := "~Function Ask\n" + map[string]string{"Player": "#_Set_CurrPlayer_Const :0\n", "Projectile": "#_Set_CurrProjectile(Reg) :U255\n"}[who]
		for i, q := range list {
			script += fmt.Sprintf("#%s\n~Eval E%d = 1\n#_Else\n~Eval E%[2]d = 0\n#_EndIf\n", q.text, i)
		}
		g := start(t, cartOf(sparringObjects+"extra = ["+strings.Repeat("0, ", len(list))+"]", script+"~EndFunction"))
		mover, target := g.spawn(who, 0, 0), g.spawn("target", 0, 0)
		g.set(nil, "U255", mover.Pointer())
		const reach, span = 14, 2*14 + 1
		trues, places := make([]int, len(list)), 3*span*span
		for n := range places {
			m, o := moverBody, targetBody
			m.at, m.velocity = image.Pt(n%span-reach, n/span%span-reach), image.Pt(n/7%3-1, n/11%3-1)
			m.flags, o.flags = int32(n%4), int32(n/5%4)
			m.apply(mover)
			o.apply(target)
			g.must(g.Do(func() error { return g.Script.CallFunction("Ask", target) }))
			for i, q := range list {
				trues[i] += int(target.Extra[i])
				if q.answer(m, o) != (target.Extra[i] == 1) {
					t.Fatalf("%s gave %d at %v, velocity %v, flags %d and %d", q.text, target.Extra[i], m.at, m.velocity, m.flags, o.flags)
				}
			}
		}
		for i, count := range trues {
			if count == 0 || count == places {
				t.Errorf("%s was true at %d of %d places, so one side went untested", list[i].text, count, places)
			}
		}
	}
}

// The world may skip a function for a distant mover; that must never show.
func TestSkippingDistantMoversChangesNothing(t *testing.T) {
	for who, slot := range map[string]string{"Player": "collide_script", "Projectile": "projectile_script"} {
		bodies := []string{
			"#_If(Player_CollisionAxis) :_XAxis :_True\n~Eval E0++\n#_EndIf",
			"~If E1 == 0 && U0 < 1\n#_If(Object_Collide_Player) :0 :0\n#_Else\n~Eval E0++\n#_EndIf\n#_EndIf",
			"#_If(Object_Collide_Player) :0 :0\n#_StopCurrentFunc\n#_EndIf\n~Eval E0++",
			"#_Goto :on\n#_If(Object_Collide_Player) :0 :0\n~Label on\n~Eval E0++\n#_EndIf",
			"#_CallFunc :F0",
			"#_CallFunc :F1",
			"#_CallFunc :F7",
			"#_If(Object_Collide_Player) :0 :0\n~Eval E0++\n#_EndIf",
			"~Eval U1 = 0\n#_If(Player_Touch_Object) :0 :R1\n~Eval E0++\n#_EndIf",
		}
		for i := range bodies {
			bodies[i] = strings.ReplaceAll(bodies[i], "Player", who)
		}
		for _, q := range ifCases(who) {
			bodies = append(bodies, "#"+q.text+"\n~Eval E0++\n#_EndIf")
		}
		objects, script := sparringObjects, ""
		for i, text := range bodies {
			objects += fmt.Sprintf("[object.t%d]\nanimations = [{ animation = 'target', offset = [-1, 3] }, 'second']\n%s = 'F%[1]d'\n", i, slot)
			script += fmt.Sprintf("~Function F%d\n%s\n~EndFunction\n", i, text)
		}
		c := parse(t, cartOf(objects, script))
		counts := func(program *hcscript.Program) (counts []int32) {
			g := attach(t, c, program)
			mover := g.spawn(who, 0, 0)
			for i := range bodies {
				g.spawn(fmt.Sprint("t", i), 0, 0)
			}
			for _, d := range directions {
				for lane := -16; lane <= 16; lane++ {
					body{at: d.Mul(-40).Add(image.Pt(d.Y*lane, d.X*lane)), velocity: d.Mul(80)}.apply(mover)
					g.run(1)
				}
			}
			for _, o := range g.World.Objects(nil, "")[1:] {
				counts = append(counts, o.Extra[0])
			}
			return counts
		}
		want, got := counts(compile(t, c).WithoutSkipping()), counts(compile(t, c))
		for i, text := range bodies {
			if got[i] != want[i] || want[i] == 0 {
				t.Errorf("counted %d with skipping and %d without:\n%s", got[i], want[i], text)
			}
		}
	}
}

func TestAxisIfsFollowEachPixelStep(t *testing.T) {
	for who, slot := range map[string]string{"Player": "collide_script", "Projectile": "projectile_script"} {
		script := "~Function Axis\n"
		for i, test := range []string{"_XAxis :_True", "_YAxis :_True", "_XAxis :_False", "_YAxis :_False"} {
			script += fmt.Sprintf("#_If(%s_CollisionAxis) :%s\n~Eval U%d = U%[3]d * 10 + 1\n#_Else\n~Eval U%[3]d = U%[3]d * 10 + 2\n#_EndIf\n", who, test, i)
		}
		g := start(t, cartOf(sparringObjects+slot+" = 'Axis'", script+"#_Log :\"{U0} {U1} {U2} {U3}\"\n~EndFunction"))
		mover := g.spawn(who, 0, 0)
		g.spawn("target", 90, 90)
		mover.SetVelocity(-2, 1)
		g.run(1)
		g.wantLog("1 2 2 1\n11 22 22 11\n112 221 221 112\n")
		// At rest, a player still gets one pass, on neither axis.
		mover.SetVelocity(0, 0)
		g.run(1)
		g.wantLog(map[string]string{"Player": "1122 2212 2211 1121\n"}[who])
	}
}
