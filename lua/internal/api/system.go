package api

import (
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/lua/internal/vm"
)

func systemDecls() []vm.Decl {
	return append([]vm.Decl{{
		Name: "time", Signature: "time()",
		Help:    "The seconds that the cart has run, counted in frames.",
		Example: "circfill(64,64+sin(time())*8,4,8)",
		Func:    elapsed,
	}, {
		Name: "t", Signature: "t()", Help: "Short for time().",
		Example: "print(t())",
		Func:    elapsed,
	}, {
		Name: "flip", Signature: "flip()",
		Help:    "Shows the screen and waits for the next frame. Only a cart with a loop of its own needs it.",
		Example: "for r=1,3 do\n circ(64,64,r*8,7)\n flip()\nend",
		Func:    func(c *vm.Call) { c.Flip() },
	}, {
		Name: "holdframe", Signature: "holdframe()",
		Help:    "Keeps a half-drawn screen from being shown until the next flip().",
		Example: "holdframe()\ncls(1)\nflip()",
		Func:    func(c *vm.Call) { c.Machine.HoldFrame() },
	}, {
		Name: "stop", Signature: "stop([message],[x,y],[col])",
		Help:    "Prints the message, if there is one, wherever the camera is, and halts the cart. At the prompt, resume goes on from there.",
		Example: "lives=3\nif lives<0 then stop(\"no lives left\") end",
		Func:    stop,
	}, {
		Name: "breakpoint", Signature: "breakpoint()", Extension: true, Unreserved: true,
		Help:    "Holds the game here, in the inspector or the debugger. It does nothing in an export or a headless run.",
		Example: "lives=3\nif lives<0 then breakpoint() end",
		Func:    func(c *vm.Call) { c.Breakpoint() },
	}, {
		Name: "printh", Signature: "printh(value,[file],[overwrite])",
		Help:    "Writes a line to the terminal. With a file name it goes to that file among the saves, and with \"@clip\" to the clipboard.",
		Example: "printh(\"level \"..1)",
		Func:    printh,
	}, {
		Name: "stat", Signature: "stat(n)",
		Help:    "Asks the machine: 0 KiB of Lua memory, 1 share of the frame's work used, 6 the parameter, 7 frame rate, 30-39 keyboard and mouse, 46-57 sound, 80-95 date and time.",
		Example: "print(\"cpu \"..flr(stat(1)*100)..\"%\")",
		Func:    stat,
	}, {
		Name: "run", Signature: "run([parameter])",
		Help:    "Starts the cart again. stat(6) then gives the parameter.",
		Example: "if btnp(❎) then run() end",
		Func:    func(c *vm.Call) { c.Machine.Restart(textOr(c, 0, c.Machine.Param())) },
	}, {
		Name: "reset", Signature: "reset()",
		Help:    "Puts the palettes, camera, clip, fill pattern and other registers back to their defaults.",
		Example: "camera(8,8)\nreset()",
		Func:    func(c *vm.Call) { c.Machine.Reset() },
	}, {
		Name: "extcmd", Signature: "extcmd(command,[argument])",
		Help:    "Asks the console to \"pause\", \"reset\", \"go_back\", \"shutdown\" or \"set_title\", or for a capture: \"screen\", \"rec\", \"video\".",
		Example: "extcmd(\"set_title\",\"level 2\")",
		Func:    func(c *vm.Call) { c.Machine.Command(textOr(c, 0, ""), textOr(c, 1, "")) },
	}, {
		Name: "serial", Signature: "serial(channel,address,length)",
		Help:    "Sends bytes from memory to the terminal (0x805) or the speaker (0x808), and returns how many went.",
		Example: "poke(0x4300,104,105,10)\nserial(0x805,0x4300,3)",
		Func:    func(c *vm.Call) { c.ReturnInt(c.Machine.Serial(c.Int(0), c.Int(1), c.Int(2))) },
	}, {
		Name: "_set_fps", Signature: "_set_fps(fps)",
		Help:    "Sets the frame rate to 30 or 60, for a cart with a loop of its own.",
		Example: "_set_fps(60)",
		Func:    func(c *vm.Call) { c.Machine.SetFPS(c.Int(0)) },
	}}, mainLoopDecls()...)
}

// mainLoopDecls are steps of PICO-8's own main loop, which some carts copy.
func mainLoopDecls() (decls []vm.Decl) {
	for _, name := range []string{"_update_buttons", "_startframe", "_mark_cpu", "_update_framerate", "_set_mainloop_exists", "_map_display"} {
		decls = append(decls, vm.Decl{
			Name: name, Signature: name + "()", Help: "Does nothing. It is here for PICO-8 carts that call it.",
			Example: name + "()", Func: func(*vm.Call) {},
		})
	}
	return decls
}

// textOr reads a name for the machine to look up, such as a file's.
func textOr(c *vm.Call, i int, otherwise string) string {
	const lookupCycles = 128
	text, ok := c.Str(i)
	c.Machine.Surcharge(lookupCycles + len(text)/2)
	if ok {
		return text
	}
	return otherwise
}

func elapsed(c *vm.Call) { c.ReturnFloat(c.Machine.Time()) }

func stop(c *vm.Call) {
	if c.Has(0) {
		printOnScreen(c)
	}
	c.Machine.Break()
}

// printOnScreen is print where it can be seen, whatever the camera and the clip are. It leaves both as they were.
func printOnScreen(c *vm.Call) {
	g := c.Machine.Gfx
	clip := g.ClipRect()
	x, y := g.Camera(0, 0)
	g.ResetClip()
	// The cursor follows the last print, which may have been far out in the world.
	if ram := c.Machine.Mem; x != 0 || y != 0 || ram[memmap.CursorX] >= dims.ScreenSize || ram[memmap.CursorY] >= dims.ScreenSize {
		g.Cursor(0, 0)
	}
	c.BuiltinFunc("print")(c)
	g.Camera(x, y)
	g.Clip(clip.Min.X, clip.Min.Y, clip.Dx(), clip.Dy())
}

func printh(c *vm.Call) {
	if c.Len() == 0 {
		return
	}
	if file := textOr(c, 1, ""); file != "" {
		c.Check(c.Machine.LogTo(file, c.Text(0), c.Bool(2)))
	} else {
		c.Machine.Log(c.Text(0))
	}
}

func stat(c *vm.Call) {
	const cycles, keyHeld = 32, 28
	c.Spend(cycles)
	if c.Int(0) == keyHeld {
		key := device.Key(c.Int(1))
		c.ReturnBool(int(key) == c.Int(1) && c.Machine.KeyHeld(key))
		return
	}
	switch value := c.Machine.Stat(c.Int(0)).(type) {
	case float64:
		c.ReturnFloat(value)
	case bool:
		c.ReturnBool(value)
	case string:
		c.ReturnString(value)
	default:
		c.Return(vm.Nil)
	}
}
