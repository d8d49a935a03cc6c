package api

import (
	"strings"

	"github.com/fc/fc/lua/internal/vm"
)

// ShellCommands are the names that defineShell defines.
func ShellCommands() []string {
	return strings.Fields("help dir cd mkdir folder save info import export backup reboot exit shutdown keyconfig splore install_demos install_games")
}

// defineShell defines the commands of PICO-8's prompt, which a PICO-8 cart may call or use as values. A
// cart with extensions does not get them, so it is free to use names such as dir and info.
func defineShell(v *vm.VM) {
	if v.Machine.Cart.Meta.Extensions {
		return
	}
	for _, name := range ShellCommands() {
		v.Define(name, v.NewFunction(func(*vm.Call) {}))
	}
	for _, name := range []string{"exit", "shutdown"} {
		v.Define(name, v.NewFunction(func(c *vm.Call) { c.Machine.Command("shutdown", "") }))
	}
	v.Define("dir", v.Builtin("ls"))
}
