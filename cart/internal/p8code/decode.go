// Package p8code packs and unpacks the code region of a PICO-8 ROM.
package p8code

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	// RegionSize is the space that a ROM has for code.
	RegionSize = 0x3d00
	// MaxLength is the longest code that a header can state.
	MaxLength = 0xffff

	pxaMagic   = "\x00pxa"
	oldMagic   = ":c:\x00"
	headerSize = 8
	minCopy    = 3
)

var errCutShort = errors.New("it ends too soon")

// Decode gives the P8SCII code of a region, whether plain or in either compression.
func Decode(region []byte) ([]byte, error) {
	var unpack func(stream []byte, length int) ([]byte, error)
	switch {
	case bytes.HasPrefix(region, []byte(pxaMagic)):
		unpack = decodePXA
	case bytes.HasPrefix(region, []byte(oldMagic)):
		unpack = decodeOld
	default:
		code, _, _ := bytes.Cut(region, []byte{0})
		return code, nil
	}
	code, err := []byte(nil), errCutShort
	if len(region) >= headerSize {
		code, err = unpack(region[headerSize:], int(binary.BigEndian.Uint16(region[4:])))
	}
	if err != nil {
		return nil, fmt.Errorf("the compressed code is damaged: %w", err)
	}
	return code, nil
}

// appendCopy repeats earlier output, up to the stated length. A copy may overlap itself.
func appendCopy(out []byte, distance, count, length int) ([]byte, error) {
	if distance == 0 || distance > len(out) {
		return nil, fmt.Errorf("at character %d it refers %d back", len(out), distance)
	}
	for range min(count, length-len(out)) {
		out = append(out, out[len(out)-distance])
	}
	return out, nil
}

func decodeOld(stream []byte, length int) (out []byte, err error) {
	const common = "\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_"
	for len(out) < length && err == nil {
		if len(stream) > 0 && stream[0] > 0 && int(stream[0]) <= len(common) {
			out, stream = append(out, common[stream[0]-1]), stream[1:]
			continue
		}
		if len(stream) < 2 {
			return nil, errCutShort
		}
		switch b, c := int(stream[0]), int(stream[1]); {
		case b > 0:
			out, err = appendCopy(out, (b-len(common)-1)*16+c&15, c>>4+2, length)
		case c > 0:
			out = append(out, byte(c))
		default:
			return out, nil
		}
		stream = stream[2:]
	}
	return out, err
}

type bitReader struct {
	data []byte
	// at counts bits. Past the end, bits read as zero.
	at int
}

func (r *bitReader) read(bits int) (v int) {
	for i := range bits {
		if r.at>>3 < len(r.data) {
			v |= int(r.data[r.at>>3]>>(r.at&7)&1) << i
		}
		r.at++
	}
	return v
}

// moveToFront lists all byte values, with the latest literal first.
type moveToFront [256]byte

func newMoveToFront() (list moveToFront) {
	for i := range list {
		list[i] = byte(i)
	}
	return list
}

// promote moves the entry at index to the front, and gives it.
func (list *moveToFront) promote(index int) byte {
	b := list[index]
	copy(list[1:], list[:index])
	list[0] = b
	return b
}

func decodePXA(stream []byte, length int) (out []byte, err error) {
	in, list := bitReader{data: stream}, newMoveToFront()
	for len(out) < length && err == nil {
		if in.read(1) == 1 {
			out, err = in.literal(out, &list)
		} else {
			out, err = in.block(out, length)
		}
		if in.at > 8*len(stream) {
			return nil, errCutShort
		}
	}
	return out, err
}

func (r *bitReader) literal(out []byte, list *moveToFront) ([]byte, error) {
	class := 0
	for class <= 4 && r.read(1) == 1 {
		class++
	}
	index := r.read(4+class) + classStart(class)
	if index >= len(list) {
		return nil, fmt.Errorf("character %d is not a byte", len(out))
	}
	return append(out, list.promote(index)), nil
}

// classStart is the first index that is written with class more bits.
func classStart(class int) int { return 16<<class - 16 }

// block reads a copy or a run of raw bytes.
func (r *bitReader) block(out []byte, length int) ([]byte, error) {
	bits := 15
	if r.read(1) == 1 {
		bits = 10 - 5*r.read(1)
	}
	distance := r.read(bits) + 1
	if bits == 10 && distance == 1 {
		for b := r.read(8); b != 0; b = r.read(8) {
			out = append(out, byte(b))
			if len(out) == length {
				break
			}
		}
		return out, nil
	}
	count := minCopy
	for part := 7; part == 7; count += part {
		part = r.read(3)
	}
	return appendCopy(out, distance, count, length)
}
