package clip

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

// The Vorbis decoder trusts the counts in a file's headers: wrong ones make
// it ask for gigabytes or loop for ever, and neither can be recovered from.
// This file reads the headers first, only to check those counts.

// Limits on codebooks, several times what encoders write.
const (
	maxDimensions   = 32
	maxBookEntries  = 1 << 14
	maxTotalEntries = 1 << 17
)

// checkVorbis checks a stream's three headers, and gives its sample rate. It
// repairs a setup header that the decoder would misread.
func (s *oggStream) checkVorbis() (rate int, err error) {
	headers := &s.headers
	id, isVorbis := bytes.CutPrefix(headers[0], []byte("\x01vorbis"))
	comments, hasComments := bytes.CutPrefix(headers[1], []byte("\x03vorbis"))
	setup, hasSetup := bytes.CutPrefix(headers[2], []byte("\x05vorbis"))
	switch {
	case bytes.HasPrefix(headers[0], []byte("OpusHead")):
		return 0, unsupported("Ogg Opus")
	case !isVorbis:
		return 0, unsupported("an Ogg file that is not Vorbis sound")
	case len(id) < 23 || !hasComments || !hasSetup:
		return 0, errOggDamaged
	}
	shortBlock, longBlock := id[21]&15, id[21]>>4
	if shortBlock < 6 || shortBlock > longBlock || longBlock > 13 || !commentsFit(comments) {
		return 0, errOggDamaged
	}
	missingClasses, ok := checkSetup(setup)
	if !ok {
		return 0, errOggDamaged
	}
	if len(missingClasses) > 0 {
		s.replaceSetup(append([]byte("\x05vorbis"), insertClasses(setup, missingClasses)...))
	}
	rate = int(binary.LittleEndian.Uint32(id[5:]))
	return rate, checkFormat(rate, int(id[4]))
}

// commentsFit says that the header has room for as many comments as it counts.
func commentsFit(header []byte) bool {
	r := bitReader{data: header}
	r.skip(8 * r.read(32)) // the vendor's name
	r.skip(32 * r.read(32))
	return !r.overrun()
}

// checkSetup reads as far as the residues, after which no count is dangerous.
// It also gives the bit at which each floor without classes would have them.
func checkSetup(header []byte) (missingClasses []int, ok bool) {
	r := &bitReader{data: header}
	total := 0
	for range r.read(8) + 1 {
		entries, ok := checkCodebook(r)
		total += entries
		if !ok || total > maxTotalEntries {
			return nil, false
		}
	}
	r.skip(16 * (r.read(6) + 1)) // placeholders
	for range r.read(6) + 1 {
		missingClasses = append(missingClasses, skipFloor(r)...)
	}
	for range r.read(6) + 1 {
		if !checkResidue(r) {
			return nil, false
		}
	}
	return missingClasses, !r.overrun()
}

func checkCodebook(r *bitReader) (entries int, ok bool) {
	r.skip(24) // the sync pattern
	dimensions, entries := r.read(16), r.read(24)
	if dimensions < 1 || dimensions > maxDimensions || entries > maxBookEntries || !checkCodewords(r, entries) {
		return 0, false
	}
	if lookup := r.read(4); lookup != 0 {
		r.skip(64) // the least value, and the step
		width, values := r.read(4)+1, entries*dimensions
		if lookup == 1 {
			// This is computed as the decoder does, so that both read the same number of bits.
			values = int(math.Pow(float64(entries), 1/float64(dimensions)))
		}
		r.skip(1 + values*width)
	}
	return entries, true
}

// checkCodewords reads a codebook's word lengths. A book with no word would never finish a look-up.
func checkCodewords(r *bitReader, entries int) bool {
	used := 0
	if ordered := r.flag(); ordered {
		for length := r.read(5) + 1; used < entries && length <= 32; length++ {
			used += r.read(bits.Len(uint(entries - used)))
		}
		return used > 0 && used == entries
	}
	sparse := r.flag()
	for range entries {
		if !sparse || r.flag() {
			r.skip(5)
			used++
		}
	}
	return used > 0
}

func skipFloor(r *bitReader) (missingClasses []int) {
	if kind := r.read(16); kind == 0 {
		r.skip(8 + 16 + 16 + 6 + 8)
		r.skip(8 * (r.read(4) + 1))
		return nil
	}
	var partitions [16]int // of each class
	classes := 0
	for range r.read(5) {
		class := r.read(4)
		partitions[class]++
		classes = max(classes, class+1)
	}
	if classes == 0 {
		missingClasses = []int{r.at}
	}
	points := 0
	for class := range classes {
		points += partitions[class] * (r.read(3) + 1)
		subclasses := r.read(2)
		r.skip(8*min(subclasses, 1) + 8<<subclasses)
	}
	r.skip(2)
	r.skip(points * r.read(4))
	return missingClasses
}

func checkResidue(r *bitReader) bool {
	r.skip(16)
	begin, end := r.read(24), r.read(24)
	r.skip(24)
	classes := r.read(6) + 1
	r.skip(8)
	books := 0
	for range classes {
		books += bits.OnesCount(uint(r.read(3)))
		if r.flag() {
			books += bits.OnesCount(uint(r.read(5)))
		}
	}
	r.skip(8 * books)
	return begin <= end
}

// bitReader reads bits from the low end of each byte. Past the end there are zeros.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) read(count int) (value int) {
	for i := range count {
		if r.at/8 < len(r.data) {
			value |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}

func (r *bitReader) flag() bool { return r.read(1) == 1 }

func (r *bitReader) skip(count int) { r.at += count }

func (r *bitReader) overrun() bool { return r.at > 8*len(r.data) }
