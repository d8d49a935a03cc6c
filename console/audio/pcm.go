package audio

const (
	pcmCapacity = 2048
	// pcmTarget is how many bytes a cart is told to keep queued.
	pcmTarget = 512
	// pcmHold is the output samples that each byte lasts.
	pcmHold = 4
	// rawPCM is the bit of memmap.MiscFlags that turns the queue's low-pass filter off.
	rawPCM = 0x20
)

// pcmQueue is a ring of the bytes that a cart sent to serial channel 0x808.
type pcmQueue struct {
	ring         [pcmCapacity]byte
	head, queued int
	// held is the output samples that the byte at head has lasted so far.
	held  int
	level int32
}

// QueuePCM queues unsigned 8-bit samples at 5512.5 Hz, and returns how many there was room for.
func (c *Chip) QueuePCM(data []byte) int {
	q := &c.synth.pcm
	data = data[:min(len(data), pcmCapacity-q.queued)]
	for _, b := range data {
		q.ring[(q.head+q.queued)%pcmCapacity] = b
		q.queued++
	}
	return len(data)
}

// addTo plays the queue over out.
func (q *pcmQueue) addTo(out []int32, smooth bool) {
	for i := 0; i < len(out) && (q.queued > 0 || q.level != 0); i++ {
		next := q.next()
		if smooth {
			next = (next + q.level) / 2
		}
		q.level = next
		out[i] += next
	}
}

// next is one output sample. A full swing is as loud as one channel.
func (q *pcmQueue) next() int32 {
	if q.queued == 0 {
		return 0
	}
	level := (int32(q.ring[q.head]) - 128) * 128
	q.held++
	if q.held == pcmHold {
		q.head, q.queued, q.held = (q.head+1)%pcmCapacity, q.queued-1, 0
	}
	return level
}
