package spell_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/internal/spell"
)

func TestNearest(t *testing.T) {
	names := []string{"rectfill", "rect", "player_x", "player_y", "print", "x", "sin", "swim"}
	for typed, want := range map[string]string{
		"rectfil":  "rectfill",
		"pritn":    "print",
		"PRINT":    "print",
		"playerx":  "player_x",
		"player_z": "player_x",
		"swin":     "swim",
		"y":        "",
		"circle":   "",
		"rect":     "",
		"":         "",

		strings.Repeat("rect", 1000): "",
	} {
		if got := spell.Nearest(typed, names); got != want {
			t.Errorf("Nearest(%.20q) = %q, want %q", typed, got, want)
		}
	}
}

func TestHint(t *testing.T) {
	if got, want := spell.Hint("lfet", []string{"left"}), "; did you mean 'left'?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := spell.Hint("jump", []string{"left"}); got != "" {
		t.Errorf("got %q for a name that is like none", got)
	}
}
