package tilemap_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/editortest"
)

const doors = `fc cart 1
__objects__
[object.door]
sprite = 1
fields = { locked = false }

[level.yard]
place = [
  { object = "door", x = 16, y = 16 }, # the way out
  { object = "door", x = 48, y = 16, id = "south" },
]
__gfx__
0000000044444444
`

func TestASecondClickEditsAPlacement(t *testing.T) {
	r := editortest.Open(t, "Map", doors)
	r.Press("e")
	r.Click(20, 28)
	choose := func(item int, typed string) {
		r.Click(20, 28)
		for range item {
			r.Press("down")
		}
		r.Press("enter")
		if r.UI.Question() != "" {
			r.Press("backspace")
			r.Type(typed)
			r.Press("enter")
		}
	}
	choose(0, "south")
	if r.UI.Question() == "" || strings.Count(r.Objects(), "south") != 1 {
		t.Fatalf("a doubled id was taken:\n%s", r.Objects())
	}
	r.Press("esc")
	choose(0, "north")
	choose(1, "solid, exit")
	choose(2, "")
	choose(4, "to = dark cave")
	choose(4, "true")
	choose(5, "delay = 0.5")
	want := `{ object = "door", x = 16, y = 16, id = "north", tags = ["solid", "exit"], once = true, fields = { to = "dark cave", locked = true, delay = 0.5 } }, # the way out`
	if !strings.Contains(r.Objects(), want) {
		t.Fatalf("got\n%s\nwant\n%s", r.Objects(), want)
	}
	r.Click(20, 28)
	r.MatchManual(t, "map-placement")
	r.Press("esc")
	for range 3 {
		choose(3, "")
	}
	if strings.Count(r.Objects(), "fields") != 1 {
		t.Errorf("fields are left:\n%s", r.Objects())
	}
}
