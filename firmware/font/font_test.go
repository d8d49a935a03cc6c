package font_test

import (
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/picturetest"
)

func TestGlyphsAreDistinctAndFitTheirCells(t *testing.T) {
	glyphs := font.Builtin()
	seen := map[[8]byte]int{}
	for c := 16; c < 256; c++ {
		rows := glyphs[c]
		if other, ok := seen[rows]; ok {
			t.Errorf("bytes %d and %d look alike", other, c)
		}
		seen[rows] = c
		for y, row := range rows {
			puny := c >= 'A' && c <= 'Z'
			if row>>(gfx.CharWidth(byte(c))-1) != 0 || row != 0 && (y >= 5 || y == 0 && puny) {
				t.Errorf("byte %d has ink out of place in row %d", c, y)
			}
		}
	}
	if blank := seen[[8]byte{}]; blank != ' ' {
		t.Errorf("the blank glyph is byte %d", blank)
	}
}

func TestCaptionsNameTheGlyphsInOrder(t *testing.T) {
	art, err := os.ReadFile("glyphs.txt")
	if err != nil {
		t.Fatal(err)
	}
	c, lines := 16, strings.Split(string(art), "\n")
	for i := 0; i < len(lines); i += 7 {
		for caption := range strings.FieldsSeq(lines[i]) {
			if want := p8scii.Glyph(byte(c)); caption != want && c != ' ' {
				t.Errorf("line %d: byte %d is captioned %s, want %s", i+1, c, caption, want)
			}
			c++
		}
	}
	if c != 256 {
		t.Errorf("the captions end at byte %d", c)
	}
}

func TestSheet(t *testing.T) {
	d := gfx.New(new(mem.RAM), font.Builtin())
	d.Cls(1)
	for c := 16; c < 256; c++ {
		d.Print(string([]byte{byte(c)}), c%16*8, c/16*8-3, 7)
	}
	picturetest.Match(t, "sheet", d.Image())
}

func TestSpecimen(t *testing.T) {
	d := gfx.New(new(mem.RAM), font.Builtin())
	d.Cls(1)
	d.Print(p8scii.FromUTF8(`function _update60()
 if btn(⬅️) and p.x>=10 then
  p.vx-=0.25 --SLOW DOWN
 end
 t={a[i]%8,#s*2,"o0 s5 b8 z2"}
 x=(y\3)^2&0xff|~m;?'il1!'
end
the quick brown fox jumps over
a lazy dog. who knew? maybe.
THE QUICK BROWN FOX JUMPS OVER
A LAZY DOG. Player_Hit Mx Nw
0123456789 $4.99 me@x.io 1/2
press ❎ or 🅾️ ♥♥ ★ ♪ ⬆️⬇️
いろはにほへと ちりぬるを
わかよたれそ つねならむ
うえのおくやま けふこえて
あさきゆめみし もせす。
「ケ゛-ム」スタ-ト、ハ゜ワ
コンニチハ シャッフル メニュ
ちょっと きゅうしゃ ¥100`), 2, 4, 7)
	picturetest.Match(t, "specimen", d.Image())
}
