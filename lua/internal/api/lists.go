package api

import "github.com/fc/fc/lua/internal/vm"

// itemCycles is the fuel for each item that a function looks at or moves.
const itemCycles = 2

func listDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "add", Signature: "add(t,v,[i])", Help: "Puts v at the end of the list t, or inserts it at position i. Returns v.",
		Example: "shots={}\nadd(shots,{x=60,y=100})",
		Func:    addItem,
	}, {
		Name: "del", Signature: "del(t,v)", Help: "Removes the first v from the list t, closes the gap, and returns it. It is safe inside a loop over all(t).",
		Example: "t={5,6,7}\ndel(t,6) --{5,7}",
		Func:    deleteItem,
	}, {
		Name: "deli", Signature: "deli(t,[i])", Help: "Removes and returns the item at position i, or the last.",
		Example: "t={5,6,7}\nprint(deli(t,1)) --5",
		Func:    deleteAt,
	}, {
		Name: "count", Signature: "count(t,[v])", Help: "The length of the list t, or how many times v is in it.",
		Example: "print(count({1,2,2},2)) --2",
		Func:    countItems,
	}, {
		Name: "all", Signature: "all(t)", Help: "Goes through a list's items, or a string's characters, in a for loop. Items may be added and deleted on the way.",
		Example: "for name in all({\"ann\",\"bo\"}) do\n print(name)\nend",
		Func:    allItems,
	}, {
		Name: "foreach", Signature: "foreach(t,f)", Help: "Calls f with each item of the list t.",
		Example: "foreach({1,2,3},print)",
	}, {
		Name: "pack", Signature: "pack(...)", Help: "A list of the arguments, with their number in the field n.",
		Example: "print(pack(4,nil,6).n) --3",
		Func:    packItems,
	}, {
		Name: "unpack", Signature: "unpack(t,[first],[last])", Help: "The items of a list, as separate values.",
		Example: "x,y=unpack({10,20})",
		Func:    unpackItems,
	}, {
		Name: "select", Signature: "select(n,...)", Help: "The arguments from the nth on, counting from the end if n is negative, or their number if n is \"#\".",
		Example: "print(select(\"#\",7,8,9)) --3",
		Func:    selectItems,
	}}
}

// itemAt is t[i], through __index.
func itemAt(c *vm.Call, t *vm.Table, i int) vm.Value {
	v := t.At(i)
	if v.IsNil() && t.Meta != nil {
		return c.Index(t.Value(), vm.Exact(float64(i)))
	}
	return v
}

// shiftCycles is the fuel for moving so many items along a list. Where an update can be called endless,
// a long list costs only the block copy that moves it.
func shiftCycles(c *vm.Call, t *vm.Table, items int) int {
	const usual, copiedPerCycle = 256, 8
	if items <= usual || !c.Machine.Cart.Meta.Extensions || !t.IsDense() {
		return itemCycles * items
	}
	return itemCycles*usual + (items-usual)/copiedPerCycle
}

func addItem(c *vm.Call) {
	t, v := c.Table(0), c.Arg(1)
	if t == nil || c.Len() < 2 {
		return
	}
	length := t.Len()
	at := c.IntOr(2, length+1)
	if at < 1 || at > length+1 {
		c.Fail("add: position %d is out of bounds for a list of %d", at, length)
	}
	c.Alloc(2 * vm.ItemBytes)
	c.Spend(shiftCycles(c, t, length+2-at))
	t.Insert(at, length, v)
	c.Return(v)
}

func deleteItem(c *vm.Call) {
	t, v := c.Table(0), c.Arg(1)
	if t == nil || c.Len() < 2 {
		return
	}
	length, plain := t.Len(), v.AsTable() != nil && v.Metamethod("__eq").IsNil()
	for i := 1; i <= length; i++ {
		if item := t.At(i); plain && item.Same(v) || !plain && c.Equal(item, v) {
			cycles := itemCycles*i + shiftCycles(c, t, length-i)
			t.Remove(i, length)
			c.Return(item)
			c.Spend(cycles)
			return
		}
	}
	c.Spend(itemCycles * length)
}

func deleteAt(c *vm.Call) {
	t := c.Table(0)
	if t == nil {
		return
	}
	length := t.Len()
	at := length
	if c.Len() > 1 {
		at = c.Int(1)
	}
	if at >= 1 && at <= length {
		c.Spend(shiftCycles(c, t, length+1-at))
		c.Return(t.At(at))
		t.Remove(at, length)
	}
}

func countItems(c *vm.Call) {
	t := c.Table(0)
	if t == nil {
		return
	}
	length := t.Len()
	if c.Len() < 2 {
		c.ReturnInt(length)
		return
	}
	c.Spend(itemCycles * length)
	found := 0
	for i := 1; i <= length; i++ {
		if c.Equal(t.At(i), c.Arg(1)) {
			found++
		}
	}
	c.ReturnInt(found)
}

// stepCycles is the surcharge for a step of all. When foreach calls a built-in, nothing else counts its steps.
const stepCycles = 4

func allItems(c *vm.Call) {
	t := c.Table(0)
	_, isString := c.Arg(0).AsString()
	switch {
	case isString:
		c.Return(c.NewIterator(vm.Iterator{Over: c.Arg(0)}, nextCharacter))
	case t == nil || c.Length(t) == 0:
		c.Return(c.Builtin(noItems))
	default:
		c.Return(c.NewIterator(vm.Iterator{Over: t.Value(), Index: 1}, nextListItem))
	}
}

func nextCharacter(c *vm.Call, it *vm.Iterator) vm.Value {
	c.Machine.Surcharge(stepCycles)
	s, _ := it.Over.AsString()
	if it.Index == len(s) {
		return vm.Nil
	}
	it.Index++
	return vm.Character(s[it.Index-1])
}

func nextListItem(c *vm.Call, it *vm.Iterator) vm.Value {
	c.Machine.Surcharge(stepCycles)
	t := it.Over.AsTable()
	// If the last item has been deleted, the next one has moved into its place.
	if item := itemAt(c, t, it.Index); c.Equal(item, it.Last) || item.IsNaN() && it.Last.IsNaN() {
		it.Index++
	}
	for {
		it.Last = itemAt(c, t, it.Index)
		if !it.Last.IsNil() || it.Index >= c.Length(t) {
			return it.Last
		}
		c.Spend(itemCycles)
		it.Index++
	}
}

func packItems(c *vm.Call) {
	c.Alloc(vm.TableBytes + vm.FieldBytes + vm.ItemBytes*c.Len())
	c.Spend(c.Len())
	t := vm.NewTable(0, 1)
	t.SetTail(0, c.Args)
	t.SetField("n", c.Number(float64(c.Len())))
	c.Return(t.Value())
}

func unpackItems(c *vm.Call) {
	t := c.Table(0)
	if t == nil {
		return
	}
	first, last := c.IntOr(1, 1), c.Int(2)
	if !c.Has(2) {
		last = c.Length(t)
	}
	if last-first >= vm.MaxResults {
		c.Fail("unpack: more than %d values", vm.MaxResults)
	}
	c.Spend(max(last-first, 0))
	for i := first; i <= last; i++ {
		c.Return(t.At(i))
	}
}

func selectItems(c *vm.Call) {
	count := max(c.Len()-1, 0)
	if s, _ := c.Arg(0).AsString(); s == "#" {
		c.ReturnInt(count)
		return
	}
	from := c.Int(0)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		c.Fail("select: index %d is out of range", c.Int(0))
	}
	c.Spend(count / 4)
	c.ReturnAll(c.Args[min(from, c.Len()):])
}
