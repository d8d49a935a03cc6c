package docs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/internal/picturetest"
	"github.com/fc/fc/lua"
)

const referenceHead = `# Lua reference

<!-- Generated from the declarations in lua/internal/api by: go test ./docs -update -->

Parameters in square brackets may be left out. *FC* marks what PICO-8 lacks. ` + "`fcon help NAME`" + ` prints one entry.
[Lua](lua.md) describes the language itself.

`

func luaReference() string {
	var contents, body strings.Builder
	topic := ""
	for _, e := range lua.Reference() {
		if e.Topic != topic {
			topic = e.Topic
			fmt.Fprintf(&contents, "\n- [%s](#%s):", topic, strings.ReplaceAll(strings.ToLower(topic), " ", "-"))
			fmt.Fprintf(&body, "\n## %s\n", topic)
		}
		mark := ""
		if e.Extension {
			mark = " *FC*"
		}
		fmt.Fprintf(&contents, " `%s`", e.Name)
		help := strings.NewReplacer("_", `\_`, "*", `\*`, "<", `\<`).Replace(e.Help)
		fmt.Fprintf(&body, "\n**`%s`**%s\n\n%s\n\n```lua\n%s\n```\n", e.Signature, mark, help, e.Example)
	}
	return referenceHead + strings.TrimSpace(contents.String()) + "\n" + body.String()
}

func TestLuaReferenceIsCurrent(t *testing.T) {
	picturetest.MatchText(t, "lua-reference.md", luaReference())
}

// Package lua runs every example, but only this calls the tests that some of them define.
func TestExampleTestsPass(t *testing.T) {
	dir, ran := t.TempDir(), 0
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	write("walk.input", "0-9 right")
	for _, e := range lua.Reference() {
		_, rest, isTest := strings.Cut(e.Example, "function test_")
		if !isTest {
			continue
		}
		c, err := cart.Load(write("example.lua", e.Example), cart.Options{})
		var suite *carttest.Suite
		if err == nil {
			suite, err = carttest.Open(c, console.Config{})
		}
		if err == nil {
			suite.Update = true
			_, err = suite.Run("test_" + rest[:strings.IndexByte(rest, '(')])
		}
		ran++
		if err != nil {
			t.Errorf("%s: %s", e.Name, source.Report(err))
		}
	}
	if ran == 0 {
		t.Error("no example is a test")
	}
}
