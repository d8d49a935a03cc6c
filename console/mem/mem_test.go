package mem_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/proptest"
)

// The addresses are written out, so that a mistake in the address map would show.
const sheetPage, screenPage, mapPage, mapWidth = 0x5f54, 0x5f55, 0x5f56, 0x5f57

func newRAM() *mem.RAM {
	ram := new(mem.RAM)
	ram.ResetPaging()
	return ram
}

func TestValuesAreLittleEndianAndAddressesWrap(t *testing.T) {
	ram := newRAM()
	ram.Poke4(-2, -0x01020304)
	if got := [4]byte{ram[0xfffe], ram[0xffff], ram[0], ram[1]}; got != [4]byte{0xfc, 0xfc, 0xfd, 0xfe} {
		t.Errorf("stored % x", got)
	}
	if got := ram.Peek4(0xfffe); got != -0x01020304 {
		t.Errorf("Peek4 gave %#x", got)
	}
	if got := ram.Peek2(0x10000); got != -0x0103 {
		t.Errorf("Peek2 gave %#x", got)
	}
}

func TestPaging(t *testing.T) {
	for _, c := range []struct {
		name                string
		sheet, screen, tile byte
		wantSheet, wantDraw int
	}{
		{"swapped", 0x60, 0x00, 0x20, 0x6000, 0x0000},
		{"in upper memory", 0x80, 0xe0, 0x20, 0x8000, 0xe000},
		{"not at a page", 0x81, 0x20, 0x20, 0x0000, 0x6000},
		{"over the map", 0x80, 0xa0, 0xb0, 0x8000, 0x6000},
	} {
		ram := newRAM()
		ram[sheetPage], ram[screenPage], ram[mapPage] = c.sheet, c.screen, c.tile
		ram.Poke(mem.Sheet+5, 1)
		ram.Poke(mem.Screen+5, 2)
		if ram[c.wantSheet+5] != 1 || ram[c.wantDraw+5] != 2 {
			t.Errorf("%s: the sheet is at %#x and the screen at %#x", c.name, ram.SheetBase(), ram.ScreenBase())
		}
	}
}

func TestMapLayout(t *testing.T) {
	for _, c := range []struct {
		page, width           byte
		wantWidth, wantHeight int
		wantLast              uint16
	}{
		{0x20, 128, 128, 64, 0x1fff},
		{0x20, 0, 256, 32, 0x1fff},
		{0x10, 64, 64, 64, 0x1fff},
		{0x30, 64, 64, 64, 0x1fff},
		{0x80, 0, 256, 128, 0xffff},
		{0xff, 100, 100, 2, 0xffc7},
		{0x50, 128, 128, 64, 0x1fff},
	} {
		ram := newRAM()
		ram[mapPage], ram[mapWidth] = c.page, c.width
		m := ram.MapLayout()
		last, ok := m.Cell(m.Width-1, m.Height-1)
		if m.Width != c.wantWidth || m.Height != c.wantHeight || last != c.wantLast || !ok {
			t.Errorf("page %#x, width %d: %dx%d cells, the last at %#x", c.page, c.width, m.Width, m.Height, last)
		}
		for _, outside := range [][2]int{{-1, 0}, {0, -1}, {m.Width, 0}, {0, m.Height}} {
			if _, ok := m.Cell(outside[0], outside[1]); ok {
				t.Errorf("page %#x has cell %v", c.page, outside)
			}
		}
	}
}

func TestCopyAndFillMatchPeekAndPoke(t *testing.T) {
	var noise mem.RAM
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise[:]) // It cannot fail.
	noise.ResetPaging()
	pages := rapid.SampledFrom([]byte{0x00, 0x60, 0x80, 0xe0})
	proptest.Check(t, func(t *rapid.T) {
		got := noise
		got[sheetPage], got[screenPage] = pages.Draw(t, "sheet"), pages.Draw(t, "screen")
		want := got
		// From the screen round to the sheet, clear of the paging registers themselves.
		to, n := rapid.IntRange(mem.Screen, mem.Size).Draw(t, "to"), rapid.IntRange(-1, 0x5000).Draw(t, "n")
		from := to + rapid.IntRange(-0x3000, 0x3000).Draw(t, "distance")

		got.Copy(to, from, n)
		before := want
		for i := range n {
			want.Poke(to+i, before.Peek(from+i))
		}
		if got != want {
			t.Fatal("Copy differs")
		}
		got.Fill(to, 0xa5, n)
		for i := range n {
			want.Poke(to+i, 0xa5)
		}
		if got != want {
			t.Fatal("Fill differs")
		}
	})
}
