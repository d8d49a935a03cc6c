package studio

import (
	"errors"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/prompt"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/memmap"
)

// repl evaluates the Lua that is typed at the prompt, and shows and plays what it draws and sounds.
type repl struct {
	prompt *prompt.Prompt
	config func(*cart.Cart) console.Config
	// library has the carts that reload can read while there is no game.
	library *project.Library

	// scratch runs the Lua while there is no game. It has the cart's data but none of its code.
	scratch *firmware.Game
	// revision is the revision of the cart whose data scratch has.
	revision int
	// audible is the machine whose sound plays at the prompt, or nil.
	audible *console.Machine
	samples [device.SampleRate/ui.FPS + 1]int16
}

// reset forgets the variables that were set while there was no game.
func (r *repl) reset() {
	if r.scratch != nil {
		r.scratch.Close()
	}
	r.scratch, r.audible = nil, nil
}

func (r *repl) mute() { r.audible = nil }

// eval runs a line among the variables of game or, if that is nil, with the
// data of space. It returns the line's values as text, which it has printed too.
func (r *repl) eval(line string, game *firmware.Game, space *work.Space) (values string, err error) {
	if game == nil {
		if err := r.prepareScratch(space); err != nil {
			return "", err
		}
		return r.evalIn(r.scratch, line, space)
	}
	// The game's camera and palette could hide what the line draws, so they are reset for its duration.
	m := game.Machine()
	drawState := m.Mem[memmap.DrawPalette:memmap.AudioHalfSpeed]
	defer copy(drawState, slices.Clone(drawState))
	m.Gfx.Reset()
	return r.evalIn(game, line, space)
}

// prepareScratch starts the scratch game, or gives it the latest edits of the cart's data.
func (r *repl) prepareScratch(space *work.Space) error {
	if r.scratch == nil {
		data := cart.Cart{Name: space.Name(), Meta: cart.Meta{Extensions: true}, ROM: space.ROM}
		if c, _ := space.Cart(); c != nil {
			data.Meta, data.Samples, data.Sprites = c.Meta, c.Samples, c.Sprites
		}
		config := r.config(&data)
		config.Shelf = folderShelf{r.library}
		game, err := firmware.Start(&data, config)
		if err != nil {
			return err
		}
		r.scratch = game
	} else if r.revision != space.Revision() {
		r.scratch.Machine().Cart.ROM = space.ROM
		copy(r.scratch.Machine().Mem[:], space.ROM[:])
		if c, _ := space.Cart(); c != nil {
			r.scratch.Machine().Gfx.UseCart(c)
		}
	}
	r.revision = space.Revision()
	return nil
}

// folderShelf is the console.Shelf of whichever folder is the current one.
type folderShelf struct{ library *project.Library }

func (f folderShelf) shelf() console.Shelf {
	return firmware.Shelf(f.library.Path(cart.Untitled), cart.Options{FS: f.library.FS, Root: f.library.Root})
}

func (f folderShelf) Open(name string) (*cart.Cart, error) { return f.shelf().Open(name) }

func (f folderShelf) List(folder string) []string { return f.shelf().List(folder) }

// evalIn lets cstore write to the cart that is being edited, as on PICO-8, as a step that can be undone.
func (r *repl) evalIn(game *firmware.Game, line string, space *work.Space) (string, error) {
	m := game.Machine()
	copy(m.Mem[memmap.Screen:], r.prompt.Screen.Pixels[:])
	m.Gfx.Cursor(0, r.prompt.Screen.Y)
	soundBefore := m.Audio.Status()
	before := space.ROM
	m.RedirectStoreROM(&space.ROM)
	values, err := game.Eval(line)
	m.RedirectStoreROM(nil)
	// A paused game's music stays silent unless the line changed what plays.
	if m.Audio.Status() != soundBefore || game == r.scratch {
		r.audible = m
	}
	r.copyScreen(m)
	if space.ROM != before {
		space.Commit("")
		r.prompt.Print("cstore changed the cart; ctrl-z in the editors undoes it", ui.Orange)
	}
	if err != nil {
		return "", promptError(m.Cart, firstError(err))
	}
	if values != "" {
		r.prompt.Print(values, ui.Blue)
	}
	return values, nil
}

// promptError says where an error is only if that is in the cart's code, not in the line that was typed.
func promptError(c *cart.Cart, err source.Error) error {
	if slices.Contains(c.Files, err.Pos.File) {
		return c.Numbering().Error(&err)
	}
	return errors.New(err.Message)
}

// copyScreen gives the prompt the machine's screen and text cursor.
func (r *repl) copyScreen(m *console.Machine) {
	copy(r.prompt.Screen.Pixels[:], m.Mem[memmap.Screen:])
	r.prompt.Screen.Y = int(m.Mem[memmap.CursorY])
}

// showLastFrame puts the prompt over what a finished game left on its screen, as PICO-8 does.
func (r *repl) showLastFrame(m *console.Machine) {
	r.prompt.Clear()
	r.copyScreen(m)
	if m.Status() != console.Ended {
		return
	}
	r.audible = m
	// A misspelt _draw is the usual reason why a game does nothing.
	if warnings := firmware.Check(m.Cart); len(warnings) > 0 {
		r.prompt.Print(m.Cart.Numbering().Error(warnings[0]).Error(), ui.Orange)
	}
}

// playSound plays one frame of the audible machine's sound.
func (r *repl) playSound(c *ui.Context) {
	if r.audible == nil {
		return
	}
	samples := r.samples[:device.SampleRate/ui.FPS+c.Ticks%2]
	r.audible.Audio.Render(samples)
	c.Play(samples)
}
