package defs

import (
	"image"
	"reflect"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
)

// newAnimationTicks is how long each frame of a new animation lasts.
const newAnimationTicks = 6

// Blank is the frame of an entry that sets none of a frame's keys.
func Blank() cart.Frame {
	f := cart.Frame{Sprite: cart.NoSprite, Ticks: 1, Width: 1, Height: 1}
	f.Main = f.Picture()
	return f
}

// Block is a frame's sprites on the sheet. It is empty if there is no picture.
func Block(f cart.Frame) image.Rectangle {
	if f.Sprite == cart.NoSprite {
		return image.Rectangle{}
	}
	return sheet.Block(f.Sprite, f.Width, f.Height)
}

// Rect is the pixels of a box.
func Rect(b cart.Box) image.Rectangle { return image.Rect(b.X1, b.Y1, b.X2+1, b.Y2+1) }

// Box is the box of some pixels.
func Box(r image.Rectangle) cart.Box {
	return cart.Box{X1: r.Min.X, Y1: r.Min.Y, X2: r.Max.X - 1, Y2: r.Max.Y - 1}
}

// Sequence is an animation's frames, and the entry in which they are written.
type Sequence struct {
	Entry
	cart.Animation
}

// SequenceOf returns the frames of an animation, or of a definition's first
// animation. A definition that has none gets a Blank one.
func SequenceOf(objects *cart.Objects, e Entry) Sequence {
	sequence := Sequence{e, cart.Animation{Frames: []cart.Frame{Blank()}, Loop: true}}
	if e.Kind == Animation {
		for _, animation := range objects.Animations {
			if animation.Name == e.Name {
				sequence.Animation = animation
			}
		}
	} else if d := Definition(objects, e.Name); d != nil && len(d.Tracks) > 0 {
		sequence.Animation = objects.Animations[d.Tracks[0].Animation]
		if sequence.Animation.Name != "" {
			sequence.Entry = Entry{Animation, sequence.Animation.Name}
		}
	}
	return sequence
}

// Pos is where an entry of Entries is written.
func (e Entry) Pos(objects *cart.Objects) source.Pos {
	if e.Kind == Animation {
		return SequenceOf(objects, e).Animation.Pos
	}
	return Definition(objects, e.Name).Pos
}

// NewTable is the keys of a new entry that shows a block of sprites.
func NewTable(kind string, block image.Rectangle) tomledit.Table {
	sprite := sheet.Number(block.Min)
	table := tomledit.Table{{Key: "sprite", Value: sprite}}
	if kind == Animation {
		table = tomledit.Table{{Key: "ticks", Value: newAnimationTicks}, {Key: "frames", Value: []int{sprite}}}
	}
	if block.Size() != image.Pt(1, 1) {
		table = append(table, tomledit.Field{Key: "size", Value: []int{block.Dx(), block.Dy()}})
	}
	return table
}

// frameTable is a frame as the section writes it, with every key.
func frameTable(f cart.Frame) tomledit.Table {
	box := func(b cart.Box) []int { return []int{b.X1, b.Y1, b.X2, b.Y2} }
	boxes := func(list []cart.Box) [][]int {
		out := make([][]int, len(list))
		for i, b := range list {
			out[i] = box(b)
		}
		return out
	}
	hotspots := make([][]int, len(f.Hotspots))
	for i, p := range f.Hotspots {
		hotspots[i] = []int{p.X, p.Y}
	}
	return tomledit.Table{
		{Key: "sprite", Value: f.Sprite}, {Key: "ticks", Value: f.Ticks},
		{Key: "size", Value: []int{f.Width, f.Height}}, {Key: "offset", Value: []int{f.OffsetX, f.OffsetY}},
		{Key: "main", Value: box(f.Main)}, {Key: "attack", Value: boxes(f.Attack)}, {Key: "hurt", Value: boxes(f.Hurt)},
		{Key: "hotspots", Value: hotspots},
	}
}

// SetFrame writes the keys in which f differs from the sequence's frame i.
func (ch *Change) SetFrame(r Sequence, i int, f cart.Frame) {
	byDefault := Blank()
	byDefault.Main = f.Picture()
	before, defaults := frameTable(r.Frames[i]), frameTable(byDefault)
	for _, field := range frameTable(f) {
		if !reflect.DeepEqual(field.Value, before.Get(field.Key)) {
			ch.setKey(r.Entry, i, field, reflect.DeepEqual(field.Value, defaults.Get(field.Key)))
		}
	}
}

func (ch *Change) setKey(e Entry, i int, field tomledit.Field, isDefault bool) {
	shared := ch.get(e.Path(field.Key))
	switch frame := ch.get(e.Path("frames", i)).(type) {
	case nil:
		ch.SetOrOmit(e.Path(field.Key), field.Value, isDefault)
	case int:
		if field.Key == "sprite" {
			ch.Set(e.Path("frames", i), field.Value)
		} else if !isDefault || shared != nil {
			ch.Set(e.Path("frames", i), tomledit.Table{{Key: "sprite", Value: frame}, field})
		}
	default:
		// A key written beside "frames" is the default for every frame in the list.
		ch.SetOrOmit(e.Path("frames", i, field.Key), field.Value, isDefault && shared == nil || reflect.DeepEqual(shared, field.Value))
	}
}

// DuplicateFrame puts a copy of frame i after it, showing another sprite.
func (ch *Change) DuplicateFrame(r Sequence, i, sprite int) {
	if ch.get(r.Path("frames")) == nil {
		if r.Frames[0].Sprite == cart.NoSprite {
			ch.fail("pick a sprite for this frame first")
		}
		if ch.get(r.Path("ticks")) == nil {
			ch.Set(r.Path("ticks"), newAnimationTicks)
		}
		ch.Set(r.Path("frames"), []int{r.Frames[0].Sprite})
		ch.Delete(r.Path("sprite"))
	}
	ch.Insert(r.Path("frames"), i+1, ch.get(r.Path("frames", i)))
	if sprite != r.Frames[i].Sprite {
		ch.setKey(r.Entry, i+1, tomledit.Field{Key: "sprite", Value: sprite}, false)
	}
}

// RemoveFrame deletes frame i, unless it is the only one.
func (ch *Change) RemoveFrame(r Sequence, i int) {
	if len(r.Frames) == 1 {
		ch.fail("the only frame cannot go")
	}
	ch.Delete(r.Path("frames", i))
}

// SwapFrames exchanges two frames.
func (ch *Change) SwapFrames(r Sequence, i, j int) {
	a, b := ch.get(r.Path("frames", i)), ch.get(r.Path("frames", j))
	ch.Set(r.Path("frames", i), b)
	ch.Set(r.Path("frames", j), a)
}

// UseAnimation makes a definition play a named animation in place of its own frames.
func (ch *Change) UseAnimation(e Entry, animation string) {
	ch.Set(e.Path("animation"), animation)
	ch.Delete(e.Path("frames"))
	ch.Delete(e.Path("loop"))
	for _, field := range frameTable(Blank()) {
		ch.Delete(e.Path(field.Key))
	}
}
