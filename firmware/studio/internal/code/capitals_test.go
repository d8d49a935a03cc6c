package code_test

import (
	"testing"

	"github.com/fc/fc/firmware/studio/internal/work"
)

func TestCodePastedInCapitals(t *testing.T) {
	const listing = "-- MY GAME\nIF BTN(⬅️) THEN PRINT(\"HI\\N\") END"
	for _, c := range []struct{ name, pasted, keys, after string }{
		{"all of it", listing, "enter", "-- my game\nif btn(⬅️) then print(\"hi\\n\") end"},
		{"all but the strings", listing, "down enter", "-- my game\nif btn(⬅️) then print(\"HI\\N\") end"},
		{"refused", listing, "esc", listing},
		{"undone", listing, "enter ctrl-z", listing},
		{"a call alone", "CLS()", "enter", "cls()"},
		{"mixed case was meant", "CLS() -- By Jo\nS=\"Hi\"", "enter", "cls() -- By Jo\ns=\"Hi\""},
		{"names that need their case", "#INCLUDE A.LUA\nLOCAL _ENV=T", "enter", "#INCLUDE A.LUA\nlocal _ENV=t"},
		{"constants are not a listing", "MAX=3 SPEED=2", "'.'", "MAX=3 SPEED=2."},
		{"nor is code with lower case", "if END then", "'.'", "if END then."},
		{"nor is a string", "\"THE END\"", "'.'", "\"THE END\"."},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := open(t, "")
			r.Clipboard = c.pasted
			r.do("ctrl-v " + c.keys)
			r.want(work.Lua, c.after)
		})
	}
}

func TestCapitalsPastedInAStringOrInScriptStay(t *testing.T) {
	r := open(t, `?""`)
	r.Clipboard = "THE END"
	r.do("end left ctrl-v '.' ctrl-] ctrl-v '.'")
	r.want(work.Lua, `?"THE END."`)
	r.want(work.Script, "THE END.")
}

func TestTheMenuLowersATab(t *testing.T) {
	r := open(t, "X=1\n-->8\nY=2")
	r.choose("Lower the case")
	r.do("enter")
	r.want(work.Lua, "x=1\n-->8\nY=2")
}
