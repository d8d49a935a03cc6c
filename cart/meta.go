package cart

import (
	"fmt"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/tomltree"
)

func defaultMeta() Meta { return Meta{Extensions: true, Autoload: true} }

func parseMeta(text source.Text) (Meta, error) {
	root, err := tomltree.Parse(text)
	if err != nil {
		return defaultMeta(), err
	}
	var r tomlReader
	r.table(root, cartkeys.InMeta)
	meta := Meta{
		Title:        r.text(root.Get(cartkeys.Title)),
		Author:       r.text(root.Get(cartkeys.Author)),
		Fixed:        r.choice(root.Get(cartkeys.Numbers), "kind of numbers", []string{"float", "fixed"}, 0) == 1,
		Extensions:   r.boolean(root.Get(cartkeys.Extensions), true),
		Autoload:     r.boolean(root.Get(cartkeys.Autoload), true),
		Rewind:       r.boolean(root.Get(cartkeys.Rewind), false),
		PICO8Version: r.number(root.Get(cartkeys.PICO8Version), "version", 0, 255, 0),
	}
	switch fps := root.Get(cartkeys.FPS); {
	case fps == nil:
	case fps.Int == 30 || fps.Int == 60:
		meta.FPS = int(fps.Int)
	default:
		r.mismatch(fps, "30 or 60")
	}
	return meta, r.errs.Err()
}

// lines writes the keys that differ from their defaults.
func (m Meta) lines() []string {
	var lines []string
	add := func(needed bool, key string, value any) {
		if needed {
			lines = append(lines, fmt.Sprint(key, " = ", value))
		}
	}
	add(m.Title != "", cartkeys.Title, tomltree.Quote(m.Title))
	add(m.Author != "", cartkeys.Author, tomltree.Quote(m.Author))
	add(m.Fixed, cartkeys.Numbers, `"fixed"`)
	add(m.FPS != 0, cartkeys.FPS, m.FPS)
	add(!m.Extensions, cartkeys.Extensions, false)
	add(!m.Autoload, cartkeys.Autoload, false)
	add(m.Rewind, cartkeys.Rewind, true)
	add(m.PICO8Version != 0, cartkeys.PICO8Version, m.PICO8Version)
	return lines
}

// creditsFromComments reads the title and author from the code's first two lines,
// where PICO-8 carts have them.
func creditsFromComments(code source.Text) (title, author string) {
	var found [2]string
	for i, line := range code[:min(len(code), 2)] {
		text, ok := strings.CutPrefix(strings.TrimSpace(line.Text), "--")
		if !ok || strings.HasPrefix(text, "[[") || text == ">8" {
			break
		}
		found[i] = strings.Trim(text, "- \t")
	}
	return found[0], strings.TrimPrefix(found[1], "by ")
}
