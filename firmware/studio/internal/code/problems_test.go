package code_test

import (
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

func TestProblemsAreFoundWithoutARun(t *testing.T) {
	for _, c := range []struct{ name, lua, message, place string }{
		{"a missing end", "function f()\n for i=1,2 do\n  if i>1 then\n   f()\n end\nend\n", "this 'if' is never closed", "Line 3:3"},
		{"else if", "if a then\n f()\nelse if b then\n g()\nend\n", "did you mean 'elseif'", "Line 3:1"},
		{"a second line", "\n-->8\nf(1,\n2 3)", "'(' of line 1", "Line 2:3"},
		{"a warning", "speed=1\nprint(sped)", "Warning\nglobal 'sped'", "Line 2:7"},
		{"a switch that is left unset", "if not debug then cls() end", "No errors or warnings", "Line 1:1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := open(t, c.lua)
			r.do("ctrl-j")
			r.wantNotice(c.message)
			r.do("ctrl-c")
			r.wantNotice(c.place)
		})
	}
}

func TestProblemsAreMarkedInAPauseAndVisitedInTurn(t *testing.T) {
	r := open(t, "\nprint(one)\nprint(two)")
	r.Wait(ui.FPS)
	r.wantNotice("Line 1:1")
	r.Point(28, textTop+8)
	r.wantNotice("'one'")
	for _, name := range []string{"'one'", "'two'", "'one'"} {
		r.clickButton("2 problems")
		r.wantNotice(name)
	}
	if bar := r.Frame.Surface.RGBAAt(127, 127); bar != gfx.RGBA(ui.Brown) {
		t.Errorf("a warning's bar is %v", bar)
	}
}
