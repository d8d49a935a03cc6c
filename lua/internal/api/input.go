package api

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/vm"
)

func inputDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "btn", Signature: "btn([button],[player])",
		Help:    "Is the button held? 0 to 5 are ⬅️ ➡️ ⬆️ ⬇️ 🅾️ ❎, and players are 0 to 7. With no button, a bit for each button of players 0 and 1.",
		Example: "x=60\nif btn(➡️) then x+=1 end",
		Func:    func(c *vm.Call) { readButtons(c, (*console.Machine).Held) },
	}, {
		Name: "btnp", Signature: "btnp([button],[player])",
		Help:    "Was the button just pressed? If it is held, this repeats after half a second.",
		Example: "if btnp(❎) then sfx(0) end",
		Func:    func(c *vm.Call) { readButtons(c, (*console.Machine).Pressed) },
	}, {
		Name: "menuitem", Signature: "menuitem(slot,[label],[fn])",
		Help:    "Puts an item in slot 1 to 5 of the pause menu, or with no label removes it. fn gets the buttons pressed, and returns true to keep the menu open.",
		Example: "menuitem(1,\"new game\",function() score=0 end)",
		Func:    menuItem,
	}}
}

func readButtons(c *vm.Call, buttonsOf func(*console.Machine, int) console.Buttons) {
	const cycles = 8
	c.Spend(cycles)
	if len(c.Args) == 0 {
		c.ReturnInt(int(buttonsOf(c.Machine, 0)) | int(buttonsOf(c.Machine, 1))<<8)
		return
	}
	rejectTextArg(c, "a button is a number, 0-5, or one of ⬅️ ➡️ ⬆️ ⬇️ 🅾️ ❎ without quotes")
	button := c.Int(0)
	c.ReturnBool(button >= 0 && buttonsOf(c.Machine, c.Int(1))>>button&1 != 0)
}

func menuItem(c *vm.Call) {
	label, _ := c.Str(1)
	var handler console.MenuHandler
	if c.Arg(2).IsFunction() {
		vm.State[menuState](c.VM).machine = c.Machine
		handler = &menuHandler{vm: c.VM, callback: c.Arg(2)}
	}
	c.Machine.SetMenuHandler(c.Int(0), label, handler)
}

// menuHandler calls the Lua function of a menu item.
type menuHandler struct {
	vm       *vm.VM `digest:"-"`
	callback vm.Value
}

// Choose implements console.MenuHandler.
func (h *menuHandler) Choose(buttons console.Buttons) (stay bool, err error) {
	result, err := h.vm.Invoke(h.callback, vm.Exact(float64(buttons)))
	return result.Truth(), err
}

// menuState lets the VM find the functions that the pause menu holds.
type menuState struct {
	machine *console.Machine `digest:"-"`
}

// VisitValues implements vm.Container.
func (s *menuState) VisitValues(visit func(vm.Value)) {
	s.machine.MenuHandlers(func(h console.MenuHandler) {
		if item, ok := h.(*menuHandler); ok {
			visit(item.callback)
		}
	})
}
