package export

import (
	"regexp"
	"strings"
)

const maxNameBytes = 100

var (
	unsafeInNames = regexp.MustCompile(`[^\pL\pM\pN_]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN)$`)
)

// fileName turns any text into a name that is valid on every system and needs no quoting in a shell.
func fileName(text, fallback string) string {
	name := strings.Trim(unsafeInNames.ReplaceAllString(text, "-"), "-")
	name = strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], "")
	switch {
	case name == "":
		return fallback
	case windowsDevice.MatchString(name):
		return name + "-game"
	}
	return name
}
