package inspector

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/fc/fc/firmware/internal/canvas"
)

const (
	graphFrames = 120
	barWidth    = 2
)

// graph is how long the last frames took, oldest first.
type graph struct{ times []time.Duration }

func (g *graph) add(took time.Duration) {
	g.times = append(g.times[max(len(g.times)-graphFrames+1, 0):], took)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func (g *graph) caption(budget time.Duration) string {
	if len(g.times) == 0 {
		return "frame time"
	}
	return fmt.Sprintf("%.2f ms, worst %.2f of %.1f", milliseconds(g.times[len(g.times)-1]), milliseconds(slices.Max(g.times)), milliseconds(budget))
}

// draw scales the bars to the slowest frame, so that they are visible even in a fast game.
func (g *graph) draw(c *canvas.Canvas, r image.Rectangle, budget time.Duration) {
	c.Fill(r, black)
	shown := g.times[max(len(g.times)-r.Dx()/barWidth, 0):]
	top := slices.Max(append([]time.Duration{budget / 16}, shown...))
	for i, took := range shown {
		color := byte(green)
		if took > budget {
			color = red
		} else if took > budget/2 {
			color = yellow
		}
		x, height := r.Max.X-(len(shown)-i)*barWidth, max(int(took*time.Duration(r.Dy())/top), 1)
		c.Fill(image.Rect(x, r.Max.Y-height, x+barWidth, r.Max.Y), color)
	}
}
