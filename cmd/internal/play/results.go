package play

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/atomicfile"
	"github.com/fc/fc/internal/capture"
)

// maxWavSamples is an hour of sound.
const maxWavSamples = 3600 * device.SampleRate

// results gathers what the flags ask to have written when the run is over.
type results struct {
	flags   *Flags
	env     *cli.Env
	last    *firmware.Game
	played  bool
	sound   []int16
	reel    capture.Reel
	times   frameTimes
	profile profile
}

func (r *results) measure(game *firmware.Game, runFrame func()) {
	r.played = true
	if r.flags.Profile {
		r.profile.follow(game)
	}
	if r.flags.Stats || r.flags.Profile {
		start := time.Now()
		runFrame()
		r.times.add(time.Since(start))
	} else {
		runFrame()
	}
	if m := game.Machine(); r.flags.Gif != "" && !m.Suspended() {
		r.reel.Add(m.Picture(), m.FPS())
	}
	if r.flags.Wav != "" && len(r.sound) < maxWavSamples {
		r.sound = append(r.sound, game.Machine().Samples()...)
	}
}

// write reports what it cannot write, so that the statistics still come last.
func (r *results) write() (err error) {
	if r.last == nil {
		return nil
	}
	for _, output := range []struct {
		path   string
		encode func() ([]byte, error)
	}{
		{r.flags.Screenshot, func() ([]byte, error) { return capture.PNG(r.last.Machine().Picture(), 1) }},
		{r.flags.Gif, r.reel.GIF},
		{r.flags.Wav, r.wav},
		{r.flags.Record, func() ([]byte, error) { return r.last.Recording().Encode(), nil }},
	} {
		if output.path == "" {
			continue
		}
		data, failure := output.encode()
		if failure == nil {
			failure = atomicfile.Write(output.path, data, 0o644)
		} else {
			failure = fmt.Errorf("cannot write %s: %w", output.path, failure)
		}
		if failure != nil {
			r.env.Report(failure)
			err = cli.ErrReported
		}
	}
	if r.flags.Finish != nil {
		if failure := r.flags.Finish(r.last); failure != nil {
			r.env.Report(failure)
			err = cli.ErrReported
		}
	}
	if r.flags.Profile {
		r.profile.report(r.env, &r.times)
	}
	if r.flags.Stats {
		_ = json.NewEncoder(r.env.Stderr).Encode(r.times.summary(r.last.Machine().FPS()))
	}
	return err
}

func (r *results) wav() ([]byte, error) {
	if len(r.sound) >= maxWavSamples {
		r.env.Report(&source.Error{Pos: source.Pos{File: r.flags.Wav}, Message: "only the first hour of sound is kept", Warning: true})
	}
	return audio.EncodeWAV(r.sound)
}

// keepCrash leaves a recording that runs into the same fault.
func keepCrash(env *cli.Env, game *firmware.Game) {
	stem, _, _ := strings.Cut(filepath.Base(game.Machine().Cart.Name), ".")
	folder, name := saves.Data().Sub("crashes"), fmt.Sprintf("%s-%s.input", stem, time.Now().Format("20060102-150405"))
	if err := folder.Save(name, game.Recording().Encode()); err != nil {
		env.Notef("the recording of this run cannot be kept: %v", err)
		return
	}
	env.Notef("to run into this again, add: --input %q", string(folder.Sub(name)))
}
