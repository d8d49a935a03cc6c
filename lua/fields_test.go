package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestCheckWarnsOfOnPathWithoutPaths(t *testing.T) {
	const steer = "function steer(o) if (o.on_path or o.on_path) o.vy=0 end\n"
	for rest, warns := range map[string]bool{
		"":                           true,
		"__objects__\n[player.hero]": true,
		"__objects__\n[player.hero]\npaths = true":                false,
		"__objects__\n[object.cart]\nfields = { on_path = true }": false,
		"spawn({on_path=true})":                                   false,
	} {
		errs := lua.Check(luatest.Cart(t, steer+rest))
		if warns != (len(errs) == 1) || warns && !strings.Contains(errs.Error(), "warning: 'on_path' is always nil") {
			t.Errorf("with %q it says %q", rest, errs.Error())
		}
	}
}

func TestAMisspeltFieldOfTheLevelIsSuggested(t *testing.T) {
	const objects = `
__objects__
[object.bat]
fields = { Speed = 1 }
[level.cave]
fields = { title = "the cave" }
place = [{ object = "bat", fields = { sight = 2 } }]`
	for code, want := range map[string]string{
		"x=objects()[1].speed+1":           "Speed",
		"x=objects()[1].sigth+1":           "sight",
		`x=level_info().fields.titel.."!"`: "title",
	} {
		if got := luatest.Fail(t, "function _update() "+code+" end"+objects).Message; !strings.HasSuffix(got, "did you mean '"+want+"'?") {
			t.Errorf("%s fails with %q", code, got)
		}
	}
}
