package workbench_test

import (
	"image"
	"os"
	"regexp"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/workbench"
	"github.com/fc/fc/internal/picturetest"
)

func TestTheInspectorShowsAPlayersPath(t *testing.T) {
	page, err := os.ReadFile("../../docs/paths.md")
	if err != nil {
		t.Fatal(err)
	}
	loop := regexp.MustCompile("```cart\n([^`]*)```").FindSubmatch(page)[1]
	r := open(t, workbench.Options{}, "game.cart", string(loop)).step(device.Event{Kind: device.KeyDown, Key: device.KeyArrowRight})
	for range 98 {
		r.step()
	}
	r.tap(device.KeyF2).click(64, 73).expect(`objects("hero")[1].path_side`, `"right"`)
	picture := r.withoutGraph().SubImage(image.Rect(0, 0, view.X, 128*gameScale))
	picturetest.MatchFile(t, "../../docs/images/paths-inspector.png", picture)
}
