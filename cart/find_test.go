package cart_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fc/fc/cart"
)

func TestFind(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"a.p8", "one/x.cart", "one/.x.cart", "one/x.lua", "jam/jam.cart", "jam/old.cart", "two/a.cart", "two/b.cart"} {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"a": "a.p8", "a.p8": "a.p8", "one": "one/x.cart", "jam/": "jam/jam.cart", "two": "", "none": ""} {
		if got, found := cart.Find(name); filepath.ToSlash(got) != want || found != (want != "") {
			t.Errorf("%s gives %q, %v; want %q", name, got, found, want)
		}
	}
}

func TestFindPassesOverALinuxExport(t *testing.T) {
	t.Chdir(t.TempDir())
	const program = "\x7fELF\x02\x01"
	for path, content := range map[string]string{"hill": program, "hill.cart": "", "chase": program, "bare": "fc cart 1", "bare.cart": ""} {
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"hill": "hill.cart", "chase": "", "bare": "bare"} {
		if got, _ := cart.Find(name); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}
