package studio_test

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/firmware/studio"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/picturetest"
)

const manualLua = `-- catch the coin
function _init()
 x,y=60,60
 score=0
end

function _update()
 if btn(⬅️) then x-=2 end
 if btn(➡️) then x+=2 end
 if checkcol(x,y,90,60) then
  score+=1
 end
end

function _draw()
 cls(1)
 spr(1,x,y)
 print("score: "..score,2,2,7)
end
`

func (u *user) matchManual(name string, scale int) {
	u.t.Helper()
	picturetest.MatchFile(u.t, filepath.Join("..", "..", "docs", "images", name+".png"), picturetest.Enlarge(u.Picture(), scale))
}

func TestTheManualsPictures(t *testing.T) {
	u := newHome(t, "carts/coin.cart", header+manualLua).atHome("carts").edit("coin")
	u.Press("ctrl-l")
	u.Type("10\n")
	u.Wait(ui.FPS / 2)
	u.Press("end")
	u.matchManual("code", 2)

	u.View = image.Pt(768, 768)
	u.Press("ctrl-t", "ctrl-left", "ctrl-left", "ctrl-left")
	u.matchManual("code-wide", 2)

	u.Press("ctrl-t", "end", "ctrl-backspace", "ctrl-r")
	u.matchManual("code-error", 2)

	u.Press("ctrl-z", "esc")
	u.Type("ls\nsave\n?6*7\ncircfill(90,88,16,8)\ncirc(68,94,20,12)\n")
	u.matchManual("prompt", 2)
}

func TestTheManualsPicturesOfTabs(t *testing.T) {
	const tabs = "-- game\nscore=0\n-->8\n-- hero\nfunction new_hero()\n return {x=8,y=60}\nend\n\nfunction draw_hero(h)\n spr(1,h.x,h.y)\nend\n-->8\n-- foes\nfunction new_bat() end\nfunction move_bat() end\n"
	u := newHome(t, "g.cart", header+tabs).edit("g")
	u.Press("ctrl-]", "ctrl-end", "up", "end")
	u.Type("\nrec")
	u.Wait(ui.FPS / 4)
	u.matchManual("code-complete", 2)
	u.Press("ctrl-shift-o")
	u.matchManual("code-functions", 2)
}

func TestTheManualsLauncher(t *testing.T) {
	h := newHome(t)
	h.options.Bundled = nil
	for _, name := range []string{"chase", "shooter"} {
		content, err := carts.File(name)
		h.check(err)
		h.options.Bundled = append(h.options.Bundled, studio.Bundled{Name: name, Content: content})
	}
	u := h.launcher()
	u.View = image.Pt(400, 256)
	u.Send()
	u.matchManual("launcher", 1)
}

func TestTheManualsPictureOfItself(t *testing.T) {
	u := newHome(t).prompt()
	u.View = image.Pt(440, 300)
	u.Type("manual a shark\n")
	u.Press("enter", "pgdn")
	u.matchManual("manual", 1)
}
