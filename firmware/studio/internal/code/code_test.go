package code_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/uitest"
	"github.com/fc/fc/firmware/studio/internal/work"
)

type rig struct {
	*uitest.Driver
	t     *testing.T
	space *work.Space
}

func open(t *testing.T, lua string) rig {
	space := work.New(cart.New())
	space.Text(work.Lua).Set(lua)
	return rig{uitest.Editors(space, code.New(space)), t, space}
}

// textTop is where the first line of text is drawn on the console's screen.
const textTop = 17

// do presses the chords and types the 'quoted' parts of a script. The word pause waits for completion.
func (r rig) do(script string) {
	for i, part := range strings.Split(script, "'") {
		if i%2 == 1 {
			r.Type(part)
			continue
		}
		for _, word := range strings.Fields(part) {
			if word == "pause" {
				r.Wait(ui.FPS / 4)
			} else {
				r.Press(word)
			}
		}
	}
}

// clickButton clicks the button of the strip whose hint starts with a name.
func (r rig) clickButton(name string) {
	r.t.Helper()
	r.UI.TakeMessage()
	y := r.UI.Face.Cell.Y * 3 / 2
	for x := 1; x < r.Frame.Surface.Rect.Dx(); x += 3 {
		r.Point(x, y)
		if strings.HasPrefix(r.UI.Notice(), name) {
			r.Click(x, y)
			return
		}
	}
	r.t.Fatalf("the strip has no %q", name)
}

// choose picks a command from the editor's menu.
func (r rig) choose(command string) {
	r.t.Helper()
	r.Press("ctrl-i")
	i := slices.IndexFunc(r.UI.Choices(), func(c ui.Choice) bool { return c.Text == command })
	if i < 0 {
		r.t.Fatalf("the menu has no %q", command)
	}
	r.Press(append(slices.Repeat([]string{"down"}, i), "enter")...)
}

func (r rig) want(section, want string) {
	r.t.Helper()
	if got := r.space.Text(section).String(); got != want {
		r.t.Errorf("the text is %q, want %q", got, want)
	}
}

func (r rig) wantNotice(part string) {
	r.t.Helper()
	if got := r.UI.Notice(); !strings.Contains(got, part) {
		r.t.Errorf("the status bar says %q, want %q in it", got, part)
	}
}

func TestTheStatusBarCountsTheLua(t *testing.T) {
	r := open(t, "")
	r.do("'x=1+2'")
	r.Wait(ui.FPS / 2)
	r.wantNotice("5 tokens  5 chars")
	r.do("'+3' ctrl-t")
	r.Wait(ui.FPS / 2)
	r.wantNotice("7 tokens  7 chars")
	r.do("'+O'")
	r.Wait(ui.FPS / 2)
	r.wantNotice("9 tokens  9 chars")
	r.do("ctrl-] '; hi' pause pause")
	r.wantNotice(" 4 chars")

	r = open(t, strings.Repeat("spr(1) spr(2) spr(3) spr(4) spr(5) spr(6) spr(7) spr(8) spr(9)\n", 400))
	r.do("ctrl-end up end pause pause")
	r.wantNotice("Line 400:63")
	r.wantNotice("10800 tok 25199 ch")
}

