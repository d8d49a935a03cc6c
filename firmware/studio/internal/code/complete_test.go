package code_test

import (
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func TestCompletion(t *testing.T) {
	const names = "speed=1 spent=2 hero={health=3}\n"
	for _, c := range []struct{ name, keys, after string }{
		{"tab takes the first", "'spee' pause tab", "speed"},
		{"a built-in", "'rectf' pause tab '('", "rectfill("},
		{"a field after its dot", "'hero.' pause 'hea' tab", "hero.health"},
		{"a local that was just typed", "'for index=1,2 do f(ind' pause tab", "for index=1,2 do f(index"},
		{"after a glyph", "'L=spee' pause tab", "⬅️=speed"},
		{"typing on narrows it", "'sp' pause 'en' tab", "spent"},
		{"backspace widens it", "'sp' pause 'en' backspace 'e' tab", "speed"},
		{"enter takes what down chose", "'spe' pause down enter", "speed"},
		{"on request, any part of a name will do", "'ctfi' ctrl-space enter", "rectfill"},
		{"the rest of the name is not doubled", "'speed' left ctrl-space tab '.'", "speed."},
		{"undo takes back only the completion", "'spee' pause tab ctrl-z", "spee"},
		{"enter is left alone", "'spe' pause enter 'x'", "spe\nx"},
		{"up is left alone", "'\nspe' pause up '.'", ".\nspe"},
		{"no list without a pause", "'spee' tab", "spee\t"},
		{"no list for a whole word", "'spr' pause tab", "spr\t"},
		{"no list for one letter", "'s' pause tab", "s\t"},
		{"no list in a comment", "'-- spee' pause tab", "-- spee\t"},
		{"no list in a string", "'?\"spee' pause tab", "?\"spee\t"},
		{"no list after a move", "'spee' left right pause tab", "spee\t"},
		{"the end of the word closes it", "'spee' pause ' ' tab", "spee \t"},
		{"esc closes it for good", "'spee' pause esc pause tab", "spee\t"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := open(t, names)
			r.do("ctrl-end " + c.keys)
			r.want(work.Lua, names+c.after)
		})
	}
}

func TestPausesNeverChangeWhatIsTyped(t *testing.T) {
	const program = "function _update()\nlocal sp,en=1,pr\nif btn(0) then\nsp+=en\nelse\nen=sp.x\nend\nend"
	fast, slow := open(t, ""), open(t, "")
	fast.Type(program)
	for _, letter := range strings.Split(program, "") {
		slow.Type(letter)
		slow.Wait(ui.FPS / 4)
	}
	slow.want(work.Lua, fast.space.Text(work.Lua).String())
}

func TestALongTextIsAnalysedWhileTheEditorGoesOn(t *testing.T) {
	long := strings.Repeat("speed=1\n", 600)
	r := open(t, long)
	r.do("ctrl-end 'rectf' pause ' spee'")
	for deadline := time.Now().Add(30 * time.Second); !strings.HasPrefix(r.UI.Notice(), "Tab:") && time.Now().Before(deadline); r.Send() {
		time.Sleep(time.Millisecond)
	}
	r.do("tab")
	r.want(work.Lua, long+"rectf speed")
}

func TestCompletionInScriptAndDefinitions(t *testing.T) {
	r := open(t, "")
	r.do("ctrl-] '~fu' pause tab ' Flutter\n#_calll' pause tab '\n~endf' pause tab")
	r.want(work.Script, "~Function Flutter\n\t#_CallLua\n~EndFunction")
	r.do("ctrl-] '[ob' pause tab '.bat]\nmove_s' pause tab '=\"fl' pause tab '\"'")
	r.want(work.Objects, "[object.bat]\nmove_script=\"Flutter\"")
	r.do("ctrl-] 'tit' pause tab")
	r.want(work.Meta, "title")
	r.do("ctrl-] 'spawn(\"ba' pause tab")
	r.want(work.Lua, `spawn("bat`)
}

func TestAClickTakesACompletion(t *testing.T) {
	r := open(t, "")
	r.do("'rectf' pause")
	r.wantNotice("Tab: rectfill(")
	r.Click(10, textTop+10)
	r.want(work.Lua, "rectfill")
}
