package export

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/fc/fc/cart"
)

const maxNameBytes = 100

var (
	notInNames    = regexp.MustCompile(`[^\pL\pM\pN_]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN)$`)
)

// stemOf is a cart's name without its folder and ending.
func stemOf(path string) string {
	name := filepath.Base(path)
	if ending := string(cart.FormatOf(name)); strings.HasSuffix(strings.ToLower(name), ending) {
		return name[:len(name)-len(ending)]
	}
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// fileName makes any text a name that every system takes, and that no shell reads anything into.
func fileName(text, fallback string) string {
	name := strings.Trim(notInNames.ReplaceAllString(text, "-"), "-")
	name = strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], "")
	switch {
	case name == "":
		return fallback
	case windowsDevice.MatchString(name):
		return name + "-game"
	}
	return name
}
