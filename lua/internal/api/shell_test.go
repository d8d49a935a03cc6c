package api_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/lua/internal/luatest"
)

func TestOnlyPICO8CartsHaveItsPromptsCommands(t *testing.T) {
	const code = "printh(type(help)..' '..type(dir)) if (exit) info() exit()\nprinth('on')"
	for sections, want := range map[string]string{"": "nil nil\non", "\n__meta__\nextensions = false": "function function"} {
		if got := strings.TrimSpace(luatest.Run(t, code+sections)); got != want {
			t.Errorf("with %q, got %q, want %q", sections, got, want)
		}
	}
}
