package lua_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestACartThatAssignsAnUnreservedNameFindsItFree(t *testing.T) {
	for _, decl := range api.Decls() {
		if !decl.Unreserved {
			continue
		}
		name := strings.Replace(decl.Name, ":", ".", 1)
		code := "o=spawn({},0,0) printh(type(" + name + ")) stop()"
		if free, taken := luatest.Run(t, code), luatest.Run(t, code+" "+name+"=1"); free != "function" || taken != "nil" {
			t.Errorf("%s is a %s, and a %s in a cart that assigns it", name, free, taken)
		}
	}
}

func TestNoFieldInACartCanHideALiveOne(t *testing.T) {
	reserved := slices.Concat(cartkeys.ReservedFields, cartkeys.PathFields)
	for _, decl := range api.Decls() {
		if name, isField := strings.CutPrefix(decl.Name, "o."); isField && !slices.Contains(reserved, name) {
			t.Errorf("package cartkeys does not reserve %s", name)
		}
	}
}

// The list has the globals of the first release. Never add to it.
func TestEveryGlobalSinceTheReleaseIsUnreserved(t *testing.T) {
	list, err := os.ReadFile("testdata/release1-names.txt")
	if err != nil {
		t.Fatal(err)
	}
	released := strings.Fields(string(list))
	for _, decl := range api.Decls() {
		if isGlobal := !strings.ContainsAny(decl.Name, ".:"); isGlobal && decl.Func != nil && !decl.Unreserved && !slices.Contains(released, decl.Name) {
			t.Errorf("%s would take its name from an old cart: declare it Unreserved", decl.Name)
		}
	}
}
