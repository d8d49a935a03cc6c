package hcscript_test

import (
	"testing"

	"github.com/fc/fc/internal/digest"
)

func TestTheDigestSeesRegistersAndEveryKindOfWait(t *testing.T) {
	const objects = "[object.thing]\nmove_script = \"Move\"\n"
	const script = `
~Function Sleep
  #_Wait :U0
~EndFunction
~Function Move
  #_Wait :U1
~EndFunction
~Function Update
  #_Wait :U2
~EndFunction`
	// The delays are cleared from their registers, so only the waiting threads remember them.
	digestWith := func(register string) [32]byte {
		g := start(t, cartOf(objects, script))
		delays := []string{"U0", "U1", "U2"}
		for _, name := range delays {
			g.set(nil, name, 10)
		}
		g.set(nil, register, 20)
		g.spawn("thing", 0, 0)
		g.must(g.Do(func() error { return g.Script.CallFunction("Sleep", nil) }))
		g.run(2)
		for _, name := range delays {
			g.set(nil, name, 0)
		}
		return digest.Of(g.Machine)
	}
	seen := map[[32]byte]string{}
	for _, register := range []string{"U0", "U1", "U2", "U3", "U4"} {
		sum := digestWith(register)
		if other, ok := seen[sum]; ok {
			t.Errorf("setting %s and setting %s give one digest", register, other)
		}
		if digestWith(register) != sum {
			t.Errorf("two runs that set %s give different digests", register)
		}
		seen[sum] = register
	}
}
