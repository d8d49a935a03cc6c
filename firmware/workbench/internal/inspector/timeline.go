package inspector

import (
	"fmt"
	"image"
	"slices"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
)

const (
	buttonWidth = 20
	editColor   = green
)

var (
	firstIcon   = canvas.NewBitmap("##....#", "##..###", "##.####", "#######", "##.####", "##..###", "##....#")
	lastIcon    = canvas.NewBitmap("#....##", "###..##", "####.##", "#######", "####.##", "###..##", "#....##")
	backIcon    = canvas.NewBitmap("...##", "..##.", ".##..", "##...", ".##..", "..##.", "...##")
	forwardIcon = canvas.NewBitmap("##...", ".##..", "..##.", "...##", "..##.", ".##..", "##...")
	playIcon    = canvas.NewBitmap("##.....", "####...", "######.", "#######", "######.", "####...", "##.....")
	holdIcon    = canvas.Bitmap(slices.Repeat(canvas.NewBitmap("##..##"), 7))
)

// timeline is what the inspector knows of one game's frames.
type timeline struct {
	game      *firmware.Game
	filmstrip filmstrip
	// edits are the frames at which a save was swapped in, and crash the one that failed, or 0.
	edits []int
	crash int
}

// note follows each step and each seek.
func (t *timeline) note(game *firmware.Game) {
	if game != t.game {
		*t = timeline{game: game}
	}
	if game.Machine().Suspended() {
		return
	}
	if game.Err() != nil {
		t.crash = game.Frames()
	}
	t.filmstrip.add(game)
}

// dropAfter forgets the frames that an edit or new input has made untrue.
func (t *timeline) dropAfter(frame int) {
	t.filmstrip.dropAfter(frame)
	t.edits = slices.DeleteFunc(t.edits, func(at int) bool { return at > frame })
	if t.crash > frame {
		t.crash = 0
	}
}

// xOf is the place of a frame on the track, and frameAt the reverse.
func (l layout) xOf(frame, last int) int {
	return l.track.Min.X + frame*(l.track.Dx()-1)/max(last, 1)
}

func (l layout) frameAt(x, last int) int {
	width := max(l.track.Dx()-1, 1)
	return (min(max(x-l.track.Min.X, 0), width)*last + width/2) / width
}

func (in *Inspector) drawTimeline(game *firmware.Game) {
	c, l := in.canvas, in.layout
	c.Clip(c.Image.Rect)
	c.Fill(image.Rect(0, l.transport.Min.Y, l.size.X, l.prompt.Min.Y), navy)
	toggle := holdIcon
	if in.runner.Held() {
		toggle = playIcon
	}
	at := l.transport.Min.Add(image.Pt(margin, 3))
	for _, b := range []struct {
		icon canvas.Bitmap
		do   func()
	}{
		{firstIcon, func() { in.goTo(0) }},
		{backIcon, in.stepBack},
		{toggle, func() { in.hold(!in.runner.Held()) }},
		{forwardIcon, func() { in.step(oneFrame) }},
		{lastIcon, func() { in.goTo(game.LastFrame()) }},
	} {
		area := image.Rect(0, 0, buttonWidth, buttonHeight-1).Add(at)
		c.Stamp(at.Add(area.Size().Sub(b.icon.Size()).Div(2)), b.icon, in.drawButton(area, b.do))
		at.X += buttonWidth + 2
	}
	p := in.cursorIn(image.Rect(at.X+margin, at.Y+3, l.track.Max.X, l.transport.Max.Y))
	p.write(fmt.Sprintf("frame %d", game.Frames()), white)
	if in.runner.InPast() {
		p.write(fmt.Sprintf(" of %d", game.LastFrame()), lightGrey)
	}
	p.write(fmt.Sprintf("  %.2f s  ", float64(game.Frames())/float64(game.Machine().FPS())), lavender)
	p.write(in.state(game))
	in.drawTrack(game)
}

// state says in a few words what the game is doing.
func (in *Inspector) state(game *firmware.Game) (text string, color byte) {
	switch {
	case in.player.Seeking():
		return "replaying at full speed", green
	case in.search != nil:
		return "looking back for " + in.search.path.String(), yellow
	case in.message != "":
		return in.message, yellow
	case game.Err() != nil:
		return "stopped by an error", pink
	case game.Status() == console.Stopped:
		return "stopped", yellow
	case game.Machine().Suspended():
		return "held in mid-frame", yellow
	case in.runner.InPast() && !in.runner.Held():
		return "replaying. A button takes over", green
	case slices.ContainsFunc(in.timeline.edits, func(at int) bool { return at > game.Frames() }):
		return "held, before your last save", yellow
	case in.runner.Held():
		return "held", yellow
	}
	return "", white
}

func (in *Inspector) drawTrack(game *firmware.Game) {
	c, l, last := in.canvas, in.layout, game.LastFrame()
	c.Clip(l.track)
	c.Fill(l.track, black)
	for x := l.track.Min.X; x < l.track.Max.X; x += thumbnailSize + 1 {
		cell := image.Rect(x, l.track.Min.Y, x+thumbnailSize, l.track.Max.Y)
		if picture := in.timeline.filmstrip.between(l.frameAt(cell.Min.X, last), l.frameAt(cell.Max.X, last)); picture != nil {
			c.Picture(cell, picture)
		} else {
			c.Fill(cell, midnight)
		}
	}
	now := l.xOf(game.Frames(), last)
	c.Tint(image.Rect(now, l.track.Min.Y, l.track.Max.X, l.track.Max.Y), black, 130)

	c.Clip(c.Image.Rect)
	c.Fill(image.Rect(l.track.Min.X, l.track.Max.Y, now, l.track.Max.Y+2), blue)
	c.Fill(image.Rect(now, l.track.Max.Y, l.track.Max.X, l.track.Max.Y+2), lavender)
	mark := func(x, reach int, color byte) {
		c.Fill(image.Rect(x, l.track.Min.Y, x+1, l.track.Max.Y+2), color)
		for row := range reach {
			c.Fill(image.Rect(x-reach+row, 0, x+reach-row+1, 1).Add(image.Pt(0, l.track.Min.Y-3+row)), color)
		}
	}
	c.Fill(image.Rect(now-1, l.track.Min.Y, now+2, l.track.Max.Y), black)
	mark(now, 5, white)
	for _, frame := range in.timeline.edits {
		mark(l.xOf(frame, last), 3, editColor)
	}
	if in.timeline.crash > 0 {
		mark(l.xOf(in.timeline.crash, last), 3, red)
	}
	in.addTarget(l.track.Inset(-4), func() {
		in.hold(true)
		in.dragging = true
	})
}
