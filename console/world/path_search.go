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
	// buckets is more than one edge can add to an estimate: twice the way across a cell.
	buckets = 64
)

// pathSearch is an A* search. Distances go along the axes and edges are short, so
// its priority queue is a ring of buckets, one for each estimate of the whole way.
type pathSearch struct {
	pathGrid
	goal   geom.Point
	queue  [buckets][]edge
	queued int
	// estimate is that of the node being visited.
	estimate int
	flood    []node
	// trail and corners are the path, on its way to being short.
	trail, corners []geom.Point
}

type edge struct{ from, to node }

func manhattan(p, q geom.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// search returns the goal's node, from which cameFrom leads back to the start's, or noNode.
func (s *pathSearch) search(start, goal geom.Point) node {
	w := s.mover.w
	first, _ := s.nodeAt(start)
	var last node
	last, s.goal = s.nodeAt(goal)
	for i := range s.queue {
		s.queue[i] = s.queue[i][:0]
	}
	s.estimate, s.queued = 0, 0
	s.push(edge{noNode, first}, 0)
	limit := w.state.cycles + maxSearchCycles
	for count := 0; s.queued > 0 && w.state.cycles < limit; {
		e := s.pop()
		if s.states[e.to]&^flooded != open {
			continue
		}
		s.states[e.to] |= visited
		s.cameFrom[e.to] = e.from
		w.charge(nodeCycles)
		count++
		switch {
		case e.to == last:
			return last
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
	bucket := &s.queue[(s.estimate+longer)&(buckets-1)]
	*bucket = append(*bucket, e)
	s.queued++
}

// pop takes the newest of the best edges, so that in the open the search runs straight to its goal.
func (s *pathSearch) pop() edge {
	for len(s.queue[s.estimate&(buckets-1)]) == 0 {
		s.estimate++
	}
	bucket := &s.queue[s.estimate&(buckets-1)]
	e := (*bucket)[len(*bucket)-1]
	*bucket = (*bucket)[:len(*bucket)-1]
	s.queued--
	return e
}

func (s *pathSearch) expandCell(n node) {
	at := s.placeOf(n)
	ahead := [4]int{geom.Right: s.goal.X - at.X, geom.Left: at.X - s.goal.X, geom.Bottom: s.goal.Y - at.Y, geom.Top: at.Y - s.goal.Y}
	var round [4]node
	s.cellsRound(n, &round)
	// The sides that lead on are gathered as bits, which needs no branch that the processor would have to guess.
	const leadsOn = 1<<open | 1<<rough
	var sides uint
	for side, next := range &round {
		sides |= (uint(leadsOn) >> (s.states[next] &^ flooded & 7) & 1) << side
	}
	for ; sides != 0; sides &= sides - 1 {
		side := bits.TrailingZeros(sides) & 3
		if next := round[side]; s.states[next]&rough == 0 {
			s.push(edge{n, next}, 2*(tileSize-min(max(ahead[side], 0), tileSize)))
		} else {
			s.leaveCell(n, at, geom.Side(side))
		}
	}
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
