package hcscript_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/hcscript"
)

const faultObjects = `
[object.bat]
sprite = 1
move_script = "Fault"
[object.rock]
[level.one]
place = [{ object = "bat", x = 0, y = 0 }]
`

func TestRunTimeFaultsNameTheLineAndTheObject(t *testing.T) {
	// The last statement of each is the faulty one.
	for body, message := range map[string]string{
		"~Eval U0 = 5 / U1":                                  "division by zero",
		"~Eval U0 = 5 % 0":                                   "division by zero",
		"~Eval E16 = 1":                                      "bad index: object 'bat' has no E16, only E0 to E15",
		"#_Array_Get :U250 :6 :U0":                           "bad index: there is no variable 6 places after U250",
		"#_Array_Set :1 :E0 :-1":                             "bad index",
		"#_Array_Set :1 :E8 :8":                              "has no E16",
		"#_Array_Set :1 :_Object_X :105":                     "_Object_Pointer can only be read",
		"#_Array_Get :_Object_X :50 :U0":                     "bad index",
		"~Eval U0 = constant(0, 0)":                          "has no constant 0 in list 0",
		"#_Spawn_Object :0 :0 :0":                            "no entry 0 in its 'objects' list",
		"#_Play_Sound_CurrObject :0":                         "no entry 0 in its 'sounds' list",
		"#_Anim_Frame :1":                                    "no animation with a frame 1",
		"~Eval U0 = 32 #_Set_Reg_Flag_ByReg :U1 :U0":         "Bit is 32, but must be from 0 to 31",
		"~Eval U0 = 9 #_CallFunc :U0":                        "Function is 9, but must be from 0 to 0",
		"~Eval U0 = 3 #_Anim_Start :0 :U0":                   "Animation is 3",
		"~Eval U0 = 1 #_Load_Level :U0":                      "Level is 1, but must be from 0 to 0",
		"~Eval _act = 4":                                     "the level is 4",
		"~Eval _Object_Movement_Mode = 7":                    "the function is 7",
		"~Eval a0 = 1":                                       "no current player",
		"#_If(Object_Collide_Player) :0 :0 #_EndIf":          "no current player",
		"#_If(Projectile_Touch_Object) :0 :1 #_EndIf":        "no current projectile",
		"#_Set_CurrPlayer_Const :1":                          "there is no player 1",
		"~Eval U0.E0 = 1":                                    "this pointer is 0",
		"#_Spawn :rock :0 :0 :U0 #_Destroy :U0 #_Log :U0.E0": "not a pointer to a living object",
		"~Eval U0 = _Object_Pointer ~Eval U0.a1 = 1":         "object 'bat', which is not a player",
		"#_CallLua :greet":                                   "the cart has no Lua",
		"#_Open_Save :\"a/b\"":                               "the id must be",
		"#_CallFunc :Fault":                                  "more than 200 deep",
		"#_For_Each :bat :Fault":                             "more than 200 deep",
		"~Label 0 #_Goto :0":                                 "endless loop",
		"~While 1 #_Fill_Rect :0 :0 :999 :999 :1 #_EndWhile": "endless loop",
		"~While 1 #_Spawn :rock :0 :0 #_EndWhile":            "already 4096 objects",
		"~While 1 #_Start_Func :Fault #_EndWhile":            "started functions",
	} {
		t.Run(body, func(t *testing.T) {
			g := start(t, cartOf(faultObjects, "~Function Fault\n"+body+"\n~EndFunction"))
			wantMatch(t, g.try(1), `^test.cart:4:\d+: [^\n]*`+message+`[^\n]* \(in object 'bat'\)\n.*in Fault \(test.cart:4:\d+\)`)
			g.wantLog("")
		})
	}
}

func TestFaultsOutsideObjects(t *testing.T) {
	for script, pattern := range map[string]string{
		"~Function Init\n~Eval E0 = 1":         `:4:1: there is no current object`,
		"~Function Init\n~While 1\n#_EndWhile": `:4:1: .*endless loop`,
		"~Function Hud\n#_Wait :1":             `:4:1: _Wait cannot be used here`,
		"~Function Init\n#_Start_Func :Init":   `:4:1: .*started functions`,
		"~Function Update\n#_CallFunc :A\n~EndFunction\n~Function A\n#_Wait :1\n~Eval U0 /= 0": `:8:1: division by zero\n.*in A \(test.cart:8:1\)\n  in Update \(test.cart:4:1\)`,
	} {
		wantMatch(t, start(t, cartOf("", script+"\n~EndFunction")).try(200), pattern)
	}
}

func TestLimitsOfTheCompiler(t *testing.T) {
	nested := func(depth int) string {
		return strings.Repeat("~If 1\n", depth) + "#_Log :1\n" + strings.Repeat("#_EndIf\n", depth)
	}
	brackets := func(depth int) string {
		return "~Eval U1 = 1\n~Eval U0 = " + strings.Repeat("U1 && (", depth) + "U1" + strings.Repeat(")", depth) + "\n#_Log :U0\n"
	}
	for _, within := range []string{nested(200), brackets(99)} {
		g := start(t, cartOf("", "~Function Init\n"+within+"~EndFunction"))
		g.run(1)
		g.wantLog("1\n")
	}
	for body, pattern := range map[string]string{
		nested(201):                      "more than 200 deep",
		brackets(20000):                  "more than 200 terms",
		strings.Repeat("#_Nope\n", 5000): "too many errors",
		fmt.Sprintf("#_Log :%q\n", strings.Repeat("a", 1025)): "longer than 1024 bytes",
	} {
		_, errs := hcscript.Compile(parse(t, cartOf("", "~Function Init\n"+body+"~EndFunction")))
		wantMatch(t, errs, pattern)
		if len(errs) > 201 {
			t.Errorf("%d errors", len(errs))
		}
	}
}
