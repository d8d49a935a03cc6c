// Package mapping supplies SDL with game controller mappings: our own for the pads
// that came after the SDL 2.0.12 of an export, and those of the user's file.
package mapping

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"
)

// A layout names a pad's buttons in the order of their numbers, with "-" for one that is
// not used, and then gives any triggers that are axes. A, B, X and Y go by their places on an Xbox pad.
type layout struct{ buttons, triggers string }

var (
	dualSense = layout{buttons: "x a b y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick"}
	// Linux's own drivers number the buttons in the order of their event codes.
	dualSenseLinux = layout{buttons: "a b y x leftshoulder rightshoulder lefttrigger righttrigger back start - leftstick rightstick"}
	switchPro      = layout{buttons: "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick"}
	switchProLinux = layout{buttons: "a b y x - leftshoulder rightshoulder lefttrigger righttrigger back start - leftstick rightstick"}
	xboxUSBLinux   = layout{"a b x y leftshoulder rightshoulder back start - leftstick rightstick", "lefttrigger:a2,righttrigger:a5,"}
	xboxBluetooth  = layout{"a b - x y - leftshoulder rightshoulder - - back start - leftstick rightstick", "lefttrigger:a5,righttrigger:a4,"}
)

// linuxDriver is the bit that hid-playstation and hid-nintendo set in a pad's version, to tell their layout from the hardware's.
const linuxDriver = 0x8000

// Builtin returns the mapping for the pad with an SDL GUID on a GOOS, or "" if there is none.
// It goes by vendor and product, since the rest of a GUID changes with the cable and the firmware.
func Builtin(guid, system string) string {
	id, err := hex.DecodeString(guid)
	// SDL's HIDAPI and XInput drivers, which sign the GUID, have layouts of their own.
	if err != nil || len(id) != 16 || id[14] == 'h' || id[14] == 'x' {
		return ""
	}
	field := func(at int) uint16 { return binary.LittleEndian.Uint16(id[at:]) }
	linux := system == "linux"
	driven := linux && field(12)&linuxDriver != 0
	switch fmt.Sprintf("%04x:%04x", field(4), field(8)) {
	case "054c:0ce6", "054c:0df2":
		if driven {
			return dualSenseLinux.mapping(guid, "DualSense")
		}
		return dualSense.mapping(guid, "DualSense")
	case "057e:2009":
		if driven {
			return switchProLinux.mapping(guid, "Switch Pro")
		}
		return switchPro.mapping(guid, "Switch Pro")
	case "045e:0b12":
		if linux {
			return xboxUSBLinux.mapping(guid, "Xbox Series")
		}
	case "045e:0b13":
		if system != "windows" {
			return xboxBluetooth.mapping(guid, "Xbox Series")
		}
	}
	return ""
}

func (l layout) mapping(guid, name string) string {
	var line strings.Builder
	fmt.Fprintf(&line, "%s,%s,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,%s", guid, name, l.triggers)
	for number, button := range strings.Fields(l.buttons) {
		if button != "-" {
			fmt.Fprintf(&line, "%s:b%d,", button, number)
		}
	}
	return line.String()
}
