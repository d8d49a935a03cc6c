package firmware_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/hcscript"
)

func TestTheShelfsCacheIsBounded(t *testing.T) {
	shelf := firmware.ShelfFS(fstest.MapFS{
		"a.cart":  {Data: []byte("fc cart 1\n__lua__\n#include big.lua")},
		"big.lua": {Data: []byte("--" + strings.Repeat("x", 9<<20))},
	})
	kept := func(name string) bool {
		first, err := shelf.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		again, _ := shelf.Open(name)
		return first == again
	}
	if first, second := kept("a"), kept("./a"); !first || second {
		t.Errorf("kept the first: %v, and the second: %v; want only the first", first, second)
	}
}

func TestFaultsOfPastedAndHugeText(t *testing.T) {
	for text, want := range map[string]string{
		"__meta__\ntitle = \"a”\n":                                                  "” (U+201D) is a curly quote",
		"__hcscript__\n~Function A\n#_Print :\"a” :1 :1\n~EndFunction\n":            "” (U+201D) is a curly quote",
		"__hcscript__\n" + strings.Repeat(";"+strings.Repeat("x", 1022)+"\n", 3073): "a.cart:3075: the script is too long",
	} {
		c, err := cart.Parse("a.cart", []byte("fc cart 1\n"+text))
		if err == nil {
			_, faults := hcscript.Compile(c)
			err = faults.Err()
		}
		if got := source.Report(err); !strings.Contains(got, want) {
			t.Errorf("%.40q gives %q, want %q", text, got, want)
		}
	}
}

func TestAnInputFileOfTooManyLinesIsRefused(t *testing.T) {
	_, err := replay.Parse("a.input", []byte(strings.Repeat("\n", 2_000_001)))
	if got, want := source.Report(err), "a.input: the file is too long: the limit is 2000000 lines\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
