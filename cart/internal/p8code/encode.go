package p8code

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	window = 1 << 15
	// maxChain is how many earlier places are tried for a match. A match of
	// longMatch bytes is taken whole, without a search inside it.
	maxChain  = 512
	longMatch = 256
	// Costs are in sixteenths of a bit, since a literal's cost is an average.
	bitCost = 16
	// rawOverhead is the size of the start and end marks of a raw block, in bits.
	rawOverhead = 13 + 8
	passes      = 4
)

// Encode packs P8SCII code as tightly as it can, with pxa or not at all. The
// result may be larger than RegionSize. Past MaxLength it is good only for its size.
func Encode(code []byte) []byte {
	matches := findMatches(code)
	var best []byte
	costs := make([]int, len(code))
	for i := range costs {
		costs[i] = 7 * bitCost
	}
	// What a literal costs depends on the literals before it, so each pass uses the costs of the last.
	for range passes {
		if packed := write(code, optimalParse(code, matches, costs), costs); best == nil || len(packed) < len(best) {
			best = packed
		}
	}
	if len(code) <= len(best) && bytes.IndexByte(code, 0) < 0 && string(code) != oldMagic[:3] {
		return code
	}
	return best
}

// A token is a copy, one literal (distance 0), or a raw block (distance -1).
type token struct{ distance, length int32 }

const rawBlock = -1

// distanceForm is which of the 5, 10 and 15-bit forms a distance takes.
func distanceForm(distance int32) int { return max(bits.Len32(uint32(distance-1))-1, 0) / 5 }

// findMatches gives, for each position, the longest copy in each distance form.
func findMatches(code []byte) [][3]token {
	matches := make([][3]token, len(code))
	latest, earlier := map[[minCopy]byte]int{}, make([]int, len(code))
	covered := 0
	for at := 0; at+minCopy <= len(code); at++ {
		key := [minCopy]byte(code[at:])
		earlier[at], latest[key] = latest[key]-1, at+1
		longest := 0
		for from, n := earlier[at], 0; at >= covered && from >= 0 && at-from <= window && n < maxChain; from, n = earlier[from], n+1 {
			if at+longest == len(code) || code[from+longest] != code[at+longest] {
				continue
			}
			length := 0
			for at+length < len(code) && code[from+length] == code[at+length] {
				length++
			}
			if length > longest {
				longest = length
				matches[at][distanceForm(int32(at-from))] = token{int32(at - from), int32(length)}
			}
			if length >= longMatch {
				covered = at + length
			}
		}
	}
	return matches
}

func copyBits(form int, length int32) int {
	return [...]int{3 + 5, 3 + 10, 2 + 15}[form] + 3*(int(length-minCopy)/7+1)
}

// optimalParse gives, for each position, the first token of the cheapest way from there to the end.
func optimalParse(code []byte, matches [][3]token, literalCosts []int) []token {
	first, rest := make([]token, len(code)), make([]int, len(code)+1)
	// raw is the cheapest raw block that starts here, and rawCost counts what follows it too.
	raw, rawCost := token{distance: rawBlock}, math.MaxInt32
	for at := len(code) - 1; at >= 0; at-- {
		first[at], rest[at] = token{length: 1}, literalCosts[at]+rest[at+1]
		consider := func(tok token, cost int) {
			if cost < rest[at] {
				first[at], rest[at] = tok, cost
			}
		}
		if alone := rawOverhead*bitCost + rest[at+1]; alone <= rawCost {
			raw.length, rawCost = 0, alone
		}
		raw.length, rawCost = raw.length+1, rawCost+8*bitCost
		if code[at] == 0 {
			// A zero ends a raw block, so it cannot be in one.
			rawCost = math.MaxInt32
		}
		consider(raw, rawCost)
		for form, m := range matches[at] {
			for ; m.length >= minCopy; m.length-- {
				consider(m, copyBits(form, m.length)*bitCost+rest[at+int(m.length)])
			}
		}
	}
	return first
}

type bitWriter struct {
	data []byte
	at   int
}

func (w *bitWriter) write(v, bits int) {
	for i := range bits {
		if w.at&7 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[len(w.data)-1] |= byte(v>>i&1) << (w.at & 7)
		w.at++
	}
}

func literalClass(index int) int { return bits.Len(uint(index/16+1)) - 1 }

// write packs the tokens, and moves each literal's cost toward what it turned out to be.
func write(code []byte, first []token, literalCosts []int) []byte {
	out, list := bitWriter{data: append([]byte(pxaMagic), 0, 0, 0, 0)}, newMoveToFront()
	for at := 0; at < len(code); {
		tok := first[at]
		text := code[at : at+int(tok.length)]
		for i, b := range text {
			cost := (6 + 2*literalClass(bytes.IndexByte(list[:], b))) * bitCost
			literalCosts[at+i] = (literalCosts[at+i] + 3*cost) / 4
		}
		switch tok.distance {
		case 0:
			out.literal(text[0], &list)
		case rawBlock:
			out.raw(text)
		default:
			out.copy(tok)
		}
		at += len(text)
	}
	binary.BigEndian.PutUint16(out.data[4:], uint16(len(code)))
	binary.BigEndian.PutUint16(out.data[6:], uint16(len(out.data)))
	return out.data
}

func (w *bitWriter) literal(b byte, list *moveToFront) {
	index := bytes.IndexByte(list[:], b)
	class := literalClass(index)
	w.write(2<<class-1, class+2)
	w.write(index-classStart(class), 4+class)
	list.promote(index)
}

func (w *bitWriter) raw(text []byte) {
	w.write(0b010, 13)
	for _, b := range text {
		w.write(int(b), 8)
	}
	w.write(0, 8)
}

func (w *bitWriter) copy(tok token) {
	form := distanceForm(tok.distance)
	w.write([...]int{0b110, 0b010, 0b00}[form], [...]int{3, 3, 2}[form])
	w.write(int(tok.distance-1), 5*form+5)
	left := int(tok.length - minCopy)
	for ; left >= 7; left -= 7 {
		w.write(7, 3)
	}
	w.write(left, 3)
}
