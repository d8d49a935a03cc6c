package work

import (
	"errors"
	"fmt"
	"image/color"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

// The history addresses the further sprites as if they followed the ROM: each page's pixels, and then its flags.
const pageBytes = memmap.PageSize + dims.Sprites

// spriteAt is the sprite whose pixels or flags are at such an address, or -1.
func spriteAt(address int) int {
	first, flags := 0, memmap.Flags
	if address >= cart.ROMSize {
		address -= cart.ROMSize
		first, address, flags = (address/pageBytes+1)*dims.Sprites, address%pageBytes, memmap.PageSize
	}
	if address < memmap.PageSize {
		x, y := 2*address%dims.SheetSize, 2*address/dims.SheetSize
		return first + y/dims.SpriteSize*dims.SpritesPerRow + x/dims.SpriteSize
	}
	if address < flags || address >= flags+dims.Sprites {
		return -1
	}
	return first + address - flags
}

func byteOf(page *tiles.Page, offset int) *byte {
	if offset < memmap.PageSize {
		return &page.Pixels[offset]
	}
	return &page.Flags[offset-memmap.PageSize]
}

// resized is the sheet with so many pages, of which any new ones are blank.
func resized(sheet tiles.Sheet, pages int) tiles.Sheet {
	return append(sheet[:min(pages, len(sheet))], make(tiles.Sheet, max(pages-len(sheet), 0))...)
}

// spriteEdits lists the differences between two sheets. A missing page counts as blank.
func spriteEdits(was, now tiles.Sheet) (edits []romEdit) {
	pageOf := func(sheet tiles.Sheet, n int) *tiles.Page {
		if n < len(sheet) {
			return &sheet[n]
		}
		return new(tiles.Page)
	}
	for n := range max(len(was), len(now)) {
		a, b := pageOf(was, n), pageOf(now, n)
		if *a == *b {
			continue
		}
		for i := range pageBytes {
			if bits := *byteOf(a, i) ^ *byteOf(b, i); bits != 0 {
				edits = append(edits, romEdit{int32(cart.ROMSize + n*pageBytes + i), bits})
			}
		}
	}
	return edits
}

// flip applies an edit. It adds the page if that is missing.
func (s *Space) flip(e romEdit) {
	at := int(e.address) - cart.ROMSize
	if at < 0 {
		s.ROM[e.address] ^= e.bits
		return
	}
	s.Sprites.Grow((at/pageBytes + 1) * dims.Sprites)
	*byteOf(&s.Sprites[at/pageBytes], at%pageBytes) ^= e.bits
}

// GrowSheet adds the pages that the cart needs to have so many sprites of its own.
func (s *Space) GrowSheet(sprites int) error {
	built, _ := s.Outline()
	imported := 0
	if built != nil {
		imported = max(built.Sprites.Sprites()-s.Sprites.Sprites(), 0)
	}
	switch {
	case sprites <= s.Sprites.Sprites():
		return nil
	case s.Text(Objects) == nil:
		return errors.New("a PICO-8 cart has only 256 sprites; save it as a .cart first")
	case sprites+imported > dims.MaxSprites:
		return fmt.Errorf("too many sprites: the limit is %d", dims.MaxSprites)
	}
	s.Sprites.Grow(sprites - 1)
	s.restructure()
	return nil
}

// mergeDigits gives dst the pixels and digits in which now differs from was.
func mergeDigits(dst, was, now []byte) {
	for i, b := range now {
		for _, digit := range [...]byte{0x0f, 0xf0} {
			if (b^was[i])&digit != 0 {
				dst[i] = dst[i]&^digit | b&digit
			}
		}
	}
}

// merge gives d the pixels and digits in which now differs from was, and the size of its sheet.
func (d *binaryData) merge(was, now *binaryData) {
	mergeDigits(d.rom[:], was.rom[:], now.rom[:])
	d.sprites = resized(d.sprites, len(now.sprites))
	for n, old := range resized(slices.Clone(was.sprites), len(now.sprites)) {
		if page := &now.sprites[n]; *page != old {
			mergeDigits(d.sprites[n].Pixels[:], old.Pixels[:], page.Pixels[:])
			mergeDigits(d.sprites[n].Flags[:], old.Flags[:], page.Flags[:])
		}
	}
}

// syncPixels passes on only the pixels and digits that were edited. The document's others may have
// changed since, as an included picture's do when the palette is edited.
func (s *Space) syncPixels() error {
	if s.ROM == s.synced.rom && slices.Equal(s.Sprites, s.synced.sprites) {
		return nil
	}
	now, doc := s.data(), binaryData{rom: s.doc.ROM(), sprites: s.doc.Sprites()}
	doc.merge(&s.synced, &now)
	s.doc.SetROM(&doc.rom)
	s.synced.rom, s.synced.sprites = now.rom, now.sprites
	return s.doc.SetSprites(doc.sprites)
}

// followPalette takes the included pictures as the document has just read them in another palette.
// That is no step to undo, since undoing the palette reads them again.
func (s *Space) followPalette(built *cart.Cart) {
	if built == nil || slices.Equal(built.Palette, s.palette) {
		return
	}
	s.palette = built.Palette
	doc, now := binaryData{rom: s.doc.ROM(), sprites: resized(s.doc.Sprites(), len(s.Sprites))}, s.data()
	now.merge(&s.synced, &doc)
	if len(s.committed.sprites) == len(doc.sprites) {
		s.committed.merge(&s.synced, &doc)
	}
	s.ROM, s.Sprites, s.synced.rom, s.synced.sprites = now.rom, now.sprites, doc.rom, doc.sprites
}

// SetPalette lists the colours in __meta__, or goes back to the console's if there are none. Every pixel keeps its number.
func (s *Space) SetPalette(colours []color.RGBA) error {
	_, err := s.Outline()
	if s.built == nil {
		return err
	}
	if err := s.Sync(); err != nil {
		return err
	}
	if err := s.doc.SetPalette(colours); err != nil {
		return err
	}
	s.updateTexts(s.Texts[0].File)
	s.pending.recolours = true
	return nil
}

// keepPixels has the document take a change of palette as SetPalette does.
func (s *Space) keepPixels() {
	// Whatever makes these fail will do so again, and be reported, when the cart is next built or saved.
	_ = s.syncTexts()
	s.doc.SetROM(&s.ROM)
	_ = s.doc.SetSprites(s.Sprites)
	if s.Label != nil {
		s.doc.SetLabel(s.Label)
	}
}
