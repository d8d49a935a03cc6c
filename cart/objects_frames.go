package cart

import (
	"slices"

	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/internal/tomltree"
)

const maxBoxes = 64

func (p *objectsParser) namedAnimation(n *node) Animation {
	p.table(n, cartkeys.InAnimation)
	if firstFrameKey(n) == nil {
		p.errorf(n.KeyPlace, "animation '%s' needs frames, as in frames = [1, 2, 3]", n.Key)
	}
	animation := p.animation(n)
	animation.Name = n.Key
	return animation
}

// firstFrameKey is the first key of a table that describes a picture or a box, or nil.
func firstFrameKey(n *node) *node {
	for _, entry := range n.Children {
		if entry.Key == cartkeys.Frames || slices.Contains(cartkeys.InFrame, entry.Key) {
			return entry
		}
	}
	return nil
}

// animation reads the frames of a table. A frame key in the table itself is the
// default for every frame. If there is no list of frames, those keys make the only one.
func (p *objectsParser) animation(n *node) Animation {
	animation := Animation{Pos: n.KeyPlace.Pos(), Loop: p.boolean(n.Get(cartkeys.Loop), true)}
	shared := p.frame(n, Frame{Sprite: NoSprite, Ticks: 1, Width: 1, Height: 1})
	frames := n.Get(cartkeys.Frames)
	if frames != nil && frames.Kind == tomltree.Array && len(frames.Children) == 0 {
		p.errorf(frames.Place, "an animation needs at least one frame")
	}
	for _, entry := range p.list(frames, cartkeys.MaxEntries) {
		frame := shared
		if entry.Kind == tomltree.Integer {
			frame.Pos, frame.Sprite = entry.Pos(), p.sprite(entry, NoSprite)
		} else if p.table(entry, cartkeys.InFrame) {
			frame = p.frame(entry, shared)
		}
		animation.Frames = append(animation.Frames, p.finishFrame(frame, entry, n.Get(cartkeys.Main) != nil))
	}
	if animation.Frames == nil {
		animation.Frames = []Frame{p.finishFrame(shared, n, false)}
	}
	return animation
}

func (r *tomlReader) sprite(n *node, fallback int) int {
	return r.number(n, "sprite", 0, dims.MaxSprites-1, fallback)
}

// ticks reads that key of a table.
func (r *tomlReader) ticks(table *node, fallback int) int {
	return r.number(table.Get(cartkeys.Ticks), "ticks", 1, tiles.MaxTicks, fallback)
}

// frame gives f with the frame keys of a table applied to it.
func (p *objectsParser) frame(n *node, f Frame) Frame {
	f.Pos = n.Pos()
	f.Sprite = p.sprite(n.Get(cartkeys.Sprite), f.Sprite)
	f.Ticks = p.ticks(n, f.Ticks)
	size := p.tuple(n.Get(cartkeys.Size), "width", "height")
	f.Width = p.number(size[0], "width in sprites", 1, dims.SpritesPerRow, f.Width)
	f.Height = p.number(size[1], "height in sprites", 1, dims.SpritesPerRow, f.Height)
	if offset := n.Get(cartkeys.Offset); offset != nil {
		f.OffsetX, f.OffsetY = p.offset(offset)
	}
	if main := n.Get(cartkeys.Main); main != nil {
		f.Main = p.box(main)
	}
	if attack := n.Get(cartkeys.Attack); attack != nil {
		f.Attack = oneOrMany(p, attack, p.box)
	}
	if hurt := n.Get(cartkeys.Hurt); hurt != nil {
		f.Hurt = oneOrMany(p, hurt, p.box)
	}
	if hotspots := n.Get(cartkeys.Hotspots); hotspots != nil {
		f.Hotspots = oneOrMany(p, hotspots, p.point)
	}
	return f
}

// finishFrame checks the picture of the frame written at n, and fills in its Main box.
func (p *objectsParser) finishFrame(f Frame, n *node, sharedMain bool) Frame {
	if !sharedMain && n.Get(cartkeys.Main) == nil {
		f.Main = f.Picture()
	}
	if f.Sprite != NoSprite && (f.Sprite%dims.SpritesPerRow+f.Width > dims.SpritesPerRow || f.Sprite+(f.Height-1)*dims.SpritesPerRow >= dims.MaxSprites) {
		if size := n.Get(cartkeys.Size); size != nil {
			n = size
		}
		p.errorf(n.Place, "a picture of %dx%d sprites at sprite %d runs off the sheet", f.Width, f.Height, f.Sprite)
	}
	return f
}

// Picture is the box that the frame's whole picture fills.
func (f Frame) Picture() Box {
	return Box{X2: f.Width*dims.SpriteSize - 1, Y2: f.Height*dims.SpriteSize - 1}
}

func (r *tomlReader) offset(n *node) (x, y int) {
	parts := r.tuple(n, "x", "y")
	return r.pixels(parts[0]), r.pixels(parts[1])
}

func (p *objectsParser) box(n *node) Box {
	v := readEach(p.tuple(n, "x1", "y1", "x2", "y2"), p.pixels)
	box := Box{min(v[0], v[2]), min(v[1], v[3]), max(v[0], v[2]), max(v[1], v[3])}
	if box.X1 != v[0] || box.Y1 != v[1] {
		p.errorf(n.Place, "the box is backwards: it is [x1, y1, x2, y2], top left first; did you mean [%d, %d, %d, %d]?",
			box.X1, box.Y1, box.X2, box.Y2)
	}
	return box
}

func (p *objectsParser) point(n *node) Point {
	x, y := p.offset(n)
	return Point{x, y}
}

// oneOrMany reads a list of boxes or points, or a single one.
func oneOrMany[T any](p *objectsParser, n *node, read func(*node) T) []T {
	list := p.list(n, maxBoxes)
	if len(list) > 0 && list[0].Kind == tomltree.Integer {
		return []T{read(n)}
	}
	return readEach(list, read)
}

// tracks reads all the animations of a definition, the primary one first.
func (p *objectsParser) tracks(n *node) (tracks []Track) {
	entries := p.list(n.Get(cartkeys.Animations), cartkeys.MaxEntries)
	switch named, own := n.Get(cartkeys.Animation), firstFrameKey(n); {
	case named != nil && own != nil:
		p.errorf(own.KeyPlace, "'%s' cannot stand beside 'animation'; move it into the animation", own.Key)
	case named != nil:
		entries = append([]*node{named}, entries...)
	case own != nil:
		tracks = []Track{{Animation: len(p.objects.Animations)}}
		p.objects.Animations = append(p.objects.Animations, p.animation(n))
	}
	for _, entry := range entries {
		if len(tracks) == MaxTracks {
			p.errorf(entry.Place, "too many animations: an object plays at most %d at once", MaxTracks)
			break
		}
		if track, ok := p.track(entry); ok {
			tracks = append(tracks, track)
		}
	}
	return tracks
}

func (p *objectsParser) track(n *node) (track Track, ok bool) {
	name := n
	if n.Kind == tomltree.Table {
		p.table(n, cartkeys.InTrack)
		track.OffsetX, track.OffsetY = p.offset(n.Get(cartkeys.Offset))
		name = n.Get(cartkeys.Animation)
		if name == nil {
			p.errorf(n.Place, `this entry needs animation = "name"`)
		}
	}
	track.Animation, ok = p.find(&p.animations, name)
	return track, ok
}
