package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

func TestQueriesByPointAndArea(t *testing.T) {
	r := newRig(t, "")
	r.panel(0, 0, 8, 8, "a")
	r.panel(8, 0, 8, 8)
	r.panel(0, 0, 16, 16, "a").SetPanel(true)
	same(t, "a corner", serials(r.ObjectsAt(nil, vec{}, "")), "[1]")
	same(t, "a shared edge belongs to one", serials(r.ObjectsAt(nil, vec{X: 8, Y: 4}, "")), "[2 3]")
	same(t, "by kind", serials(r.ObjectsAt(nil, vec{X: 7.9, Y: 4}, "a")), "[1 3]")
	same(t, "no such kind", serials(r.ObjectsAt(nil, vec{}, "b")), "[]")
	same(t, "outside the oval", serials(r.ObjectsIn(nil, geom.Rect{X1: 14, Y1: 8, X2: 30, Y2: 30}, "")), "[3]")
	same(t, "in the oval's corner", serials(r.ObjectsIn(nil, geom.Rect{X1: 14, Y1: 14, X2: 30, Y2: 30}, "")), "[]")
	same(t, "everywhere", serials(r.ObjectsIn(nil, geom.Rect{X1: -1e300, Y1: -1e300, X2: 1e300, Y2: 1e300}, "")), "[1 2 3]")
	same(t, "no area", serials(r.ObjectsIn(nil, geom.Rect{X1: 4, Y1: 4, X2: 4, Y2: 9}, "")), "[]")
}

func TestABoxAgainstTheMap(t *testing.T) {
	r := newRig(t, "", " 1/-")
	for _, c := range []struct {
		area geom.Rect
		flag int
		want bool
	}{
		{geom.Rect{X2: 8, Y2: 8}, 1, false},
		{geom.Rect{X2: 8.01, Y2: 8}, 1, true},
		{geom.Rect{X2: 16, Y2: 8}, 0, false},
		{dot(19, 3), 0, false},
		{dot(19, 4), 0, true},
		{dot(25, 4), 7, true},
		{dot(25, 4), 8, false},
		{geom.Rect{X1: -1e300, Y1: -1e300, X2: 1e300, Y2: 1e300}, 0, true},
	} {
		same(t, fmt.Sprint(c), r.MapOverlaps(c.area, c.flag), c.want)
	}
}

func TestRays(t *testing.T) {
	r := newRig(t, platformer, "", "  #   -  /", " #")
	r.spawn("crate", 100, 8)
	r.spawn("ledge", 120, 8)
	r.spawn("hero", 88, 8)
	for _, c := range []struct {
		from, to vec
		kind     string
		plane    int
		want     string
	}{
		{vec{Y: 12}, vec{X: 64, Y: 12}, "", 0, "{16 12} {-1 0} cell {2 1}"},
		{vec{Y: 12}, vec{X: 16, Y: 12}, "", 0, "nothing"},
		{vec{X: 20, Y: 12}, vec{X: 64, Y: 12}, "", 0, "{20 12} {0 0} cell {2 1}"},
		{vec{X: 8, Y: 8}, vec{X: 24, Y: 24}, "", 0, "{16 16} {-1 0} cell {2 1}"},
		{vec{X: 32, Y: 12}, vec{X: 96, Y: 12}, "", 0, "{75 12} {-1 0} cell {9 1}"},
		{vec{X: 50}, vec{X: 50, Y: 32}, "", 0, "{50 8} {0 -1} cell {6 1}"},
		{vec{X: 50, Y: 32}, vec{X: 50}, "", 0, "nothing"},
		{vec{Y: 12}, vec{X: 128, Y: 12}, "", -1, "{88 12} {-1 0} hero"},
		{vec{Y: 12}, vec{X: 128, Y: 12}, "solid", -1, "{100 12} {-1 0} crate"},
		{vec{X: 92, Y: 12}, vec{X: 156, Y: 12}, "", 0, "{100 12} {-1 0} crate"},
		{vec{X: 92, Y: 12}, vec{X: 156, Y: 12}, "ghost", 0, "{120 12} {-1 0} ledge"},
	} {
		ray, got := geom.Ray{From: c.from, Along: c.to.Sub(c.from)}, "nothing"
		if hit, ok := r.Cast(ray, c.kind, c.plane); ok && hit.Object == nil {
			got = fmt.Sprint(ray.At(hit.Share), hit.Normal, " cell ", hit.Cell)
		} else if ok {
			got = fmt.Sprint(ray.At(hit.Share), hit.Normal, " ", hit.Object.Definition().Name)
		}
		same(t, fmt.Sprint(c.from, c.to, c.kind), got, c.want)
	}
}

func TestSolidTilesAreWhatSolidAtFinds(t *testing.T) {
	r := newRig(t, platformer, "#/1-c")
	r.spawn("ramp", 3, 9)
	solid := map[point]bool{}
	r.SolidTiles(box(0, 0, 47, 23), 0, func(b geom.Box, oneWay bool) {
		same(t, fmt.Sprint("one-way at ", b), oneWay, b.X1 == 24)
		for p := range 64 {
			if at := (point{X: b.X1 + p%8, Y: b.Y1 + p/8}); at.X <= b.X2 && at.Y <= b.Y2 {
				solid[at] = true
			}
		}
	})
	same(t, "pixels", len(solid), 64+36+64+52+36+64)
	for p := range 48 * 24 {
		at := point{X: p % 48, Y: p / 48}
		same(t, fmt.Sprint(at), r.SolidAt(at, 0), solid[at])
	}
}

func TestStampsOverlapWhereTheirDrawingsDo(t *testing.T) {
	r := newRig(t, "")
	drawn := func(s world.Stamp) (pixels [32 * 32]bool) {
		r.gfx.Cls(0)
		r.gfx.Spr(s.Sprite, s.At.X, s.At.Y, s.Size.X, s.Size.Y, s.FlipX, s.FlipY)
		for p := range pixels {
			pixels[p] = r.gfx.Pget(p%32, p/32) != 0
		}
		return pixels
	}
	a := world.Stamp{Sprite: 20, At: point{X: 8, Y: 12}, Size: point{X: 16, Y: 8}}
	first := drawn(a)
	for i := range 24 * 24 {
		b := world.Stamp{Sprite: 22, At: point{X: i % 24, Y: i / 24}, Size: point{X: 8, Y: 8}, FlipX: i%5 < 2, FlipY: i%7 < 3}
		want := false
		for p, on := range drawn(b) {
			want = want || on && first[p]
		}
		same(t, fmt.Sprint(b), r.StampsOverlap(a, b), want)
	}
	r.gfx.Palt(3, true)
	same(t, "a colour that palt hides", r.StampsOverlap(a, a), false)
}
