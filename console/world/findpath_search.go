package world

import (
	"math/bits"

	"github.com/fc/fc/console/geom"
)

const (
	// nodeCycles is the cost of visiting a node.
	nodeCycles = 8
	// maxSearchCycles ends a search. It is enough to visit every tile of the largest level.
	maxSearchCycles = 3 << 24
	// After this many nodes a search asks whether its goal is shut in, in a room of up to maxRoom cells.
	enclosureCheckAt, maxRoom = 1 << 12, 1 << 13
	// An estimate grows by twice the way that leads away from the goal, so the buckets are two apart.
	buckets, maxLonger = 64, 2 * (64 - 1)
)

// pathSearch is an A* search. Distances go along the axes and edges are short, so
// its priority queue is a ring of buckets, one for each estimate of the whole way.
type pathSearch struct {
	pathGrid
	// last is the node of the goal.
	last  node
	goal  geom.Point
	queue [buckets][]edge
	// filled has a bit for each bucket that is not empty.
	filled uint64
	// current is the bucket of the node being visited.
	current int
	flood   []node
	// trail and corners are the path, on its way to being short.
	trail, corners []geom.Point
}

type edge struct{ from, to node }

func manhattan(p, q geom.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// search returns the goal's node, from which cameFrom leads back to the start's, or noNode.
func (s *pathSearch) search(start, goal geom.Point) node {
	w := s.mover.w
	first, _ := s.nodeAt(start)
	s.last, s.goal = s.nodeAt(goal)
	for i := range s.queue {
		s.queue[i] = s.queue[i][:0]
	}
	s.current, s.filled = 0, 0
	s.push(edge{noNode, first}, 0)
	limit := w.state.cycles + maxSearchCycles
	for count := 0; s.filled != 0 && w.state.cycles < limit; {
		e := s.pop()
		if s.states[e.to]&^flooded != open {
			continue
		}
		s.visit(e)
		count++
		switch {
		case e.to == s.last:
			return s.last
		case count == enclosureCheckAt && s.enclosed(goal, start):
			return noNode
		case s.isCell(e.to):
			s.expandCell(e.to)
		default:
			at := s.placeOf(e.to)
			for side := range geom.Side(4) {
				s.stepFrom(e.to, at, at, side)
			}
		}
	}
	return noNode
}

// push queues an edge that makes the estimate longer by so much.
func (s *pathSearch) push(e edge, longer int) {
	i := (s.current + longer/2) & (buckets - 1)
	s.queue[i] = append(s.queue[i], e)
	s.filled |= 1 << i
}

// pop takes the newest of the best edges, so that in the open the search runs straight to its goal.
func (s *pathSearch) pop() edge {
	s.current = (s.current + bits.TrailingZeros64(bits.RotateLeft64(s.filled, -s.current))) & (buckets - 1)
	bucket := &s.queue[s.current]
	e := (*bucket)[len(*bucket)-1]
	*bucket = (*bucket)[:len(*bucket)-1]
	if len(*bucket) == 0 {
		s.filled &^= 1 << s.current
	}
	return e
}

func (s *pathSearch) expandCell(n node) {
	at := s.placeOf(n)
	var round [4]node
	s.cellsRound(n, &round)
	states := s.statesOf(&round)
	for sides := eachSide &^ (states.with(walled) | states.with(visited)); sides != 0; sides &= sides - 1 {
		side := sides.first()
		if next := round[side]; s.states[next]&rough == 0 {
			s.followCorridor(edge{n, next}, at, side)
		} else {
			s.leaveCell(n, at, side)
		}
	}
}

// sideBytes has a byte for each geom.Side. Testing all four at once needs no branch that the processor would have to guess.
type sideBytes uint32

const eachSide sideBytes = 0x01010101

func (s *pathSearch) statesOf(cells *[4]node) sideBytes {
	return sideBytes(s.states[cells[0]]) | sideBytes(s.states[cells[1]])<<8 | sideBytes(s.states[cells[2]])<<16 | sideBytes(s.states[cells[3]])<<24
}

// with has 1 for each side whose state has the bit, and 0 for the others.
func (b sideBytes) with(bit uint8) sideBytes { return b / sideBytes(bit) & eachSide }

func (b sideBytes) count() int       { return int(b * eachSide >> 24) }
func (b sideBytes) first() geom.Side { return geom.Side(bits.TrailingZeros32(uint32(b)) / 8 & 3) }

// cellSteps has the way to the next cell, by geom.Side.
var cellSteps = [4]geom.Point{geom.Right: {X: tileSize}, geom.Left: {X: -tileSize}, geom.Bottom: {Y: tileSize}, geom.Top: {Y: -tileSize}}

// followCorridor queues an edge from the cell at a place, or the last of a run of them through cells
// that are walled on their other two sides. Those cells can be visited out of turn, since the only
// other way through them leads to the cell whose shortest way is already known.
func (s *pathSearch) followCorridor(e edge, at geom.Point, side geom.Side) {
	const mostPerStep = 2 * tileSize
	var round [4]node
	// The estimate grows by the way that is gone, less what that brings the goal nearer.
	gone, before := 0, manhattan(at, s.goal)
	for {
		at, gone = at.Add(cellSteps[side]), gone+tileSize
		longer := gone + manhattan(at, s.goal) - before
		s.cellsRound(e.to, &round)
		states := s.statesOf(&round)
		walls := states.with(walled)
		onward := eachSide &^ (walls | states.with(rough) | states.with(visited))
		if e.to == s.last || longer > maxLonger-mostPerStep || onward.count() != 1 || walls.count() != 2 {
			s.push(e, longer)
			return
		}
		s.visit(e)
		side = onward.first()
		e = edge{e.to, round[side]}
	}
}

func (s *pathSearch) visit(e edge) {
	s.states[e.to] |= visited
	s.cameFrom[e.to] = e.from
	s.mover.w.charge(nodeCycles)
}

// leaveCell queues the steps from each place on one side of a cell, into the rough cell there.
func (s *pathSearch) leaveCell(n node, at geom.Point, side geom.Side) {
	border := geom.Box{X2: tileSize - 1, Y2: tileSize - 1}.Add(at).Edge(side)
	for y := border.Y1; y <= border.Y2; y++ {
		for x := border.X1; x <= border.X2; x++ {
			if p := (geom.Point{X: x, Y: y}); s.fits(p) {
				s.stepFrom(n, at, p, side)
			}
		}
	}
}

// stepFrom queues the pixel step from a place, for which node n at its own place stands.
func (s *pathSearch) stepFrom(n node, own, place geom.Point, side geom.Side) {
	to := place.Add(side.Step())
	if !s.inBounds(to) {
		return
	}
	next, at := s.nodeAt(to)
	if s.states[next]&^flooded == open && s.mover.canStep(s.size.Add(place), side) {
		length := manhattan(own, place) + 1 + manhattan(to, at)
		s.push(edge{n, next}, length+manhattan(at, s.goal)-manhattan(own, s.goal))
	}
}

func (g *pathGrid) inBounds(p geom.Point) bool { return g.bounds.Overlaps(geom.Box{}.Add(p)) }

// fits reports whether the mover is clear of everything at a place.
func (g *pathGrid) fits(p geom.Point) bool { return !g.mover.blocked(g.size.Add(p), false) }

// enclosed reports whether whole tiles shut a place into a small room that the other place is not in.
// That spares a search of the whole level for a goal behind a locked door.
func (s *pathSearch) enclosed(place, other geom.Point) bool {
	outside := s.cellAt(other)
	s.flood = append(s.flood[:0], s.cellAt(place))
	for i := 0; i < len(s.flood); i++ {
		if s.flood[i] == outside || i == maxRoom {
			return false
		}
		s.mover.w.charge(nodeCycles)
		var round [4]node
		s.cellsRound(s.flood[i], &round)
		for _, next := range round {
			if s.states[next]&(walled|flooded) == 0 {
				s.states[next] |= flooded
				s.flood = append(s.flood, next)
			}
		}
	}
	return true
}
