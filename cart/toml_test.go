package cart_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
)

func TestHabitsOfLuaInTheDefinitionsAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"speed = 2":            "unknown key 'speed'; the game's own data goes in fields = { speed = ... }",
		"-- the bat":           "a comment here starts with #",
		"sprite = 3 -- wings":  "a comment here starts with #",
		"; the bat":            "a comment here starts with #",
		"sprite = 3 plane = 1": "expected the end of the line, but found 'p'; each key has a line of its own",
	} {
		_, err := cart.ParseObjects(source.NewText("o", "[object.bat]\n"+line))
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", line, err, want)
		}
	}
}
