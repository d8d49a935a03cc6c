// Package convert is the verb that takes a cart from one format to another.
package convert

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/lua"
)

// Cmd is fcon convert.
type Cmd struct {
	In    string `arg:"" help:"A cart of any format or a bundled game; or a .png, to draw on the sprite sheet of OUT."`
	Out   string `arg:"" help:"A .cart, .p8, .p8.png, .p8.rom or .lua file; or a .png, for the sprite sheet alone."`
	Root  string `placeholder:"DIR" help:"Let the cart include files from anywhere in DIR, not only from its own folder."`
	Force bool   `short:"f" help:"Replace OUT if it exists."`
	Lossy bool   `help:"Convert even if OUT cannot hold a part of the game, such as its objects."`
}

func isPicture(path string) bool {
	return cart.FormatOf(path) == "" && strings.EqualFold(filepath.Ext(path), ".png")
}

// Run converts, and says what the new file does not hold.
func (c *Cmd) Run(env *cli.Env) error {
	if cart.FormatOf(c.Out) == "" && !isPicture(c.Out) {
		return cli.Usagef("cannot tell the format of %s: the name must end in .cart, .p8, .p8.png, .p8.rom, .lua or .png", c.Out)
	}
	loaded, err := (&cartarg.Arg{Cart: c.In, Root: c.Root}).Load()
	switch {
	case loaded == nil && isPicture(c.In) && !isPicture(c.Out):
		return c.importSheet(env)
	case err != nil:
		return err
	case cli.SameFile(c.Out, loaded.Files...):
		return cli.Usagef("%s is a part of the cart that is being converted; choose another name", c.Out)
	}
	env.Report(loaded.Warnings)
	content, err := c.encode(env, loaded)
	if err != nil {
		return err
	}
	if !c.Force && holdsOtherContent(c.Out, content) {
		return source.Errorf(source.Pos{File: c.Out}, "there is such a file already; --force replaces it")
	}
	if err := (files.Disk{}).WriteFile(c.Out, content, 0o644); err != nil {
		return err
	}
	env.Printf("Wrote %s.", c.Out)
	return nil
}

// holdsOtherContent reports whether writing content to path would lose anything.
func holdsOtherContent(path string, content []byte) bool {
	old, err := files.ReadRegular(files.Disk{}, path, int64(len(content)))
	return errors.Is(err, files.ErrTooLarge) || len(old) > 0 && !bytes.Equal(old, content)
}

func (c *Cmd) encode(env *cli.Env, loaded *cart.Cart) ([]byte, error) {
	if isPicture(c.Out) {
		return loaded.Sheet(), nil
	}
	format := cart.FormatOf(c.Out)
	losses := loaded.Losses(format)
	for _, loss := range losses {
		loss.Warning = loss.Warning || c.Lossy
	}
	env.Report(losses)
	if losses.Err() != nil {
		env.Notef("Nothing was written; --lossy converts the rest.")
		return nil, cli.ErrReported
	}
	env.Report(beyondPICO8(loaded, format))
	return loaded.Encode(format, font.ForCover())
}

// beyondPICO8 warns of code that a format of PICO-8's can hold, but PICO-8 will not run.
func beyondPICO8(c *cart.Cart, format cart.Format) (warnings source.Errors) {
	if format == cart.FormatFC || format == cart.FormatLua {
		return nil
	}
	check := func(what string, used, limit int) {
		if used > limit {
			warnings = append(warnings, &source.Error{Pos: source.Pos{File: c.Name}, Warning: true,
				Message: fmt.Sprintf("the code has %d %s, and PICO-8 runs %d at most; it still runs here", used, what, limit)})
		}
	}
	check("tokens", lua.Tokens(c), lua.MaxP8Tokens)
	if format == cart.FormatP8 { // The other formats refuse more characters.
		characters, _ := c.CodeSize()
		check("characters", characters, cart.MaxP8Characters)
	}
	return warnings
}

// importSheet draws a PNG on the sprite sheet of a cart, which it makes if there is none.
func (c *Cmd) importSheet(env *cli.Env) error {
	path := c.Out
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		path = ""
	}
	doc, err := cart.Open(path, cart.Options{Root: c.Root, Font: font.ForCover()})
	if err != nil {
		return err
	}
	problems := doc.ImportSheet(c.In)
	if err := problems.Err(); err != nil {
		return err
	}
	env.Report(problems)
	if err := doc.SaveAs(c.Out, false); err != nil {
		return err
	}
	env.Printf("Drew %s on the sprite sheet of %s.", c.In, c.Out)
	return nil
}
