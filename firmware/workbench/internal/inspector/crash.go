package inspector

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
)

// callPrefix begins the heading of each call.
const callPrefix = "in "

// drawCrash shows the error, its line, and the calls that were under way.
func (in *Inspector) drawCrash(game *firmware.Game, area image.Rectangle) {
	const messageLines = 2
	err := source.List(game.Err())[0]
	area = in.drawHeading(area, "Error at "+shortPos(err.Pos), red)
	p := in.cursorIn(inMargins(area))
	lines := canvas.Large.Wrap(err.Message, p.area.Dx())
	for _, line := range lines[:min(len(lines), messageLines)] {
		p.write(line, white).down(lineHeight)
	}
	if line := strings.TrimSpace(err.Source); line != "" {
		p.write(line, yellow).down(lineHeight)
	}
	area.Min.Y = min(p.at.Y, area.Max.Y)
	var calls []node
	for _, call := range err.Calls {
		calls = append(calls, node{name: fmt.Sprintf("%s%s", callPrefix, call.Name), value: shortPos(call.Pos), heading: true})
	}
	in.drawTree(&in.happened, area, in.happened.rows(calls))
}

func shortPos(pos source.Pos) string {
	return source.Pos{File: filepath.Base(pos.File), Line: pos.Line}.String()
}