func TestKeys(t *testing.T) {
	for _, c := range []struct{ name, before, keys, after string }{
		{"blocks indent as they are typed", "", "'function f()\nif a then\nb()\nelse\nc()\nend\nend'", "function f()\n\tif a then\n\t\tb()\n\telse\n\t\tc()\n\tend\nend"},
		{"a name that starts like end", "", "'do\nending=1'", "do\n\tending=1"},
		{"the text's own indent is used", "do\n a\nend\n", "ctrl-end 'do\nb'", "do\n a\nend\ndo\n b"},
		{"a block comment is not code", "", "'do\n--[[ a\nwhat to do\n]]\nb'", "do\n\t--[[ a\n\twhat to do\n\t]]\n\tb"},
		{"a call over two lines", "", "'do\nf(1,\n2)\ng()\nend'", "do\n\tf(1,\n\t\t2)\n\tg()\nend"},
		{"a test over two lines", "", "'if f(1,\n2) then\ng()\nend'", "if f(1,\n\t2) then\n\tg()\nend"},
		{"brackets that close one by one", "", "'f({1,\n2},\n3)\ng()'", "f({1,\n\t2},\n\t3)\ng()"},
		{"a bracket too many", "", "'f())\ng()'", "f())\ng()"},
		{"a one-line block", "", "'if a then b() end\nc'", "if a then b() end\nc"},
		{"shift-enter closes the block", "", "'for i=1,2 do' shift-enter 'a'", "for i=1,2 do\n\ta\nend"},
		{"tab indents lines", "a\nb\nc", "shift-down shift-down tab", "\ta\n\tb\nc"},
		{"shift-tab", "\ta\n\t\tb", "ctrl-a shift-tab", "a\n\tb"},
		{"comment", " a\n\nb", "ctrl-a ctrl-b", " -- a\n\n-- b"},
		{"uncomment", "--a\n-- b", "ctrl-a ctrl-b", "a\nb"},
		{"duplicate", "a\nb", "ctrl-d 'x'", "a\nxa\nb"},
		{"move a line", "a\nb\nc", "ctrl-2 ctrl-2 ctrl-2 ctrl-1", "b\na\nc"},
		{"cut and paste", "one two", "ctrl-shift-right ctrl-x end ctrl-v", " twoone"},
		{"copy takes the line", "a\nb", "ctrl-c ctrl-v", "a\na\nb"},
		{"typing over lines", "a\nb\nc", "ctrl-a 'x'", "x"},
		{"delete a word", "one two", "end ctrl-backspace", "one "},
		{"a glyph is one character", "a⬅️b", "right right backspace", "ab"},
		{"down keeps its column", "abc\n\nabc", "right right down down '.'", "abc\n\nab.c"},
		{"next function", "a\nfunction f()\nend", "alt-down '.'", "a\n.function f()\nend"},
		{"shift types glyphs", "", "'LRUDOX'", "⬅️➡️⬆️⬇️🅾️❎"},
		{"or capitals on request", "", "ctrl-p 'Hi'", "Hi"},
		{"find, next and round", "ab\nab\nab", "ctrl-f 'b' enter enter esc ctrl-g ctrl-g '.'", "a.\nab\nab"},
		{"enter stays on the first match", "ab\nab\nab", "ctrl-f 'b' enter esc '.'", "a.\nab\nab"},
		{"a corrected query finds the first match again", "ab\nac", "ctrl-f 'ac' backspace esc '.'", ".b\nac"},
		{"ctrl with a digit or a sign types nothing", "a\nb", "down shift-end ctrl-1 ctrl-3 ctrl-0 ctrl-/ ctrl-shift-8", "b\na"},
		{"find back", "ab\nab\nab", "ctrl-f 'b' shift-enter esc '.'", "ab\nab\na."},
		{"replace", "a=a+b", "ctrl-h 'a\nxy\n' ctrl-a", "xy=xy+b"},
		{"replace one match at a time", "a a\na a", "ctrl-h 'a\naa\n' enter down enter esc", "aa a\naa a"},
		{"another key ends a replace", "a a", "ctrl-h 'a\nb\n' enter '.\n'", "b .\na"},
		{"go to line", "a\nb\nc", "ctrl-l '2\n.'", "a\n.b\nc"},
		{"go to a line that is none", "a\nb", "ctrl-l 'x\n' ctrl-a '99\n.'", "a\n.b"},
		{"undo takes a word", "", "'one two' ctrl-z", "one "},
		{"redo", "", "'one two' ctrl-z ctrl-z ctrl-y '.'", "one ."},
		{"space in a menu types nothing", "a", "ctrl-i space", "a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := open(t, c.before)
			r.do(c.keys)
			r.want(work.Lua, c.after)
		})
	}
}

func TestScriptExpressionsIndentTheirBlocks(t *testing.T) {
	r := open(t, "")
	r.do("ctrl-tab '~If a\n#b\n~ElseIf c\n~While d\n#e\n#_EndWhile\n#_EndIf\n~While f' shift-enter '#g'")
	r.want(work.Script, "~If a\n\t#b\n~ElseIf c\n\t~While d\n\t\t#e\n\t#_EndWhile\n#_EndIf\n~While f\n\t#g\n#_EndWhile")
}

func TestScriptAndDefinitionsTakeCapitals(t *testing.T) {
	r := open(t, "")
	r.do("ctrl-tab '~Function Go\n#_If(A)\n#_Do\n#_EndIf\n~EndFunction' ctrl-tab 'move = \"_OMove\"'")
	r.want(work.Script, "~Function Go\n\t#_If(A)\n\t\t#_Do\n\t#_EndIf\n~EndFunction")
	r.want(work.Objects, `move = "_OMove"`)
}

func TestEachTextStartsAtLine1(t *testing.T) {
	r := open(t, "a\nb")
	r.do("ctrl-tab 'c\nd' ctrl-l '1\n.'")
	r.want(work.Script, ".c\nd")
	r.wantNotice("Line 1:2")
}

func TestAnyKeyboardLayout(t *testing.T) {
	r := open(t, "")
	key := func(key device.Key, symbol rune, mods device.Mods, typed string) {
		r.Send(device.Event{Kind: device.KeyDown, Key: key, Symbol: symbol, Mods: mods})
		if typed != "" {
			r.Send(device.Event{Kind: device.Typed, Text: typed})
		}
	}
	key(device.Key1+6, '7', device.Ctrl|device.Alt, "{") // AltGr, on Windows
	key(device.Key1+4, '5', device.Alt, "[")             // Option, on a Mac
	key(device.KeyA, 'a', 0, "A")                        // Caps Lock
	key(device.Key1+1, 'é', 0, "é")
	r.want(work.Lua, "{[aé")
	key(device.KeyW, 'z', device.Ctrl, "") // French
	r.want(work.Lua, "{[")
	key(device.KeyA, 'ф', device.Ctrl, "") // Russian
	key(device.KeyX, 'ч', device.Ctrl, "")
	r.want(work.Lua, "")
}

