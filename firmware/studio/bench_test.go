package studio_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/firmware/studio/internal/ui"
)

// inLongFile is at the middle of 10,000 lines of Lua.
func inLongFile(b *testing.B, chords ...string) *user {
	const block = "function move_%d(o) -- one step along the path that the object has\n if btn(0) and o.x>0 then o.x-=speed*1.5 end\n" +
		" spr(o.sprite,o.x,o.y,1,1,o.dx<0) print(\"score: \"..score,2,2,7)\nend\n"
	var code strings.Builder
	for i := range 2500 {
		fmt.Fprintf(&code, block, i)
	}
	u := newHome(b, "g.cart", header+"speed,score=1,0 "+code.String()).edit("g")
	u.View = image.Pt(768, 768)
	u.Press(append(chords, "ctrl-l")...)
	u.Type("5000\n")
	return u
}

// An operation is one key, through to the finished picture, with its share of writing drafts.
func BenchmarkKeystroke(b *testing.B) {
	for i, chords := range [][]string{nil, {"ctrl-t"}} {
		view := []string{"narrow", "wide"}[i]
		b.Run(view, func(b *testing.B) {
			u, keys := inLongFile(b, chords...), []string{"a", "enter", "backspace", "backspace"}
			for i := 0; b.Loop(); i++ {
				u.Press(keys[i%len(keys)])
			}
		})
		b.Run(view+"-completing", func(b *testing.B) {
			u, keys := inLongFile(b, chords...), []string{"v", "e", "backspace", "backspace"}
			u.Press("end", "enter", "m", "o")
			u.await("the list", func() bool { return strings.HasPrefix(u.UI.Notice(), "Tab:") })
			for i := 0; b.Loop(); i++ {
				u.Press(keys[i%len(keys)])
				u.wantNotice("Tab: move_")
			}
		})
	}
}

// An operation is a key and a pause of a quarter of a second, in which the analysis is started for completion.
// It shows how long the editor itself is busy, which is the most that the next key could have to wait.
func BenchmarkPause(b *testing.B) {
	u := inLongFile(b)
	u.Press("end", "enter", "q", "q")
	for b.Loop() {
		u.Press("backspace", "q")
		u.Wait(ui.FPS / 4)
		b.StopTimer()
		time.Sleep(300 * time.Millisecond) // The analysis ends meanwhile.
		b.StartTimer()
	}
}

// An operation is one frame, of which a second has at most 60.
func BenchmarkIdleEditor(b *testing.B) {
	u := inLongFile(b)
	for b.Loop() {
		u.Send()
	}
}

func TestAnIdleEditorRests(t *testing.T) {
	u := newHome(t).edit("")
	u.Type("x")
	u.Wait(13 * 60)
	for range 100 {
		u.Send()
		if !u.Frame.Still || u.Frame.FPS >= 60 {
			t.Fatalf("still is %v at %d frames a second", u.Frame.Still, u.Frame.FPS)
		}
	}
	u.Point(9, 9)
	if u.Frame.FPS != 60 {
		t.Errorf("it woke to %d frames a second", u.Frame.FPS)
	}
}
