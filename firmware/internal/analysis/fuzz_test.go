package analysis_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/internal/files"
)

const sample = `__lua__
local t={a=1,["b"]=function(...) return ... end,tags={"x"}} --[[ long
]] function t:go(n) ::top:: for i=1,n do if (i>1) goto top
 if ⬅️ then ?"🅾️\z
 " elseif t.a then break else spawn(n and "bat" or [[x]]):play"fly" end end
 repeat local _ENV=t a+=0x1.8 until hc_get("_N") while(n) n-=1
end
__hcscript__
~Alias :N :U0 ~Table T :1 :_N
~Function F :A ~Local :B = table(_T, F(_A)) ; why
 ~Label top #_Log :"{_N:2}" #_CallLua :go #_Goto :top #_Wait :(E_N._B+1)
~EndFunction
__objects__
[object.bat]
move_script = "F"
extra = ["U_N"]
fields = { hp = 3 }
[[level."a b".place]]
object = 'bat'
`

// askEverything puts each question at the end of a line, and in its middle.
func askEverything(t *testing.T, text string, line int) {
	t.Helper()
	const name = "/game.cart"
	disk, err := files.NewMemory(map[string]string{name: "fc cart 1\n" + text})
	if err != nil {
		t.Fatal(err)
	}
	a := analysis.Load(name, cart.Options{FS: disk})
	for _, d := range a.Diagnostics() {
		if d.Start.Line < 1 || d.End.Col < d.Start.Col {
			t.Errorf("%q has the range %v", d.Message, d.Range)
		}
	}
	a.Outline(name)
	at := source.Pos{File: name, Line: line}
	length := len([]rune(a.Line(at)))
	for _, at.Col = range []int{length/2 + 1, length + 1} {
		if c := a.Complete(at); c.Replace.Start.Col < 1 {
			t.Errorf("completion at %v replaces %v", at, c.Replace)
		}
		a.Explain(at)
		a.CallAt(at)
		_, _, _ = a.Rename(at, "other") // It may well refuse.
	}
}

func TestCodeIsAnalysedAtEachKeystroke(t *testing.T) {
	for at := range sample {
		if testing.Short() && at%7 != 0 {
			continue
		}
		line := strings.Count(sample[:at], "\n") + 2
		askEverything(t, sample[:at]+sample[at+strings.Index(sample[at:], "\n"):], line)
	}
}

// FuzzAnalysis is best run with -fuzzminimizetime 0, since shrinking each new input would take most of the time.
func FuzzAnalysis(f *testing.F) {
	for line := range strings.Count(sample, "\n") {
		f.Add(sample, uint8(line))
	}
	for _, section := range strings.Split(sample[len("__"):], "\n__") {
		f.Add("__"+section, uint8(1))
	}
	f.Fuzz(func(t *testing.T, text string, line uint8) {
		askEverything(t, text, 2+int(line)%(strings.Count(text, "\n")+2))
	})
}

func TestDamagedCodeIsAnalysed(t *testing.T) {
	runs := 4000
	if testing.Short() {
		runs = 100
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range runs {
		text := sample
		// Each step puts a piece of the sample in place of a piece of the text.
		for range 1 + random.IntN(4) {
			at, from := len("__lua__\n")+random.IntN(len(text)-20), random.IntN(len(sample)-12)
			text = text[:at] + sample[from:from+random.IntN(12)] + text[at+random.IntN(12):]
		}
		line := 2 + random.IntN(strings.Count(text, "\n"))
		askEverything(t, text, line)
	}
}
