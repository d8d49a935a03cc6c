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

// compiler puts a Cart together from a loader's files.
type compiler struct {
	*loader
	cart   *Cart
	faults source.Errors
	// incomplete holds the faults after which the cart lacks something that its files have.
	incomplete source.Errors
}

func compile(l *loader, err error) (*Cart, error) {
	if err != nil {
		return nil, err
	}
	c := l.compile()
	return c.cart, c.faults.Err()
}

func (l *loader) compile() *compiler {
	c := &compiler{loader: l, cart: &Cart{Name: l.main.path, Files: []string{l.main.path}, Meta: defaultMeta()}}
	c.checkSections()
	c.readCode()
	c.readMeta()
	c.readData()
	if c.main.format == FormatFC {
		c.cart.Script = c.section(sectionScript).text()
		c.readSamples()
		c.readObjects()
	}
	return c
}

// report takes note of faults and warnings that keep a part of the files out of the cart.
func (c *compiler) report(faults ...*source.Error) {
	for _, fault := range faults {
		if fault.Warning {
			c.cart.Warnings = append(c.cart.Warnings, fault)
		} else {
			c.faults, c.incomplete = append(c.faults, fault), append(c.incomplete, fault)
		}
	}
}

func warning(e *source.Error) *source.Error {
	e.Warning = true
	return e
}

func (c *compiler) section(name string) *expansion {
	e := c.expand(c.main, name)
	c.report(e.faults...)
	for _, f := range e.files {
		if !slices.Contains(c.cart.Files, f.path) {
			c.cart.Files = append(c.cart.Files, f.path)
		}
	}
	return e
}

func (c *compiler) checkSections() {
	f := c.main
	f.number()
	if f.format.pico8() && f.version > newestP8Version {
		c.report(warning(f.errorf(0, "the cart is of PICO-8 version %d, newer than %d; it may not run as it should", f.version, newestP8Version)))
	}
	known, seen := knownSections(f.format), map[string]int{}
	for _, s := range f.sections {
		line, foreign := s.first-1, !slices.Contains(known, s.name)
		if foreign {
			c.cart.foreign = append(c.cart.foreign, s)
		}
		switch {
		case len(c.cart.Warnings) >= maxFaults || strings.HasPrefix(s.name, toolPrefix):
		case foreign:
			c.report(warning(f.errorf(line, "unknown section __%s__ is kept but not used%s", s.name, sectionHint(s.name, known))))
		case seen[s.name] > 0 && regionOf(s.name) != nil:
			c.report(warning(f.errorf(line, "this __%s__ replaces the one at line %d", s.name, seen[s.name])))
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

func (c *compiler) readCode() {
	e := c.section(sectionLua)
	code := e.text()
	for i, it := range e.items {
		if it.file.format != FormatP8 && strings.ContainsAny(it.Text, visibleNUL+visibleCR) {
			code[i].Text = hideControls.Replace(it.Text)
		}
	}
	for i := len(code) - 1; i >= 0 && c.main.format.pico8(); i-- {
		if notBlank(code[i].Text) {
			code[i].Text = oldUpdateShim.ReplaceAllString(code[i].Text, "")
			break
		}
	}
	c.cart.Lua = code
}

func (c *compiler) readMeta() {
	meta := &c.cart.Meta
	if c.main.format == FormatFC {
		var err error
		c.cart.metaText = c.section(sectionMeta).text()
		*meta, err = parseMeta(c.cart.metaText)
		c.faults = append(c.faults, source.List(err)...)
	}
	if c.main.format.pico8() {
		*meta = Meta{Fixed: true, Autoload: true, PICO8Version: min(c.main.version, 255)}
		meta.Title, meta.Author = credits(c.cart.Lua)
	}
}

func (c *compiler) readData() {
	d := readData(c.section)
	c.report(d.faults...)
	c.cart.ROM, c.cart.Label = d.rom, d.label
}

func (c *compiler) readObjects() {
	e := c.section(sectionObjects)
	if c.cart.objectsText = e.text(); len(e.faults) > 0 {
		return
	}
	var err error
	c.cart.Objects, err = ParseObjects(c.cart.objectsText)
	c.faults = append(c.faults, source.List(err)...)
	if len(c.incomplete) == 0 {
		c.checkSounds()
	}
}

func (c *compiler) checkSounds() {
	names := make([]string, len(c.cart.Samples))
	for i, sample := range c.cart.Samples {
		names[i] = sample.Name
	}
	for _, d := range c.cart.Objects.Definitions {
		for _, sound := range d.Sounds {
			if sound.Name != "" && len(c.faults) < maxFaults && !slices.Contains(names, sound.Name) {
				c.faults = append(c.faults, source.Errorf(sound.Pos, "unknown sample '%s'%s", sound.Name, spell.Hint(sound.Name, names)))
			}
		}
	}
}
