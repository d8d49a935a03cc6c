// Package p8rom reads and writes PICO-8's binary carts: .p8.rom and .p8.png.
package p8rom

import (
	"bytes"
	"crypto/sha1"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/internal/p8code"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/palette"
)

// The size of a cartridge picture, which hides a byte in each pixel.
const (
	Width  = 160
	Height = 205
)

const (
	dataSize      = memmap.ROMSize
	romSize       = 0x8000
	versionOffset = 0x8000
	hashOffset    = 0x8006

	labelSide = dims.ScreenSize
	labelLeft = 16
	labelTop  = 24
)

// Cart is the content of a binary cart.
type Cart struct {
	Data [dataSize]byte
	// Code is P8SCII.
	Code    []byte
	Version byte
	// Label is in display colours, or nil.
	Label *[labelSide * labelSide]byte

	// These are kept as they were read, so that writing changes no more than it must.
	memory  [Width * Height]byte
	picture *image.NRGBA
}

// DecodeROM reads a .p8.rom.
func DecodeROM(data []byte) (*Cart, error) {
	c := &Cart{}
	switch {
	case len(data) == 0:
		return nil, errors.New("not a cart: the file is empty")
	case len(data) > len(c.memory):
		return nil, fmt.Errorf("not a cart: a .p8.rom has %d bytes, and this file has %d", romSize, len(data))
	case len(data) > p8code.RegionSize:
		copy(c.memory[:], data)
	default:
		// A tiny ROM is the code region alone.
		copy(c.memory[dataSize:], data)
		for _, region := range hexrows.ROM() {
			copy(c.memory[region.Start:], region.Blank())
		}
	}
	return c, c.unpack()
}

// IsCartridge reports whether a PNG has the size of a cartridge.
func IsCartridge(data []byte) bool {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	return err == nil && config.Width == Width && config.Height == Height
}

// DecodePNG reads a PNG for which IsCartridge holds.
func DecodePNG(data []byte) (*Cart, error) {
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is damaged or cut short (%w)", err)
	}
	c := &Cart{picture: image.NewNRGBA(img.Bounds())}
	for i := range c.memory {
		p := straightAlpha(img.At(i%Width, i/Width))
		c.picture.SetNRGBA(i%Width, i/Width, p)
		c.memory[i] = p.A&3<<6 | p.R&3<<4 | p.G&3<<2 | p.B&3
	}
	hash := [sha1.Size]byte(c.memory[hashOffset:])
	if hash != [sha1.Size]byte{} && hash != sha1.Sum(c.memory[:romSize]) {
		return nil, errors.New("not a cart, or a damaged one: the data hidden in the picture does not match its checksum")
	}
	if label := readLabel(c.picture); *label != *placeholderLabel() {
		c.Label = label
	}
	return c, c.unpack()
}

// straightAlpha gives a pixel's channels as the file has them; premultiplying would change the low bits.
func straightAlpha(c color.Color) color.NRGBA {
	if deep, ok := c.(color.NRGBA64); ok {
		return color.NRGBA{R: byte(deep.R >> 8), G: byte(deep.G >> 8), B: byte(deep.B >> 8), A: byte(deep.A >> 8)}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

func readLabel(picture *image.NRGBA) *[labelSide * labelSide]byte {
	var label [labelSide * labelSide]byte
	colours := palette.Colors(32)
	nearest := map[color.NRGBA]byte{}
	for i := range label {
		p := picture.NRGBAAt(labelLeft+i%labelSide, labelTop+i/labelSide)
		p = color.NRGBA{R: p.R &^ 3, G: p.G &^ 3, B: p.B &^ 3, A: 0xff}
		if _, ok := nearest[p]; !ok {
			nearest[p] = palette.Display(colours.Index(p))
		}
		label[i] = nearest[p]
	}
	return &label
}

func (c *Cart) unpack() error {
	c.Data, c.Version = [dataSize]byte(c.memory[:]), c.memory[versionOffset]
	code, err := p8code.Decode(c.memory[dataSize:romSize])
	c.Code = slices.Clone(code)
	return err
}

// pack gives all the bytes of the cart. Code that is as it was read keeps its packing.
func (c *Cart) pack() ([]byte, error) {
	memory := c.memory
	copy(memory[:], c.Data[:])
	region := memory[dataSize:romSize]
	if old, _ := p8code.Decode(region); !bytes.Equal(old, c.Code) {
		if len(c.Code) > p8code.MaxLength {
			return nil, fmt.Errorf("the code has %d characters, and there is room for %d", len(c.Code), p8code.MaxLength)
		}
		packed := p8code.Encode(c.Code)
		if len(packed) > len(region) {
			return nil, fmt.Errorf("the code compresses to %d bytes, and there is room for %d", len(packed), len(region))
		}
		clear(region[copy(region, packed):])
	}
	hash := sha1.Sum(memory[:romSize])
	memory[versionOffset] = c.Version
	copy(memory[hashOffset:], hash[:])
	return memory[:], nil
}

// EncodeROM writes a .p8.rom.
func (c *Cart) EncodeROM() ([]byte, error) {
	memory, err := c.pack()
	if err != nil {
		return nil, err
	}
	return memory[:romSize], nil
}

// EncodePNG writes a .p8.png. A cart that was read from one keeps its picture; any other gets the cover.
func (c *Cart) EncodePNG(cover Cover) ([]byte, error) {
	memory, err := c.pack()
	if err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rect(0, 0, Width, Height))
	if c.picture == nil {
		cover.draw(picture)
	} else {
		copy(picture.Pix, c.picture.Pix)
	}
	if c.Label != nil && *c.Label != *readLabel(picture) {
		drawLabel(picture, c.Label)
	}
	for i, b := range memory {
		for channel, shift := range [...]int{4, 2, 0, 6} {
			picture.Pix[4*i+channel] = picture.Pix[4*i+channel]&^3 | b>>shift&3
		}
	}
	var out bytes.Buffer
	err = png.Encode(&out, picture)
	return out.Bytes(), err
}
