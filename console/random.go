package console

import (
	"encoding/binary"
	"math/bits"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/internal/memmap"
)

// Seed implements Lua's srand.
func (m *Machine) Seed(x fix.Num) {
	low := uint32(x) & 0x7fffffff
	if x == 0 {
		low = 0xdeadbeef
	}
	binary.LittleEndian.PutUint32(m.Mem[memmap.RandomLow:], low)
	binary.LittleEndian.PutUint32(m.Mem[memmap.RandomHigh:], low^0xbead29ba)
	for range 32 {
		m.RandomBits()
	}
}

// RandomBits steps PICO-8's generator and returns its 32 bits. The generator's
// state is in RAM, where carts save and restore it.
func (m *Machine) RandomBits() uint32 {
	low := binary.LittleEndian.Uint32(m.Mem[memmap.RandomLow:])
	high := bits.RotateLeft32(binary.LittleEndian.Uint32(m.Mem[memmap.RandomHigh:]), 16) + low
	binary.LittleEndian.PutUint32(m.Mem[memmap.RandomHigh:], high)
	binary.LittleEndian.PutUint32(m.Mem[memmap.RandomLow:], low+high)
	return high
}

// Random implements Lua's rnd: from 0 up to limit, taken as unsigned. A limit of 0 takes no step.
func (m *Machine) Random(limit fix.Num) fix.Num {
	if limit == 0 {
		return 0
	}
	return fix.Num(m.RandomBits() % uint32(limit))
}

// nextSeed stands in for the fresh randomness that PICO-8 takes at reset, run
// and load. It follows from the first seed, so the run can still be replayed.
func (m *Machine) nextSeed() int32 {
	m.resets++
	return (m.firstSeed+m.resets)*1664525 + 1013904223
}