func TestPastedTextIsCleaned(t *testing.T) {
	r := open(t, "")
	r.Clipboard = "\ufeffA=1\r\nb=2\rc\xff"
	r.Press("ctrl-v")
	r.want(work.Lua, "A=1\nb=2\nc\ufffd")
}

func TestTheMouseSelects(t *testing.T) {
	r := open(t, "one two\nthree")
	r.Drag(device.MouseLeft, image.Pt(17, textTop+2), image.Pt(9, textTop+8))
	r.Press("ctrl-c")
	dragged := r.Clipboard
	r.Click(22, textTop+2)
	r.Click(22, textTop+2)
	r.Press("ctrl-c")
	if dragged != "two\nth" || r.Clipboard != "two" {
		t.Errorf("a drag took %q and a double click %q", dragged, r.Clipboard)
	}
}

func TestTheWheelScrolls(t *testing.T) {
	r := open(t, strings.Repeat("a\n", 99))
	r.Wheel(60, 60, -2)
	r.Click(60, textTop+2)
	r.wantNotice("Line 7:")
}

func TestHelp(t *testing.T) {
	r := open(t, "spr(flr(1),2)\nsprr\nhero:move(1,2)")
	r.do("right ctrl-u")
	r.wantNotice("spr(n")
	r.do("end left ctrl-u")
	r.wantNotice("spr(n")
	r.do("down ctrl-u")
	r.wantNotice("did you mean 'spr'")
	r.do("ctrl-end left ctrl-u")
	r.wantNotice("o:move(")
}

// colours lists the colours of a row of text, from the left, without repeats.
func (r rig) colours(row int) (found []byte) {
	for x := range 126 {
		for y := range 5 {
			for colour := range byte(16) {
				shown := r.Frame.Surface.RGBAAt(x, textTop+6*row+y) == gfx.RGBA(colour)
				if shown && colour != ui.Navy && (len(found) == 0 || found[len(found)-1] != colour) {
					found = append(found, colour)
				}
			}
		}
	}
	return found
}

func TestHighlightingFollowsEdits(t *testing.T) {
	r := open(t, "\nif a spr 1 \"s\" --c")
	if got, want := r.colours(1), []byte{ui.Pink, ui.White, ui.Green, ui.Blue, ui.Orange, ui.Lavender}; string(got) != string(want) {
		t.Errorf("the colours are %v, want %v", got, want)
	}
	r.Type("--[[")
	if got := r.colours(1); string(got) != string([]byte{ui.Lavender}) {
		t.Errorf("in a comment the colours are %v", got)
	}
}

func TestTheEndOfALongLineIsDrawn(t *testing.T) {
	r := open(t, `a="`+strings.Repeat("⬅️x", 30000)+`" 1`)
	r.Press("end")
	if got, want := r.colours(0), []byte{ui.Orange, ui.Blue, ui.Red}; string(got) != string(want) {
		t.Errorf("the colours are %v, want %v", got, want)
	}
}

func (r rig) wantScale(want int) {
	r.t.Helper()
	if got := r.Frame.Surface.Rect.Size(); got != r.View.Div(want) {
		r.t.Errorf("a window of %v has a surface of %v, want a scale of %d", r.View, got, want)
	}
}

func TestTheWideViewsLettersGrowWithTheWindow(t *testing.T) {
	for view, scale := range map[image.Point]int{{512, 512}: 1, {640, 640}: 2, {768, 768}: 2, {1024, 1024}: 3, {1920, 1080}: 3, {1536, 1536}: 4} {
		r := open(t, "")
		r.View = view
		r.Press("ctrl-t")
		r.wantScale(scale)
	}
}

func TestZoom(t *testing.T) {
	r := open(t, "")
	r.View = image.Pt(768, 768)
	for _, step := range []struct {
		keys  string
		scale int
	}{{"ctrl-=", 2}, {"ctrl-=", 3}, {"ctrl-= ctrl-=", 3}, {"ctrl--", 2}, {"ctrl-- ctrl--", 1}, {"ctrl-0", 2}} {
		r.do(step.keys)
		r.wantScale(step.scale)
	}
	r.clickButton("Zoom out")
	r.wantScale(1)
	r.Mods = device.Ctrl
	r.Wheel(99, 99, 1)
	r.wantScale(2)
	r.want(work.Lua, "")
}

func TestButtonsNameThemselves(t *testing.T) {
	r := open(t, "")
	for x, want := range map[int]string{3: "(ctrl-k)", 22: "Lua code (ctrl-tab)", 123: "Code (f1)"} {
		r.Point(x, 3)
		r.wantNotice(want)
	}
}
