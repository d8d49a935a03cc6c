package code_test

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/proptest"
)

func TestKeysStayInTheirTab(t *testing.T) {
	const three = "a\n-->8\nb\nbb\n-->8\nc"
	for _, c := range []struct{ name, before, keys, after string }{
		{"the next and the previous", three, "ctrl-tab ctrl-] '.' ctrl-[ '!' ctrl-shift-tab '?'", "?a\n-->8\n!b\nbb\n-->8\n.c"},
		{"the menu lists them", three, "ctrl-i down enter '.'", "a\n-->8\n.b\nbb\n-->8\nc"},
		{"each keeps its caret", three, "ctrl-] down right ctrl-[ enter ctrl-] '.'", "\na\n-->8\nb\nb.b\n-->8\nc"},
		{"select all", three, "ctrl-] ctrl-a '.'", "a\n-->8\n.\n-->8\nc"},
		{"moves up", three, "ctrl-] up left ctrl-left pgup alt-up ctrl-home '.'", "a\n-->8\n.b\nbb\n-->8\nc"},
		{"moves down", three, "ctrl-] pgdn down right alt-down ctrl-end '.'", "a\n-->8\nb\nbb.\n-->8\nc"},
		{"deleting at the edges", three, "ctrl-] backspace ctrl-backspace ctrl-end del ctrl-del", three},
		{"cutting the last line", three, "ctrl-x", "\n-->8\nb\nbb\n-->8\nc"},
		{"moving lines", three, "ctrl-] ctrl-1 ctrl-2 ctrl-2", "a\n-->8\nbb\nb\n-->8\nc"},
		{"go to line", three, "ctrl-] ctrl-l '9\n.'", "a\n-->8\nb\n.bb\n-->8\nc"},
		{"go to a line of the file", three, "ctrl-l 'untitled.cart:8:2\n.'", "a\n-->8\nb\nbb\n-->8\n.c"},
		{"find crosses them", three, "ctrl-f 'c' esc '.'", "a\n-->8\nb\nbb\n-->8\n."},
		{"undo turns to its tab", three, "'!' ctrl-] ctrl-z '.'", "." + three},
		{"typing a break", "", "'a\n-->8\nb' ctrl-a '.'", "a\n-->8\n."},
		{"typing past a break", "\nb", "'-->8 is a break' ctrl-a '.'", "."},
		{"backspace removes an empty one", three, "ctrl-] ctrl-a del backspace '.'", "a.\n-->8\nc"},
		{"one without lines can be typed in", "a\n-->8\n-->8\nc", "ctrl-] '.'", "a\n-->8\n.\n-->8\nc"},
		{"or pasted in", "a\n-->8\n-->8\nc", "ctrl-c ctrl-] ctrl-v", "a\n-->8\na\n-->8\nc"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := open(t, c.before)
			r.do(c.keys)
			r.want(work.Lua, c.after)
		})
	}
}

func TestOneTabShowsAndCountsItsOwnLines(t *testing.T) {
	r := open(t, "1\n-->8\n\"s\"\nx\n-->8\nif")
	r.clickButton("Tab 1")
	r.do("down end")
	r.wantNotice("Line 2:2")
	if first, third := r.colours(0), r.colours(2); string(first) != string([]byte{ui.Orange}) || third != nil {
		t.Errorf("the first row has the colours %v, and the third %v", first, third)
	}
	r.Wheel(60, 60, 9)
	r.Click(60, 100)
	r.do("'.'")
	r.want(work.Lua, "1\n-->8\n\"s\"\nx.\n-->8\nif")
}

func TestTabsAreAddedAndJoinedWithTheMouse(t *testing.T) {
	r := open(t, "a\n")
	r.clickButton("New tab")
	r.clickButton("New tab")
	r.do("'-- foes'")
	r.want(work.Lua, "a\n-->8\n\n-->8\n-- foes")
	r.clickButton("Tab 2: foes")
	r.choose("Join to the tab before")
	r.want(work.Lua, "a\n-->8\n\n-- foes")
}

func TestAHeldBackspaceStopsAtAnEmptyTab(t *testing.T) {
	r := open(t, "a\n-->8\nb")
	r.do("ctrl-] end")
	for range 5 {
		r.Send(device.Event{Kind: device.KeyDown, Key: device.KeyBackspace, Repeat: true})
	}
	r.want(work.Lua, "a\n-->8\n")
}

func TestNoKeyDamagesATabThatDoesNotShow(t *testing.T) {
	const before, after = "function a()\nend\n-->8\n", "\n-->8\nfunction z()\nend\n"
	keys := strings.Fields(`a e pause enter shift-enter tab shift-tab backspace ctrl-backspace del ctrl-del left right up down
		shift-left shift-right shift-up shift-down ctrl-shift-home ctrl-shift-end pgup shift-pgdn alt-up alt-down
		ctrl-a ctrl-b ctrl-c ctrl-d ctrl-v ctrl-x ctrl-1 ctrl-2 ctrl-space ctrl-u ctrl-t`)
	proptest.Check(t, func(rt *rapid.T) {
		r := open(t, before+"if abs then\n b()\nend"+after)
		r.View = image.Pt(256, 160)
		r.do("ctrl-]")
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 1<<16), 10, 30).Draw(rt, "keys") {
			key, lua := keys[n*31%len(keys)], r.space.Text(work.Lua)
			if strings.HasSuffix(key, "backspace") && lua.String() == before+after {
				continue // That removes the tab.
			}
			r.do(key)
			if got := lua.String(); !strings.HasPrefix(got, before) || !strings.HasSuffix(got[len(before):], after) {
				rt.Fatalf("after %s the text is %q", key, got)
			}
		}
	})
}

func TestTheStripScrollsThroughManyTabs(t *testing.T) {
	r := open(t, strings.Repeat("a\n-->8\n", 20)+"b")
	for _, name := range []string{"Tab 6", "Tab 9", "Tab 12", "Tab 15", "Tab 18", "Tab 20"} {
		r.clickButton(name)
	}
	r.do("ctrl-a ctrl-c")
	if r.Clipboard != "b" {
		t.Errorf("the last tab has %q", r.Clipboard)
	}
}
