package clip

import (
	"encoding/binary"
	"slices"
)

// The decoder expects every floor to list at least one class. A floor with no partitions
// lists none, and the bass channel of a 5.1 file has such a floor. This file gives it an
// empty class that nothing uses, which changes no sound.

// emptyClassBits is the size of a class with no subclasses.
const emptyClassBits = 3 + 2 + 8

// insertClasses copies a setup header, with an empty class at each of the given bits.
func insertClasses(setup []byte, places []int) []byte {
	out := make([]byte, len(setup)+(len(places)*emptyClassBits+7)/8)
	r, shift := bitReader{data: setup}, 0
	for r.at < 8*len(setup) {
		if slices.Contains(places, r.at) {
			shift += emptyClassBits
		}
		to := r.at + shift
		out[to/8] |= byte(r.read(1)) << (to % 8)
	}
	return out
}

// replaceSetup gives the stream new pages for its comments, which are left out, and its setup header.
func (s *oggStream) replaceSetup(setup []byte) {
	const maxSegments = 255
	first := s.pages[:s.firstPageEnd]
	comments := []byte("\x03vorbis\x00\x00\x00\x00\x00\x00\x00\x00\x01")
	body := slices.Concat(comments, setup)
	segments := slices.Concat([]byte{byte(len(comments))}, slices.Repeat([]byte{255}, len(setup)/255), []byte{byte(len(setup) % 255)})
	pages := slices.Clone(first)
	var flags byte
	for sizes := range slices.Chunk(segments, maxSegments) {
		page := slices.Concat(first[:oggHeadSize-1], []byte{byte(len(sizes))}, sizes)
		for _, size := range sizes {
			page, body = append(page, body[:size]...), body[size:]
		}
		page[5], flags = flags, oggContinued
		setChecksum(page)
		pages = append(pages, page...)
	}
	s.pages = append(pages, s.pages[s.headersEnd:]...)
}

// setChecksum computes Ogg's CRC, whose bits run the other way from those of hash/crc32.
func setChecksum(page []byte) {
	field := page[22:26]
	clear(field)
	var sum uint32
	for _, b := range page {
		sum ^= uint32(b) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*0x04c11db7
		}
	}
	binary.LittleEndian.PutUint32(field, sum)
}
