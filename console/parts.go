package console

import (
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/world"
)

// connectParts makes the parts that depend on others.
func (m *Machine) connectParts() (err error) {
	if m.Audio, err = audio.New(m.Mem, m.Cart.Samples); err != nil {
		return err
	}
	m.Gfx.Sound = m.Audio.PlayTune
	m.Gfx.Wait = m.waitFrames
	m.World = world.New(&m.Cart.Objects, world.Parts{Mem: m.Mem, Gfx: m.Gfx, Font: m.config.Font, Audio: m.Audio, Spend: m.Spend, Enter: m.enterTrigger})
	return nil
}

func (m *Machine) waitFrames(frames int) error {
	for range frames {
		m.Flip()
	}
	return nil
}
