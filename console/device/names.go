package device

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/spell"
)

// Settings and recordings store these names, so none may change.
var (
	keyNames = nameKeys(map[Key]string{
		KeyA:           "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0",
		KeyEnter:       "enter escape backspace tab space minus equals lbracket rbracket backslash",
		KeySemicolon:   "semicolon quote grave comma period slash capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
		KeyPrintScreen: "print scrolllock pause insert home pageup delete end pagedown right left down up",
		KeyKeypadEnter: "numenter num1 num2 num3 num4 num5 num6 num7 num8 num9 num0",
		KeyLeftCtrl:    "lctrl lshift lalt lsuper rctrl rshift ralt rsuper",
	})
	padNames = namePadButtons("left right up down a b x y start back lb rb lt rt ls rs")
)

// nameKeys gives each run of names to consecutive keys, from the one that the run
// is listed under. Any other key is "key" and its number.
func nameKeys(runs map[Key]string) []string {
	names := make([]string, 256)
	for key := range names {
		names[key] = "key" + strconv.Itoa(key)
	}
	for first, run := range runs {
		copy(names[first:], strings.Fields(run))
	}
	return names
}

// namePadButtons gives the names in order, and then "extra1" and so on.
func namePadButtons(named string) []string {
	names := strings.Fields(named)
	for n := 1; len(names) < PadButtonCount; n++ {
		names = append(names, "extra"+strconv.Itoa(n))
	}
	return names
}

// String is the key's name in files.
func (k Key) String() string { return keyNames[k] }

// MarshalText gives the key's name.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a key's name.
func (k *Key) UnmarshalText(name []byte) error { return lookUp(k, "key", string(name), keyNames) }

// String is the button's name in files.
func (b PadButton) String() string { return padNames[b] }

// MarshalText gives the button's name.
func (b PadButton) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a button's name.
func (b *PadButton) UnmarshalText(name []byte) error {
	return lookUp(b, "pad button", string(name), padNames)
}

func lookUp[T ~uint8](result *T, what, name string, names []string) error {
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("there is no %s '%s'%s", what, name, spell.Hint(name, names))
	}
	*result = T(i)
	return nil
}
