package firmware_test

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware"
)

// pingSection is a __samples__ section with one second of sound, less its last bytes.
func pingSection(t *testing.T, missing int) string {
	file, err := audio.EncodeWAV(slices.Repeat([]int16{1000}, 22050))
	if err != nil {
		t.Fatal(err)
	}
	return "__samples__\n[ping]\n" + base64.StdEncoding.EncodeToString(file[:len(file)-missing]) + "\n"
}

func TestCheckFindsADamagedSample(t *testing.T) {
	c, err := cart.Parse("game.cart", []byte("fc cart 1\n"+pingSection(t, 1000)))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := firmware.Check(c).Error(), "game.cart:3: sample 'ping': the WAV file is cut short"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnItemPlaysTheSampleInItsSoundList(t *testing.T) {
	printed, report := playBoth(t, `
spawn("hero",0,0).vx=8
spawn("coin",20,0)
function _draw() printh(sample_playing("ping")) end
__objects__
[player.hero]
sprite = 1
[object.coin]
sprite = 2
collide = "_OCol_Item"
constants = [["Pa5", 1, 9]]
sounds = ["ping"]
`+pingSection(t, 0))
	if printed != "false\ntrue\ntrue\n" || report != "" {
		t.Errorf("printed %q; %s", printed, report)
	}
}
