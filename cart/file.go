package cart

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/p8rom"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/textfile"
)

const (
	maxLines    = 1_000_000
	maxSections = 256
	// maxDirective is the longest header, marker or #include, since regular expressions are slow on a huge line.
	maxDirective = 4096
	pngSignature = "\x89PNG\r\n\x1a\n"
)

var (
	fcHeaderLine  = regexp.MustCompile(`(?i)^fc[\s\pZ]+cart[\s\pZ]+(\d{1,9})$`)
	p8VersionLine = regexp.MustCompile(`(?i)^\s*version\s+(\d{1,9})\s*$`)
)

// file is a cart or something that a cart includes. Whatever its format, a
// cart is held as sections of lines, so that one loader and one editor serve all.
type file struct {
	path   string
	format Format
	// stored is what the file held when it was last read or written.
	stored []byte
	// head is the lines before the first section.
	head     []string
	sections []*section
	version  int
	// unwritten is set if the content was never saved, though no edit shows it:
	// it was restored from unsaved work, or given to OpenBytes.
	unwritten bool
	// staleHash is set if restored work was done on another version of the file, and is that version's hash.
	staleHash string

	// At most one of these is set. It holds what writing the file again must
	// preserve, such as its line ends or the pixels of its cover.
	text    *textfile.File
	rom     *p8rom.Cart
	picture *picture

	cache importCache
}

// parseFile recognises a file by its content, and failing that by its name.
func parseFile(path string, data []byte) (*file, error) {
	f := &file{path: path, stored: data}
	var err error
	switch png := bytes.HasPrefix(data, []byte(pngSignature)); {
	case png && p8rom.IsCartridge(data):
		err = f.unpack(FormatP8PNG, p8rom.DecodePNG)
	case png:
		f.format = formatPicture
		f.picture, err = newPicture(data)
	case isSound(data):
		f.format = formatSound
	case FormatOf(path) == FormatP8ROM && !bytes.HasPrefix(data, []byte(p8Header)):
		err = f.unpack(FormatP8ROM, p8rom.DecodeROM)
	default:
		err = f.parseText()
	}
	return f, err
}

func (f *file) unpack(format Format, decode func([]byte) (*p8rom.Cart, error)) (err error) {
	if f.rom, err = decode(f.stored); err != nil {
		return err
	}
	f.format, f.version = format, int(f.rom.Version)
	code := &section{name: sectionLua}
	if len(f.rom.Code) > 0 {
		code.lines = strings.Split(escapeControls.Replace(p8scii.ToUTF8(string(f.rom.Code))), "\n")
	}
	f.sections = append([]*section{code}, dataSections(&f.rom.Data, f.rom.Label)...)
	f.markSaved()
	return nil
}

func (f *file) parseText() error {
	if err := textfile.CheckLines(f.stored, maxLines); err != nil {
		return err
	}
	f.text = textfile.Parse(f.stored)
	lines := f.text.Lines()
	header := ""
	if at := slices.IndexFunc(lines, notBlank); at >= 0 {
		header = strings.TrimSpace(lines[at])
		header = header[:min(len(header), maxDirective)]
	}
	switch match := fcHeaderLine.FindStringSubmatch(header); {
	case match != nil:
		f.format = FormatFC
		f.version, _ = strconv.Atoi(match[1])
		f.splitSections(lines)
	case strings.HasPrefix(strings.ToLower(header), p8Header):
		f.format, f.text.Legacy = FormatP8, p8scii.Glyph
		f.splitSections(f.text.Lines())
		for _, line := range f.head {
			if match := p8VersionLine.FindStringSubmatch(line[:min(len(line), maxDirective)]); match != nil {
				f.version, _ = strconv.Atoi(match[1])
			}
		}
	case slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "\x00") }):
		return errors.New("it is not a cart, text, a PNG picture or a WAV or Ogg sound")
	default:
		f.format, f.sections = FormatLua, []*section{{name: sectionLua, lines: lines}}
	}
	if len(f.sections) > maxSections {
		return fmt.Errorf("too many sections: the limit is %d", maxSections)
	}
	f.markSaved()
	return nil
}

func notBlank(line string) bool { return strings.TrimSpace(line) != "" }

func (f *file) splitSections(lines []string) {
	into, current := &f.head, ""
	for _, line := range lines {
		if name := markedSection(f.format, line, current); name != "" {
			s := &section{name: name, marker: line}
			f.sections, into, current = append(f.sections, s), &s.lines, name
		} else {
			*into = append(*into, line)
		}
	}
}

// markSaved makes the present content the one that edits are measured against.
func (f *file) markSaved() {
	for _, s := range f.sections {
		s.saved, s.added = s.lines, false
	}
}

// numberLines gives each section the number of its first line, and returns the length of the file.
func (f *file) numberLines() int {
	n := len(f.head)
	for _, s := range f.sections {
		if s.marker != "" {
			n++
		}
		s.first = n + 1
		n += len(s.lines)
	}
	return n
}

// lines is the whole text of the file.
func (f *file) lines() []string {
	lines := slices.Clone(f.head)
	for _, s := range f.sections {
		if s.marker != "" {
			lines = append(lines, s.marker)
		}
		lines = append(lines, s.lines...)
	}
	return lines
}

// sectionsNamed gives the sections of that name that count: all of them for
// text, which is joined, but only the last for rows of digits.
func (f *file) sectionsNamed(name string) (found []*section) {
	for _, s := range f.sections {
		if s.name == name {
			found = append(found, s)
		}
	}
	if regionOf(name) != nil {
		return found[max(len(found)-1, 0):]
	}
	return found
}

func (f *file) errorf(line int, format string, args ...any) *source.Error {
	return source.Errorf(source.Pos{File: f.path, Line: line}, format, args...)
}
