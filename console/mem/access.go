package mem

import (
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// PageSize is the size of the sheet and of the screen: 128x128 pixels, two to a byte.
const PageSize = memmap.PageSize

// ResetPaging puts the sheet, the screen and the map back at their default addresses.
func (r *RAM) ResetPaging() {
	r[memmap.SheetPage], r[memmap.ScreenPage], r[memmap.MapPage], r[memmap.MapWidth] = Sheet>>8, Screen>>8, Map>>8, dims.MapWidth
}

// SheetBase is where the sprite sheet is stored now.
func (r *RAM) SheetBase() int { return r.pageBase(memmap.SheetPage, Sheet) }

// ScreenBase is where drawing goes now.
func (r *RAM) ScreenBase() int { return r.pageBase(memmap.ScreenPage, Screen) }

// pageBase is the address that a paging register selects. It is fallback if no
// page can start there, or if the page would overlap the map.
func (r *RAM) pageBase(register, fallback int) int {
	base := int(r[register]) << 8
	if base == Sheet || base == Screen {
		return base
	}
	if base < Upper || base%PageSize != 0 {
		return fallback
	}
	if mapBase := int(r[memmap.MapPage]) << 8; mapBase >= Upper && mapBase < base+PageSize {
		return fallback
	}
	return base
}

// physical is the index in RAM of the byte that a cart sees at addr.
func (r *RAM) physical(addr int) uint16 {
	addr &= Size - 1
	switch offset := addr % PageSize; addr - offset {
	case Sheet:
		addr = r.SheetBase() + offset
	case Screen:
		addr = r.ScreenBase() + offset
	}
	return uint16(addr)
}

// Peek reads a byte as a cart does: the address wraps, and paging applies.
func (r *RAM) Peek(addr int) byte { return r[r.physical(addr)] }

// Poke writes a byte as a cart does.
func (r *RAM) Poke(addr int, v byte) { r[r.physical(addr)] = v }

// Peek2 reads a little-endian 16-bit value at any alignment.
func (r *RAM) Peek2(addr int) int16 { return int16(r.Peek(addr)) | int16(r.Peek(addr+1))<<8 }

// Poke2 writes a little-endian 16-bit value at any alignment.
func (r *RAM) Poke2(addr int, v int16) {
	r.Poke(addr, byte(v))
	r.Poke(addr+1, byte(v>>8))
}

// Peek4 reads the 32 bits of a 16.16 number at any alignment.
func (r *RAM) Peek4(addr int) int32 { return int32(uint16(r.Peek2(addr))) | int32(r.Peek2(addr+2))<<16 }

// Poke4 writes the 32 bits of a 16.16 number at any alignment.
func (r *RAM) Poke4(addr int, v int32) {
	r.Poke2(addr, int16(v))
	r.Poke2(addr+2, int16(v>>16))
}

// span is the storage of up to n bytes from addr: as many as lie in one page.
func (r *RAM) span(addr, n int) []byte {
	start := int(r.physical(addr))
	return r[start : start+min(n, PageSize-start%PageSize)]
}

// Read fills dst with the bytes that a cart sees from addr on.
func (r *RAM) Read(dst []byte, addr int) {
	for done := 0; done < len(dst); {
		done += copy(dst[done:], r.span(addr+done, len(dst)-done))
	}
}

// Write stores src as a cart would, from addr on.
func (r *RAM) Write(addr int, src []byte) {
	for done := 0; done < len(src); {
		done += copy(r.span(addr+done, len(src)-done), src[done:])
	}
}

// Copy moves n bytes, at most all of RAM, from src to dst. The two may overlap.
func (r *RAM) Copy(dst, src, n int) {
	if n <= 0 {
		return
	}
	if to, from := r.span(dst, n), r.span(src, n); len(to) == n && len(from) == n {
		copy(to, from)
		return
	}
	var buffer [512]byte
	if n > len(buffer) {
		r.copyLarge(dst, src, min(n, Size))
		return
	}
	r.copyBuffered(buffer[:n], dst, src)
}

// copyLarge is separate from Copy, so that a small copy need not clear so large a buffer.
//
//go:noinline
func (r *RAM) copyLarge(dst, src, n int) {
	var buffer [Size]byte
	r.copyBuffered(buffer[:n], dst, src)
}

// copyBuffered copies through a buffer, because with paging and wrapping the two
// ranges can overlap at both ends.
func (r *RAM) copyBuffered(buffer []byte, dst, src int) {
	r.Read(buffer, src)
	r.Write(dst, buffer)
}

// Fill sets n bytes, at most all of RAM, from addr on to v.
func (r *RAM) Fill(addr int, v byte, n int) {
	n = min(n, Size)
	for done := 0; done < n; {
		span := r.span(addr+done, n-done)
		span[0] = v
		for filled := 1; filled < len(span); filled *= 2 {
			copy(span[filled:], span[:filled])
		}
		done += len(span)
	}
}
