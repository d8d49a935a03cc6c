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
	// maxDirective is the longest header, marker or #include, since patterns are slow on a huge line.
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
	// disk is what the file held when it was last read or written.
	disk []byte
	// head is the lines before the first section.
	head     []string
	sections []*section
	version  int
	// recovered is set if the content came from unsaved work rather than from disk.
	recovered bool
	// base is the hash of the file that recovered work was done on, if the file has changed since.
	base string

	// At most one of these is set: what writing the file again has to preserve.
	text    *textfile.File
	rom     *p8rom.Cart
	picture *picture
}

// parseFile recognises a file by its content, and failing that by its name.
func parseFile(path string, data []byte) (*file, error) {
	f := &file{path: path, disk: data}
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
	if f.rom, err = decode(f.disk); err != nil {
		return err
	}
	f.format, f.version = format, int(f.rom.Version)
	code := &section{name: sectionLua}
	if len(f.rom.Code) > 0 {
		code.lines = strings.Split(showControls.Replace(p8scii.ToUTF8(string(f.rom.Code))), "\n")
	}
	f.sections = append([]*section{code}, dataSections(&f.rom.Data, f.rom.Label)...)
	f.settle()
	return nil
}

func (f *file) parseText() error {
	if err := textfile.CheckLines(f.disk, maxLines); err != nil {
		return err
	}
	f.text = textfile.Parse(f.disk)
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
		f.split(lines)
	case strings.HasPrefix(strings.ToLower(header), p8Header):
		f.format, f.text.Legacy = FormatP8, p8scii.Glyph
		f.split(f.text.Lines())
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
	f.settle()
	return nil
}

func notBlank(line string) bool { return strings.TrimSpace(line) != "" }

func (f *file) split(lines []string) {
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

// settle makes the present content the one that edits are measured against.
func (f *file) settle() {
	for _, s := range f.sections {
		s.settled, s.added = s.lines, false
	}
}

// number gives each section the number of its first line, and returns the length of the file.
func (f *file) number() int {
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

// named gives the sections with a name. Text sections of one name add up; of data sections, the last counts.
func (f *file) named(name string) (found []*section) {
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

// checkHeader makes sure that a file is a cart that this console can read.
func (f *file) checkHeader() *source.Error {
	switch {
	case f.format == formatPicture:
		size := f.picture.size
		return f.errorf(0, "not a cart: a .p8.png is %dx%d pixels, and this picture is %dx%d", p8rom.Width, p8rom.Height, size.X, size.Y)
	case f.format == formatSound:
		return f.errorf(0, "not a cart: this is a sound")
	case f.format == FormatLua && FormatOf(f.path) != FormatLua:
		return f.wrongHeader()
	case f.format != FormatFC:
		return nil
	}
	header := slices.IndexFunc(f.head, notBlank) + 1
	if f.version > fcVersion {
		return f.errorf(header, "the cart is of format %d, newer than this console's %d: it needs a newer fcon", f.version, fcVersion)
	}
	if f.version < 1 {
		return f.wrongHeader()
	}
	for i, line := range f.head[header:] {
		if notBlank(line) && !isComment(line) {
			return f.errorf(header+i+1, "this line is in no section; code goes under a line that says __lua__")
		}
	}
	return nil
}

func (f *file) wrongHeader() *source.Error {
	want := fmt.Sprint(fcHeader, " ", fcVersion)
	switch FormatOf(f.path) {
	case FormatP8:
		want = p8Header
	case FormatP8PNG:
		return f.errorf(0, "not a cart: the file is not a PNG picture")
	}
	lines := f.lines()
	at := slices.IndexFunc(lines, notBlank)
	if at < 0 {
		return f.errorf(1, "not a cart: the file is empty, and the header '%s' is missing", want)
	}
	return f.errorf(at+1, "not a cart: the header must be '%s', not '%.40s'", want, strings.TrimSpace(lines[at]))
}
