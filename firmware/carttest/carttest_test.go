package carttest_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/carttest"
)

func TestATestFileIsRefusedWithItsReason(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "secret.lua")
	for want, write := range map[string]func(path string) error{
		"outside the cart's folder": func(path string) error {
			return errors.Join(os.WriteFile(outside, nil, 0o644), os.Symlink(outside, path))
		},
		"the limit is 1000000 lines": func(path string) error {
			return os.WriteFile(path, []byte(strings.Repeat("\n", 1_000_001)), 0o644)
		},
	} {
		dir := t.TempDir()
		if err := write(filepath.Join(dir, "game_test.lua")); err != nil {
			t.Fatal(err)
		}
		_, err := carttest.Open(&cart.Cart{Files: []string{filepath.Join(dir, "game.cart")}}, console.Config{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
