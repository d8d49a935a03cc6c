package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"slices"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/internal/dims"
)

// Of 60 steps a second, every third is filmed, and shown for five hundredths.
const stepsPerPicture, delay = 3, 5

var arrow = canvas.NewBitmap("#", "##", "###", "####", "#####", "######", "#######", "########", "#####", "##.##", "#...##", "....##")

// movie is an animation that stores only the pixels that change.
type movie struct {
	gif.GIF
	steps int
	last  *image.RGBA
}

// add takes a step's surface. A game's own is enlarged, and the inspector's gets the pointer.
func (m *movie) add(surface *image.RGBA, pointer image.Point) {
	m.steps++
	if m.steps%stepsPerPicture != 1 {
		return
	}
	size := surface.Rect.Size()
	if size.X == dims.ScreenSize {
		size = size.Mul(gameScale)
	}
	c := canvas.New(size)
	c.Picture(c.Image.Rect, surface)
	if pointer != (image.Point{}) {
		for i := range 9 {
			c.Stamp(pointer.Add(image.Pt(i%3-1, i/3-1)), arrow, 0)
		}
		c.Stamp(pointer, arrow, 7)
	}
	changed, area, uses := image.NewRGBA(c.Image.Rect), image.Rectangle{}, map[color.Color]int{}
	for i := range len(changed.Pix) / 4 {
		x, y := i%changed.Rect.Dx(), i/changed.Rect.Dx()
		if pixel := c.Image.RGBAAt(x, y); m.last == nil || pixel != m.last.RGBAAt(x, y) {
			changed.SetRGBA(x, y, pixel)
			area = area.Union(image.Rect(x, y, x+1, y+1))
			uses[pixel]++
		}
	}
	m.last = c.Image
	if !area.Empty() {
		common := slices.SortedFunc(maps.Keys(uses), func(a, b color.Color) int { return uses[b] - uses[a] })
		part := image.NewPaletted(area, append(color.Palette{color.Transparent}, common[:min(len(common), 255)]...))
		draw.Draw(part, area, changed, area.Min, draw.Src)
		m.Image, m.Delay = append(m.Image, part), append(m.Delay, 0)
	}
	m.Delay[len(m.Delay)-1] += delay
}

func (m *movie) encode() []byte {
	var file bytes.Buffer
	check(gif.EncodeAll(&file, &m.GIF))
	return file.Bytes()
}
