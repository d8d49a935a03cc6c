package player

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
)

// maxStateBytes is the size of the largest file that a folder of saves reads.
const maxStateBytes = 16 << 20

var unsafeInName = regexp.MustCompile(`[^a-z0-9-]`)

// stateName is the name among the saves of a cart's state, which is a recording that ends at
// the state's frame. It depends on nothing that moving or editing the game is likely to change.
func stateName(c *cart.Cart) string {
	stem, _, _ := strings.Cut(strings.ToLower(filepath.Base(c.Name)), ".")
	credits := crc32.ChecksumIEEE([]byte(stem + "\n" + c.Meta.Title + "\n" + c.Meta.Author))
	return fmt.Sprintf("state-%.32s-%08x.input", unsafeInName.ReplaceAllString(stem, "_"), credits)
}

// store is the player's saves, or nil.
func (p *Player) store() console.Store {
	if p.options.Config == nil {
		return nil
	}
	return p.options.Config(p.cart).Saves
}

func (p *Player) stateRows() []row {
	if !p.canRewind() {
		return nil
	}
	rows := []row{{label: "save state", confirm: p.saveState}, {label: "load state", confirm: p.loadState}}
	if p.using == keyboard {
		rows[0].value, rows[1].value = "ctrl-k", "ctrl-l"
	}
	return rows
}

func (p *Player) saveState() {
	if p.err != nil || p.stopped() || p.Seeking() || p.Game().Frames() == 0 {
		p.Notify("there is no running game to save")
		return
	}
	p.saved = p.Game().SaveState()
	if p.menu != nil {
		p.resume()
	}
	if err := p.writeState(p.saved.Recording()); err != nil {
		p.Notify("state saved, but only until you restart or quit")
		p.options.Report(warning(fmt.Errorf("cannot write the saved state: %w", err)))
		return
	}
	if p.saved.Recording().Edited {
		p.Notify("state saved; after a restart it will lack the edits made during play")
		return
	}
	p.Notify("state saved")
}

func (p *Player) writeState(recording *replay.Recording) error {
	store := p.store()
	if store == nil {
		return errors.New("there is nowhere to keep saves")
	}
	text, framesLost := recording.EncodeWithinLimits()
	if framesLost > 0 || len(text) > maxStateBytes {
		return fmt.Errorf("its recording has more than %d MB", maxStateBytes>>20)
	}
	return store.Save(stateName(p.cart), text)
}

func (p *Player) loadState() {
	if p.saved != nil && p.runner.LoadState(p.saved) == nil {
		p.arrive()
		p.controls.keepDirections(&p.settings)
		p.Notify("state loaded")
		return
	}
	recording, err := p.readState()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		p.Notify("no state has been saved")
	case err != nil:
		p.Notify("the saved state cannot be read")
		p.options.Report(err)
	default:
		p.reportEnd()
		p.beginRun(p.runner.Continue(recording))
		p.loading = recording
	}
}

func (p *Player) readState() (*replay.Recording, error) {
	store, name := p.store(), stateName(p.cart)
	if store == nil {
		return nil, fs.ErrNotExist
	}
	text, err := store.Load(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	recording, err := replay.Parse(name, text)
	if err == nil && recording.Frames == 0 {
		return nil, fmt.Errorf("%s: it does not say how many frames it has", name)
	}
	return recording, err
}

// showLoading follows a state that is being loaded by replaying its recording.
func (p *Player) showLoading() {
	switch {
	case p.loading == nil:
		return
	case p.Seeking():
		p.Notify(fmt.Sprintf("loading the state: %d%%", 100*p.Game().Frames()/p.loading.Frames))
		return
	case p.loading.Cart != replay.Fingerprint(p.cart):
		p.Notify("state loaded, but the game has changed since it was saved, so it may differ")
	case p.loading.Edited:
		p.Notify("state loaded, but without the edits made during play, so it may differ")
	default:
		p.Notify("state loaded")
	}
	p.loading = nil
}
