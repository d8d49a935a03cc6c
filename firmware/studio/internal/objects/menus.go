package objects

import (
	"fmt"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/properties"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartkeys"
)

// maxFramesChanged is the most frames that are changed at once, since each change reads the text again.
const maxFramesChanged = 128

func (e *Editor) listMenu(c *ui.Context, entries []defs.Entry) {
	var choices []ui.Choice
	for _, entry := range entries {
		choices = append(choices, ui.Choice{Text: entry.Name, Key: entry.Kind, Do: func() { e.show(entry) }})
	}
	c.Ask("Go to", choices...)
}

func (e *Editor) newMenu(c *ui.Context) {
	c.Ask(fmt.Sprintf("Start from sprite %d", e.sharedPicker.Sprite()), e.newChoices(c)...)
}

func (e *Editor) newChoices(c *ui.Context) (choices []ui.Choice) {
	for _, kind := range []string{defs.Object, defs.Player, defs.Animation} {
		choices = append(choices, ui.Choice{Text: "New " + kind, Do: func() {
			e.askName(c, kind, defs.FreeName(e.objects, kind, kind), func(ch *defs.Change, entry defs.Entry) {
				ch.Add(entry, defs.NewTable(kind, e.sharedPicker.Block()))
			})
		}})
	}
	return choices
}

// askName asks for a name, makes an edit with it, and shows the entry of that name.
func (e *Editor) askName(c *ui.Context, kind, suggestion string, edit func(*defs.Change, defs.Entry)) {
	c.AskText("Name of the "+kind, suggestion, func(name string) error {
		entry := defs.Entry{Kind: kind, Name: strings.TrimSpace(name)}
		err := defs.Edit(e.space, func(ch *defs.Change) { edit(ch, entry) })
		if err == nil {
			e.show(entry)
		}
		return err
	})
}

func (e *Editor) entryMenu(c *ui.Context) {
	entry := e.entry
	var choices []ui.Choice
	if entry.Kind != defs.Animation {
		choices = e.properties(c, defs.Definition(e.objects, entry.Name))
	}
	if n := len(e.sequence.Frames); n > 1 && n <= maxFramesChanged {
		from := e.current()
		choices = append(choices,
			e.allFramesChoice(c, "These boxes on all frames", func(f *cart.Frame) { f.Main, f.Attack, f.Hurt = from.Main, from.Attack, from.Hurt }),
			e.allFramesChoice(c, "These ticks on all frames", func(f *cart.Frame) { f.Ticks = from.Ticks }))
		if len(from.Hotspots) > 0 {
			choices = append(choices, e.allFramesChoice(c, "These spots on all frames", func(f *cart.Frame) { f.Hotspots = from.Hotspots }))
		}
	}
	c.Ask(entry.Kind+" "+entry.Name, append(choices,
		ui.Choice{Text: "Rename", Do: func() {
			e.askName(c, entry.Kind, entry.Name, func(ch *defs.Change, renamed defs.Entry) { ch.Rename(entry, renamed.Name) })
		}},
		e.choice(c, "Delete", func(ch *defs.Change) { ch.Remove(entry) }),
	)...)
}

func (e *Editor) choice(c *ui.Context, text string, edit func(*defs.Change)) ui.Choice {
	return ui.Choice{Text: text, Do: func() { e.change(c, edit) }}
}

// allFramesChoice is a choice that makes one change to every frame.
func (e *Editor) allFramesChoice(c *ui.Context, text string, change func(*cart.Frame)) ui.Choice {
	return e.choice(c, text, func(ch *defs.Change) {
		for i, f := range e.sequence.Frames {
			change(&f)
			ch.SetFrame(e.sequence, i, f)
		}
	})
}

// properties are the choices that set a definition's keys, each showing what it holds.
func (e *Editor) properties(c *ui.Context, d *cart.Definition) []ui.Choice {
	entry := defs.Of(d)
	t := properties.Table{UI: c, Space: e.space, Path: entry.Path()}
	return []ui.Choice{
		{Text: "Animation", Key: properties.Shorten(c, e.sequence.Animation.Name), Do: func() { e.animationMenu(c, entry) }},
		t.Tags(d.Tags),
		builtin(c, e, "Move", d.Move, cart.MoveAnimate, cart.MoveFloorProjectile),
		builtin(c, e, "Collide", d.Collide, cart.CollideNone, cart.CollideTiled),
		{Text: "Fields", Key: properties.Shorten(c, fieldNames(d.Fields)), Do: func() { c.Ask("Fields of "+d.Name, t.Fields()...) }},
		t.Once(d.Once, false),
		t.Switch("Kept between levels", cartkeys.Keep, d.Keep, true, d.Keep),
	}
}

func fieldNames(fields cart.Fields) string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	return strings.Join(names, " ")
}

// builtin is the menu item that chooses the built-in function for a slot such as "Move". The functions are numbered from 0 to last.
func builtin[T interface {
	~int
	fmt.Stringer
}](c *ui.Context, e *Editor, slot string, current, byDefault, last T) ui.Choice {
	path := e.entry.Path(strings.ToLower(slot))
	var choices []ui.Choice
	for f := T(0); f <= last; f++ {
		choices = append(choices, e.choice(c, f.String(), func(ch *defs.Change) { ch.SetOrOmit(path, f.String(), f == byDefault) }))
	}
	_, short, _ := strings.Cut(current.String()[1:], "_")
	return ui.Choice{Text: slot, Key: properties.Shorten(c, short), Do: func() { c.Ask(slot+" by the built-in", choices...) }}
}

func (e *Editor) animationMenu(c *ui.Context, definition defs.Entry) {
	var choices []ui.Choice
	for _, entry := range defs.Entries(e.objects) {
		if entry.Kind == defs.Animation {
			choices = append(choices, e.choice(c, entry.Name, func(ch *defs.Change) { ch.UseAnimation(definition, entry.Name) }))
		}
	}
	if choices == nil {
		c.Say("Make an animation first (n)")
		return
	}
	c.Ask("Play this in place of its frames", choices...)
}
