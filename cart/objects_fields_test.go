package cart_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
)

func TestFieldErrors(t *testing.T) {
	const level = "[object.a]\n[level.l]\nplace = [\n"
	for text, want := range map[string]string{
		"[player.a]\npaths = true\nfields = { on_path = 1 }":           "3:12: a field cannot be named 'on_path'",
		"[object.a]\nfields = { hp = 1, x = 2 }":                       "2:20: a field cannot be named 'x'",
		"[object.a]\nfields = { hp = [nan] }":                          "2:18: expected a finite number",
		"[object.a]\nfields = { day = 2001-01-01 }":                    "2:18: 'day' must be a finite number",
		level + "{object='a',fields={sprite=1}}]":                      "4:21: a field cannot be named 'sprite'",
		level + "{object='a',id='n'},\n{object='a',id='n'}]":           "5:16: this level already has the id 'n', at o:4",
		"[level.l]\nfields = { x = 1, a = { x = 1_0.5e1 } }\nsort='x'": "3:6: unknown drawing order 'x'",
	} {
		_, err := cart.ParseObjects(source.NewText("o", text))
		wantError(t, err, "o:"+want)
	}
}
