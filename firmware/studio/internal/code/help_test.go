package code_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/syntax"
)

func TestTheEditorTakesEachScriptNameAsOneWord(t *testing.T) {
	for _, name := range help.All().In(help.Script).Names() {
		for _, r := range name {
			if !syntax.Script.InName(r) {
				t.Errorf("%s has %q", name, r)
			}
		}
	}
}

func TestEachKeysExampleIsValidSomewhere(t *testing.T) {
	const named = "__objects__\n[animation.walk]\nsprite=1\n[animation.body]\nsprite=1\n[animation.sword]\nsprite=1\n[object.coin]\n[object.sparkle]\n"
	const trigger = named + "[[level.a.triggers]]\n"
	const levelMap = "__objects__\n[level.cave]\n__layers__\n[level.cave]\nsize=[16,16]\n"
	for _, entry := range help.All().In(help.Cart).Entries() {
		var errs source.Errors
		places := []string{
			"__meta__\n%s", "__objects__\n%s", "__objects__\n%s\nsprite=1",
			named + "[animation.a]\nsprite=1\n%s", named + "[object.a]\n%s", named + "[level.a]\n%s",
			named + "[[level.a.place]]\n%s", named + "[[level.a.place]]\nobject=\"coin\"\n%s",
			"__objects__\n[player.a]\n%s", "__objects__\n[object.a]\ncollide=\"_OCol_PlaneSwitchV\"\n%s",
			trigger + "box=[0,0,7,7]\n%s", trigger + "lua=\"goal\"\n%s", trigger + "box=[0,0,7,7]\nlua=\"goal\"\n%s",
			levelMap + "%s", levelMap + "%s\nframes=[1,2]", levelMap + "[layer.cave.a]\n%s",
		}
		for _, place := range places {
			c, err := cart.Parse("a.cart", []byte("fc cart 1\n"+fmt.Sprintf(place, entry.Signature)))
			if found := append(source.List(err), c.Warnings...); len(found) > 0 {
				errs = append(errs, found[0])
			}
		}
		if len(errs) == len(places) {
			t.Errorf("%s:\n%v", entry.Signature, errs)
		}
	}
}
