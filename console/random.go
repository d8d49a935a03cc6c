package console

import (
	"encoding/binary"
	"math/bits"

	"github.com/fc/fc/internal/fix"
)

// The generator's two words are in RAM, where carts save and restore them.
const (
	randomHigh = 0x5f44
	randomLow  = 0x5f48
)

// Seed is srand.
func (m *Machine) Seed(x fix.Num) {
	low := uint32(x) & 0x7fffffff
	if x == 0 {
		low = 0xdeadbeef
	}
	binary.LittleEndian.PutUint32(m.Mem[randomLow:], low)
	binary.LittleEndian.PutUint32(m.Mem[randomHigh:], low^0xbead29ba)
	for range 32 {
		m.RandomBits()
	}
}

func (m *Machine) seed(n int32) { m.Seed(fix.Num(n)) }

// RandomBits steps PICO-8's generator and returns its 32 bits.
func (m *Machine) RandomBits() uint32 {
	low := binary.LittleEndian.Uint32(m.Mem[randomLow:])
	high := bits.RotateLeft32(binary.LittleEndian.Uint32(m.Mem[randomHigh:]), 16) + low
	binary.LittleEndian.PutUint32(m.Mem[randomHigh:], high)
	binary.LittleEndian.PutUint32(m.Mem[randomLow:], low+high)
	return high
}

// Random is rnd: from 0 up to limit, taken as unsigned. A limit of 0 takes no step.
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
	return (m.config.Seed+m.resets)*1664525 + 1013904223
}
