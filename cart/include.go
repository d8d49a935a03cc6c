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
	"github.com/fc/fc/internal/numbering"
)

const (
	maxIncludeDepth = 16
	maxIncludes     = 1024
	// maxIncludedSize leaves room for a flattened cart, with its sounds in base64, within maxFileSize.
	maxIncludedSize = 32 << 20

	allTabs = -1
)

var (
	// The file's name is in quotes, or runs to a comment of any of the cart's languages.
	includeLine = regexp.MustCompile(`(?i)^#include(?:[\s\pZ]+(?:["“'](.*?)["”']|(.*?))(?:[\s\pZ]+(?:--|//|;|#\s).*)?)?$`)
	tabSuffix   = regexp.MustCompile(`(?i)^(.*\.\w+):([0-9a-f])$`)

	errTooManyIncludes = fmt.Errorf("too many includes: the limit is %d in a section", maxIncludes)
)

// includedName is the file that a line includes, if it is an #include.
func includedName(line string) (name string, ok bool) {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "#") || len(line) > maxDirective {
		return "", false
	}
	match := includeLine.FindStringSubmatch(line)
	if match == nil {
		return "", false
	}
	return strings.ReplaceAll(match[1]+match[2], `\`, "/"), true
}

// fileSection is one section of one file.
type fileSection struct {
	file    *file
	section *section
}

// expandedLine is a line of an expansion, with the section that it came from.
type expandedLine struct {
	source.Line
	fileSection
	// index is the line's place in its section.
	index int
	// asset is the picture, sound or other tool's file that the line includes.
	asset *file
}

// expansion is a section of a cart with all that it includes.
type expansion struct {
	lines []expandedLine
	// sections and files are those that it came from, in order of first use.
	sections []fileSection
	files    []*file
	errs     source.Errors

	loader *loader
	name   string
	// stack has the files that are being expanded, outermost first.
	stack []inclusion
	// includes and size count what has been included, against the limits.
	includes, size int
	// stopped is set once a limit is passed, after which nothing more is included.
	stopped bool
}

// inclusion is a file that is included, or one tab of its code.
type inclusion struct {
	file *file
	tab  int
}

func (l *loader) expand(f *file, name string) *expansion {
	e := &expansion{loader: l, name: name}
	e.enter(inclusion{f, allTabs}, f.sectionsNamed(name))
	return e
}

func (e *expansion) text() source.Text {
	text := slices.Grow(source.Text(nil), len(e.lines))
	for _, line := range e.lines {
		text = append(text, line.Line)
	}
	return text
}

// enter adds the lines of a file's sections, and reports whether the tab exists.
func (e *expansion) enter(in inclusion, sections []*section) bool {
	e.stack = append(e.stack, in)
	in.file.numberLines()
	tab := 0
	for _, s := range sections {
		from := fileSection{in.file, s}
		if !slices.Contains(e.sections, from) {
			e.sections = append(e.sections, from)
		}
		e.lines = slices.Grow(e.lines, len(s.lines))
		var lua luaScanner
		for i, text := range s.lines {
			inCode := e.name != sectionLua || lua.next(text)
			if in.tab != allTabs && numbering.IsTabBreak(text) {
				tab++
			} else if in.tab == allTabs || in.tab == tab {
				e.add(expandedLine{Line: source.Line{File: in.file.path, Number: s.first + i, Text: text}, fileSection: from, index: i}, inCode)
			}
		}
	}
	e.stack = e.stack[:len(e.stack)-1]
	return in.tab <= tab
}

func (e *expansion) add(line expandedLine, mayInclude bool) {
	name, ok := includedName(line.Text)
	switch {
	// In a .p8, "#include" with no name is code: the length of a variable.
	case !ok || !mayInclude || line.file.format.binary() || name == "" && line.file.format == FormatP8:
		e.lines = append(e.lines, line)
	case e.stopped:
	case name == "":
		e.errs = append(e.errs, source.Errorf(line.At(0), "#include needs the name of a file"))
	default:
		if err := e.include(line, name); err != nil {
			e.errs = append(e.errs, source.Errorf(line.At(0), "cannot include %s: %v", name, err))
		}
	}
	e.stopped = e.stopped || len(e.errs) >= maxErrors
}

func (e *expansion) include(line expandedLine, name string) error {
	in := inclusion{tab: allTabs}
	if match := tabSuffix.FindStringSubmatch(name); match != nil && e.name == sectionLua {
		tab, _ := strconv.ParseInt(match[2], 16, 0)
		name, in.tab = match[1], int(tab)
	}
	if strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':' {
		return errors.New("an absolute path is not allowed; name the file from the cart's folder")
	}
	path := filepath.Join(e.loader.dirOf(line.file), name)
	if e.isImport(name) {
		return e.includeImport(line, path)
	}
	var err error
	if in.file, err = e.loader.included(path); err != nil {
		return err
	}
	if err = errors.Join(e.checkCycle(in), e.checkKind(in.file)); err != nil {
		return err
	}
	if err = e.countInclude(in.file); err != nil {
		e.stopped = true
		return err
	}
	sections := in.file.sectionsNamed(e.name)
	switch in.file.format {
	case formatPicture, formatSound:
		line.asset = in.file
		e.lines = append(e.lines, line)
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
	at := slices.Index(e.stack, in)
	if at < 0 {
		return nil
	}
	var chain []string
	for _, outer := range e.stack[at:] {
		chain = append(chain, filepath.Base(outer.file.path))
	}
	e.stopped = true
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

func (e *expansion) countInclude(f *file) error {
	if !slices.Contains(e.files, f) {
		e.files = append(e.files, f)
	}
	e.includes++
	e.size += len(f.stored)
	switch {
	case len(e.stack) > maxIncludeDepth:
		return fmt.Errorf("includes are nested too deeply: the limit is %d", maxIncludeDepth)
	case e.includes > maxIncludes:
		return errTooManyIncludes
	}
	return checkIncludedSize(e.size, len(e.lines)+f.numberLines())
}

func checkIncludedSize(size, lines int) error {
	if size > maxIncludedSize || lines > maxLines {
		return fmt.Errorf("the includes are too large: the limit is %d MiB and %d lines in all", maxIncludedSize>>20, maxLines)
	}
	return nil
}
