package api

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/numeral"
	"github.com/fc/fc/lua/internal/vm"
)

// The flags of tostr and tonum.
const (
	asHex = 1 << iota
	asRaw
	zeroOnFailure
)

func stringDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "sub", Signature: "sub(s,first,[last])", Help: "Part of a string. Positions count from 1, or from the end if negative.",
		Example: "print(sub(\"console\",4))    --sole\nprint(sub(\"console\",1,-5)) --con",
		Func:    substring,
	}, {
		Name: "split", Signature: "split(s,[separator],[convert])",
		Help:    "A list of the parts of s between commas or another character, or in groups of a given size. Numerals become numbers unless convert is false.",
		Example: "speeds=split(\"1,2,4\")\nwords=split(\"game over\",\" \")",
		Func:    splitString,
	}, {
		Name: "chr", Signature: "chr(...)", Help: "The string of the characters with these codes.",
		Example: "print(chr(104,105)) --hi",
		Func: func(c *vm.Call) {
			text := make([]byte, c.Len())
			for i := range text {
				text[i] = byte(c.Int(i))
			}
			c.Return(c.NewString(string(text)))
		},
	}, {
		Name: "ord", Signature: "ord(s,[first],[count])", Help: "The code of the first character of s, or of count characters from a position.",
		Example: "print(ord(\"a\")) --97",
		Func:    characterCodes,
	}, {
		Name: "tostr", Signature: "tostr(v,[flags])", Help: "Any value as text. Flag 1 shows a number in hexadecimal, and flag 2 as its 32 bits.",
		Example: "print(tostr(nil))  --[nil]\nprint(tostr(17,1)) --0x0011.0000",
		Func:    toText,
	}, {
		Name: "tostring", Signature: "tostring(v)", Help: "Any value as text, in standard Lua's words.",
		Example: "print(tostring(nil)) --nil",
		Func:    toLuaText,
	}, {
		Name: "tonum", Signature: "tonum(v,[flags])",
		Help:    "The number that a string spells, or nothing. Flag 1 reads hexadecimal, flag 2 reads 32 bits, and flag 4 gives 0 in place of nothing.",
		Example: "print(tonum(\"12\")+1) --13",
		Func:    toNumber,
	}, {
		Name: "type", Signature: "type(v)", Help: "\"nil\", \"boolean\", \"number\", \"string\", \"table\", \"function\" or \"thread\".",
		Example: "print(type({})) --table",
		Func: func(c *vm.Call) {
			if c.Len() > 0 {
				c.Return(c.Arg(0).Type())
			}
		},
	}}
}

func substring(c *vm.Call) {
	s, ok := c.Str(0)
	if !ok {
		c.Return(vm.Nil)
		return
	}
	place := func(i int) int {
		if i < 0 {
			return i + len(s) + 1
		}
		return i
	}
	first, last := place(c.Int(1)), len(s)
	if n, ok := c.ToNumber(c.Arg(2)); ok {
		last = place(vm.Floor(n))
	} else if c.Has(2) {
		last = first
	}
	first = min(max(first, 1), len(s)+1)
	c.Return(c.NewString(cloneString(s[first-1 : min(max(last, first-1), len(s))])))
}

// cloneString copies part of a string, so that it does not keep the whole in memory.
func cloneString(part string) string {
	if len(part) == 1 {
		shared, _ := vm.Character(part[0]).AsString()
		return shared
	}
	return strings.Clone(part)
}

func splitString(c *vm.Call) {
	s, ok := c.Str(0)
	if !ok {
		return
	}
	convert := c.Len() < 3 || c.Arg(2).IsNil() || c.Bool(2)
	size, separator := 0, ","
	if n, ok := c.Arg(1).AsNumber(); ok {
		size = max(vm.Floor(n), 1)
	} else if given, ok := c.Arg(1).AsString(); ok && given == "" {
		size = 1
	} else if ok {
		separator = given[:1]
	}
	count := strings.Count(s, separator) + 1
	if size > 0 {
		count = (len(s) + size - 1) / size
	}
	c.Alloc(vm.TableBytes + 2*vm.ItemBytes*count + len(s))
	c.Spend(itemCycles*count + len(s)/vm.BytesPerCycle)
	items := make([]vm.Value, count)
	for i := range items {
		var part string
		if size > 0 {
			part, s = s[:min(size, len(s))], s[min(size, len(s)):]
		} else {
			part, s, _ = strings.Cut(s, separator)
		}
		if n, ok := c.ParseNumber(part); ok && convert {
			items[i] = vm.Exact(n)
		} else {
			items[i] = vm.String(cloneString(part))
		}
	}
	c.Return(vm.NewList(slices.Clip(items)).Value())
}

