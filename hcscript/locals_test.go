package hcscript_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/digest"
)

func TestFaultsWithLocalsTablesAndPoints(t *testing.T) {
	const rest = "\n~EndFunction\n~Table T :1 :2\n~Function Two :A :B\n~Return Two(_A, _B)\n~EndFunction"
	for body, message := range map[string]string{
		"~Local :A :B #_Array_Get :_A :2 :U0":    "no local variable 2 places after _A",
		"~Local :A #_Reg_SetRange :1 :_A :2":     "no local variable 1 places after _A",
		"#_Reg_SetRange :1 :U250 :7":             "no variable 6 places after U250",
		"~Eval U0 = _Two #_CallFunc :U0 :1":      "must be given 2, not 1",
		"~Eval U0 = _Two #_Start_Func :U0":       "must be given 2, not 0",
		"~Eval U0 = _Fault #_CallFunc :U0 :1":    "has no parameters",
		"~Eval U0 = _Two #_For_Each :bat :U0 :1": "must be given 2, not 1",
		"~Eval U0 = Two(1, 2)":                   "more than 200 deep",
		"~Eval U0 = table(_T, 2)":                "table T has no entry 2, only 0 to 1",
		"~Eval U0 = 3 ~Eval U0 = table(U0, 0)":   "Table is 3",
		"~Eval U0 = hotspot_x(0)":                "object 'bat' has no hotspot 0",
		"~Eval U0 = edge(0, 0, _Box_Hurt)":       "object 'bat' has no Hurt box 0",
		"#_Reg=Chr_Hotspot :0 :U0 :U1":           "no current player",
	} {
		t.Run(body, func(t *testing.T) {
			wantMatch(t, start(t, cartOf(faultObjects, "~Function Fault\n"+body+rest)).try(1), message)
		})
	}
	var many strings.Builder
	for i := range 65 {
		fmt.Fprintf(&many, " :V%d", i)
	}
	_, errs := hcscript.Compile(parse(t, cartOf("", "~Function F\n~Local"+many.String()+"\n~EndFunction")))
	wantMatch(t, errs, "at most 64 parameters and local variables")
}

const waitingLocal = "~Function Init\n~Local :A = U0 :B\n#_Wait :3\n#_Log :(_A + 1)\n~EndFunction"

func TestLocalsOutlastASwapUnlessTheyChange(t *testing.T) {
	for edited, want := range map[string]string{
		strings.Replace(waitingLocal, "+ 1", "+ 2", 1):               "42\n",
		strings.Replace(waitingLocal, ":A = U0 :B", ":B :A = U0", 1): "",
	} {
		g := start(t, cartOf("", waitingLocal))
		g.set(nil, "U0", 40)
		g.run(1)
		g.swap(cartOf("", edited))
		g.run(4)
		g.wantLog(want)
	}
}

func TestTheDigestSeesAWaitingLocal(t *testing.T) {
	digestWith := func(n int32) [32]byte {
		g := start(t, cartOf("", waitingLocal))
		g.set(nil, "U0", n)
		g.run(1)
		g.set(nil, "U0", 0)
		return digest.Of(g.Machine)
	}
	if one := digestWith(1); one == digestWith(2) || one != digestWith(1) {
		t.Error("the digest does not follow the local")
	}
}

func TestCallsAndWaitsWithLocalsAllocateNothing(t *testing.T) {
	g := start(t, cartOf("[object.bat]\nsprite = 1\nhotspots = [1, 1]\nmove_script = \"Bat\"", `
~Table T :1 :2
~Function Slow :N
  #_Wait :1
  ~Return _N + table(_T, 0) + edge(_Side_Left) + hotspot_x(0)
~EndFunction
~Function Bat
  ~Local :A = 2
  ~Eval U0 += _A + Slow(_A)
~EndFunction`))
	g.spawn("bat", 0, 0)
	g.run(4)
	g.set(nil, "U0", 0)
	if n := testing.AllocsPerRun(1, func() { g.run(10) }); n != 0 || g.get(nil, "U0") != 60 {
		t.Errorf("%v allocations, and U0 is %d", n, g.get(nil, "U0"))
	}
}
