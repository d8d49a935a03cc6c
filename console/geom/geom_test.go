package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/geom"
)

type vec = geom.Vec

// figure is a shape by its parameters, so that the tests can tell what is inside without the package's help.
type figure struct {
	centre, half    vec
	sin, cos, shear float64
	oval            bool
}

func randomFigure(r *rand.Rand) figure {
	f := figure{centre: vec{X: r.Float64() * 24, Y: r.Float64() * 24}, cos: 1, oval: r.IntN(2) == 0}
	f.half = vec{X: 0.5 + r.Float64()*14, Y: 0.5 + r.Float64()*5}
	if r.IntN(5) > 0 {
		f.sin, f.cos = math.Sincos(r.Float64() * 2 * math.Pi)
	}
	if r.IntN(3) == 0 {
		f.shear = r.Float64()*2 - 1
	}
	return f
}

func (f figure) at(u, v float64) vec {
	x, y := u*f.half.X+f.shear*v*f.half.Y, v*f.half.Y
	sin, cos := f.sin, f.cos
	return vec{X: f.centre.X + x*cos - y*sin, Y: f.centre.Y + x*sin + y*cos}
}

func (f figure) shape() geom.Shape {
	return geom.Shape{Transform: geom.Transform{Origin: f.centre, U: f.at(1, 0).Sub(f.centre), V: f.at(0, 1).Sub(f.centre)}, Oval: f.oval}
}

// depth is below 1 inside the figure.
func (f figure) depth(p vec) float64 {
	d := p.Sub(f.centre)
	sin, cos := f.sin, f.cos
	x, y := d.X*cos+d.Y*sin, d.Y*cos-d.X*sin
	u, v := (x-f.shear*y)/f.half.X, y/f.half.Y
	if f.oval {
		return math.Sqrt(u*u + v*v)
	}
	return max(math.Abs(u), math.Abs(v))
}

// outline samples the centre and the edge. Two convex figures overlap only if one has such a point in the other.
func (f figure) outline() []vec {
	const samples = 400
	points := append(make([]vec, 0, 1+4*samples), f.centre)
	for i := range samples {
		s := float64(i) / samples
		if f.oval {
			sin, cos := math.Sincos(s * math.Pi / 2)
			points = append(points, f.at(cos, sin), f.at(-sin, cos), f.at(-cos, -sin), f.at(sin, -cos))
		} else {
			e := 2*s - 1
			points = append(points, f.at(e, -1), f.at(1, e), f.at(-e, 1), f.at(-1, -e))
		}
	}
	return points
}

func deepest(f figure, points []vec) float64 {
	least := math.Inf(1)
	for _, p := range points {
		least = min(least, f.depth(p))
	}
	return least
}

func TestOverlapAgreesWithDenseSampling(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var apart, overlapping, boxWouldBeWrong int
	for range 2000 {
		a, b := randomFigure(r), randomFigure(r)
		got := a.shape().Overlaps(b.shape())
		if back := b.shape().Overlaps(a.shape()); back != got {
			t.Fatalf("%+v and %+v: %v one way and %v the other", a, b, got, back)
		}
		switch depth := min(deepest(a, b.outline()), deepest(b, a.outline())); {
		case depth < 1:
			overlapping++
			if !got {
				t.Fatalf("%+v and %+v share a point, but are said to be apart", a, b)
			}
		case depth > 1.002:
			apart++
			if got {
				t.Fatalf("%+v and %+v share no point, but are said to overlap", a, b)
			}
			if a.shape().Bounds().Overlaps(b.shape().Bounds()) {
				boxWouldBeWrong++
			}
		}
	}
	if apart < 500 || overlapping < 500 || boxWouldBeWrong < 200 || apart+overlapping < 1990 {
		t.Errorf("a weak sample: %d apart, %d overlapping, %d that only the shapes can tell", apart, overlapping, boxWouldBeWrong)
	}
}

func TestBoundsAndContainsAgreeWithSampling(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		f := randomFigure(r)
		want := geom.Rect{X1: f.centre.X, Y1: f.centre.Y, X2: f.centre.X, Y2: f.centre.Y}
		for _, p := range f.outline() {
			want = geom.Rect{X1: min(want.X1, p.X), Y1: min(want.Y1, p.Y), X2: max(want.X2, p.X), Y2: max(want.Y2, p.Y)}
		}
		got := f.shape().Bounds()
		if math.Abs(got.X1-want.X1)+math.Abs(got.Y1-want.Y1)+math.Abs(got.X2-want.X2)+math.Abs(got.Y2-want.Y2) > 0.001 {
			t.Fatalf("%+v has bounds %v, want %v", f, got, want)
		}
		for range 50 {
			p := f.at(r.Float64()*3-1.5, r.Float64()*3-1.5)
			if f.shape().Contains(p) != (f.depth(p) < 1) {
				t.Fatalf("%+v is wrong about %v", f, p)
			}
		}
	}
}

