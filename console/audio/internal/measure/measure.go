// Package measure listens to rendered sound for tests: its pitch, its loudness and its harmonics.
package measure

import "math"

// Level is the amplitude of the sound's component at a frequency.
func Level(sound []int16, rate, hertz float64) float64 {
	var re, im, weight float64
	for i, x := range sound {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(sound)))
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / rate)
		re, im, weight = re+window*float64(x)*cos, im+window*float64(x)*sin, weight+window
	}
	return 2 * math.Hypot(re, im) / weight
}

// Pitch is the frequency of a wave that rises through zero once a cycle, or 0 if it has no whole cycle.
func Pitch(sound []int16, rate float64) float64 {
	var rises []float64
	for i := 1; i < len(sound); i++ {
		if a, b := float64(sound[i-1]), float64(sound[i]); a < 0 && b >= 0 {
			rises = append(rises, float64(i)-b/(b-a))
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return rate * float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
}

// Cents is how far apart two frequencies are, in hundredths of a semitone.
func Cents(a, b float64) float64 { return math.Abs(1200 * math.Log2(a/b)) }

// Peak is the largest swing from zero.
func Peak(sound []int16) float64 {
	peak := 0.0
	for _, x := range sound {
		peak = max(peak, math.Abs(float64(x)))
	}
	return peak
}

// Jump is the largest step from one sample to the next. A click is a large one.
func Jump(sound []int16) float64 {
	jump := 0.0
	for i := 1; i < len(sound); i++ {
		jump = max(jump, math.Abs(float64(sound[i])-float64(sound[i-1])))
	}
	return jump
}

// Brightness is the energy of the steps between samples, as a share of the
// energy of the sound: near 0 for a rumble, and 2 for white noise.
func Brightness(sound []int16) float64 {
	var steps, levels float64
	for i := 1; i < len(sound); i++ {
		x, step := float64(sound[i]), float64(sound[i])-float64(sound[i-1])
		steps, levels = steps+step*step, levels+x*x
	}
	return steps / levels
}
