package lua_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

const showFunction = `local function show(...) local s="" for i=1,select("#",...) do s..=" "..tostr((select(i,...))) end printh(sub(s,2)) end`

// scripts reads testdata/scripts, in which "---" parts one cart from the next.
func scripts(t testing.TB) (carts []source.Text) {
	t.Helper()
	files, _ := filepath.Glob("testdata/scripts/*.lua")
	for _, file := range files {
		data, err := os.ReadFile(file)
		must.Do(t, err)
		var text source.Text
		for _, line := range source.NewText(filepath.Base(file), string(data)+"---") {
			if line.Text != "---" {
				text = append(text, line)
			} else {
				carts, text = append(carts, text), nil
			}
		}
	}
	return carts
}

// A script says "--= text" for each line that it shows, and "--! column: text" on
// the line where it fails. It runs with both kinds of number, unless its file is named for one.
func TestScripts(t *testing.T) {
	for _, text := range scripts(t) {
		for _, numbers := range []string{"float", "fixed"} {
			if file := text[0].File; (file == "float.lua" || file == "fixed.lua") && file != numbers+".lua" {
				continue
			}
			t.Run(fmt.Sprint(text[0].At(0), " ", numbers), func(t *testing.T) {
				c := &cart.Cart{Meta: cart.Meta{Extensions: true, Fixed: numbers == "fixed"}}
				c.Lua = slices.Concat(source.NewText("show", showFunction), text)
				runScript(t, c, 0)
				runScript(t, c, ^compile.Optimisation(0))
			})
		}
	}
}

func runScript(t *testing.T, c *cart.Cart, off compile.Optimisation) {
	t.Helper()
	var shown []string
	wantError := ""
	for _, line := range c.Lua {
		code, failure, fails := strings.Cut(line.Text, "--! ")
		if fails {
			wantError = line.At(0).String() + ":" + failure
		}
		for _, want := range strings.Split(code, "--=")[1:] {
			shown = append(shown, strings.TrimSpace(want))
		}
	}
	g, err := luatest.LoadWith(t, c, lua.NewWithout(off))
	if err == nil {
		err = g.Play(600)
	}
	if diff := cmp.Diff(strings.Join(shown, "\n"), g.Printed()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := fmt.Sprint(err); err != nil && got != wantError || err == nil && wantError != "" {
		t.Fatalf("error\n got %s\nwant %s", got, wantError)
	}
}
