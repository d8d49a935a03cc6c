package work_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/files"
)

func TestRefreshFindsAnIncludeThatIsCreatedLater(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	fsys, err := files.NewMemory(map[string]string{"a.cart": "fc cart 1\n__lua__\n#include later.lua\n"})
	check(err)
	doc, err := cart.Open("a.cart", cart.Options{FS: fsys})
	check(err)
	s := work.New(doc)
	if _, err := s.Cart(); err == nil {
		t.Fatal("the cart was built without its include")
	}
	check(fsys.WriteFile("later.lua", []byte("x=1"), 0o644))
	_, err = s.Refresh()
	check(err)
	_, err = s.Cart()
	check(err)
}
