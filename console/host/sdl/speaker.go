//go:build cgo

package sdl

import (
	"fmt"
	"io"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/sound"
)

// speaker plays frames on SDL's default device. Without a device it warns
// once and drops them, until one is plugged in.
type speaker struct {
	// id is 0 while there is no device.
	id       sdl.AudioDeviceID
	queue    *sound.Queue
	playback playback
	// warnings is nil once the warning has been given.
	warnings io.Writer
}

func openSpeaker(warnings io.Writer) *speaker {
	s := &speaker{queue: sound.NewQueue(sound.Target, sound.Limit), warnings: warnings}
	if err := quietly(func() error { return sdl.InitSubSystem(sdl.INIT_AUDIO) }); err != nil {
		s.warn("there is no sound device")
	} else {
		s.open()
	}
	return s
}

func (s *speaker) open() {
	format := sdl.AudioSpec{Freq: device.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: sound.Block}
	s.playback = newPlayback()
	s.playback.attach(&format)
	err := quietly(func() (err error) {
		s.id, err = sdl.OpenAudioDevice("", false, &format, nil, 0)
		return err
	})
	if err != nil {
		s.playback.free()
		s.warn("there is no sound device")
		return
	}
	sdl.PauseAudioDevice(s.id, false)
}

func (s *speaker) close() {
	if s.id != 0 {
		sdl.CloseAudioDevice(s.id)
		s.playback.free()
		s.id = 0
	}
}

func (s *speaker) warn(problem string) {
	if s.warnings != nil {
		fmt.Fprintf(s.warnings, "warning: %s; the game goes on without sound\n", problem)
		s.warnings = nil
	}
}

// handle opens a device that is plugged in, and closes one that is unplugged.
func (s *speaker) handle(event *sdl.AudioDeviceEvent) {
	switch {
	case event.IsCapture != 0:
	case event.Type == sdl.AUDIODEVICEADDED && s.id == 0:
		s.open()
	case event.Type == sdl.AUDIODEVICEREMOVED && s.id != 0 && sdl.AudioDeviceID(event.Which) == s.id:
		s.close()
		s.warn("the sound device was unplugged")
	}
}

func (s *speaker) play(frame []int16) {
	if s.id == 0 || len(frame) == 0 {
		s.queue.Pause()
		return
	}
	// The lock keeps the device from reading while its queue is replaced.
	sdl.LockAudioDevice(s.id)
	defer sdl.UnlockAudioDevice(s.id)
	s.playback.replace(s.queue.Push(s.playback.waiting(), frame))
}
