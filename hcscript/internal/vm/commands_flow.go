package vm

import "math"

func flowCommands() []*Command {
	function := []Param{{Name: "Function", Type: FunctionName}}
	return []*Command{{
		Name: "_Else", ID: 63, Origin: HCGE, Flow: Else,
		Help:    "Starts the part of an If that runs when the test is false.",
		Example: "#_If(Reg>Const) :U0 :5\n  #_Log :\"many\"\n#_Else\n  #_Log :\"few\" ; prints few\n#_EndIf",
	}, {
		Name: "_EndIf", ID: 64, Origin: HCGE, Flow: EndIf,
		Help:    "Ends an If.",
		Example: logIf("_If(Reg==Const) :U0 :0", "none"),
	}, {
		Name: "_EndWhile", Flow: EndWhile,
		Help:    "Ends a ~While.",
		Example: "~While U0 < 3\n  ~Eval U0++\n#_EndWhile\n#_Log :U0 ; prints 3",
	}, {
		Name: "_Goto", Origin: Adapted, Flow: Goto,
		Params:  []Param{{Name: "Label", Type: LabelName}},
		Help:    "Goes on at a ~Label of the same function.",
		Example: "~Label 0\n~Eval U0 += 2\n#_If(Reg<Const) :U0 :5\n  #_Goto :0\n#_EndIf\n#_Log :U0 ; prints 6",
	}, {
		Name: "_StopCurrentFunc", Origin: HCGE, Op: Return,
		Help:    "Ends this run of the function, and returns to its caller.",
		Example: "#_Log :1 ; prints 1\n#_StopCurrentFunc\n#_Log :2",
	}, {
		Name: "_CallFunc", Origin: Adapted, Op: CallFunc, Params: function, Passes: true,
		Help:    "Runs a function, with a value for each of its parameters, and comes back. What was current before is current again afterwards.",
		Example: "#_CallFunc :Greet ; prints hello",
	}, {
		Name: "_Wait", Origin: Adapted, Op: Wait,
		Params:  []Param{bounded("Frames", 0, math.MaxInt32).or(1)},
		Help:    "Goes on so many frames later (1 if left out). Collision, projectile and drawing functions cannot wait.",
		Example: "~Eval U0 = _FrameCounter\n#_Wait :3\n~Eval U0 = _FrameCounter - U0\n#_Log :U0 ; prints 3",
	}, {
		Name: "_Start_Func", Origin: Adapted, Params: function, Passes: true,
		Help:    "Starts a function that runs by itself, just after Update, until it ends. It may wait.",
		Example: "#_Start_Func :Greet ; prints hello",
		Do:      func(m *VM, a *Args) { m.startTask(m.program.Functions[a[0]]) },
	}, {
		Name: "_Stop_Func", Origin: Adapted, Params: function,
		Help:    "Ends every started run of a function.",
		Example: "#_Start_Func :Greet\n#_Stop_Func :Greet\n#_Wait :2\n#_Log :\"silence\" ; prints silence",
		Do:      func(m *VM, a *Args) { m.stopTasks(m.program.Functions[a[0]]) },
	}, {
		Name:    "_CallLua",
		Params:  []Param{{Name: "Name", Type: PlainName}},
		Help:    "Calls a global Lua function with the current object and the current projectile or, failing that, player.",
		Example: "#_CallLua :greet ; prints hello from Lua",
		Do:      func(m *VM, a *Args) { m.callLua(m.program.Names[a[0]]) },
	}, {
		Name: "_Log", Fuel: 200,
		Params:  []Param{{Name: "Text", Type: TextValue}},
		Help:    "Writes a text or a value to the terminal, as Lua's printh does.",
		Example: "~Eval U0 = 42\n#_Log :\"score {U0:4}\" ; prints score 0042",
		Do: func(m *VM, a *Args) {
			text := m.text(a[0])
			if m.err == nil {
				m.machine.Log(string(text))
			}
		},
	}, {
		Name:    "_Breakpoint",
		Help:    "Holds the game here, in the inspector or the debugger. It does nothing in an export or a headless run.",
		Example: "#_Breakpoint\n#_Log :\"on\" ; prints on",
		Do:      func(m *VM, _ *Args) { m.breakpoint() },
	}, {
		Name:    "_Stop_Cart",
		Help:    "Stops the cart, as Lua's stop does.",
		Example: "#_Log :\"bye\" ; prints bye\n#_Stop_Cart\n#_Log :\"never\"",
		Do:      func(m *VM, _ *Args) { m.machine.Break() },
	}}
}

func (m *VM) callLua(name string) {
	if m.machine.Lua == nil {
		m.failf("there is no Lua function '%s': the cart has no Lua", name)
		return
	}
	if m.profile != nil {
		m.profile.stop()
	}
	m.fail(m.machine.Lua.CallGlobal(name, m.top.object, m.top.mover()))
}
