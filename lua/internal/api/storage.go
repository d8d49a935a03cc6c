package api

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

func storageDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "cartdata", Signature: "cartdata(id)",
		Help:    "Opens the game's 64 saved numbers, and says whether there were any. Choose an id that no other game has.",
		Example: "cartdata(\"my_game_1\")",
		Func:    cartData,
	}, {
		Name: "dget", Signature: "dget(index)", Help: "Saved number 0 to 63.",
		Example: "cartdata(\"my_game_1\")\nbest=dget(0)",
		Func:    func(c *vm.Call) { c.ReturnFloat(c.Machine.SavedNumber(c.Int(0))) },
	}, {
		Name: "dset", Signature: "dset(index,value)", Help: "Saves a number in place 0 to 63.",
		Example: "cartdata(\"my_game_1\")\ndset(0,max(dget(0),120))",
		Func:    dset,
	}, {
		Name: "save_value", Signature: "save_value(name,value)", Extension: true, Unreserved: true,
		Help:    "Saves a number, text, a boolean or a table of them, of up to 1 MB, under the cartdata id. Nil removes the name.",
		Example: "cartdata(\"my_game_1\")\nsave_value(\"hero\",{room=\"cave\",keys={1,3}})",
		Func:    saveValue,
	}, {
		Name: "load_value", Signature: "load_value(name)", Extension: true, Unreserved: true,
		Help:    "A new copy of what save_value saved under the name, or nil.",
		Example: "cartdata(\"my_game_1\")\nhero=load_value(\"hero\") or {room=\"start\",keys={}}",
		Func:    loadValue,
	}, {
		Name: "reload", Signature: "reload([to,from,length],[cart])",
		Help:    "Copies the cart's own data, or another cart's, back into memory: all of it by default.",
		Example: "mset(0,0,9)\nreload(0x2000,0x2000,0x1000)",
		Func: func(c *vm.Call) {
			c.ReturnInt(c.Machine.Reload(c.Int(0), c.Int(1), c.IntOr(2, cart.ROMSize), fileName(c, 3)))
		},
	}, {
		Name: "cstore", Signature: "cstore([to,from,length],[cart])",
		Help:    "Copies memory into the cart's data for later runs. It is kept among the saves; the cart's file never changes.",
		Example: "mset(0,0,9)\ncstore(0x2000,0x2000,0x1000)",
		Func: func(c *vm.Call) {
			c.Check(c.Machine.StoreROM(c.Int(0), c.Int(1), c.IntOr(2, cart.ROMSize), fileName(c, 3)))
		},
	}, {
		Name: "load", Signature: "load(cart,[breadcrumb],[parameter])",
		Help:    "Runs another cart from this one's folder, or returns false and the reason. A breadcrumb labels a pause menu item that comes back.",
		Example: "ok,why=load(\"level2\")\nprint(why)",
		Func:    loadCart,
	}, {
		Name: "ls", Signature: "ls([folder])",
		Help:    "A list of the carts in this one's folder, or in a folder below it. Folders end in a slash.",
		Example: "for name in all(ls()) do print(name) end",
		Func:    listCarts,
	}}
}

func fileName(c *vm.Call, i int) string { return p8scii.ToUTF8(textOr(c, i, "")) }

func cartData(c *vm.Call) {
	existed, err := c.Machine.OpenCartData(textOr(c, 0, ""))
	if err != nil {
		c.Fail("cartdata: %v", err)
	}
	c.ReturnBool(existed)
}

func dset(c *vm.Call) {
	const lastSlot = 63
	slot, slotIsNumber := c.ToNumber(c.Arg(0))
	n, isNumber := c.ToNumber(c.Arg(1))
	switch {
	case !slotIsNumber:
		c.Machine.WarnOfSave(c.Position(), "dset takes a slot from 0 to 63, and uses slot 0 for anything but a number; save_value takes names")
	case !(slot >= 0 && slot < lastSlot+1):
		c.Machine.WarnOfSave(c.Position(), "dset saves nothing outside slots 0 to 63; save_value has more room")
	case !isNumber || c.Arg(1).IsNaN():
		c.Machine.WarnOfSave(c.Position(), "dset saves only numbers, so this saves 0; save_value takes text, booleans and tables")
	}
	c.Machine.SetSavedNumber(c.Int(0), n)
}

func loadCart(c *vm.Call) {
	err := c.Machine.LoadCart(fileName(c, 0), textOr(c, 1, ""), textOr(c, 2, ""))
	c.ReturnBool(false)
	c.Return(c.NewString(p8scii.FromUTF8(err.Error())))
}

func listCarts(c *vm.Call) {
	var names []vm.Value
	for _, name := range c.Machine.ListCarts(fileName(c, 0)) {
		names = append(names, c.NewString(p8scii.FromUTF8(name)))
	}
	c.Return(vm.NewList(names).Value())
}
