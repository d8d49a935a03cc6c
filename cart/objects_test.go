package cart_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
)

func TestObjectErrors(t *testing.T) {
	const coin = "[object.coin]\n"
	for text, want := range map[string]string{
		"[objects.coin]":                                                     "1:2: unknown key 'objects'; did you mean 'object'?",
		"[object]\nsprite = 1":                                               "2:1: 'sprite' is outside any object",
		coin + "sprites = 1":                                                 "2:1: unknown key 'sprites'; did you mean 'sprite'?",
		coin + "Sprite = 1":                                                  "2:1: unknown key 'Sprite'; did you mean 'sprite'?",
		coin + "sprite = 16384":                                              "2:10: sprite 16384 is out of range: it must be from 0 to 16383",
		coin + "sprite = 99999999999999999999":                               "2:10: ",
		coin + "sprite = 1.5":                                                "2:10: 'sprite' must be a whole number, not 1.5",
		coin + "sprite = 15\nsize = [2, 1]":                                  "3:8: a picture of 2x1 sprites at sprite 15 runs off the sheet",
		coin + "main = [6, 1, 1, 6]":                                         "2:8: the box is backwards: it is [x1, y1, x2, y2], top left first; did you mean [1, 1, 6, 6]?",
		coin + "hurt = [[0, 0, 1, 1],\n [1, 2, 3]]":                          "3:2: expected 4 numbers",
		coin + "collide = '_OCol_Itme'":                                      "2:11: unknown built-in collision function '_OCol_Itme'; did you mean '_OCol_Item'?",
		coin + "move = 6":                                                    "2:8: movement function 6 is out of range",
		coin + "offscreen = 'stop'":                                          "2:13: unknown offscreen rule 'stop'; the choices are run, freeze, destroy",
		coin + "objects = ['coim']":                                          "2:12: unknown object 'coim'; did you mean 'coin'?",
		coin + "extra = [0x100000000]":                                       "2:10: 0x100000000 does not fit in 32 bits",
		coin + "sprite = 1\nsprite = 2":                                      "3:1: 'sprite' is already defined at o:2",
		coin + coin:                                                          "2:9: 'coin' is already defined at o:1",
		coin + "[player.coin]":                                               "2:9: 'coin' is already defined at o:1",
		coin + "tags = ['é' 'b']":                                            "2:13: ",
		coin + "sprite\u00a0= 1":                                             "2:7: unexpected character U+00A0",
		coin + "extra = " + nested(17):                                       "2:25: nested too deeply",
		coin + "extra = " + nested(200_000):                                  "2:",
		coin + "[level.a]\nplace = [{object='con'}]":                         "3:18: unknown object 'con'; did you mean 'coin'?",
		"[level.a]\nplace = [{x=1}]":                                         "2:10: a placement needs object",
		"[animation.a]":                                                      "1:12: animation 'a' needs frames",
		"[animation.a]\nframes = []":                                         "2:10: an animation needs at least one frame",
		"[animation.a]\nframes = [{ticks=0}]":                                "2:18: ticks 0 is out of range",
		"animation.spin.sprite=1\n" + coin + "animation = 'spim'":            "3:13: unknown animation 'spim'; did you mean 'spin'?",
		"animation.a.sprite=1\n" + coin + "animation = 'a'\nsprite = 1":      "4:1: 'sprite' cannot stand beside 'animation'",
		"animation.a.sprite=1\n" + coin + "animations=['a','a','a','a','a']": "3:29: too many animations",
	} {
		_, err := cart.ParseObjects(source.NewText("o", text))
		wantError(t, err, "o:"+want)
	}
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestAnUnknownSampleInASoundList(t *testing.T) {
	_, err := cart.Parse("a.cart", []byte(strings.Replace(frozen(t), `"beep"`, `"bep"`, 1)))
	wantError(t, err, "a.cart:40:14: unknown sample 'bep'; did you mean 'beep'?")
}

func TestAllErrorsComeInOrderWithWhatCouldBeRead(t *testing.T) {
	objects, err := cart.ParseObjects(source.NewText("o", "[level.a]\nmusic = 64\n[object.b]\nsprite = 3\nplane = 6\n"))
	errs := source.List(err)
	equal(t, []int{errs[0].Pos.Line, errs[1].Pos.Line, objects.Animations[0].Frames[0].Sprite}, []int{2, 5, 3})
}

func TestEveryWayOfWritingTOMLMeansTheSame(t *testing.T) {
	var all []cart.Objects
	for _, text := range []string{
		"[player.z]\n[object.a]\nframes = [{sprite = 1, ticks = 4}, {sprite = 2, ticks = 4}]\n[level.l]\nplace = [{object = 'a', x = 1}]",
		"player.z = {}\n[object]\na.ticks = 4\na.frames = [1, 2]\n[[level.l.place]]\nobject = \"a\"\nx = 0x1",
	} {
		objects, err := cart.ParseObjects(source.NewText("o", text))
		must.Do(t, err)
		equal(t, objects.Levels[0].Placements[0].Definition, 1)
		all = append(all, objects)
	}
	equal(t, all[1], all[0], withoutPlaces)
}

func BenchmarkParseObjects(b *testing.B) {
	for _, n := range []int{400, 4000} {
		var toml strings.Builder
		for i := range n {
			fmt.Fprintf(&toml, "[object.o%d]\nsprite = 1\nmain = [1, 1, 6, 6]\n[[level.a.place]]\nobject = 'o%d'\n", i, i)
		}
		text := source.NewText("o", toml.String())
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				_, err := cart.ParseObjects(text)
				must.Do(b, err)
			}
		})
	}
}
