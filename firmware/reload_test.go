package firmware_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/console"
)

const reloadedCart = `hero={speed=1}
--new line
function _update() printh(hero.speed..sget(0,0)..#objects()..hc_get("U0")) end
__gfx__
1
__objects__
[object.coin]
sprite = 1
[level.one]
place = [{ object = "coin", x = 8, y = 8 }]
__hcscript__
~Function Update
  ~Eval U0 = 1
~EndFunction
`

// editEverything changes the Lua, the sprites and the script, and gives the cart a new line.
func editEverything(line string) string {
	return strings.NewReplacer("speed=1", "speed=2", "__gfx__\n1", "__gfx__\n2", "U0 = 1", "U0 = 2", "--new line", line).Replace(reloadedCart)
}

func TestAFailedReloadChangesNothing(t *testing.T) {
	noCoin := strings.NewReplacer(`{ object = "coin", x = 8, y = 8 }`, "").Replace
	for name, c := range map[string]struct{ text, want string }{
		"a syntax error":    {noCoin(editEverything("x=")), "expected"},
		"a script's error":  {strings.Replace(editEverything(""), "~Eval", "~Evil", 1), "Evil"},
		"a damaged sample":  {noCoin(editEverything("")) + pingSection(t, 1000), "cut short"},
		"a failing store":   {noCoin(editEverything("local new=1 nothing.here=1")), "global 'nothing'"},
		"a failing call":    {editEverything("poke(0x4300,1) add(hero,1) nothing()"), "global 'nothing'"},
		"too large for Lua": {noCoin(editEverything("function f(a) f(" + strings.Repeat("f(a),", 300) + "a) end")), "too many"},
		"a new frame rate":  {noCoin(editEverything("function _update60() end")), "needs a restart"},
	} {
		t.Run(name, func(t *testing.T) {
			g, untouched := start(t, reloadedCart, console.Config{}).play(2, ""), start(t, reloadedCart, console.Config{}).play(2, "")
			if err := g.Reload(luaCart(t, c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q", err, c.want)
			}
			if g.Digest() != untouched.Digest() {
				t.Error("the state has changed")
			}
			if g.play(2, "").Digest() != untouched.play(2, "").Digest() {
				t.Errorf("the game went on differently, and printed %q", g.printed.String())
			}
			if err := g.Reload(luaCart(t, editEverything(""))); err != nil {
				t.Fatal(err)
			}
			g.play(1, "").printed.Reset()
			g.play(1, "").expect("2212")
		})
	}
}

func TestANewLineSeesTheRestOfTheEditedCart(t *testing.T) {
	g := start(t, reloadedCart, console.Config{}).play(1, "")
	g.printed.Reset()
	text := strings.Replace(editEverything(`printh(spawn("gem",0,0).sprite..sget(0,0))`), "[level.one]", "[object.gem]\nsprite = 7\n[level.one]", 1)
	if err := g.Reload(luaCart(t, text)); err != nil {
		t.Fatal(err)
	}
	g.expect("72")
}
