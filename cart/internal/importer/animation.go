package importer

import (
	"fmt"
	"image"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/internal/tomltree"
)

type animation struct {
	name   string
	loop   bool
	frames []frame
	// canvas is the part of the frames that is kept.
	canvas image.Rectangle
}

type frame struct {
	// paints are row by row.
	paints []paint
	millis int
	boxes  []scene.Box
}

// addAnimations takes those of one file, of which the first has every frame.
func (f *File) addAnimations(list []scene.Animation) error {
	if len(list) == 0 {
		return nil
	}
	canvas, err := canvasOf(list[0].Frames)
	if err != nil {
		return err
	}
	size, cut := cellsOf(canvas.Sub(canvas.Min)).Max, map[*image.NRGBA][]paint{}
	for _, from := range list {
		a := animation{name: from.Name, loop: from.Loop, canvas: canvas}
		for _, picture := range from.Frames {
			for i := len(cut[picture.Image]); i < size.X*size.Y; i++ {
				cut[picture.Image] = append(cut[picture.Image], f.cells.cut(picture.Image, image.Pt(i%size.X, i/size.X).Mul(side).Add(canvas.Min)))
			}
			a.frames = append(a.frames, frame{cut[picture.Image], picture.Millis, picture.Boxes})
		}
		f.animations = append(f.animations, a)
	}
	return nil
}

// canvasOf is the whole picture or, if that is larger than the sheet is wide, the part that is drawn on.
func canvasOf(frames []scene.Frame) (canvas image.Rectangle, err error) {
	fits := func() bool { return max(canvas.Dx(), canvas.Dy()) <= dims.SheetSize }
	for _, f := range frames {
		canvas = canvas.Union(f.Image.Rect)
	}
	if !fits() {
		canvas = image.Rectangle{}
		for _, f := range frames {
			canvas = canvas.Union(drawnPart(f.Image))
		}
	}
	if !fits() {
		return canvas, fmt.Errorf("its picture is %dx%d pixels, and an animation has at most %d a side; make it smaller, or use it in a map's image layer",
			canvas.Dx(), canvas.Dy(), dims.SheetSize)
	}
	if canvas.Empty() {
		canvas = image.Rect(0, 0, 1, 1)
	}
	return canvas, nil
}

func drawnPart(img *image.NRGBA) (part image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.NRGBAAt(x, y).A >= halfOpaque {
				part = part.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return part
}

// animation writes a table of __objects__, and gives its frames their sprites.
func (a *adder) animation(from animation) {
	size := cellsOf(from.canvas.Sub(from.canvas.Min)).Max
	a.printf("[%s.%s]", cartkeys.AnimationGroup, tomltree.QuoteKey(from.name))
	a.printf("%s = [%d, %d]", cartkeys.Size, size.X, size.Y)
	a.printf("%s = %s", cartkeys.Main, boxText(from.canvas.Sub(from.canvas.Min)))
	if !from.loop {
		a.printf("%s = false", cartkeys.Loop)
	}
	a.printf("%s = [", cartkeys.Frames)
	for _, f := range from.frames {
		a.printf("  { %s = %d, %s = %d%s },", cartkeys.Sprite, a.frameSprite(f, size), cartkeys.Ticks, max(a.ticks(f.millis), 1), boxesText(f.boxes, from.canvas.Min))
	}
	a.printf("]")
	a.printf("")
}

func (a *adder) frameSprite(f frame, size image.Point) int {
	// A picture with no transparency has colour 0 for that, as in __gfx__.
	transparent := false
	for _, p := range f.paints {
		transparent = transparent || a.cells.list[p].drawn != wholeCell
	}
	block := make([]tiles.Pixels, len(f.paints))
	for i, p := range f.paints {
		block[i] = a.colours(p, transparent)
	}
	return a.sheet.block(block, size)
}

// boxesText writes the slices whose names are main, attack or hurt, with any number after them.
func boxesText(boxes []scene.Box, origin image.Point) string {
	lists := map[string][]string{}
	for _, b := range boxes {
		name := strings.TrimRight(strings.ToLower(b.Name), "0123456789_- ")
		lists[name] = append(lists[name], boxText(b.Bounds.Sub(origin)))
	}
	text := ""
	if main := lists[cartkeys.Main]; main != nil {
		text = fmt.Sprintf(", %s = %s", cartkeys.Main, main[0])
	}
	for _, key := range []string{cartkeys.Attack, cartkeys.Hurt} {
		if lists[key] != nil {
			text += fmt.Sprintf(", %s = [%s]", key, strings.Join(lists[key], ", "))
		}
	}
	return text
}

func boxText(r image.Rectangle) string {
	return fmt.Sprintf("[%d, %d, %d, %d]", r.Min.X, r.Min.Y, r.Max.X-1, r.Max.Y-1)
}
