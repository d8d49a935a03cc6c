package cart

import (
	"fmt"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/tomltree"
)

var metaKeys = []string{"title", "author", "numbers", "fps", "extensions", "autoload", "pico8_version"}

func defaultMeta() Meta { return Meta{Extensions: true, Autoload: true} }

func parseMeta(text source.Text) (Meta, error) {
	root, err := tomltree.Parse(text)
	if err != nil {
		return defaultMeta(), err
	}
	var c checker
	c.table(root, metaKeys)
	meta := Meta{
		Title:        c.text(root.Get("title")),
		Author:       c.text(root.Get("author")),
		Fixed:        c.choice(root.Get("numbers"), "kind of numbers", []string{"float", "fixed"}, 0) == 1,
		Extensions:   c.flag(root.Get("extensions"), true),
		Autoload:     c.flag(root.Get("autoload"), true),
		PICO8Version: c.number(root.Get("pico8_version"), "version", 0, 255, 0),
	}
	switch fps := root.Get("fps"); {
	case fps == nil:
	case fps.Int == 30 || fps.Int == 60:
		meta.FPS = int(fps.Int)
	default:
		c.wrong(fps, "30 or 60")
	}
	return meta, c.faults.Err()
}

// lines writes the keys that differ from their defaults.
func (m Meta) lines() []string {
	var lines []string
	add := func(needed bool, key string, value any) {
		if needed {
			lines = append(lines, fmt.Sprint(key, " = ", value))
		}
	}
	add(m.Title != "", "title", tomltree.Quote(m.Title))
	add(m.Author != "", "author", tomltree.Quote(m.Author))
	add(m.Fixed, "numbers", `"fixed"`)
	add(m.FPS != 0, "fps", m.FPS)
	add(!m.Extensions, "extensions", false)
	add(!m.Autoload, "autoload", false)
	add(m.PICO8Version != 0, "pico8_version", m.PICO8Version)
	return lines
}

// credits reads the title and author from the code's first two lines, where PICO-8 carts have them as comments.
func credits(code source.Text) (title, author string) {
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
