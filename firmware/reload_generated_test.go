package firmware_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

// generatedFrame goes round the generated lines. Playing changes only frames, so a game that matches its
// source has the state of a new game of that source.
const generatedFrame = `frames=0
function class(t) t.__index=t return t end
function each(list,fn) for v in all(list) do fn(v) end end
function show(v,depth)
 if type(v)=="function" then
  local ok,result=coresume(cocreate(v),7)
  return "f:"..tostr(ok and result)
 elseif type(v)=="table" and depth>0 then
  local text="{"
  for key in all{1,2,3,4,"x","y","go","inner"} do text..=show(v[key],depth-1).."," end
  return text.."}"
 end
 return tostr(v)
end
%LINES%
function _update()
 frames+=1
 held=held or type(h)=="function" and h
end
function state()
 local places=""
 for o in all(objects()) do places..=o.x..";" end
 local values={a=a,b=b,c=c,p=p,q=q,f=f,g=g,h=h,held=held or h}
 for name in all(split"a,b,c,p,q,f,g,h,held") do printh(name.."="..show(values[name],3)) end
 printh(places..@0x4300)
end`

// generatedLines have V for a number's variable, T for a table's, F for a function's, K for a key and N for a number.
var generatedLines = []string{
	"V=N", "V=N", "V=N", "local V=N", "local V", "V=V", "V=(V or 0)+N", "V+=N", "V,V=V,N", "V,V=N,N", "V=max(N,V)", "V=T.K", "V=#T",
	"T={x=N,y=N}", "T={x=N,inner={y=N}}", "T={N,N}", "T={N,x=V}", "T={x=N,go=function() return N end}", "local T={y=N}", "T=split'N,N'",
	"T=T", "T.K=N", "T.K=N", "T.inner={x=N}", "T.inner.K=N", "T.inner=T", "T[N]=N", "T[V]=N", "T.K=nil", "add(T,N)", "T=class{x=N}",
	"function F() return N end", "function F() return N end", "function F() return V end", "local function F() return N end",
	"function T.go() return N end", "function T:go() return N end", "F=F", "V=F()", "V=T.go()", "T={x=F(),y=N}",
	"do local n=N function F() return n+N end end", "function make(n) return function() return n+N end end", "F=make(N)",
	"function set() V=N end", "set()", "each({N},set)", "each({N},function(v) V=v+N end)", "for i=1,N do V=i end", "if V==N then V=N else T.K=N end",
	"spawn({sprite=1},N,0)", "poke(0x4300,N)", "_ENV['V']=N", "_ENV[('V')..'']=N", "add(T,N) oops()",
	"function _init() V=N end", "function _init() V=V end", "function _init() V=F() end", "function _init() set() end", "function _init() add(T,N) end",
}

var (
	placeholder = regexp.MustCompile(`\b[VTFKN]\b`)
	digit       = regexp.MustCompile(`\b[1-4]\b`)
	fillers     = map[string][]string{"V": {"a", "b", "c"}, "T": {"p", "q"}, "F": {"f", "g", "h"}, "K": {"x", "y"}, "N": {"1", "2", "3", "4"}}
)

func generateLine(r *rand.Rand) string {
	return placeholder.ReplaceAllStringFunc(generatedLines[r.IntN(len(generatedLines))], func(name string) string {
		return fillers[name][r.IntN(len(fillers[name]))]
	})
}

// generateEdit adds, deletes, moves or replaces a line, or changes its numbers.
func generateEdit(r *rand.Rand, lines []string) []string {
	lines = slices.Clone(lines)
	if len(lines) < 3 || r.IntN(4) == 0 {
		return slices.Insert(lines, r.IntN(len(lines)+1), generateLine(r))
	}
	switch i, j := r.IntN(len(lines)), r.IntN(len(lines)); r.IntN(6) {
	case 0:
		lines = slices.Delete(lines, i, i+1)
	case 1:
		lines[i], lines[j] = lines[j], lines[i]
	case 2:
		lines[i] = generateLine(r)
	default:
		lines[i] = digit.ReplaceAllStringFunc(lines[i], func(string) string { return strconv.Itoa(1 + r.IntN(4)) })
	}
	return lines
}

func TestAfterAReloadTheGameMatchesItsSource(t *testing.T) {
	seeds := 40
	if testing.Short() {
		seeds = 3
	}
	outcomes := map[string]int{}
	for seed := range seeds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { editAndCompare(t, rand.New(rand.NewPCG(uint64(seed), 0)), outcomes) })
	}
	for _, outcome := range []string{"swapped", "restarted", "refused"} {
		if outcomes[outcome] < seeds {
			t.Errorf("too few edits were %s: %v", outcome, outcomes)
		}
	}
	t.Log(outcomes)
}

func editAndCompare(t *testing.T, r *rand.Rand, outcomes map[string]int) {
	code := func(lines []string) string {
		return strings.Replace(generatedFrame, "%LINES%", strings.Join(lines, "\n"), 1)
	}
	state := func(g *rig) string {
		g.printed.Reset()
		if _, err := g.Eval("state()"); err != nil {
			t.Fatal(err)
		}
		return g.printed.String()
	}
	lines := []string{"p={x=1}", "q={}"}
	g := start(t, code(lines), console.Config{}).play(1, "")
	for range 30 {
		next := generateEdit(r, lines)
		if r.IntN(4) == 0 {
			next = generateEdit(r, next)
		}
		story := "from\n" + strings.Join(lines, "\n") + "\nto\n" + strings.Join(next, "\n")
		fresh, edited, before := start(t, code(next), console.Config{}), luaCart(t, code(next)), g.Digest()
		broken := fresh.Step(console.Input{}) != nil
		_, initChanged := g.Lua().Misses(edited)
		err := g.Reload(edited)
		restart := errors.Is(err, firmware.ErrNeedsRestart)
		if refused := err != nil && !restart; refused != broken {
			t.Fatalf("Reload gave %v, and a new game %v\n%s", err, fresh.Err(), story)
		}
		if err != nil && g.Digest() != before {
			t.Fatalf("the state has changed after %v\n%s", err, story)
		}
		switch {
		case broken:
			outcomes["refused"]++
		case restart || initChanged:
			outcomes["restarted"]++
			g, lines = fresh, next
		default:
			outcomes["swapped"]++
			lines = next
			if got, want := state(g.play(1, "")), state(fresh); got != want {
				t.Fatalf("the game has\n%sand its source\n%s%s", got, want, story)
			}
		}
	}
}