func characterCodes(c *vm.Call) {
	s, ok := c.Str(0)
	first, count := c.IntOr(1, 1), c.IntOr(2, 1)
	if !ok || first < 1 || first > len(s) {
		c.Return(vm.Nil)
		return
	}
	count = min(count, len(s)-first+1)
	if count > vm.MaxResults {
		c.Fail("ord: more than %d values", vm.MaxResults)
	}
	c.Spend(max(count, 0))
	for i := range count {
		c.Return(vm.Exact(float64(s[first-1+i])))
	}
}

// flagsArg returns the flags of tostr, for which true means 1.
func flagsArg(c *vm.Call) int {
	if b, _ := c.Arg(1).AsBool(); b {
		return asHex
	}
	return c.Int(1)
}

func toText(c *vm.Call) {
	v, flags := c.Arg(0), flagsArg(c)&(asHex|asRaw)
	_, isNumber := v.AsNumber()
	text, own := "", true
	switch {
	case c.Len() == 0:
	case isNumber && flags == asHex:
		text = c.Fix(0).Hex()
	case isNumber && flags == asRaw:
		text = strconv.Itoa(int(c.Fix(0)))
	case isNumber && flags != 0:
		text = fmt.Sprintf("0x%08x", uint32(c.Fix(0)))
	default:
		text, own = c.TryTostr(v)
	}
	if !own && flags&asHex != 0 && !v.IsNil() {
		text = withAddress(c, v)
	} else if !own {
		text = "[" + v.TypeName() + "]"
	}
	c.Return(c.NewString(text))
}

func toLuaText(c *vm.Call) {
	v := c.Arg(0)
	text, own := c.TryTostr(v)
	if v.IsNil() {
		text = "nil"
	} else if !own {
		text = withAddress(c, v)
	}
	c.Return(c.NewString(text))
}

func withAddress(c *vm.Call, v vm.Value) string {
	return fmt.Sprintf("%s: 0x%08x", v.TypeName(), c.Address(v))
}

func toNumber(c *vm.Call) {
	v, flags := c.Arg(0), c.Int(1)
	if _, ok := v.AsNumber(); ok {
		c.Return(v)
	} else if b, ok := v.AsBool(); ok && !b {
		c.ReturnInt(0)
	} else if ok && flags&asRaw != 0 {
		c.ReturnFix(1)
	} else if ok {
		c.ReturnInt(1)
	} else if s, ok := v.AsString(); ok {
		c.Spend(len(s) / 4)
		readNumber(c, s, flags)
	}
}

func readNumber(c *vm.Call, s string, flags int) {
	switch flags & (asHex | asRaw) {
	case asHex:
		c.ReturnFloat(float64(hexDigits(s)))
	case asRaw:
		c.ReturnFix(fix.Num(leadingInteger(s)))
	case asHex | asRaw:
		c.ReturnFix(fix.Num(hexDigits(s)))
	default:
		if n, ok := c.ParseNumber(s); ok || flags&zeroOnFailure != 0 {
			c.Return(vm.Exact(n))
		}
	}
}

// hexDigits reads s as hexadecimal. A character that is not a digit counts as 0.
func hexDigits(s string) (n uint32) {
	for i := range len(s) {
		n = n<<4 | uint32(numeral.Digit(s[i])&15)
	}
	return n
}

func leadingInteger(s string) (n int32) {
	s, negative := strings.CutPrefix(strings.TrimLeft(s, " +"), "-")
	for i := 0; i < len(s) && numeral.Digit(s[i]) < 10; i++ {
		n = n*10 + int32(s[i]-'0')
	}
	if negative {
		return -n
	}
	return n
}
