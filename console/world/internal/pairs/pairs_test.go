package pairs_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/pairs"
)

func TestFinderAgreesWithTheDoubleLoop(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	var f pairs.Finder
	for round := range 200 {
		boxes, sets := make([]geom.Box, r.IntN(150)), 1+round%2
		for id := range boxes {
			spread, size := []int{200, 200, 9000, 1 << 40}[r.IntN(4)], []int{1, 8, 33, 33, 400, 5000, 1 << 40}[r.IntN(7)]
			boxes[id] = geom.Box{X2: r.IntN(size), Y2: r.IntN(size)}.Add(geom.Point{X: r.IntN(spread) - spread/2, Y: r.IntN(spread) - spread/2})
			f.Add(pairs.Set(id%sets), id, boxes[id])
		}
		var got, want []pairs.Pair
		for a := range boxes {
			for b := range boxes {
				if (sets == 1 && a < b || sets == 2 && a%2 < b%2) && !boxes[a].Intersect(boxes[b]).Empty() {
					want = append(want, pairs.Of(a, b))
				}
			}
		}
		if sets == 1 {
			got = f.Among(nil)
		} else {
			got = f.Between(nil)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: got %x, want %x", round, got, want)
		}
	}
}
