package play

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/profile"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/atomicfile"
	"github.com/fc/fc/internal/capture"
	"github.com/fc/fc/internal/cartname"
)

// maxWavSamples is an hour of sound.
const maxWavSamples = 3600 * device.SampleRate

// results gathers what the flags ask to have written when the run is over.
type results struct {
	*Session
	// last is the game that ended last, or nil if none started.
	last     *firmware.Game
	stepped  bool
	sound    []int16
	video    capture.Video
	times    frameTimes
	profiler profile.Profiler
}

func (r *results) observer() runner.Observer {
	observer := runner.Observer{AfterStep: r.afterStep}
	if r.Flags.Profile {
		observer.Attach = r.profiler.Attach
	}
	return observer
}

func (r *results) afterStep(game *firmware.Game, took time.Duration) {
	r.stepped = true
	m := game.Machine()
	if r.Flags.Stats || r.Flags.Profile {
		r.times.add(took)
	}
	if r.Flags.Gif != "" && !m.Suspended() {
		r.video.Add(m.Picture(), m.Cart.Palette, m.FPS())
	}
	if r.Flags.Wav != "" && len(r.sound) < maxWavSamples {
		r.sound = append(r.sound, m.Samples()...)
	}
}

// write writes the results. It reports each failure at once, so that the
// statistics are still the last line of standard error.
func (r *results) write() (err error) {
	if r.last == nil {
		return nil
	}
	for _, output := range []struct {
		path   string
		encode func() ([]byte, error)
	}{
		{r.Flags.Screenshot, func() ([]byte, error) {
			return capture.PNG(r.last.Machine().Picture(), r.last.Machine().Cart.Palette, 1)
		}},
		{r.Flags.Gif, r.video.GIF},
		{r.Flags.Wav, r.wav},
		{r.Flags.Record, func() ([]byte, error) { return encodeRecording(r.Env, r.last, r.Flags.Record), nil }},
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
			r.Env.Report(failure)
			err = cli.ErrReported
		}
	}
	if r.Finish != nil {
		if failure := r.Finish(r.last); failure != nil {
			r.Env.Report(failure)
			err = cli.ErrReported
		}
	}
	if r.Flags.Profile {
		printProfile(r.Env, r.profiler.Functions(), &r.times)
	}
	if r.Flags.Stats {
		_ = json.NewEncoder(r.Env.Stderr).Encode(r.times.summary(r.last.Machine().FPS()))
	}
	return err
}

func (r *results) wav() ([]byte, error) {
	if len(r.sound) >= maxWavSamples {
		r.Env.Report(&source.Error{Pos: source.Pos{File: r.Flags.Wav}, Message: "only the first hour of sound is kept", Warning: true})
	}
	return audio.EncodeWAV(r.sound)
}

// encodeRecording warns if the run is longer than a file can hold.
func encodeRecording(env *cli.Env, game *firmware.Game, path string) []byte {
	text, lost := game.Recording().EncodeWithinLimits()
	if lost > 0 {
		env.Report(&source.Error{Pos: source.Pos{File: path}, Warning: true,
			Message: fmt.Sprintf("the last %d frames are left out, since an input file can hold no more", lost)})
	}
	return text
}

// saveCrashRecording saves a recording that reproduces the game's error.
func saveCrashRecording(env *cli.Env, game *firmware.Game) {
	stem := cartname.Stem(game.Machine().Cart.Name)
	folder, name := saves.Data().Sub("crashes"), fmt.Sprintf("%s-%s.input", stem, time.Now().Format("20060102-150405"))
	if err := folder.Save(name, encodeRecording(env, game, name)); err != nil {
		env.Notef("the recording of this run cannot be kept: %v", err)
		return
	}
	env.Notef("to run into this again, add: --input %q", string(folder.Sub(name)))
}
