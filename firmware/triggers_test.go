package firmware_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
)

// triggerCart has a player and an ordinary object, one pixel each, and the given triggers.
func triggerCart(lua, triggers string) string {
	return `hero,ball=objects("hero")[1],objects("ball")[1]
function met(o) printh(o==hero and "hero@"..o.x or "ball") end
` + lua + `
__objects__
[player.hero]
main = [0, 0, 0, 0]
[object.ball]
main = [0, 0, 0, 0]
[level.one]
place = [{ object = "hero", x = 0, y = 0 }, { object = "ball", x = 0, y = 0 }]
triggers = [` + triggers + `]
__hcscript__
~Function Goal
  ~Local :At = _Player_X_Pos
  #_Wait :2
  #_Log :"goal@{_At}"
~EndFunction
`
}

func TestNoSpeedSkipsATrigger(t *testing.T) {
	const line = `{ box = [301, 0, 301, 0], lua = "met", script = "Goal" }, { box = [301, 0, 301, 0], lua = "met", kind = "ball" }`
	for _, speed := range []int{1, 7, 16, 100, 1000} {
		for _, move := range []string{"ball.vx=%d", "ball:move(min(%d,100),0)", "ball.x+=min(%d,100)"} {
			r := start(t, triggerCart(fmt.Sprintf("function _update() hero.vx=%d "+move+" end", speed, speed), line), console.Config{})
			got := r.play(301/min(speed, 100)+5, "").printed.String()
			for _, want := range []string{"hero@301\n", "goal@301\n", "ball\n"} {
				if strings.Count(got, want) != 1 {
					t.Errorf("at %d with %s: want one %q in %q", speed, move, want, got)
				}
			}
		}
	}
}

func TestATriggerFiresOnEntryOnly(t *testing.T) {
	const tour = "xs={12,14,30,12} function _update() hero.x=deli(xs,1) or 12 end"
	start(t, triggerCart(tour, `{ box = [10, 0, 20, 9], lua = "met" }`), console.Config{}).play(8, "").expect("hero@12 hero@12")
	start(t, triggerCart(tour, `{ box = [10, 0, 20, 9], lua = "met", once = true }`), console.Config{}).play(8, "").expect("hero@12")
	again := `n=0 function _update() n+=1 if n==3 then load_level("one") end end met=function() printh"in" end`
	start(t, triggerCart(again, `{ box = [0, 0, 9, 9], lua = "met", once = true }`), console.Config{}).play(8, "").expect("in in")
}

func TestAnObjectMeetsOnlyTheTriggersOnItsWay(t *testing.T) {
	for step, want := range map[string]string{
		"ball.x,ball.y=100,100":   "ball",
		"ball.x,ball.y=100,60":    "",
		"ball.x,ball.y=1000,1000": "",
	} {
		code := triggerCart("function _update() "+step+" end", `{ box = [50, 50, 51, 51], lua = "met", kind = "ball" }`)
		start(t, code, console.Config{}).play(3, "").expect(want)
	}
}

func TestAReloadAddsTriggersAndDoesNotRepeatOldOnes(t *testing.T) {
	const old = `{ box = [0, 0, 9, 9], lua = "met" }`
	r := start(t, triggerCart("", old), console.Config{})
	r.play(2, "").expect("hero@0")
	if err := r.Reload(luaCart(t, triggerCart("", `{ box = [0, 0, 5, 5], script = "Goal" }, `+old))); err != nil {
		t.Fatal(err)
	}
	r.play(5, "").expect("goal@0")
}

func TestATriggersMissingFunctionIsReportedAtItsName(t *testing.T) {
	r := start(t, triggerCart("", `{ box = [0, 0, 9, 9], lua = "mte" }`), console.Config{})
	const want = "game.cart:13:41: there is no Lua function 'mte'"
	if got := source.Report(r.Step(console.Input{})); !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
