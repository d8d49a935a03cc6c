// Package test is the verb that runs a cart's own tests.
package test

import (
	"os"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/internal/cartname"
)

// Cmd is fcon test.
type Cmd struct {
	cartarg.Arg
	Update bool   `help:"Store the screens that the tests compare with."`
	Only   string `placeholder:"TEXT" help:"Run only the tests that have TEXT in their names."`
}

// Run prints a line for each test, and fails if any of them does or if there are none.
func (c *Cmd) Run(env *cli.Env) error {
	c.Cart = CartOf(c.Cart)
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	if c.Path() == "" {
		return cli.Usagef("the tests of a bundled game are beside its file, in the carts folder of FC's source")
	}
	env.Report(loaded.Warnings)
	suite, err := carttest.Open(loaded, console.Config{Warn: env.Report, Shelf: firmware.Shelf(c.Path(), cart.Options{Root: c.Root})})
	if err != nil {
		return err
	}
	suite.Update, suite.Stored = c.Update, func(path string) { env.Printf("stored %s", path) }
	names, err := suite.Names()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return source.Errorf(source.Pos{File: loaded.Name}, "no test to run; a test is a function test_NAME(t), here or in %s", suite.File())
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, c.Only) })
	if len(names) == 0 {
		return source.Errorf(source.Pos{File: loaded.Name}, "no test has '%s' in its name", c.Only)
	}
	return runAll(env, suite, names)
}

// CartOf is the cart that a file of tests belongs to, or else that file.
func CartOf(tests string) string {
	stem, ok := strings.CutSuffix(tests, "_test.lua")
	if !ok {
		return tests
	}
	for _, ending := range slices.Concat(cartname.Implied, []string{cartname.Lua}) {
		if _, err := os.Stat(stem + ending); err == nil {
			return stem + ending
		}
	}
	return tests
}

func runAll(env *cli.Env, suite *carttest.Suite, names []string) error {
	failed := 0
	for _, name := range names {
		printed, err := suite.Run(name)
		if err == nil {
			env.Printf("ok    %s", name)
			continue
		}
		failed++
		env.Printf("FAIL  %s", name)
		for line := range strings.Lines(printed) {
			env.Printf("      %s", strings.TrimSuffix(line, "\n"))
		}
		env.Report(err)
	}
	env.Printf("%d passed, %d failed", len(names)-failed, failed)
	if failed > 0 {
		return cli.ErrReported
	}
	return nil
}
