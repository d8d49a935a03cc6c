package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/check"
	"github.com/fc/fc/cmd/internal/cli"
)

func TestACartPastPICO8sLimitsIsMeasuredAndNotRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.p8")
	if err := os.WriteFile(path, []byte("pico-8 cartridge\nversion 42\n__lua__\n"+strings.Repeat("x=-1\n", 3000)), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := (&check.Cmd{Arg: cartarg.Arg{Cart: path}}).Run(&cli.Env{Stdout: &out, Stderr: &out}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"9000 of  8192 tokens (109%, 808 over)", "14999 of 65535 characters (22%)", "of 15616 compressed bytes (5%)"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}

func TestAnErrorInTheObjectsDoesNotHideOneInTheScript(t *testing.T) {
	for _, objects := range []string{"[object.a]\nsprit = 1", "[object.a]\nsprite ="} {
		path := filepath.Join(t.TempDir(), "a.cart")
		if err := os.WriteFile(path, []byte("fc cart 1\n__objects__\n"+objects+"\n__hcscript__\n~Function Init\n#_Nope\n~EndFunction\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		err := (&check.Cmd{Arg: cartarg.Arg{Cart: path}}).Run(&cli.Env{Stdout: &out, Stderr: &out})
		if got := out.String(); err == nil || !strings.Contains(got, "a.cart:4:") || !strings.Contains(got, "a.cart:7:1: unknown command") {
			t.Errorf("%v:\n%s", err, got)
		}
	}
}
