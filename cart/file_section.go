package cart

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/hexrows"
)

const (
	sectionMeta    = "meta"
	sectionLua     = "lua"
	sectionScript  = "hcscript"
	sectionObjects = "objects"
	sectionSamples = "samples"
	sectionLayers  = "layers"
	// toolPrefix starts the name of a section that PICO-8 keeps for other tools.
	toolPrefix = "meta:"

	// Code can hold two bytes that editors and line-end conversion would destroy. These symbols stand for them in a file.
	visibleNUL = "␀"
	visibleCR  = "␍"
)

var (
	textSections = []string{sectionLua, sectionScript, sectionObjects, sectionMeta}
	p8Sections   = []string{sectionLua, "gfx", "label", "gff", "map", "sfx", "music"}
	fcSections   = slices.Concat(p8Sections, textSections[1:], []string{sectionLayers, sectionSamples})

	markerLine = regexp.MustCompile(`(?i)^__([a-z][a-z0-9_-]*|meta:.+)__$`)

	escapeControls   = strings.NewReplacer("\x00", visibleNUL, "\r", visibleCR)
	unescapeControls = strings.NewReplacer(visibleNUL, "\x00", visibleCR, "\r")
)

// section is a run of a file's lines. An edit replaces lines, and never writes to the old slice.
type section struct {
	name string
	// marker is the line that starts the section, as it is written. Bare text and packed code have none.
	marker string
	lines  []string
	// first is the number of lines[0] in the file, as file.numberLines left it.
	first int
	// saved is the lines as they were last read or written.
	saved []string
	// added is set if the section has been added since then.
	added bool
}

func newSection(name string, lines []string) *section {
	return &section{name: name, marker: "__" + name + "__", lines: lines}
}

func knownSections(format Format) []string {
	if format.pico8() {
		return p8Sections
	}
	return fcSections
}

// markedSection is the name of the section that a line starts, or "" for a line of the current section.
func markedSection(format Format, line, current string) string {
	marker := strings.TrimSpace(line)
	if !strings.HasPrefix(marker, "__") || len(marker) > maxDirective || !markerLine.MatchString(marker) {
		return ""
	}
	name := strings.ToLower(marker[2 : len(marker)-2])
	known := slices.Contains(knownSections(format), name) || strings.HasPrefix(name, toolPrefix)
	indented := !strings.HasPrefix(line, marker)
	// In Lua, a line such as __index__ can be code.
	if current == sectionLua && (format == FormatP8 && (indented || !known) || indented && !known) {
		return ""
	}
	return name
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "--") }

func regionOf(name string) *hexrows.Region {
	for _, region := range append(hexrows.ROM(), hexrows.Label) {
		if region.Name == name {
			return region
		}
	}
	return nil
}

// dataSections writes the regions of a ROM that are not blank, and a label.
func dataSections(rom *[ROMSize]byte, label *[labelSize]byte) []*section {
	return (&cartData{rom: *rom, label: label}).sections()
}
