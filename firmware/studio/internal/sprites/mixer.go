package sprites

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

var (
	mixerIcon = canvas.NewBitmap("..#..", ".###.", "#####", "#####", ".###.")

	errNotColours = errors.New("write six hex digits for each colour, as in ff77a8")
)

// mixer is the state of the controls that edit the cart's palette.
type mixer struct {
	mixing bool
	// mixed is the palette while a slider is dragged. It is written once, when the drag ends.
	mixed palette.Own
}

func hexOf(c color.RGBA) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

func (e *Editor) mixerButton(c *ui.Context) {
	e.mixing = e.mixing && !e.fullView && e.paletteSource() == ""
	if !paint.BarButton(c, ui.Button{Icon: mixerIcon, Name: "Edit the palette", Key: "c", On: e.mixing}) {
		return
	}
	toggle := func() {
		if e.fullView {
			e.fullView, e.fitted = false, image.Rectangle{}
		}
		e.mixing = !e.mixing
	}
	switch from := e.paletteSource(); {
	case e.space.Text(work.Meta) == nil:
		c.Fail(errors.New("a PICO-8 cart has no palette of its own; save it as a .cart first"))
	case from == "":
		toggle()
	default:
		c.Ask(ui.Choose(from == "auto", "The colours come from the cart's pictures.", "The colours come from "+from+". Open that file to change them."),
			ui.Choice{Text: "Cancel", Key: "esc"},
			ui.Choice{Text: "Edit a copy in the cart", Do: func() {
				e.setPalette(c, sheet.Of(e.space).Palette())
				toggle()
			}})
	}
}

// paletteSource is the file that the palette key names, or "auto". It is "" if the colours are listed, or the console's.
func (e *Editor) paletteSource() string {
	for _, t := range e.space.Texts {
		if t.Section != work.Meta {
			continue
		}
		if name, ok := tomledit.Get(t.String(), tomledit.Path{cartkeys.Palette}).(string); ok {
			return name
		}
	}
	return ""
}

func (e *Editor) setPalette(c *ui.Context, colours palette.Own) {
	if err := e.space.SetPalette(colours); err != nil {
		c.Fail(err)
	}
}

// with is the cart's palette with other colours from the current one on. A short list grows only as far as it must.
func (e *Editor) with(colours ...color.RGBA) palette.Own {
	own := sheet.Of(e.space).Palette()
	first := ui.Choose(len(colours) == dims.Colors, 0, int(e.colour))
	out := make(palette.Own, ui.Choose(own == nil, dims.Colors, min(max(len(own), first+len(colours)), dims.Colors)))
	for i := range out {
		out[i] = own.RGBA(byte(i))
	}
	copy(out[first:], colours)
	return out
}

// mix runs a slider for each channel of the current colour, and the buttons under them.
func (e *Editor) mix(c *ui.Context, row image.Rectangle) {
	const step = 5
	own := sheet.Of(e.space).Palette()
	colour := ui.Choose(e.mixed != nil, e.mixed, own).RGBA(e.colour)
	row = ui.Box(row.Min.X, row.Min.Y-1, 0xff/step+1, 6)
	for i, channel := range []*byte{&colour.R, &colour.G, &colour.B} {
		c.Fill(row, ui.Black)
		c.Fill(ui.Box(row.Min.X, row.Min.Y+1, int(*channel)/step, row.Dy()-2), []byte{ui.Red, ui.Green, ui.Blue}[i])
		c.Fill(ui.Box(row.Min.X+int(*channel)/step, row.Min.Y, 1, row.Dy()), ui.White)
		c.Hint(row, fmt.Sprintf("%s %d", []string{"Red", "Green", "Blue"}[i], *channel), "drag, wheel")
		if d, ok := c.Drag(row); ok && !c.Painting {
			*channel = byte(min(max((d.At.X-row.Min.X)*step, 0), 0xff))
			e.mixed = e.with(colour)
			if d.Ended {
				e.setPalette(c, e.mixed)
				e.mixed = nil
			}
		} else if turn := c.Wheel(row).Y; turn != 0 {
			*channel = byte(min(max(int(*channel)+turn, 0), 0xff))
			e.setPalette(c, e.with(colour))
		}
		row = row.Add(image.Pt(0, 7))
	}
	row = ui.Box(row.Min.X, row.Min.Y+1, row.Dx(), 7)
	if c.Button(editors.CutLeft(&row, 28), ui.Button{Text: hexOf(colour), Name: "Type or paste colours", Key: "x"}) {
		c.AskText(fmt.Sprintf("Colour %d, or several from it on", e.colour), hexOf(colour), func(answer string) error {
			colours, err := parseColours(answer)
			if err != nil {
				return err
			}
			return e.space.SetPalette(e.with(colours...))
		})
	}
	row.Min.X++
	if c.Button(row, ui.Button{Text: "reset", Name: "Back to the console's colours", Disabled: own == nil}) {
		c.Ask("Go back to the console's colours",
			ui.Choice{Text: "For this colour", Do: func() { e.setPalette(c, e.with(palette.RGBA(e.colour))) }},
			ui.Choice{Text: "For all", Do: func() { e.setPalette(c, nil) }})
	}
}

// parseColours reads a list as Lospec or __meta__ writes it.
func parseColours(text string) (colours []color.RGBA, err error) {
	rgb, err := hex.DecodeString(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("#,\"[] \t\r\n", r) }), ""))
	switch {
	case err != nil || len(rgb) == 0 || len(rgb)%3 != 0:
		return nil, errNotColours
	case len(rgb) > 3*dims.Colors:
		return nil, fmt.Errorf("that is %d colours, and a palette has %d", len(rgb)/3, dims.Colors)
	}
	for c := range slices.Chunk(rgb, 3) {
		colours = append(colours, color.RGBA{R: c[0], G: c[1], B: c[2], A: 0xff})
	}
	return colours, nil
}
