package gfx_test

import (
	"testing"

	"github.com/fc/fc/console/mem"
)

func FuzzText(f *testing.F) {
	for _, seed := range []string{
		"plain\n\ttext\r\b\x80\xff\x00hidden",
		"\x01z\n\x02\xff\x03\xff\x04z\x05zz\vzq\fz",
		"\x06p\x06i\x06#\x06u\x06o!ff\x06x\xff\x06y\xff\x06r0\x06s0ab\t\x06-p",
		"\x0e\x06@5600000700\xff\xff\x80\x80\x03\xffab\tc\x0f",
		"\x06@5f200004\xff\xff\xff\xffa\x06@5f540004\x60\x00\xff\x00b\x06c1\x06jzz\x06h\x06g",
		"\x06:00ff\x06.12345678\x06,\x06;\x06dz\x069\as9l01ceg done\x06!ffffrest",
	} {
		f.Add(seed, 3, 120)
	}
	f.Fuzz(func(t *testing.T, text string, x, y int) {
		d, ram := newDevice()
		before := *ram
		d.Measure(text)
		if *ram != before {
			t.Fatal("Measure changed memory")
		}
		d.Print(text, x, y, 7)
		clear(ram[mem.Screen:mem.Upper])
		if *ram != before {
			t.Fatal("Print changed more than the screen")
		}
		if _, _, err := d.PrintAt(text, x, y); err != nil {
			t.Fatal(err)
		}
		if _, _, err := d.PrintAtCursor(text); err != nil {
			t.Fatal(err)
		}
	})
}
