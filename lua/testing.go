package lua

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/vm"
)

// Tester is the console as a cart's test controls it.
type Tester = api.Tester

// Run runs more code between two steps, as if it followed the cart's last line.
func (p *Program) Run(text source.Text) error {
	fn, err := p.load(text, false)
	if err != nil {
		return err
	}
	return p.invoke(fn)
}

// Tests names the test_ functions: the global ones as they were defined, and then the local ones.
func (p *Program) Tests() (names []string) {
	var candidates []string
	for key := range p.vm.Globals.All {
		if name, ok := key.AsString(); ok {
			candidates = append(candidates, name)
		}
	}
	for _, name := range append(candidates, slices.Sorted(maps.Keys(p.vm.Locals()))...) {
		if strings.HasPrefix(name, "test_") && p.vm.Global(name).IsFunction() && !slices.Contains(names, p8scii.ToUTF8(name)) {
			names = append(names, p8scii.ToUTF8(name))
		}
	}
	return names
}

// Test runs one of Tests between two steps. Whenever the test waits, step is
// called to run that many frames; its error ends the test.
func (p *Program) Test(name string, tester Tester, step func(frames int) error) error {
	handle, err := p.testHandle()
	if err != nil {
		return err
	}
	test := vm.State[api.Test](p.vm)
	*test = api.Test{Tester: tester, Handle: handle, Coroutine: vm.NewCoroutine(p.vm.Global(p8scii.FromUTF8(name)))}
	defer func() { *test = api.Test{} }()
	resume := p.vm.NewFunction(func(c *vm.Call) { c.Resume(test.Coroutine.AsCoroutine(), []vm.Value{handle}) })
	proceed := p.vm.NewFunction(func(c *vm.Call) {
		if results := c.CallbackAll(resume); !results[0].Truth() {
			c.FailAssert(results[1])
		} else if len(results) > 1 && results[1].Same(vm.Bool(false)) {
			c.Fail("%s returned false", name)
		}
	})
	for {
		// A plain yield waits a frame.
		test.Frames = 1
		err := p.invoke(proceed)
		status := p.vm.Status(test.Coroutine.AsCoroutine())
		if err != nil || status.Same(vm.String("dead")) {
			return err
		}
		if !status.Same(vm.String("suspended")) {
			return fmt.Errorf("%s called stop, run or load, which ends the Lua that it is part of", name)
		}
		if err := step(test.Frames); err != nil {
			return err
		}
		test.EndWait()
	}
}

// testHandle makes the argument t of a test function. Only Lua code can yield, so each call that waits is
// wrapped in a Lua function.
func (p *Program) testHandle() (vm.Value, error) {
	wrap, err := p.loadHidden("do local call,yield=... return function(...) call(...) yield() end end")
	if err != nil {
		return vm.Nil, err
	}
	handle := vm.NewTable(0, 0)
	for _, name := range api.DirectTestCalls {
		handle.SetField(name, p.vm.Builtin("t."+name))
	}
	return handle.Value(), p.invoke(p.vm.NewFunction(func(c *vm.Call) {
		for _, name := range api.YieldingTestCalls {
			handle.SetField(name, c.Callback(wrap, c.Builtin("t."+name), c.Builtin("yield")))
		}
	}))
}
