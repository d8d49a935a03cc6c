package studio

// This file makes the exports that hold one part of a cart: a picture or a sound.

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/studio/internal/music"
	"github.com/fc/fc/firmware/studio/internal/sfx"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// picture is the PNG that a file's name asks for: the label, the map, or else the sprite sheet.
func (s *Studio) picture(c *cart.Cart, name string) ([]byte, error) {
	var picture image.Image
	switch name = strings.ToLower(name); {
	case strings.HasSuffix(name, ".lua.png"):
		return nil, errors.New("no picture is made of code; a name that ends in .lua gets its text")
	case strings.HasSuffix(name, ".label.png") && c.Label == nil:
		return nil, errors.New("the cart has no label; ctrl-7 takes one while it runs")
	case strings.HasSuffix(name, ".label.png"):
		label := image.NewRGBA(image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize))
		gfx.PaintIn(label, c.Label, c.Palette)
		picture = label
	case strings.HasSuffix(name, ".map.png"):
		picture = mapPicture(c, sheet.Of(s.project.Space))
	default:
		return c.Sheet(), nil
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// mapPicture draws all 128 by 64 cells. The lower half of the map is stored before the upper, in the sheet.
func mapPicture(c *cart.Cart, sprites sheet.Sheet) image.Image {
	const columns, half = 128, memmap.Flags - memmap.Map
	cells := slices.Concat(c.ROM[memmap.Map:memmap.Flags], c.ROM[memmap.Map-half:memmap.Map])
	picture := image.NewPaletted(image.Rect(0, 0, columns*dims.SpriteSize, len(cells)/columns*dims.SpriteSize), c.Palette.Colors(dims.Colors))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if n := cells[y/dims.SpriteSize*columns+x/dims.SpriteSize]; n != 0 {
				from := sheet.Pixels(sheet.Block(int(n), 1, 1)).Min
				picture.SetColorIndex(x, y, sprites.Pixel(from.X+x%dims.SpriteSize, from.Y+y%dims.SpriteSize))
			}
		}
	}
	return picture
}

// sound is a WAV of what the sound or the music editor has selected, if that is the current editor.
// Otherwise it has the music from its start or, in a cart without music, sound 0.
func (s *Studio) sound(c *cart.Cart) ([]byte, error) {
	ram := new(mem.RAM)
	copy(ram[:], c.ROM[:])
	chip, err := audio.New(ram, nil)
	if err != nil {
		return nil, err
	}
	switch editor := s.router.editors.Current().(type) {
	case *sfx.Editor:
		chip.Sfx(editor.Effect(), 0, 0, audio.Rows)
	case *music.Editor:
		chip.Music(editor.Pattern(), 0, 0)
	default:
		chip.Music(0, 0, 0)
		if !chip.MusicPlaying() {
			chip.Sfx(0, 0, 0, audio.Rows)
		}
	}
	samples := playOnce(chip)
	if !slices.ContainsFunc(samples, func(sample int16) bool { return sample != 0 }) {
		return nil, errors.New("that would be silent; choose a sound or a pattern in its editor first")
	}
	return audio.EncodeWAV(samples)
}

// playOnce renders until the chip falls silent, or its music comes back to a pattern.
func playOnce(chip *audio.Chip) (samples []int16) {
	const limit = 10 * 60 * device.SampleRate
	var (
		step [32]int16
		// heardAt has, for each pattern, how many had been played before it.
		heardAt = map[int]int{}
	)
	for len(samples) < limit {
		status := chip.Status()
		count, heard := heardAt[status.Pattern]
		if heard && count != status.Count || status.Pattern < 0 && slices.Max(status.Effect[:]) < 0 {
			break
		}
		heardAt[status.Pattern] = status.Count
		chip.Render(step[:])
		samples = append(samples, step[:]...)
	}
	return samples
}
