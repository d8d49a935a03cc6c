// Package tutorial_test keeps docs/tutorial.md and the carts of its steps in agreement.
package tutorial_test

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/picturetest"
)

const docs = "../../docs/"

var (
	stepHeading = regexp.MustCompile(`(?m)^## \d+\. `)
	codeBlock   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
)

// A step is a numbered section of the page, and the cart that it leads to.
type step struct {
	name, prose string
	cart        *cart.Cart
}

func forEachStep(t *testing.T, test func(*testing.T, step)) {
	sections := stepHeading.Split(string(must.Get(os.ReadFile(docs+"tutorial.md"))(t)), -1)[1:]
	files := must.Get(filepath.Glob("*.cart"))(t)
	if len(files) == 0 || len(files) != len(sections) {
		t.Fatalf("the page has %d steps, for the carts %v", len(sections), files)
	}
	for i, file := range files {
		s := step{strings.TrimSuffix(file, ".cart"), sections[i], must.Get(cart.Load(file, cart.Options{}))(t)}
		t.Run(s.name, func(t *testing.T) { test(t, s) })
	}
}

func TestEachCartPassesItsTestsWithNoWarning(t *testing.T) {
	forEachStep(t, func(t *testing.T, s step) {
		if faults := firmware.Check(s.cart); len(faults) > 0 {
			t.Error(source.Report(faults))
		}
		suite := must.Get(carttest.Open(s.cart, console.Config{}))(t)
		names := must.Get(suite.Names())(t)
		if len(names) == 0 {
			t.Errorf("%s has no tests", suite.File())
		}
		for _, name := range names {
			if printed, err := suite.Run(name); err != nil {
				t.Errorf("%s:\n%s%s", name, printed, source.Report(err))
			}
		}
	})
}

// A cart's own test holds it to its stored picture, which "fcon test --update" renews.
func TestEachPictureIsWhatItsCartDraws(t *testing.T) {
	forEachStep(t, func(t *testing.T, s step) {
		if path := "images/tutorial-" + s.name + ".png"; strings.Contains(s.prose, path) {
			stored := must.Get(os.ReadFile(s.name + "_test/picture.png"))(t)
			picturetest.MatchFile(t, docs+path, picturetest.Enlarge(must.Get(png.Decode(bytes.NewReader(stored)))(t), 2))
		}
	})
}

// patched is the code after a diff block, which must fit it in one place only.
func patched(code, diff string) (string, error) {
	before, after := "\n", "\n"
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if places := strings.Count(code, before); places != 1 {
		return "", fmt.Errorf("this fits in %d places:\n%s", places, diff)
	}
	return strings.Replace(code, before, after, 1), nil
}

// The sprites and sounds of the page are entered in the editors, by the studio's tests.
func TestTypingThePageGivesEachCartsCode(t *testing.T) {
	var lua, script string
	var settings []string
	forEachStep(t, func(t *testing.T, s step) {
		for _, block := range codeBlock.FindAllStringSubmatch(s.prose, -1) {
			switch language, text := block[1], block[2]; language {
			case "lua":
				lua += "\n" + text
			case "diff":
				lua = must.Get(patched(lua, text))(t)
			case "hcscript":
				script += text
			case "toml":
				settings = append(settings, text)
			}
		}
		for typed, held := range map[*string]source.Text{&lua: s.cart.Lua, &script: s.cart.Script} {
			if diff := cmp.Diff(strings.TrimSpace(*typed), strings.TrimSpace(held.String())); diff != "" {
				t.Errorf("-page +cart:\n%s", diff)
			}
		}
		file := string(must.Get(os.ReadFile(s.cart.Files[0]))(t))
		for _, text := range settings {
			if !strings.Contains(file, "__\n"+text+"__") {
				t.Errorf("no section of the cart is just this:\n%s", text)
			}
		}
	})
}
