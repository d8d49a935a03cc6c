package player

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/wrap"
)

// The colours that the player draws with. It has no use for green, which marks where the game shows through.
const (
	black       = 0
	navy        = 1
	plum        = 2
	transparent = 3
	lightGrey   = 6
	white       = 7
	red         = 8
	yellow      = 10
	lavender    = 13
	peach       = 15
)

const (
	columns     = 31
	bannerLines = 5
	// noticeTime is in sixtieths of a second.
	noticeTime = 180
)

var screenBounds = image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize)

// screen lays the player's own drawing over the game. It has memory of its
// own, so that the cart's is never touched.
type screen struct {
	gfx     *gfx.Device
	overlay gfx.Picture
	surface *image.RGBA
	// shown is the picture that was last painted on the surface.
	shown gfx.Picture
	// shownIn is the cart's palette that it was painted in, and covered is set if the overlay was painted over that.
	shownIn palette.Own
	covered bool
	// notice shows at the bottom for noticeLeft sixtieths of a second.
	notice     string
	noticeLeft int
	// errorBanner shows at the top until it is replaced.
	errorBanner string
}

func newScreen() *screen {
	s := &screen{gfx: gfx.New(new(mem.RAM), font.Builtin()), surface: image.NewRGBA(screenBounds)}
	gfx.Paint(s.surface, &s.shown)
	return s
}

func (p *Player) draw() {
	var picture gfx.Picture
	var own palette.Own
	p.frame.FPS, p.frame.HideCursor, p.frame.LockPointer = 30, false, false
	p.frame.NoTextInput, p.frame.KeepAwake = true, false
	if p.err == nil {
		m := p.Game().Machine()
		picture, own, p.frame.FPS = *m.Picture(), m.Cart.Palette, m.FPS()
		p.frame.KeepAwake = p.menu == nil && !p.runner.Held() && m.Status() == console.Running
		if p.menu == nil && p.takesInput() {
			p.frame.NoTextInput = !m.ReadsText()
			p.frame.HideCursor, p.frame.LockPointer = m.UsesDevkit() || p.frame.FullScreen, m.LocksPointer()
		}
	} else {
		var topHint string
		if p.options.ErrorHint != nil {
			topHint = p.options.ErrorHint()
		}
		drawErrorScreen(p.screen.gfx, p.failedCart(), p.err, p.errorLocals(), topHint, p.using.errorHint(p.options.Leave))
		p.screen.gfx.Display(&picture)
	}
	s := p.screen
	covered := s.drawOverlay(p.menu, 60/p.frame.FPS)
	if covered && len(own) == 0 {
		s.mergeOverlay(&picture, p.menu != nil)
		covered = false
	}
	p.frame.Still = p.frame.Surface != nil && picture == s.shown && slices.Equal(own, s.shownIn) && !covered && !s.covered
	if !p.frame.Still {
		s.shown, s.shownIn, s.covered = picture, own, covered
		gfx.PaintIn(s.surface, &picture, own)
	}
	if covered {
		s.paintOverlay(p.menu != nil)
	}
	p.frame.Surface = s.surface
}

// darker gives a darker display colour for each of 0-15, then for each of 128-143.
var darker = [32]byte{
	0, 129, 130, 131, 132, 133, 5, 134, 2, 132, 4, 3, 140, 133, 141, 134,
	0, 0, 128, 129, 128, 128, 133, 134, 130, 132, 3, 131, 1, 133, 2, 4,
}

// drawOverlay draws the menu and the notice, and reports whether there are any.
func (s *screen) drawOverlay(m *menu, elapsed int) bool {
	if m == nil && s.noticeLeft <= 0 && s.errorBanner == "" {
		return false
	}
	s.gfx.Cls(transparent)
	if m != nil {
		m.draw(s.gfx)
	}
	if s.noticeLeft > 0 {
		s.noticeLeft -= elapsed
		lines := wrapText(s.notice)
		s.drawBanner(lines, dims.ScreenSize-bannerHeight(lines), navy)
	}
	if s.errorBanner != "" {
		s.drawBanner(wrapText(s.errorBanner), 0, plum)
	}
	s.gfx.Display(&s.overlay)
	return true
}

// mergeOverlay puts the overlay on a picture that is in the console's palette.
func (s *screen) mergeOverlay(picture *gfx.Picture, dim bool) {
	for i, c := range s.overlay {
		if c != transparent {
			picture[i] = c
		} else if dim {
			picture[i] = darker[palette.Index(picture[i])]
		}
	}
}

// paintOverlay puts the overlay on the surface, so that it keeps its colours over a cart's own palette.
func (s *screen) paintOverlay(dim bool) {
	for i, c := range s.overlay {
		x, y := i%dims.ScreenSize, i/dims.ScreenSize
		if c != transparent {
			s.surface.SetRGBA(x, y, palette.RGBA(c))
		} else if dim {
			under := s.surface.RGBAAt(x, y)
			s.surface.SetRGBA(x, y, color.RGBA{R: under.R / 2, G: under.G / 2, B: under.B / 2, A: under.A})
		}
	}
}

func bannerHeight(lines []string) int { return min(len(lines), bannerLines)*gfx.LineHeight + 3 }

func (s *screen) drawBanner(lines []string, top, background int) {
	s.gfx.RectFill(0, top, dims.ScreenSize, top+bannerHeight(lines)-1, background)
	s.gfx.Print(strings.Join(lines[:min(len(lines), bannerLines)], "\n"), 2, top+2, white)
}

// withoutControlCodes keeps a cart's P8SCII from moving the cursor or poking memory.
func withoutControlCodes(text string) string {
	shown := []byte(text)
	for i, b := range shown {
		if b < 16 {
			shown[i] = ' '
		}
	}
	return string(shown)
}

// glyphs converts UTF-8 to P8SCII, with a '?' for each character that the font lacks.
func glyphs(text string) string {
	var shown []byte
	for text != "" {
		b, size, ok := p8scii.Next(text)
		if !ok {
			b = '?'
		}
		shown, text = append(shown, b), text[size:]
	}
	return withoutControlCodes(string(shown))
}

// wrapText breaks UTF-8 into lines of P8SCII that fit the screen. Empty text has no lines.
func wrapText(text string) []string {
	measure := func(rest string) (width, size int) { return gfx.CharWidth(rest[0]), 1 }
	lines := wrap.Lines(glyphs(text), columns*gfx.CharWidth(' '), measure, "")
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func warning(err error) error { return &source.Error{Message: err.Error(), Warning: true} }
