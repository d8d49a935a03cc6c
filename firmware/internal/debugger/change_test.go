package debugger_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/internal/must"
)

// changes asks about a variable until it has no earlier change, and names each line and what it did.
func (r *rig) changes(frame int, scope, name string) string {
	var found []string
	for {
		before := r.Stopped()
		c, err := r.ReverseToChange(r.find(frame, scope, name), func(v debugger.Value) string { return v.Text })
		must.Do(r.t, err)
		if c == nil {
			equal(r.t, fmt.Sprint(r.Stopped().Reason, r.Stopped().Calls), fmt.Sprint(before.Reason, before.Calls))
			return strings.Join(found, ", ")
		}
		found, frame = append(found, fmt.Sprintf("%s %s>%s", r.where(), c.From, c.To)), 0
		if c.From == "nothing" {
			return strings.Join(found, ", ")
		}
	}
}

func TestReverseToChange(t *testing.T) {
	for name, test := range map[string]struct {
		code        string
		frame       int
		scope, want string
	}{
		"undone, and in a caller": {`function inner()
 local _n=7
 breakpoint()
end
function _update()
 local _n=1 --@first
 _n=2 --@second
 cls()
 _n=1 --@third
 inner()
end`, 1, "Locals", "third 2>1, second 1>2, first nothing>1"},
		"by a closure": {`function _update()
 local _n=1 --@first
 local function bump() _n+=1 end
 bump() --@bump
 breakpoint()
end`, 0, "Locals", "bump 1>2, first nothing>1"},
		"not in an earlier call": {`function f(_n)
 if _n==1 then _n=5 end
 if _n==2 then breakpoint() end
 return 0
end
function _update() max(f(1),f(2)) end`, 0, "Locals", ""},
		"an upvalue": {`function counter()
 local _n=0
 return function()
  _n+=1 --@count
  if _n==3 then breakpoint() end
 end
end
_update=counter()`, 0, "Upvalues", "count 2>3"},
		"not in another coroutine": {`function job(_n)
 if _n==1 then _n=9 yield() end
 local m=_n+nil
end
function _update()
 coresume(cocreate(job),1)
 local ok,why=coresume(cocreate(job),2)
 assert(ok,why)
end`, 0, "Locals", ""},
		"in script": {`function _update() hc_call("Count",4) end
__hcscript__
~Function Count :n
  ~Eval _n += 2 ;@add
  #_Breakpoint
~EndFunction`, 0, "Locals", "add 4>6"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, test.code)
			r.run(r.Continue)
			equal(t, r.changes(test.frame, test.scope, "_n"), test.want)
		})
	}
}

func TestALongSearchGoesOnInParts(t *testing.T) {
	r := startWith(t, debugger.Options{Patience: 1}, `_n=0
function _update()
 _n+=1
 if _n==3 then
  cls() --@rare
 end
 if _n==200 then breakpoint() end
end`)
	r.run(r.Continue)
	r.breakAt("rare")
	parts := 0
	for err := r.ReverseContinue(); r.Searching(); err = r.SearchOn() {
		must.Do(t, err)
		equal(t, r.Stopped().Reason, debugger.Paused)
		parts++
	}
	equal(t, parts > 3, true)
	equal(t, r.where()+r.eval(0, "_n"), "rare3")
}
