package player_test

import (
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
)

// rig is a host for a player.
type rig struct {
	*player.Player
	t                 *testing.T
	frame             device.Frame
	printed, reported strings.Builder
}

// play starts Lua code, which is from line 3, and runs its first frame.
func play(t *testing.T, code string, options player.Options) *rig {
	t.Helper()
	return playOn(t, nil, code, options)
}

// playOn is play with saves.
func playOn(t *testing.T, store console.Store, code string, options player.Options) *rig {
	t.Helper()
	c, err := cart.Parse("games/game.cart", []byte("fc cart 1\n__lua__\n"+code))
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t}
	options.Config = func(*cart.Cart) console.Config { return console.Config{Output: &r.printed, Saves: store} }
	options.Report = func(err error) { r.reported.WriteString(source.Report(err)) }
	r.Player = player.New(c, options)
	t.Cleanup(r.Close)
	return r.step()
}

func (r *rig) step(events ...device.Event) *rig {
	r.frame = r.Step(events, image.Pt(512, 512))
	return r
}

func down(key device.Key) device.Event { return device.Event{Kind: device.KeyDown, Key: key} }
func up(key device.Key) device.Event   { return device.Event{Kind: device.KeyUp, Key: key} }

func ctrl(symbol rune) device.Event {
	return device.Event{Kind: device.KeyDown, Symbol: symbol, Mods: device.Ctrl}
}

// tap presses and releases each named key within a frame of its own.
func (r *rig) tap(names string) *rig {
	r.t.Helper()
	for name := range strings.FieldsSeq(names) {
		var key device.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			r.t.Fatal(err)
		}
		r.step(down(key), up(key))
	}
	return r
}

// expect compares what has been printed since it was last called, with spaces for line ends.
func (r *rig) expect(want string) {
	r.t.Helper()
	if got := strings.Join(strings.Fields(r.printed.String()), " "); got != want {
		r.t.Errorf("printed %q, want %q", got, want)
	}
	r.printed.Reset()
}
