package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// randomRoom is a small level with some of the tiles and some solid objects in it.
func randomRoom(t *testing.T, random *rand.Rand, tiles string, solids int) (r *rig, size point) {
	size = point{X: 4 + random.IntN(16), Y: 4 + random.IntN(6)}
	density, rows := 0.1+0.3*random.Float64(), make([]string, size.Y)
	for y := range rows {
		for range size.X {
			cell := " "
			if random.Float64() < density {
				cell = string(tiles[random.IntN(len(tiles))])
			}
			rows[y] += cell
		}
	}
	r = newRig(t, fmt.Sprintf("[level.room]\nmap = [0, 0, %d, %d]", size.X, size.Y), rows...)
	size = point{X: size.X * 8, Y: size.Y * 8}
	for range random.IntN(solids + 1) {
		o := r.panel(float64(random.IntN(size.X)), float64(random.IntN(size.Y)), float64(1+random.IntN(24)), float64(1+random.IntN(12)), "solid")
		o.SetPanel(random.IntN(3) == 0)
		o.SetAngle(float64(random.IntN(2)) * random.Float64())
	}
	return r, size
}

// reachable is the plain search: every pixel that the mover gets to by single steps that nothing stops or turns.
func reachable(r *rig, o *object, level point) map[point]bool {
	home := o.Position()
	defer o.SetPosition(home.X, home.Y)
	seen, queue := map[point]bool{home.Floor(): true}, []point{home.Floor()}
	for ; len(queue) > 0; queue = queue[1:] {
		o.SetPosition(float64(queue[0].X), float64(queue[0].Y))
		for side := range geom.Side(4) {
			next, box := queue[0].Add(side.Step()), o.Bounds().Add(side.Step())
			if seen[next] || box.X1 < 0 || box.Y1 < 0 || box.X2 >= level.X || box.Y2 >= level.Y {
				continue
			}
			_, end, err := o.MoveWith(float64(side.Step().X), float64(side.Step().Y), world.MoveOptions{TopDown: true, Dry: true})
			r.check(err)
			if end == next.Vec() {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func isFree(r *rig, o *object) bool {
	box := o.Bounds()
	for y := box.Y1; y <= box.Y2; y++ {
		for x := box.X1; x <= box.X2; x++ {
			if r.SolidAt(point{X: x, Y: y}, 0) {
				return false
			}
		}
	}
	return len(r.ObjectsIn(nil, box.Rect(), "solid")) == 0
}

func walk(r *rig, o *object, path []vec, options world.MoveOptions) vec {
	home := o.Position()
	defer o.SetPosition(home.X, home.Y)
	for _, p := range path {
		_, _, err := o.MoveWith(p.X-o.Position().X, p.Y-o.Position().Y, options)
		r.check(err)
	}
	return o.Position()
}

func TestEveryPathArrivesAndEveryNilIsRight(t *testing.T) {
	rooms := 600
	if testing.Short() {
		rooms = 90
	}
	found, refused := 0, 0
	for seed := range rooms {
		random := rand.New(rand.NewPCG(uint64(seed), 16))
		r, level := randomRoom(t, random, []string{"#", "#", `###-/\ab^7_`}[seed%3], []int{0, 6, 3}[seed%3])
		size := point{X: 1 + random.IntN(17), Y: 1 + random.IntN(11)}
		if seed%2 == 0 {
			size = point{X: 8, Y: 8}
		}
		anywhere := func() vec {
			return point{X: random.IntN(level.X - size.X + 1), Y: random.IntN(level.Y - size.Y + 1)}.Vec()
		}
		o := r.panel(0, 0, float64(size.X), float64(size.Y))
		for try := 0; try == 0 || try < 50 && !isFree(r, o); try++ {
			at := anywhere()
			o.SetPosition(at.X+random.Float64(), at.Y+random.Float64())
		}
		if !isFree(r, o) {
			continue
		}
		want := reachable(r, o, level)
		for range 30 {
			goal := anywhere().Add(vec{Y: float64(random.IntN(2)) / 2})
			path, ok := o.FindPath(nil, goal, world.PathOptions{})
			if ok != want[goal.Floor()] {
				t.Fatalf("room %d: from %v to %v gave %v, but the plain search says %v", seed, o.Position(), goal, path, !ok)
			}
			if !ok {
				refused++
				continue
			}
			found++
			for _, options := range []world.MoveOptions{{}, {TopDown: true}, {TopDown: true, Slip: 3}} {
				if end := walk(r, o, path, options); end.Floor() != goal.Floor() || path[len(path)-1] != goal {
					t.Fatalf("room %d: %v from %v with %+v ends at %v, not %v", seed, path, o.Position(), options, end, goal)
				}
			}
		}
	}
	if found < rooms || refused < rooms {
		t.Errorf("only %d paths and %d refusals were tried", found, refused)
	}
}

func TestAPathInTheOpenIsOnePointAndRoundAWallIsFew(t *testing.T) {
	r := newRig(t, "", "", "", "", "     #", "     #", "     #", "     #")
	o := r.panel(3, 37, 6, 6)
	path, _ := o.FindPath(nil, vec{X: 20, Y: 90}, world.PathOptions{})
	same(t, "points in the open", len(path), 1)
	path, _ = o.FindPath(nil, vec{X: 90, Y: 37}, world.PathOptions{})
	if len(path) < 2 || len(path) > 4 {
		t.Errorf("the way round is %v", path)
	}
}

func TestAMoverInsideAWallFindsItsWayOut(t *testing.T) {
	for _, x := range []float64{9, 12, 16} {
		r := newRig(t, "", "", "  #", "  #", "  #")
		o, goal := r.panel(x, 16, 8, 8), vec{X: 60, Y: 20}
		path, _ := o.FindPath(nil, goal, world.PathOptions{})
		same(t, fmt.Sprint("from ", x), walk(r, o, path, world.MoveOptions{}), goal)
	}
}

func TestAPathKeepsOffTheSeamOfALoop(t *testing.T) {
	r := newRig(t, "[level.a]\nmap = [0, 0, 8, 6]\nloop_x = true\nloop_y = true", "", "", "  ######")
	o, goal := r.panel(40, 4, 8, 8), vec{X: 40, Y: 30}
	r.hitbox(o, 0, 0, 4, 4, false)
	path, _ := o.FindPath(nil, goal, world.PathOptions{})
	same(t, "the end", walk(r, o, path, world.MoveOptions{}), goal)
}

// maze is the rows of a maze with one way between any two rooms, which are at odd cells.
func maze(width, height int) []string {
	random, rows := rand.New(rand.NewPCG(3, 4)), make([][]byte, height)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", width))
	}
	var dig func(at point)
	dig = func(at point) {
		rows[at.Y][at.X] = ' '
		for _, side := range random.Perm(4) {
			door := at.Add(geom.Side(side).Step())
			if to := door.Add(geom.Side(side).Step()); to.X > 0 && to.Y > 0 && to.X < width && to.Y < height && rows[to.Y][to.X] == '#' {
				rows[door.Y][door.X] = ' '
				dig(to)
			}
		}
	}
	dig(point{X: 1, Y: 1})
	text := make([]string, height)
	for y, row := range rows {
		text[y] = string(row)
	}
	return text
}

func TestASearchSpendsFuelByItsWork(t *testing.T) {
	r := newRig(t, "[level.maze]", maze(128, 32)...)
	o := r.panel(8, 8, 8, 8)
	cost := func(goal vec) int {
		r.Cycles()
		o.FindPath(nil, goal, world.PathOptions{})
		return r.Cycles()
	}
	near, far := cost(vec{X: 8, Y: 8}), cost(vec{X: 1016, Y: 248})
	if far < 4*near || far != cost(vec{X: 1016, Y: 248}) {
		t.Errorf("a search across the maze costs %d, and one to where the mover is %d", far, near)
	}
	if endless := cost(vec{X: 2e9, Y: 2e9}); endless > frameFuel/2 {
		t.Errorf("a search to the end of the world costs %d", endless)
	}
}

// BenchmarkFindPath goes from corner to corner of a 128x32 maze. A busy machine disturbs the median least.
func BenchmarkFindPath(b *testing.B) {
	r := newRig(b, "[level.maze]", maze(128, 32)...)
	o, path := r.panel(8, 8, 8, 8), []vec(nil)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		path, _ = o.FindPath(path[:0], vec{X: 1016, Y: 248}, world.PathOptions{})
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(float64(len(path)), "points")
}

func TestAPathAmongWholeTilesIsAShortestOne(t *testing.T) {
	compared := 0
	for seed := range 300 {
		random := rand.New(rand.NewPCG(uint64(seed), 17))
		r, level := randomRoom(t, random, "#", 0)
		start := point{X: random.IntN(level.X/8) * 8, Y: random.IntN(level.Y/8) * 8}
		o := r.panel(float64(start.X), float64(start.Y), 8, 8)
		if !isFree(r, o) {
			continue
		}
		distance := map[point]int{start: 0}
		for queue := []point{start}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			path, _ := o.FindPath(nil, at.Vec(), world.PathOptions{})
			length, from := 0.0, start.Vec()
			for _, p := range path {
				length, from = length+math.Abs(p.X-from.X)+math.Abs(p.Y-from.Y), p
			}
			compared++
			if length != float64(distance[at]) {
				t.Fatalf("room %d: %v from %v is %v long, not %d", seed, path, start, length, distance[at])
			}
			for _, step := range []point{{X: 8}, {X: -8}, {Y: 8}, {Y: -8}} {
				next := at.Add(step)
				if _, seen := distance[next]; !seen && min(next.X, next.Y) >= 0 && next.X < level.X && next.Y < level.Y && !r.SolidAt(next, 0) {
					distance[next], queue = distance[at]+8, append(queue, next)
				}
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d paths were compared", compared)
	}
}
