package firmware_test

import (
	"testing"

	"github.com/fc/fc/console"
)

// everyPart has state in Lua, the world and the script.
const everyPart = `local hidden=1
global={n=1}
hero=spawn({width=8,height=8},10,10)
counter=cocreate(function() local n=0 while true do n+=1 yield() end end)
function bump() hidden+=1 end
function _update() end
__hcscript__
~Function Update
~EndFunction
`

func TestTheDigestSeesEveryPartOfTheState(t *testing.T) {
	// Evaluating anything may leave a trace, so each change is compared with a similar line that makes none.
	for change, noChange := range map[string]string{
		"poke(0x8000,1)":    "poke(0x8000,0)",
		"camera(65536,0)":   "camera(0,0)",
		"global.n=2":        "global.n=1",
		"bump()":            "abs(1)",
		"coresume(counter)": "costatus(counter)",
		"hero.x=11":         "hero.x=10",
		"hero.vx=1":         "hero.vx=0",
		"hero.own=2":        "hero.own=1",
		`hc_set("U1",1)`:    `hc_set("U1",0)`,
		"srand(1)":          "srand(2)",
		"sfx(1)":            "sfx(2)",
	} {
		var digests [3][32]byte
		for i, line := range []string{change, change, noChange} {
			game := start(t, everyPart, console.Config{}).play(2, "")
			if _, err := game.Eval(line); err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			digests[i] = game.Digest()
		}
		if digests[0] != digests[1] {
			t.Errorf("%s: two equal runs differ", change)
		}
		if digests[0] == digests[2] {
			t.Errorf("%s: the digest did not change", change)
		}
	}
}

func TestAFailedGameHasADigest(t *testing.T) {
	var digests [2][32]byte
	for i := range digests {
		game := start(t, "function _update() oops() end", console.Config{})
		if game.Step(console.Input{}) == nil {
			t.Fatal("the game did not fail")
		}
		digests[i] = game.Digest()
	}
	if digests[0] != digests[1] {
		t.Error("two equal runs differ")
	}
}
