package cartname_test

import (
	"testing"

	"github.com/fc/fc/internal/cartname"
)

func TestNames(t *testing.T) {
	for _, c := range []struct {
		name, ending, trimmed, stem string
		whole                       bool
	}{
		{"games/my.game.cart", ".cart", "games/my.game", "my.game", true},
		{"JELPI.P8.PNG", ".p8.png", "JELPI", "JELPI", true},
		{"a.p8.rom", ".p8.rom", "a", "a", true},
		{"longer.rom", ".rom", "longer", "longer", false},
		{"İ.p8", ".p8", "İ", "İ", true},
		{"lib.lua", ".lua", "lib", "lib", false},
		{"download.png", "", "download.png", "download", false},
		{"v1.p8/game", "", "v1.p8/game", "game", false},
		{"p8", "", "p8", "p8", false},
	} {
		ending, trimmed, stem, whole := cartname.Ending(c.name), cartname.Trim(c.name), cartname.Stem(c.name), cartname.IsWhole(c.name)
		if ending != c.ending || trimmed != c.trimmed || stem != c.stem || whole != c.whole {
			t.Errorf("got %q, %q, %q, %v; want %v", ending, trimmed, stem, whole, c)
		}
	}
}
