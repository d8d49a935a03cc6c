package console

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/memmap"
)

const maxBreadcrumbs = 32

// launch is how a cart was started.
type launch struct {
	cart *cart.Cart
	// folder leads from the folder of the game's first cart to this one's.
	folder string
	param  string
	// breadcrumbs lead back through the carts that left a breadcrumb, oldest first.
	breadcrumbs []breadcrumb
}

type breadcrumb struct {
	label, folder, param string
	cart                 *cart.Cart
}

// Param is the text that run or load passed to this cart.
func (m *Machine) Param() string { return m.launch.param }

// Restart implements Lua's run. It is for the cart's side, and does not return.
func (m *Machine) Restart(param string) {
	m.requireCartSide("Restart")
	m.relaunch(launch{cart: m.Cart, folder: m.launch.folder, param: param, breadcrumbs: m.launch.breadcrumbs})
}

// LoadCart implements Lua's load. It is for the cart's side, and returns only if the cart
// cannot be opened. A label adds an item to the new cart's pause menu that
// comes back to this one.
func (m *Machine) LoadCart(name, label, param string) error {
	next, err := m.openCart(name)
	if err != nil {
		return err
	}
	m.requireCartSide("LoadCart")
	breadcrumbs := m.launch.breadcrumbs
	if label != "" {
		breadcrumbs = append(slices.Clone(breadcrumbs), breadcrumb{label: label, folder: m.launch.folder, param: m.launch.param, cart: m.Cart})
		breadcrumbs = breadcrumbs[max(len(breadcrumbs)-maxBreadcrumbs, 0):]
	}
	m.relaunch(launch{cart: next, folder: folderOf(name), param: param, breadcrumbs: breadcrumbs})
	return nil
}

// goBack launches the cart of the latest breadcrumb. It returns only if there is none.
func (m *Machine) goBack() {
	if last := len(m.launch.breadcrumbs) - 1; last >= 0 {
		m.requireCartSide(`Command("go_back")`)
		crumb := m.launch.breadcrumbs[last]
		m.relaunch(launch{cart: crumb.cart, folder: crumb.folder, param: crumb.param, breadcrumbs: m.launch.breadcrumbs[:last]})
	}
}

func (m *Machine) relaunch(next launch) {
	m.next = next
	m.halt(Relaunched)
}

// Successor closes a machine whose status is Relaunched, and makes the one
// that it asked for, with the memory that PICO-8 keeps between carts.
func (m *Machine) Successor() (*Machine, error) {
	m.requireHostSide("Successor")
	m.Close()
	config := m.config
	config.Seed, config.Clock = m.nextSeed(), m.date()
	next, err := start(m.next, config, storage{session: m.storage.session, files: m.storage.files, logs: m.storage.logs})
	if err != nil {
		return nil, err
	}
	copy(next.Mem[memmap.User:memmap.CartData], m.Mem[memmap.User:])
	copy(next.Mem[memmap.Upper:], m.Mem[memmap.Upper:])
	next.picture = m.picture
	// A button held across the change is not a new press.
	next.input.held = m.input.held
	return next, nil
}
