package audio

// cycle is one turn of a phase.
const cycle = 1 << 16

// tone is what an oscillator sounds for one tick.
type tone struct {
	wave Wave
	// table, if not nil, is a wavetable that stands in for wave.
	table *Effect
	// pitch is in whole semitones, and step is what the phase gains each sample.
	pitch, step int
	// volume is 0-7, in steps of 1/volumeUnit.
	volume  int
	filters Filters
}

// oscillator is a pair of phases that run through one wave, the second at half the level.
type oscillator struct {
	tone
	p, q uint32
	// walk is the level of the noise wave, which is a random walk.
	walk   int32
	random random
}

// set changes the tone. The phases carry on, unless the tick before was silent.
func (o *oscillator) set(t tone) {
	if o.volume == 0 {
		o.p, o.q, o.walk = 0, 0, 0
	}
	o.tone = t
}

func (o *oscillator) run(out []int32) {
	switch {
	case o.volume == 0:
		clear(out)
	case o.table != nil:
		o.runPair(out, o.table.wavetable, o.table.wavetable)
	case o.wave == Noise:
		o.runNoise(out)
	default:
		first, second := shapesOf(o.wave, o.filters.Buzz)
		o.runPair(out, first, second)
	}
}

func (o *oscillator) runPair(out []int32, first, second shape) {
	rate := o.secondRate()
	if rate == unison {
		o.q = o.p
	}
	volume := int32(o.volume)
	if o.filters.Detune > 0 && o.table == nil && o.wave != Phaser {
		volume = volume * 5 / 4
	}
	p, q, dp, dq := o.p, o.q, uint32(o.step), uint32(o.step*rate/unison)
	for i := range out {
		out[i] = (first(p) + second(q)/2) * volume / (8 * volumeUnit)
		p, q = p+dp, q+dq
	}
	o.p, o.q = p, q
}

// unison is the secondRate at which the two phases are one.
const unison = 256

// secondRate is how fast the second phase runs, by the level of detune, in
// 256ths of the first one's speed.
func (o *oscillator) secondRate() int {
	rates := [3]int{unison, 255, 510}
	switch {
	case o.table != nil:
	case o.wave == Triangle:
		rates = [3]int{unison, 193, 384}
	case o.wave == Phaser:
		rates = [3]int{254, 250, 508}
	}
	return rates[o.filters.Detune]
}

// runNoise is a random walk whose stride grows with the pitch, so that low
// notes rumble and high ones hiss. Noiz makes it white, and buzz takes the crackle out.
func (o *oscillator) runNoise(out []int32) {
	stride, loudness := int32(8*o.step+1120), int32(80)
	if o.step < 79 {
		stride = int32(max(0, 60*o.step-2988))
	}
	if o.pitch >= 48 {
		loudness = int32(2048/(o.pitch+16) + 48)
	}
	crackleOdds := uint32(o.step+500) * cycle / 24576
	crackle := int32(squareLevel * o.volume / (7 * volumeUnit))
	gain := int32(o.volume) * 3 * loudness / volumeUnit
	for i := range out {
		o.p++
		if o.p%2 == 0 {
			o.walk += o.random.within(stride / 2)
		}
		if o.filters.Noiz {
			o.walk = o.random.within(squareLevel)
		} else if !o.filters.Buzz && o.random.next()%cycle < crackleOdds {
			o.walk += o.random.within(crackle)
		}
		o.walk = max(-squareLevel, min(o.walk, squareLevel))
		out[i] = o.walk * gain / 1024
	}
}

// random is a xorshift generator. Noise has its own, so that sound never changes a game's random numbers.
type random uint32

func (r *random) next() uint32 {
	*r ^= *r << 13
	*r ^= *r >> 17
	*r ^= *r << 5
	return uint32(*r)
}

// within is uniform from -limit to limit.
func (r *random) within(limit int32) int32 {
	return int32(uint64(r.next())*uint64(2*limit+1)>>32) - limit
}
