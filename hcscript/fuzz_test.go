package hcscript_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/hcscript/internal/vm"
)

// checkNoCrash fails unless a function body is refused or runs, with a place for every error.
func checkNoCrash(t *testing.T, body string) (compiled bool) {
	c, err := cart.Parse("test.cart", []byte(exampleCart(t, body)))
	if err != nil {
		return false
	}
	program, errs := hcscript.Compile(c)
	if program != nil {
		g := runExample(t, c, program)
		errs = source.List(g.try(3))
		g.Close()
	}
	for _, e := range errs {
		if e.Pos.Line == 0 && !strings.HasPrefix(e.Message, "too many errors") {
			t.Fatalf("%v\nin:\n%s", e, body)
		}
	}
	return program != nil
}

func FuzzScript(f *testing.F) {
	family := ""
	for _, entry := range hcscript.Reference() {
		if entry.Example != "" && (entry.Family == "" || entry.Family != family) {
			f.Add(entry.Example)
		}
		family = entry.Family
	}
	for _, seed := range []string{"#", "#:", "~", "~Eval(", "~Eval() -", "~Alias :A :_A", `#_Log :"\`, `#_Log :"{:}"`, "~If ((", "#_Log :(1 / U0) :(", "#_Goto :(1)", "#64 #63", "~Eval P = P.P"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) { checkNoCrash(t, body) })
}

// FuzzCompile runs nothing, and so tries many more texts than FuzzScript in the same time.
func FuzzCompile(f *testing.F) {
	stage := parse(f, exampleCart(f, ""))
	for _, entry := range hcscript.Reference()[:20] {
		f.Add("~Function Begin\n" + entry.Example + "\n~EndFunction")
	}
	f.Add("~Alias :A :U0.E1\n~Function Begin #_Print :\"{_A:2}\\n\" :(min(_A, $F) + 1) ~Label 0 #323 :M0T4 :1 #_Goto :0 #64")
	f.Fuzz(func(t *testing.T, text string) {
		c := *stage
		c.Script = source.NewText("test.cart", text)
		if program, errs := hcscript.Compile(&c); (program == nil) != (errs.Err() != nil) {
			t.Errorf("has a program: %t; errors: %v", program != nil, errs)
		}
	})
}

// statements uses each command, function and variable once, with U0 to U5 wherever a value may stand.
func statements() (list []string) {
	fixed := map[vm.Type]string{
		vm.Chr: "a0", vm.Obj: "E0", vm.KeyCode: "M0H0", vm.LabelName: "end", vm.GroupName: "block", vm.PlainName: "greet",
	}
	for _, topic := range vm.Topics() {
		for _, c := range topic.Commands {
			var args []string
			for i, p := range c.Params {
				args = append(args, fmt.Sprint("R", i))
				if fixed[p.Type] != "" {
					args[i] = fixed[p.Type]
				}
			}
			switch use := "#" + strings.Join(append([]string{c.Name}, args...), " :"); {
			case c.IsFunction():
				list = append(list, fmt.Sprintf("~Eval U0 = %s(%s)", c.Name, strings.Join(args, ", ")))
			case c.IsIf():
				list = append(list, use+" #_EndIf")
			case c.Flow == vm.NoFlow || c.Flow == vm.Goto:
				list = append(list, use)
			}
		}
	}
	for _, v := range vm.Variables() {
		list = append(list, "#_Log :"+v.Name)
		if !(vm.Operand{Space: v.Space, N: v.ID}).ReadOnly() {
			list = append(list, "~Eval "+v.Name+" = U0")
		}
	}
	return list
}

func withArguments(statements string, a, b, c int32) string {
	return fmt.Sprintf("~Eval U0 = %d ~Eval U1 = %d ~Eval U2 = %d ~Eval U3 = U0 ~Eval U4 = U1 ~Eval U5 = U2 ~Eval a0 = U0 ~Eval E0 = U1\n%s\n~Label end",
		a, b, c, statements)
}

func TestEveryStatementTakesExtremeArguments(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs three carts for each statement")
	}
	for _, statement := range statements() {
		if strings.HasPrefix(statement, "#_If(Reg") || strings.HasPrefix(statement, "#_If(Chr") {
			continue // the Obj comparisons stand for these
		}
		for _, n := range [][3]int32{{math.MaxInt32, math.MinInt32, 1}, {math.MinInt32, 1, math.MaxInt32}, {1, math.MaxInt32, math.MaxInt32}} {
			if !checkNoCrash(t, withArguments(statement, n[0], n[1], n[2])) {
				t.Fatalf("%s does not compile", statement)
			}
		}
	}
}

func FuzzCommands(f *testing.F) {
	list := statements()
	f.Add([]byte{0, 0, 1, 9, 0, 200}, int32(0), int32(1), int32(2))
	f.Add([]byte{1, 40, 1, 41, 1, 60}, int32(-1), int32(1<<24), int32(4097))
	f.Fuzz(func(t *testing.T, picks []byte, a, b, c int32) {
		body := ""
		for i := 0; i+1 < min(len(picks), 16); i += 2 {
			body += list[(int(picks[i])<<8|int(picks[i+1]))%len(list)] + "\n"
		}
		if !checkNoCrash(t, withArguments(body, a, b, c)) {
			t.Fatalf("this does not compile:\n%s", body)
		}
	})
}
