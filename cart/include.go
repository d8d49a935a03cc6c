package cart

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/source"
)

const (
	maxIncludeDepth = 16
	maxIncludes     = 1024
	// maxIncludedSize leaves room for a flattened cart, with its sounds in base64, within maxFileSize.
	maxIncludedSize = 32 << 20

	tabBreak = "-->8"
	allTabs  = -1
)

var (
	// The name is in quotes, or runs to a comment of any of the cart's languages.
	includeLine = regexp.MustCompile(`(?i)^#include(?:[\s\pZ]+(?:["“'](.*?)["”']|(.*?))(?:[\s\pZ]+(?:--|//|;|#\s).*)?)?$`)
	tabSuffix   = regexp.MustCompile(`(?i)^(.*\.\w+):([0-9a-f])$`)
)

// includedName is the file that a line includes, if it is an #include.
func includedName(line string) (name string, ok bool) {
	if line = strings.TrimSpace(line); !strings.HasPrefix(line, "#") || len(line) > maxDirective {
		return "", false
	}
	match := includeLine.FindStringSubmatch(line)
	if match == nil {
		return "", false
	}
	return strings.ReplaceAll(match[1]+match[2], `\`, "/"), true
}

// part is one section of one file.
type part struct {
	file    *file
	section *section
}

// item is a line of a section after its includes are put in place.
type item struct {
	source.Line
	part
	// index is the line's place in its section.
	index int
	// asset is the picture or sound that the line includes.
	asset *file
}

// expansion is a section of a cart with all that it includes.
type expansion struct {
	items []item
	// parts and files are those that it came from, in order of first use.
	parts  []part
	files  []*file
	faults source.Errors

	loader         *loader
	name           string
	open           []inclusion
	includes, size int
	// spent is set once a limit is passed, after which nothing more is included.
	spent bool
}

type inclusion struct {
	file *file
	tab  int
}

func (l *loader) expand(f *file, name string) *expansion {
	e := &expansion{loader: l, name: name}
	e.enter(inclusion{f, allTabs}, f.named(name))
	return e
}

func (e *expansion) text() source.Text {
	var text source.Text
	for _, it := range e.items {
		text = append(text, it.Line)
	}
	return text
}

// enter adds the lines of a file's sections, and reports whether the tab exists.
func (e *expansion) enter(in inclusion, sections []*section) bool {
	e.open = append(e.open, in)
	in.file.number()
	tab := 0
	for _, s := range sections {
		from := part{in.file, s}
		if !slices.Contains(e.parts, from) {
			e.parts = append(e.parts, from)
		}
		var lua luaState
		for i, text := range s.lines {
			inCode := e.name != sectionLua || lua.next(text)
			if in.tab != allTabs && strings.TrimSpace(text) == tabBreak {
				tab++
			} else if in.tab == allTabs || in.tab == tab {
				e.add(item{Line: source.Line{File: in.file.path, Number: s.first + i, Text: text}, part: from, index: i}, inCode)
			}
		}
	}
	e.open = e.open[:len(e.open)-1]
	return in.tab <= tab
}

func (e *expansion) add(it item, mayInclude bool) {
	name, ok := includedName(it.Text)
	switch {
	// To PICO-8, the word alone is the length of a variable.
	case !ok || !mayInclude || it.file.format.binary() || name == "" && it.file.format == FormatP8:
		e.items = append(e.items, it)
	case e.spent:
	case name == "":
		e.faults = append(e.faults, source.Errorf(it.At(0), "#include needs the name of a file"))
	default:
		if err := e.include(it, name); err != nil {
			e.faults = append(e.faults, source.Errorf(it.At(0), "cannot include %s: %v", name, err))
		}
	}
	e.spent = e.spent || len(e.faults) >= maxFaults
}

func (e *expansion) include(it item, name string) error {
	in := inclusion{tab: allTabs}
	if match := tabSuffix.FindStringSubmatch(name); match != nil && e.name == sectionLua {
		tab, _ := strconv.ParseInt(match[2], 16, 0)
		name, in.tab = match[1], int(tab)
	}
	if strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':' {
		return errors.New("an absolute path is not allowed; name the file from the cart's folder")
	}
	var err error
	if in.file, err = e.loader.included(filepath.Join(e.loader.dirOf(it.file), name)); err != nil {
		return err
	}
	if err = errors.Join(e.checkCycle(in), e.checkKind(in.file)); err != nil {
		return err
	}
	if err = e.spend(in.file); err != nil {
		e.spent = true
		return err
	}
	sections := in.file.named(e.name)
	switch in.file.format {
	case formatPicture, formatSound:
		it.asset = in.file
		e.items = append(e.items, it)
		return nil
	case FormatLua:
		sections = in.file.sections[:1]
	}
	if !e.enter(in, sections) {
		return fmt.Errorf("it has no tab %d; tabs count from 0", in.tab)
	}
	return nil
}

func (e *expansion) checkCycle(in inclusion) error {
	at := slices.Index(e.open, in)
	if at < 0 {
		return nil
	}
	var chain []string
	for _, open := range e.open[at:] {
		chain = append(chain, filepath.Base(open.file.path))
	}
	e.spent = true
	return fmt.Errorf("the includes form a cycle: %s -> %s", strings.Join(chain, " -> "), chain[0])
}

func (e *expansion) checkKind(f *file) error {
	switch {
	case f.format == formatPicture && e.name != "gfx" && e.name != "label":
		return errors.New("a picture belongs in __gfx__ or __label__")
	case f.format == formatSound && e.name != sectionSamples:
		return errors.New("a sound belongs in __samples__")
	case f.format == FormatFC && f.version > fcVersion:
		return errors.New(f.checkHeader().Message)
	}
	return nil
}

func (e *expansion) spend(f *file) error {
	if !slices.Contains(e.files, f) {
		e.files = append(e.files, f)
	}
	e.includes++
	e.size += len(f.disk)
	switch {
	case len(e.open) > maxIncludeDepth:
		return fmt.Errorf("includes are nested too deeply: the limit is %d", maxIncludeDepth)
	case e.includes > maxIncludes:
		return fmt.Errorf("too many includes: the limit is %d in a section", maxIncludes)
	}
	return checkIncluded(e.size, len(e.items)+f.number())
}

func checkIncluded(size, lines int) error {
	if size > maxIncludedSize || lines > maxLines {
		return fmt.Errorf("the includes are too large: the limit is %d MiB and %d lines in all", maxIncludedSize>>20, maxLines)
	}
	return nil
}
