package console_test

import (
	"io/fs"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/must"
)

// goCart stands in for a cart's Lua, with Go functions as its code. Either may be nil.
type goCart struct {
	machine      *console.Machine             `digest:"-"`
	main, update func(*console.Machine) error `digest:"-"`
}

func (c *goCart) Main() (loop bool, err error) {
	if c.main == nil {
		return true, nil
	}
	return true, c.main(c.machine)
}

func (c *goCart) Defines(callback console.Callback) bool {
	return callback == console.Update && c.update != nil
}

func (c *goCart) Call(callback console.Callback) error {
	if !c.Defines(callback) {
		return nil
	}
	return c.update(c.machine)
}

func (*goCart) CallGlobal(string, *world.Object, *world.Object) error { return nil }
func (*goCart) Memory() float64                                       { return 0 }

func idle(*console.Machine) error { return nil }

// blankShelf has a blank cart under every name.
type blankShelf struct{}

func (blankShelf) Open(name string) (*cart.Cart, error) { return &cart.Cart{Name: name}, nil }
func (blankShelf) List(string) []string                 { return nil }

type memoryStore map[string][]byte

func (s memoryStore) Load(name string) ([]byte, error) {
	data, ok := s[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (s memoryStore) Save(name string, data []byte) error {
	s[name] = data
	return nil
}

func newMachine(t *testing.T, config console.Config, code goCart) *console.Machine {
	t.Helper()
	config.Font, config.Shelf = &gfx.Font{}, blankShelf{}
	m, err := console.New(&cart.Cart{Name: "test.p8"}, config)
	must.Do(t, err)
	t.Cleanup(m.Close)
	code.machine = m
	m.Lua = &code
	return m
}

func step(t *testing.T, m *console.Machine, frames int) {
	t.Helper()
	for range frames {
		must.Do(t, m.Step(console.Input{}))
	}
}
