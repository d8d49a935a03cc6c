package help_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/help"
	"github.com/fc/fc/firmware/studio/internal/syntax"
)

func TestTheEditorTakesEachScriptNameAsOneWord(t *testing.T) {
	for name := range help.Builtin().Script {
		for _, r := range name {
			if !syntax.Script.InName(r) {
				t.Errorf("%s has %q", name, r)
			}
		}
	}
}

func TestEachKeysExampleIsValidSomewhere(t *testing.T) {
	const named = "__objects__\n[animation.walk]\nsprite=1\n[animation.body]\nsprite=1\n[animation.sword]\nsprite=1\n[object.coin]\n[object.sparkle]\n"
	for _, topic := range help.Builtin().Keys {
		var faults source.Errors
		places := []string{"__meta__\n", named + "[animation.a]\nsprite=1\n", named + "[object.a]\n", named + "[level.a]\n"}
		for _, place := range places {
			c, err := cart.Parse("a.cart", []byte("fc cart 1\n"+place+topic.Signature))
			if found := append(source.List(err), c.Warnings...); len(found) > 0 {
				faults = append(faults, found[0])
			}
		}
		if len(faults) == len(places) {
			t.Errorf("%s:\n%v", topic.Signature, faults)
		}
	}
}
