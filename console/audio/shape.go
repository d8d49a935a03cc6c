package audio

// shape gives a wave's level at a phase, of which the low 16 bits are the place in the cycle.
type shape func(phase uint32) int32

const squareLevel = 6143

// shapesOf gives the shapes of a wave's two oscillators.
func shapesOf(w Wave, buzz bool) (first, second shape) {
	if !buzz {
		s := [...]shape{
			Triangle: triangle, TiltedSaw: tiltedSaw, Saw: saw, Square: square,
			Pulse: pulse, Organ: organ, Phaser: triangle,
		}[w]
		return s, s
	}
	if w == Organ {
		return organ, square
	}
	s := [...]shape{
		Triangle: buzzTriangle, TiltedSaw: buzzTiltedSaw, Saw: buzzSaw, Square: buzzSquare,
		Pulse: buzzPulse, Phaser: buzzPhaser,
	}[w]
	return s, s
}

func triangle(phase uint32) int32 { return ramp(phase, cycle/2, 12288) }

func tiltedSaw(phase uint32) int32 { return ramp(phase, cycle*7/8, 12286) }

func saw(phase uint32) int32 { return (int32(phase%cycle) - cycle/2) / 4 }

func square(phase uint32) int32 { return edge(phase, cycle/2) }

func pulse(phase uint32) int32 { return edge(phase, cycle*11/16) }

// organ is a tall triangle and then a short one, which starts where the first ended.
func organ(phase uint32) int32 {
	x := int32(phase % cycle)
	if x < cycle/2 {
		return 8192 - abs(x-cycle/4)
	}
	return (8192 - 2*abs(x-cycle*3/4)) / 3
}

func buzzTriangle(phase uint32) int32 { return (3*triangle(phase) + tiltedSaw(phase)) / 4 }

func buzzTiltedSaw(phase uint32) int32 { return ramp(phase, cycle*15/16, 12286) }

func buzzSaw(phase uint32) int32 { return (saw(phase) + saw(phase/2)) / 2 }

func buzzSquare(phase uint32) int32 { return edge(phase, cycle*19/32) }

func buzzPulse(phase uint32) int32 { return edge(phase, cycle*25/32) }

func buzzPhaser(phase uint32) int32 { return (3*triangle(phase) + triangle(2*phase)) / 4 }

// ramp rises from -level to level, which it reaches at peak, and falls back.
func ramp(phase uint32, peak, level int32) int32 {
	x := int32(phase % cycle)
	if x < peak {
		return level * (2*x - peak) / peak
	}
	return level * (cycle + peak - 2*x) / (cycle - peak)
}

// edge is low until at, then high.
func edge(phase, at uint32) int32 {
	if phase%cycle < at {
		return -squareLevel
	}
	return squareLevel
}

// wavetable is the shape that the effect's first 64 bytes draw.
func (e *Effect) wavetable(phase uint32) int32 {
	const points, gap = 64, cycle / 64
	from, to := int32(int8(e[phase/gap%points])), int32(int8(e[(phase/gap+1)%points]))
	return (from*gap + (to-from)*int32(phase%gap)) * 128 / gap
}

func abs(x int32) int32 { return max(x, -x) }