func TestEdgesThatOnlyMeetDoNotOverlapAtAnyAngle(t *testing.T) {
	for _, ovals := range [][2]bool{{false, false}, {true, false}, {true, true}} {
		for degrees := range 360 {
			sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
			a := figure{centre: vec{X: 50, Y: 50}, half: vec{X: 3, Y: 7}, sin: sin, cos: cos, oval: ovals[0]}
			b := figure{centre: a.at(8.0/3, 0), half: vec{X: 5, Y: 2}, sin: sin, cos: cos, oval: ovals[1]}
			if a.shape().Overlaps(b.shape()) {
				t.Fatalf("ovals %v overlap at %d degrees", ovals, degrees)
			}
			b.centre = a.at(7.9999/3, 0)
			if !a.shape().Overlaps(b.shape()) {
				t.Fatalf("ovals %v miss a ten-thousandth of a pixel at %d degrees", ovals, degrees)
			}
		}
	}
}

func TestShapesWithNoAreaTouchNothing(t *testing.T) {
	for _, oval := range []bool{false, true} {
		large := geom.Upright(vec{}, vec{X: 9, Y: 9}, oval)
		if !large.Overlaps(large) {
			t.Errorf("oval %v: a shape misses its twin", oval)
		}
		for _, flat := range []geom.Shape{geom.Upright(vec{}, vec{X: 4}, false), geom.Upright(vec{}, vec{}, true)} {
			if _, hit := (geom.Ray{From: vec{Y: -5}, Along: vec{Y: 10}}).Cast(flat); hit || large.Overlaps(flat) || flat.Contains(vec{}) {
				t.Errorf("%+v touches something", flat)
			}
		}
	}
}

func TestRayAgreesWithMarching(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	hits := 0
	for range 600 {
		f := randomFigure(r)
		ray := geom.Ray{From: vec{X: r.Float64()*60 - 18, Y: r.Float64()*60 - 18}}
		ray.Along = f.at(r.Float64()*4-2, r.Float64()*4-2).Sub(ray.From).Mul(r.Float64() * 2)
		hit, ok := ray.Cast(f.shape())
		for share := 0.0; share < 1 && (!ok || share < hit.Share); share += 0.001 {
			if f.depth(ray.At(share)) < 1 {
				t.Fatalf("%+v is in %+v at %v, before the answer %+v %v", ray, f, share, hit, ok)
			}
		}
		if !ok || f.depth(ray.From) < 1 {
			continue
		}
		hits++
		// From outside along the normal, the nearest point of a convex figure is the hit.
		at := ray.At(hit.Share)
		outside := at.Add(hit.Normal)
		for _, p := range f.outline() {
			if math.Abs(f.depth(at)-1) > 1e-9 || p.Sub(outside).Len() < 1-1e-6 {
				t.Fatalf("%+v meets %+v at %+v, which is off its edge or its normal", ray, f, hit)
			}
		}
	}
	if hits < 100 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestPointTests(t *testing.T) {
	inf, nan := math.Inf(1), math.NaN()
	for _, c := range []struct {
		p, radii vec
		want     bool
	}{
		{vec{X: 3, Y: 4}, vec{X: 5, Y: 5}, false},
		{vec{X: 3, Y: 3.999}, vec{X: 5, Y: 5}, true},
		{vec{X: 18000, Y: 24000}, vec{X: 30000, Y: 30000}, false},
		{vec{X: 17999, Y: 24000}, vec{X: 30000, Y: 30000}, true},
		{vec{X: 90, Y: 8}, vec{X: 150, Y: 10}, false},
		{vec{X: 6e200, Y: 7e200}, vec{X: 1e201, Y: 1e201}, true},
		{vec{X: 6e-200, Y: 9e200}, vec{X: 1e-199, Y: 1e201}, false},
		{vec{X: 1e300}, vec{X: inf, Y: inf}, true},
		{vec{}, vec{}, false},
		{vec{}, vec{X: -5, Y: -5}, false},
		{vec{X: nan}, vec{X: 5, Y: 5}, false},
	} {
		if got := geom.InOval(c.p, vec{}, c.radii); got != c.want {
			t.Errorf("InOval(%v, radii %v) = %v", c.p, c.radii, got)
		}
	}
	if size := (vec{X: 10, Y: 4}); geom.InRect(vec{X: 5}, vec{}, size) || geom.InRect(vec{Y: -2}, vec{}, size) || !geom.InRect(vec{X: -4.9, Y: 1.9}, vec{}, size) {
		t.Error("InRect is wrong about an edge")
	}
}

func TestPixelsOfAnArea(t *testing.T) {
	if got, want := (geom.Rect{X1: -0.5, Y1: 2, X2: 3, Y2: 2.1}).Pixels(), (geom.Box{X1: -1, Y1: 2, X2: 2, Y2: 2}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if all := (geom.Rect{X1: math.Inf(-1), Y1: -1e300, X2: math.Inf(1), Y2: 1e300}).Pixels(); !all.Overlaps(geom.Box{}) {
		t.Errorf("the whole plane is %v", all)
	}
	if b := (geom.Rect{X1: math.NaN(), X2: 4, Y2: 4}).Pixels(); !b.Empty() {
		t.Errorf("NaN gives %v", b)
	}
}
