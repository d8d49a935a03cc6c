package player

const (
	fullGain = 256
	// gainStep spreads a change of volume over some milliseconds, so that it does not click.
	gainStep = 2
)

// gain follows a square law, which makes the menu's steps sound even.
func (s *settings) gain() int {
	if s.muted {
		return 0
	}
	return fullGain * s.volume * s.volume / (fullVolume * fullVolume)
}

// volume scales the machine's sound on its way to the host.
type volume struct {
	gain   int
	scaled []int16
}

func (v *volume) apply(samples []int16, target int) []int16 {
	if v.gain == target && target == fullGain {
		return samples
	}
	v.scaled = v.scaled[:0]
	for _, sample := range samples {
		v.gain += min(max(target-v.gain, -gainStep), gainStep)
		v.scaled = append(v.scaled, int16(int(sample)*v.gain/fullGain))
	}
	return v.scaled
}
