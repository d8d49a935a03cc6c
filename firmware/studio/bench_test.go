package studio_test

import (
	"image"
	"strings"
	"testing"
)

// inLongFile is at the middle of 10,000 lines of Lua.
func inLongFile(b *testing.B, chords ...string) *user {
	const block = "function move(o) -- one step along the path that the object has\n if btn(0) and o.x>0 then o.x-=speed*1.5 end\n" +
		" spr(o.sprite,o.x,o.y,1,1,o.dx<0) print(\"score: \"..score,2,2,7)\nend\n"
	u := newHome(b, "g.cart", header+strings.Repeat(block, 2500)).edit("g")
	u.View = image.Pt(768, 768)
	u.Press(append(chords, "ctrl-l")...)
	u.Type("5002\n")
	return u
}

// An operation is one key, through to the finished picture, with its share of writing drafts.
func BenchmarkKeystroke(b *testing.B) {
	for i, chords := range [][]string{nil, {"ctrl-t"}} {
		b.Run([]string{"narrow", "wide"}[i], func(b *testing.B) {
			u, keys := inLongFile(b, chords...), []string{"a", "enter", "backspace", "backspace"}
			for i := 0; b.Loop(); i++ {
				u.Press(keys[i%len(keys)])
			}
		})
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
