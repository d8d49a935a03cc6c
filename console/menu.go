package console

import "github.com/fc/fc/internal/memmap"

// The cart has slots 1 to 5 of the pause menu, and a breadcrumb takes the next.
const (
	menuSlots      = 5
	breadcrumbSlot = menuSlots + 1
	maxMenuLabel   = 16
	// confirmButtons is what a menu callback gets for a choice: O, X and pause.
	confirmButtons = O | X | Pause
)

// MenuItem is an entry that the cart has put in the pause menu.
type MenuItem struct {
	Slot int
	// Label is P8SCII.
	Label string
}

// MenuAction is called with the buttons pressed on an item, and says whether the menu stays open.
type MenuAction func(Buttons) (stay bool, err error)

// MenuHandler does the work of a MenuAction, but is a value that its owner can
// find again through MenuHandlers.
type MenuHandler interface {
	Choose(Buttons) (stay bool, err error)
}

// actionHandler makes a MenuHandler of a function.
type actionHandler struct {
	action MenuAction `digest:"-"`
}

func (h actionHandler) Choose(buttons Buttons) (stay bool, err error) { return h.action(buttons) }

type menu struct {
	slots [menuSlots + 1]menuSlot
	// chosen is the slot whose action is running, or 0.
	chosen int
}

type menuSlot struct {
	label   string
	ignored Buttons
	handler MenuHandler
}

// SetMenuItem implements Lua's menuitem: the low byte of index is the slot, and the next one
// holds the buttons to ignore. An empty label removes the item. Inside an
// action, index 0 means that item, and a nil action keeps the old one.
func (m *Machine) SetMenuItem(index int, label string, action MenuAction) {
	var handler MenuHandler
	if action != nil {
		handler = actionHandler{action}
	}
	m.SetMenuHandler(index, label, handler)
}

// SetMenuHandler is SetMenuItem with a handler in place of the action.
func (m *Machine) SetMenuHandler(index int, label string, handler MenuHandler) {
	slot, ignored := index&0xff, Buttons(index>>8)
	if index == 0 {
		slot, ignored = m.menu.chosen, m.menu.slots[m.menu.chosen].ignored
	}
	if slot < 1 || slot > menuSlots {
		return
	}
	if handler == nil && m.menu.chosen != 0 {
		handler = m.menu.slots[slot].handler
	}
	m.menu.slots[slot] = menuSlot{label: label[:min(len(label), maxMenuLabel)], ignored: ignored, handler: handler}
}

// MenuHandlers calls visit with the handler of each slot that has one.
func (m *Machine) MenuHandlers(visit func(MenuHandler)) {
	for _, item := range m.menu.slots {
		if item.handler != nil {
			visit(item.handler)
		}
	}
}

// MenuItems is what the cart has put in the pause menu.
func (m *Machine) MenuItems() []MenuItem {
	var items []MenuItem
	for slot, item := range m.menu.slots {
		if item.label != "" {
			items = append(items, MenuItem{Slot: slot, Label: item.label})
		}
	}
	if n := len(m.launch.breadcrumbs); n > 0 {
		label := m.launch.breadcrumbs[n-1].label
		items = append(items, MenuItem{Slot: breadcrumbSlot, Label: label[:min(len(label), maxMenuLabel)]})
	}
	return items
}

// Choose presses a button on an item of MenuItems, and says whether the menu
// stays open. Any button but Left and Right confirms the item. An error in the
// item's action stops the cart.
func (m *Machine) Choose(slot int, button Buttons) (stay bool) {
	m.requireHostSide("Choose")
	sideways := button == Left || button == Right
	if !sideways {
		button = confirmButtons
	}
	if m.status != Running && m.status != Ended {
		return false
	}
	err := m.Do(func() (err error) {
		if slot == breadcrumbSlot && !sideways {
			m.goBack()
		}
		if slot < 1 || slot > menuSlots {
			return nil
		}
		if item := m.menu.slots[slot]; item.handler != nil && button&^item.ignored != 0 {
			m.menu.chosen = slot
			stay, err = item.handler.Choose(button)
			m.menu.chosen = 0
		}
		return err
	})
	if err != nil {
		m.status, m.failure.err = Failed, err
	}
	return (stay || sideways) && (m.status == Running || m.status == Ended)
}

// PlaysInMenu says that the cart wants its sound to go on in the pause menu.
func (m *Machine) PlaysInMenu() bool {
	const playOn = 2
	return m.Mem[memmap.AudioPause] == playOn && m.status == Running
}

// PlayInMenu moves the sound on by a frame, into Samples, while the cart is paused.
func (m *Machine) PlayInMenu() {
	m.samples = m.samples[:m.clock.samplesDue()]
	m.Audio.Render(m.samples)
}
