package console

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

type menu struct {
	slots [menuSlots + 1]menuSlot
	// chosen is the slot whose action is running, or 0.
	chosen int
}

type menuSlot struct {
	label   string
	ignored Buttons
	action  MenuAction
}

// SetMenuItem is menuitem: the low byte of index is the slot, and the next one
// holds the buttons to ignore. An empty label removes the item. Inside an
// action, index 0 means that item, and a nil action keeps the old one.
func (m *Machine) SetMenuItem(index int, label string, action MenuAction) {
	slot, ignored := index&0xff, Buttons(index>>8)
	if index == 0 {
		slot, ignored = m.menu.chosen, m.menu.slots[m.menu.chosen].ignored
	}
	if slot < 1 || slot > menuSlots {
		return
	}
	if action == nil && m.menu.chosen != 0 {
		action = m.menu.slots[slot].action
	}
	m.menu.slots[slot] = menuSlot{label: label[:min(len(label), maxMenuLabel)], ignored: ignored, action: action}
}

// MenuItems is what the cart has put in the pause menu.
func (m *Machine) MenuItems() []MenuItem {
	var items []MenuItem
	for slot, item := range m.menu.slots {
		if item.label != "" {
			items = append(items, MenuItem{Slot: slot, Label: item.label})
		}
	}
	if n := len(m.launch.trail); n > 0 {
		label := m.launch.trail[n-1].label
		items = append(items, MenuItem{Slot: breadcrumbSlot, Label: label[:min(len(label), maxMenuLabel)]})
	}
	return items
}

// Choose presses Left, Right or, for any other button, confirms an item of
// MenuItems, and says whether the menu stays open. An error fails the cart.
func (m *Machine) Choose(slot int, button Buttons) (stay bool) {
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
		if item := m.menu.slots[slot]; item.action != nil && button&^item.ignored != 0 {
			m.menu.chosen = slot
			stay, err = item.action(button)
			m.menu.chosen = 0
		}
		return err
	})
	if err != nil {
		m.status, m.err = Failed, err
	}
	return (stay || sideways) && (m.status == Running || m.status == Ended)
}

// PlaysInMenu says that the cart wants its sound to go on in the pause menu.
func (m *Machine) PlaysInMenu() bool {
	const soundPause, playOn = 0x5f2f, 2
	return m.Mem[soundPause] == playOn && m.status == Running
}

// PlayInMenu moves the sound on by a frame, into Samples, while the cart stands still.
func (m *Machine) PlayInMenu() {
	m.samples = m.samples[:m.clock.samplesDue()]
	m.Audio.Render(m.samples)
}
