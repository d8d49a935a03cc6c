package tilemap

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/tiles"
)

const defaultTicks = 8

// frameWord is a sprite, its flips and its ticks, as in 41h:4.
var frameWord = regexp.MustCompile(`^(\d{1,5})([hv]*)(?::(\d{1,8}))?$`)

// animationMenu edits the frames of the first picked sprite. For one that has none, it suggests all that are picked.
func (e *Editor) animationMenu(c *ui.Context) {
	s, sprite := sheet.Of(e.space), e.picker.Sprite()
	if err := s.Unnumbered(e.picker.Block()); err != nil {
		c.Fail(err)
		return
	}
	isIt := func(a tiles.Animation) bool { return a.Sprite == sprite }
	at := slices.IndexFunc(e.space.Layers().Animated, isIt)
	var frames []tiles.Frame
	for p := range paint.Points(e.picker.Block()) {
		frames = append(frames, tiles.Frame{Cell: tiles.Cell(sheet.Number(p)), Ticks: defaultTicks})
	}
	if at >= 0 {
		frames = e.space.Layers().Animated[at].Frames
	}
	question := fmt.Sprintf("Frames of tile %d. In 41h:4, h or v mirrors sprite 41, and 4 is the ticks from there on. Clear them to stop it.", sprite)
	c.AskText(question, formatFrames(frames), func(answer string) error {
		frames, err := parseFrames(answer, s.Own())
		if err != nil {
			return err
		}
		layers := e.space.Layers().Clone()
		switch a := (tiles.Animation{Sprite: sprite, Frames: frames}); {
		case len(frames) == 0:
			layers.Animated = slices.DeleteFunc(layers.Animated, isIt)
		case at >= 0:
			layers.Animated[at] = a
		default:
			layers.Animated = append(layers.Animated, a)
		}
		return e.space.SetLayers(layers)
	})
}

func formatFrames(frames []tiles.Frame) string {
	text := make([]string, len(frames))
	for i, f := range frames {
		text[i] = strconv.Itoa(f.Cell.Sprite()) + flipLetters(f.Cell)
		if i == 0 || f.Ticks != frames[i-1].Ticks {
			text[i] += ":" + strconv.Itoa(f.Ticks)
		}
	}
	return strings.Join(text, " ")
}

func parseFrames(text string, sprites int) (frames []tiles.Frame, err error) {
	ticks := defaultTicks
	for _, word := range words(strings.ToLower(text)) {
		parts := frameWord.FindStringSubmatch(word)
		if parts == nil {
			return nil, fmt.Errorf("'%s' is not a frame", word)
		}
		sprite, _ := strconv.Atoi(parts[1])
		if sprite >= sprites {
			return nil, fmt.Errorf("the cart's own sprites end at %d", sprites-1)
		}
		if parts[3] != "" {
			ticks, _ = strconv.Atoi(parts[3])
		}
		flips := ui.Choose(strings.Contains(parts[2], "h"), tiles.FlipX, 0) | ui.Choose(strings.Contains(parts[2], "v"), tiles.FlipY, 0)
		frames = append(frames, tiles.Frame{Cell: tiles.Cell(sprite) | flips, Ticks: ticks})
	}
	return frames, nil
}
