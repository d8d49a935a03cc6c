package console

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/mem"
)

const maxBreadcrumbs = 32

// launch is how a cart was started.
type launch struct {
	cart  *cart.Cart
	param string
	// trail leads back through the carts that left a breadcrumb, oldest first.
	trail []breadcrumb
}

type breadcrumb struct {
	label, param string
	cart         *cart.Cart
}

// Param is the text that run or load passed to this cart.
func (m *Machine) Param() string { return m.launch.param }

// Restart is run. It does not return.
func (m *Machine) Restart(param string) {
	m.relaunch(launch{cart: m.Cart, param: param, trail: m.launch.trail})
}

// LoadCart is load, and returns only if the cart cannot be had. A label adds
// an item to its pause menu that comes back here.
func (m *Machine) LoadCart(name, label, param string) error {
	next, err := m.openCart(name)
	if err != nil {
		return err
	}
	trail := m.launch.trail
	if label != "" {
		trail = append(slices.Clone(trail), breadcrumb{label: label, param: m.launch.param, cart: m.Cart})
		trail = trail[max(len(trail)-maxBreadcrumbs, 0):]
	}
	m.relaunch(launch{cart: next, param: param, trail: trail})
	return nil
}

// goBack returns only if there is no breadcrumb.
func (m *Machine) goBack() {
	if last := len(m.launch.trail) - 1; last >= 0 {
		crumb := m.launch.trail[last]
		m.relaunch(launch{cart: crumb.cart, param: crumb.param, trail: m.launch.trail[:last]})
	}
}

func (m *Machine) relaunch(next launch) {
	m.next = next
	m.halt(Relaunched)
}

// Successor closes a machine whose status is Relaunched, and makes the one
// that it asked for, with the memory that PICO-8 keeps between carts.
func (m *Machine) Successor() (*Machine, error) {
	m.Close()
	config := m.config
	config.Seed, config.Clock = m.nextSeed(), m.date()
	next, err := start(m.next, config, m.storage.files)
	if err != nil {
		return nil, err
	}
	copy(next.Mem[mem.User:mem.CartData], m.Mem[mem.User:])
	copy(next.Mem[mem.Upper:], m.Mem[mem.Upper:])
	next.picture = m.picture
	// A button held across the change is not a new press.
	next.input.held = m.input.held
	return next, nil
}
