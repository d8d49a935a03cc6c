package tracker

import (
	"fmt"
	"image"
	"strconv"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// The ranges of a note's parts.
const (
	MaxPitch  = 63
	MaxVolume = 7
	Octave    = 12
	// Instruments is the number of effects that can be instruments.
	Instruments = 8
)

// PenHeight is the height of the pen's two rows of buttons.
const PenHeight = 17

type namedIcon struct {
	name string
	icon canvas.Bitmap
}

var waves = [...]namedIcon{
	audio.Triangle:  {"triangle", canvas.NewBitmap("...#...", "..#.#..", ".#...#.", "#.....#")},
	audio.TiltedSaw: {"tilted saw", canvas.NewBitmap(".....#.", "...##.#", ".##...#", "#.....#")},
	audio.Saw:       {"saw", canvas.NewBitmap("..#...#", ".##..##", "#.#.#.#", "..##..#")},
	audio.Square:    {"square", canvas.NewBitmap("####...", "#..#...", "#..#...", "#..####")},
	audio.Pulse:     {"pulse", canvas.NewBitmap("###....", "#.#....", "#.#....", "#.#####")},
	audio.Organ:     {"organ", canvas.NewBitmap(".#.....", "#.#..#.", "#.#.#.#", "...#...")},
	audio.Noise:     {"noise", canvas.NewBitmap(".#..#..", "#..#..#", "..#..#.", "#..#.#.")},
	audio.Phaser:    {"phaser", canvas.NewBitmap("..#.#..", ".#.#.#.", "#.#.#.#", ".#...#.")},
}

var commands = [...]namedIcon{
	audio.Plain:        {"no effect", canvas.NewBitmap("", "", "#######", "")},
	audio.Slide:        {"slide", canvas.NewBitmap("....###", "...#...", "..#....", "##.....")},
	audio.Vibrato:      {"vibrato", canvas.NewBitmap("", ".#...#.", "#.#.#.#", "...#...")},
	audio.Drop:         {"drop", canvas.NewBitmap("####...", "....##.", "......#", "......#")},
	audio.FadeIn:       {"fade in", canvas.NewBitmap("......#", "....###", "..#####", "#######")},
	audio.FadeOut:      {"fade out", canvas.NewBitmap("#......", "###....", "#####..", "#######")},
	audio.FastArpeggio: {"fast arpeggio", canvas.NewBitmap("...#...", "..#...#", ".#...#.", "#...#..")},
	audio.SlowArpeggio: {"slow arpeggio", canvas.NewBitmap("......#", "....##.", "..##...", "##.....")},
}

var customIcon = canvas.NewBitmap("..####", "..#..#", "###.##", "###.##")

// Pen holds the wave, volume, command and octave that new notes get.
type Pen struct {
	// Style is a note without its pitch.
	Style  audio.Note
	octave int
}

// NewPen makes a pen of middling volume, whose lowest key is middle C.
func NewPen() *Pen { return &Pen{Style: audio.Note{Volume: 5}, octave: 2} }

// Note is a note in the pen's style.
func (p *Pen) Note(pitch int) audio.Note {
	note := p.Style
	note.Pitch = min(max(pitch, 0), MaxPitch)
	return note
}

// WaveColour is the colour of a note's wave.
func WaveColour(note audio.Note) byte {
	return ui.Choose(note.Custom, ui.White, ui.Red+byte(note.Wave))
}

// PitchName is a pitch as a tracker writes it, such as "c#2".
func PitchName(pitch int) string {
	const names = "c c#d d#e f f#g g#a a#b "
	return names[pitch%Octave*2:][:2] + strconv.Itoa(pitch/Octave)
}

// Describe puts a note into words.
func Describe(note audio.Note) string {
	if note.Volume == 0 {
		return "rest"
	}
	wave := ui.Choose(note.Custom, "sound "+strconv.Itoa(int(note.Wave)), waves[note.Wave].name)
	return fmt.Sprintf("%s %s  volume %d", PitchName(note.Pitch), wave, note.Volume)
}

// Restyle changes one part of a note's style.
type Restyle func(*audio.Note)

// Frame draws the pen's buttons at the top of r. If one is pressed it gives
// the change, and all is set if Shift asks for that to go to the written notes too.
func (p *Pen) Frame(c *ui.Context, r image.Rectangle) (change Restyle, all bool) {
	const width = 10
	shiftClick := c.Event.Kind == device.MouseDown && c.Mods&device.Shift != 0
	top, bottom := ui.Box(r.Min.X+2, r.Min.Y, r.Dx(), 8), ui.Box(r.Min.X+2, r.Min.Y+9, r.Dx(), 8)
	for i := range waves {
		wave, custom, digit := audio.Wave(i), p.Style.Custom, strconv.Itoa(i)
		b := ui.Button{Icon: waves[i].icon, Name: digit + ": " + waves[i].name, Key: "ctrl-" + digit, On: wave == p.Style.Wave}
		if custom {
			b.Icon, b.Text, b.Name = nil, digit, "Play with sound "+digit
		}
		if colourButton(c, editors.CutLeft(&top, width), b, WaveColour(audio.Note{Wave: wave, Custom: custom})) {
			change = func(n *audio.Note) { n.Wave, n.Custom = wave, custom }
		}
		command := audio.Command(i)
		b = ui.Button{Icon: commands[i].icon, Name: digit + ": " + commands[i].name, Key: "ctrl-shift-" + digit, On: command == p.Style.Command}
		if colourButton(c, editors.CutLeft(&bottom, width), b, ui.Silver) {
			change = func(n *audio.Note) { n.Command = command }
		}
	}
	top.Min.X++
	custom := ui.Button{Icon: customIcon, Name: "Own instruments 0-7", Key: "ctrl-i", On: p.Style.Custom}
	if colourButton(c, editors.CutLeft(&top, width+1), custom, ui.Silver) {
		p.Style.Custom = !p.Style.Custom
	}
	c.Label("oct", top.Min.X+5, c.TextY(top), ui.Silver)
	p.octave = c.Number(ui.Box(top.Min.X+19, top.Min.Y, 13, top.Dy()), ui.Number{Name: "Octave", Max: 4, Less: "[", More: "]"}, p.octave)
	if volume, ok := p.volume(c, bottom); ok {
		change = func(n *audio.Note) { n.Volume = volume }
	}
	if change != nil {
		change(&p.Style)
	}
	return change, shiftClick
}

// colourButton is a button that takes its colour when it is on.
func colourButton(c *ui.Context, r image.Rectangle, b ui.Button, colour byte) bool {
	r.Max.X--
	c.FillRounded(r, ui.Choose(b.On, colour, ui.Navy))
	textColour := ui.Choose(b.On, ui.Black, ui.Choose(c.Hover(r), ui.White, colour))
	if b.Icon != nil {
		c.Icon(r, b.Icon, textColour)
	} else {
		c.CentredLabel(r, b.Text, textColour)
	}
	return c.InvisibleButton(r, b)
}

// volume runs the volume control, which has a bar for each level.
func (p *Pen) volume(c *ui.Context, row image.Rectangle) (volume int, chosen bool) {
	c.Label("vol", row.Min.X+2, c.TextY(row), ui.Silver)
	row.Min.X += 17
	volume = p.Style.Volume
	for level := 1; level <= MaxVolume; level++ {
		r := editors.CutLeft(&row, 4)
		c.Fill(ui.Box(r.Min.X, r.Max.Y-level-1, 3, level+1), ui.Choose(level <= p.Style.Volume, ui.Blue, ui.Navy))
		c.Hint(r, "Volume "+strconv.Itoa(level), "; '")
		if c.Click(r) != 0 {
			volume, chosen = level, true
		}
	}
	switch {
	case c.Pressed(";"):
		return max(volume-1, 1), true
	case c.Pressed("'"):
		return min(volume+1, MaxVolume), true
	}
	return volume, chosen
}
