package console

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"path"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/memmap"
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

// storedROM gives the file for what cstore writes to a cart, and the file's content.
// Folder leads from the game's folder to the cart's.
//
// The name has a checksum of the cart's own data, so that what cstore wrote does not
// hide the author's later edits. The first release left the path out of the name, and
// its file is read until there is a new one.
func (m *Machine) storedROM(c *cart.Cart, folder string) (file saveFile, data []byte, stored bool) {
	stem := fmt.Sprintf("cstore-%s-%08x", safeFileName(c.Name), crc32.ChecksumIEEE(c.ROM[:]))
	place := strings.ToLower(path.Join(folder, path.Base(withSlashes(c.Name))))
	file = saveFile{name: fmt.Sprintf("%s-%08x.rom", stem, crc32.ChecksumIEEE([]byte(place))), kind: romSave}
	data = m.storage.read(file)
	if data != nil {
		return file, data, true
	}
	file.original = m.storage.read(saveFile{name: stem + ".rom", kind: romSave})
	stored = file.original != nil
	if !stored {
		file.original = slices.Concat([]byte(storedROMHeader), c.ROM[:])
	}
	return file, file.original, stored
}

func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// folderOf gives the folder of a name that the cart passed to load, reload or cstore.
func folderOf(name string) string { return path.Dir(strings.TrimLeft(withSlashes(name), "/#")) }

func checkStoredROM(data []byte) error {
	if len(data) != len(storedROMHeader)+cart.ROMSize || !bytes.HasPrefix(data, []byte(storedROMHeader)) {
		return errDamagedSave
	}
	return nil
}

// mergeStoredROM keeps ours whole after a conflict, since bytes of two saves in one place would be neither.
func mergeStoredROM(base, ours, theirs []byte) (merged []byte, conflict string) {
	merged = slices.Clone(theirs)
	if i := mergeSlots(base, ours, merged); i >= 0 {
		return ours, fmt.Sprintf("address %#04x", i-len(storedROMHeader))
	}
	return merged, ""
}

func (m *Machine) openCart(name string) (*cart.Cart, error) {
	m.fuel.used += openFuel
	if m.config.Shelf == nil {
		return nil, errors.New("there is no other cart here")
	}
	return m.config.Shelf.Open(name)
}

// cartNamed opens a cart. It gives the running one for "", and a blank one for a name that does not exist.
func (m *Machine) cartNamed(name string) (c *cart.Cart, folder string, exists bool) {
	if name == "" {
		return m.Cart, m.launch.folder, true
	}
	if c, err := m.openCart(name); err == nil {
		return c, folderOf(name), true
	}
	return &cart.Cart{Name: name}, folderOf(name), false
}

// Reload copies from the ROM of the named cart, or of this one for "", to RAM,
// and returns the number of bytes.
func (m *Machine) Reload(to, from, length int, name string) int {
	c, folder, exists := m.cartNamed(name)
	_, data, stored := m.storedROM(c, folder)
	if from < 0 || !exists && !stored {
		return 0
	}
	length = max(min(length, cart.ROMSize-from), 0)
	for i := range length {
		m.Mem.Poke(to+i, data[len(storedROMHeader)+from+i])
	}
	if name == "" && to == from {
		m.restoreBesideMemory(from, from+length)
	}
	m.fuel.used += length
	return length
}

// restoreBesideMemory lets a reload of the whole sheet restore the further sprites too,
// and one of the whole map the levels' own maps.
func (m *Machine) restoreBesideMemory(from, end int) {
	if from <= memmap.Sheet && end >= memmap.Map {
		m.Gfx.RestoreSprites()
	}
	if from <= memmap.Map && end >= memmap.Flags {
		m.Gfx.RestoreMaps()
	}
}

// RedirectStoreROM makes StoreROM write the running cart's data to rom, and not to the saves. Nil ends that.
func (m *Machine) RedirectStoreROM(rom *[cart.ROMSize]byte) { m.editedROM = rom }

// StoreROM is cstore, the reverse of Reload. It writes to the saves, never to the cart's file.
func (m *Machine) StoreROM(to, from, length int, name string) error {
	if to < 0 {
		return nil
	}
	store := func(rom []byte) {
		for i := range min(length, cart.ROMSize-to) {
			rom[to+i] = m.Mem.Peek(from + i)
		}
		m.fuel.used += cart.ROMSize
	}
	if name == "" && m.editedROM != nil {
		store(m.editedROM[:])
		return nil
	}
	c, folder, _ := m.cartNamed(name)
	file, data, _ := m.storedROM(c, folder)
	data = slices.Clone(data)
	store(data[len(storedROMHeader):])
	return m.storage.write(file, data)
}

// ListCarts implements Lua's ls.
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
	m.Gfx.UseCart(c)
	m.Cart, m.launch.cart = c, c
	return nil
}
