package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/grid"
)

func TestFindAgreesWithAList(t *testing.T) {
	for seed, count := range []int{3, 40, 600} {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		randomBox := func() geom.Box {
			spread, size := []int{300, 300, 5000, 1 << 32}[r.IntN(4)], []int{1, 8, 9, 33, 33, 400, 1 << 34}[r.IntN(7)]
			return geom.Box{X2: r.IntN(size), Y2: r.IntN(size)}.Add(geom.Point{X: r.IntN(spread) - spread/2, Y: r.IntN(spread) - spread/2})
		}
		var g grid.Grid
		entries, boxes := make([]grid.Entry, count), make([]geom.Box, count)
		for range 4000 {
			switch id := r.IntN(count); r.IntN(4) {
			case 0:
				g.Remove(entries[id])
				entries[id] = 0
			case 1:
				boxes[id] = boxes[id].Add(geom.Point{X: r.IntN(9) - 4, Y: r.IntN(9) - 4})
				entries[id] = g.Put(entries[id], uint16(id), boxes[id])
			default:
				boxes[id] = randomBox()
				entries[id] = g.Put(entries[id], uint16(id), boxes[id])
			}
			area := randomBox()
			var want []uint16
			for id, box := range boxes {
				if entries[id] != 0 && !box.Intersect(area).Empty() {
					want = append(want, uint16(id))
				}
			}
			got := g.Find(nil, area)
			slices.Sort(got)
			if !slices.Equal(got, want) {
				t.Fatalf("%d boxes: %v has %v, want %v", count, area, got, want)
			}
		}
	}
}
