package code

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// replacement is a replace that is under way. The selection is the match that it asks about.
type replacement struct {
	old, with string
	count     int
}

func (e *Editor) askReplace(c *ui.Context) {
	e.queryFromSelection()
	e.search.field = nil
	c.AskText("Replace what, in this text?", e.search.query, func(old string) error {
		count := strings.Count(e.Buffer.String(), old)
		if old == "" || count == 0 {
			return errors.New("that is not in this text")
		}
		c.AskText(fmt.Sprintf("Found %d. Replace with what?", count), old, func(with string) error {
			e.replacing = &replacement{old: old, with: with}
			e.nextToReplace(c, text.Pos{})
			return nil
		})
		return nil
	})
}

// nextToReplace selects the first match at or after from, or else ends the replace. Case counts.
func (e *Editor) nextToReplace(c *ui.Context, from text.Pos) {
	old := e.replacing.old
	for at := from; at.Line < e.Buffer.Len(); at = (text.Pos{Line: at.Line + 1}) {
		if i := strings.Index(e.Buffer.Line(at.Line)[at.Byte:], old); i >= 0 {
			at.Byte += i
			e.Select(at, at.After(old))
			e.follow = true
			return
		}
	}
	e.endReplace(c)
}

func (e *Editor) endReplace(c *ui.Context) {
	c.Say("Replaced %d", e.replacing.count)
	e.replacing = nil
}

// replaceBar asks about each match in turn, at the bottom of the editor's area. Any other key or a click ends it.
func (e *Editor) replaceBar(c *ui.Context) {
	r := e.replacing
	if r == nil {
		return
	}
	bar := c.Area
	bar.Min.Y = bar.Max.Y - 2*c.Face.Cell.Y - 2
	c.Area.Max.Y = bar.Min.Y
	c.Fill(bar, ui.Black)
	c.Label("Enter: replace   Down: skip", 2, bar.Min.Y+2, ui.Yellow)
	c.Label("Ctrl-A: the rest   Esc: stop", 2, bar.Min.Y+2+c.Face.Cell.Y, ui.Silver)
	from, to := e.Range()
	switch kind := c.Event.Kind; {
	case e.Selected() != r.old || c.Pressed("esc"):
		e.endReplace(c)
	case c.Pressed("enter"):
		e.Insert(r.with)
		r.count++
		e.nextToReplace(c, e.At)
	case c.Pressed("down"):
		e.nextToReplace(c, to)
	case c.Pressed("ctrl-a"):
		rest := e.Buffer.Slice(from, e.Buffer.End())
		e.Buffer.Replace(from, e.Buffer.End(), strings.ReplaceAll(rest, r.old, r.with))
		e.Move(from, false)
		r.count += strings.Count(rest, r.old)
		e.endReplace(c)
	case kind == device.MouseDown || kind == device.KeyDown && c.Event.Key < device.KeyLeftCtrl:
		e.Move(from, false)
		e.endReplace(c)
	}
}
