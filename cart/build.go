package cart

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/spell"
)

// Old PICO-8 releases ended 60 fps carts with this line, and later ones remove it.
var oldUpdateShim = regexp.MustCompile(`if\(_update60\)_update=function\(\)_update60\(\)(_update_buttons\(\))?_update60\(\)end\s*$`)

// builder puts a Cart together from a loader's files.
type builder struct {
	*loader
	cart *Cart
	errs source.Errors
	// incomplete holds those of the errors that leave a part of the files out of the cart.
	incomplete source.Errors
	// mapPlaces has the place in __layers__ of each level's map.
	mapPlaces map[string]source.Pos
}

// buildCart builds the cart of a loader, unless opening the loader gave an error.
func buildCart(l *loader, err error) (*Cart, error) {
	if err != nil {
		return nil, err
	}
	b := l.build()
	return b.cart, b.errs.Err()
}

func (l *loader) build() *builder {
	b := &builder{loader: l, cart: &Cart{Name: l.main.path, Files: []string{l.main.path}, Meta: defaultMeta()}}
	b.checkSections()
	b.readCode()
	b.readMeta()
	objects := &expansion{}
	if b.main.format == FormatFC {
		objects = b.section(sectionObjects)
	}
	b.readPalette(b.readImports(objects))
	b.readData()
	if b.main.format == FormatFC {
		b.cart.Script = b.section(sectionScript).text()
		b.readSamples()
		b.readLayers()
		b.readObjects(objects)
	}
	return b
}

// report records warnings, and errors that leave a part of the files out of the cart.
func (b *builder) report(errs ...*source.Error) {
	for _, problem := range errs {
		if problem.Warning {
			b.cart.Warnings = append(b.cart.Warnings, problem)
		} else {
			b.errs, b.incomplete = append(b.errs, problem), append(b.incomplete, problem)
		}
	}
}

func asWarning(e *source.Error) *source.Error {
	e.Warning = true
	return e
}

// section expands one of the cart's sections, and records its errors and the files that it includes.
func (b *builder) section(name string) *expansion {
	e := b.expand(b.main, name)
	b.report(e.errs...)
	b.numberTexts(e)
	for _, f := range e.files {
		b.addFile(f)
	}
	return e
}

func (b *builder) addFile(f *file) {
	if !slices.Contains(b.cart.Files, f.path) {
		b.cart.Files = append(b.cart.Files, f.path)
	}
}

func (b *builder) checkSections() {
	f := b.main
	f.numberLines()
	if f.format.pico8() && f.version > newestP8Version {
		b.report(asWarning(f.errorf(0, "the cart is of PICO-8 version %d, newer than %d; it may not run as it should", f.version, newestP8Version)))
	}
	known, seen := knownSections(f.format), map[string]int{}
	for _, s := range f.sections {
		line, unknown := s.first-1, !slices.Contains(known, s.name)
		if unknown {
			b.cart.unknownSections = append(b.cart.unknownSections, s)
		}
		switch {
		case len(b.cart.Warnings) >= maxErrors || strings.HasPrefix(s.name, toolPrefix):
		case unknown:
			b.report(asWarning(f.errorf(line, "unknown section __%s__ is kept but not used%s", s.name, sectionHint(s.name, known))))
		case seen[s.name] > 0 && regionOf(s.name) != nil:
			b.report(asWarning(f.errorf(line, "this __%s__ replaces the one at line %d", s.name, seen[s.name])))
		}
		seen[s.name] = line
	}
}

func sectionHint(name string, known []string) string {
	markers := make([]string, len(known))
	for i, k := range known {
		markers[i] = "__" + k + "__"
	}
	return spell.Hint("__"+name+"__", markers)
}

func (b *builder) readCode() {
	e := b.section(sectionLua)
	code := e.text()
	for i, line := range e.lines {
		if line.file.format != FormatP8 && (strings.Contains(line.Text, visibleNUL) || strings.Contains(line.Text, visibleCR)) {
			code[i].Text = unescapeControls.Replace(line.Text)
		}
	}
	for i := len(code) - 1; i >= 0 && b.main.format.pico8(); i-- {
		if notBlank(code[i].Text) {
			code[i].Text = oldUpdateShim.ReplaceAllString(code[i].Text, "")
			break
		}
	}
	b.cart.Lua = code
}

func (b *builder) readMeta() {
	meta := &b.cart.Meta
	if b.main.format == FormatFC {
		var err error
		b.cart.metaText = b.section(sectionMeta).text()
		*meta, err = parseMeta(b.cart.metaText)
		b.errs = append(b.errs, source.List(err)...)
	}
	if b.main.format.pico8() {
		*meta = Meta{Fixed: true, Autoload: true, PICO8Version: min(b.main.version, 255)}
		meta.Title, meta.Author = creditsFromComments(b.cart.Lua)
	}
}

func (b *builder) readData() {
	d := readData(b.section)
	b.report(d.errs...)
	b.cart.ROM, b.cart.Sprites, b.cart.Label = d.rom, d.sprites, d.label
}

func (b *builder) readObjects(e *expansion) {
	b.cart.objectsText = b.addImports(e)
	if len(e.errs) > 0 {
		return
	}
	var err error
	b.cart.Objects, err = ParseObjects(b.cart.objectsText)
	b.errs = append(b.errs, source.List(err)...)
	if len(b.incomplete) == 0 {
		b.checkSounds()
		b.checkSprites()
	}
	b.attachMaps()
}

func (b *builder) checkSounds() {
	names := make([]string, len(b.cart.Samples))
	for i, sample := range b.cart.Samples {
		names[i] = sample.Name
	}
	for _, d := range b.cart.Objects.Definitions {
		for _, sound := range d.Sounds {
			if sound.Name != "" && len(b.errs) < maxErrors && !slices.Contains(names, sound.Name) {
				b.errs = append(b.errs, source.Errorf(sound.Pos, "unknown sample '%s'%s", sound.Name, spell.Hint(sound.Name, names)))
			}
		}
	}
}
