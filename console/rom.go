package console

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/fc/fc/cart"
)

// Shelf is the carts near the running one. It decides which names are in reach.
type Shelf interface {
	Open(name string) (*cart.Cart, error)
	// List gives the names of a folder's carts, and of its folders with a final slash.
	List(folder string) []string
}

const (
	storedROMHeader = "fc rom 1\n"
	// openFuel is the cost of opening a file, so that a loop which opens files runs out of fuel.
	openFuel = fuelPerSecond / 120
)

// storedROMName has the checksum of the cart's own data in it, so that what
// cstore wrote does not hide the author's later edits.
func storedROMName(c *cart.Cart) string {
	return fmt.Sprintf("cstore-%s-%08x.rom", safeFileName(c.Name), crc32.ChecksumIEEE(c.ROM[:]))
}

// rom is the cart's data, with what cstore has written to it. It must not be changed.
func (m *Machine) rom(c *cart.Cart) []byte {
	stored := m.storage.read(storedROMName(c), func(data []byte) bool {
		return len(data) == len(storedROMHeader)+cart.ROMSize && bytes.HasPrefix(data, []byte(storedROMHeader))
	})
	if stored == nil {
		return c.ROM[:]
	}
	return stored[len(storedROMHeader):]
}

func (m *Machine) openCart(name string) (*cart.Cart, error) {
	m.fuel.used += openFuel
	if m.config.Shelf == nil {
		return nil, errors.New("there is no other cart here")
	}
	return m.config.Shelf.Open(name)
}

// cartNamed opens a cart. It gives the running one for "", and a blank one for a name that does not exist.
func (m *Machine) cartNamed(name string) (c *cart.Cart, exists bool) {
	if name == "" {
		return m.Cart, true
	}
	if c, err := m.openCart(name); err == nil {
		return c, true
	}
	return &cart.Cart{Name: name}, false
}

// Reload copies from the ROM of the named cart, or of this one for "", to RAM,
// and returns the number of bytes.
func (m *Machine) Reload(to, from, length int, name string) int {
	c, exists := m.cartNamed(name)
	rom := m.rom(c)
	neverStored := &rom[0] == &c.ROM[0]
	if from < 0 || !exists && neverStored {
		return 0
	}
	length = max(min(length, cart.ROMSize-from), 0)
	for i := range length {
		m.Mem.Poke(to+i, rom[from+i])
	}
	m.fuel.used += length
	return length
}

// StoreROM is cstore, the reverse of Reload. It writes to the saves, never to the cart's file.
func (m *Machine) StoreROM(to, from, length int, name string) error {
	if to < 0 {
		return nil
	}
	c, _ := m.cartNamed(name)
	data := slices.Concat([]byte(storedROMHeader), m.rom(c))
	for i := range min(length, cart.ROMSize-to) {
		data[len(storedROMHeader)+to+i] = m.Mem.Peek(from + i)
	}
	m.fuel.used += cart.ROMSize
	return m.storage.write(storedROMName(c), data)
}

// ListCarts is ls.
func (m *Machine) ListCarts(folder string) []string {
	if m.config.Shelf == nil {
		return nil
	}
	m.fuel.used += openFuel
	return m.config.Shelf.List(folder)
}

// Swap gives the running machine an edited version of its cart's data and
// samples. Only the bytes that were edited change in RAM, so that what the game
// has done to its map stays. After an error nothing has changed.
func (m *Machine) Swap(c *cart.Cart) error {
	if err := m.Audio.SetSamples(c.Samples); err != nil {
		return err
	}
	for i, b := range c.ROM {
		if b != m.Cart.ROM[i] {
			m.Mem[i] = b
		}
	}
	m.Cart, m.launch.cart = c, c
	return nil
}
