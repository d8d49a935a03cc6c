package profile_test

import (
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/profile"
	"github.com/fc/fc/firmware/runner"
)

func TestCostsAreAddedUpOverRestarts(t *testing.T) {
	c, err := cart.Parse("game.cart", []byte("fc cart 1\n__lua__\nfunction _update()\n cls()\nend\n__hcscript__\n~Function Update\n~Eval U1 += 1\n~EndFunction\n"))
	if err != nil {
		t.Fatal(err)
	}
	var profiler profile.Profiler
	r := runner.New(c, runner.Options{})
	defer r.Close()
	r.Observe(runner.Observer{Attach: profiler.Attach})
	for _, frames := range []int{2, 3} {
		if err := r.Start(nil, 0); err != nil {
			t.Fatal(err)
		}
		for range frames {
			r.Step()
		}
		profiler.Functions() // Reading must not count anything twice.
	}
	calls := map[string]int{}
	for _, f := range profiler.Functions() {
		calls[f.Language+" "+f.Function] = f.Calls
		var lines time.Duration
		for _, line := range f.Lines {
			lines += line.Time
		}
		if lines != f.Time {
			t.Errorf("%s took %v, but its lines took %v", f.Function, f.Time, lines)
		}
	}
	if calls["lua _update"] != 5 || calls["script Update"] != 5 {
		t.Errorf("the calls are %v, want 5 of each update", calls)
	}
}
