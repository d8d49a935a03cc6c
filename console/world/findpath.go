package world

import (
	"cmp"
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	// MaxPathNear is the most that PathOptions.Near may be.
	MaxPathNear = 32
	// maxShortcut is the longest diagonal, along the axes, that may replace some corners of a path.
	maxShortcut = 512
	// maxPathBody is the widest or tallest mover that paths are found for.
	maxPathBody = 1024
)

// PathOptions change what FindPath looks for.
type PathOptions struct {
	// Ignore is what the path may go through. Its zero value is nothing.
	Ignore Party
	// Near lets the path end up to so many pixels from a goal at which the mover does not fit.
	Near int
}

// FindPath appends the positions by which the object can reach a goal, and reports whether it can.
// A Move to each in turn arrives, top-down or not. The path stays in the level, and crosses no seam.
func (o *Object) FindPath(path []geom.Vec, goal geom.Vec, options PathOptions) ([]geom.Vec, bool) {
	w, box := o.world, o.moveBox()
	goal = geom.Vec{X: clampOr(goal.X, maxPosition, 0), Y: clampOr(goal.Y, maxPosition, 0)}
	switch {
	case !o.alive || max(box.X2-box.X1, box.Y2-box.Y1) >= maxPathBody:
		return path, false
	case box.Empty():
		return append(path, goal), true
	}
	s, here := &w.scratch.search, geom.Point{X: box.X1, Y: box.Y1}
	s.mover.begin(o, box, geom.Vec{}, MoveOptions{Ignore: options.Ignore, Dry: true})
	s.size = box.Add(geom.Point{}.Sub(here))
	// The search is for the box's top left, which is this far from the position.
	inset := here.Sub(o.position.Floor())

	end, fits := s.nearestFit(goal.Floor().Add(inset), options.Near)
	start, exit, free := s.wayOut(here)
	if !fits || !free {
		return path, false
	}
	if end != goal.Floor().Add(inset) {
		goal = end.Sub(inset).Vec()
	}
	s.bounds = w.pathBounds(s.size, inset).Union(geom.Box{}.Add(start)).Union(geom.Box{}.Add(end))
	corners := s.route(start, end)
	if corners == nil {
		return path, false
	}
	if start != here {
		path = append(path, exit.Sub(inset).Vec())
	}
	for i, p := range corners[1:] {
		// A straight stretch may be longer than one move can follow.
		for at := corners[i]; manhattan(at, p) > maxSpeed; {
			at = at.Add(times(geom.Point{X: cmp.Compare(p.X, at.X), Y: cmp.Compare(p.Y, at.Y)}, maxSpeed))
			path, corners[i] = append(path, at.Sub(inset).Vec()), at
		}
		path = append(path, p.Sub(inset).Vec())
	}
	path = path[:len(path)-1]
	// A fraction downward makes a plain move keep to the floor, which could take it off the line.
	if before := corners[len(corners)-2]; before.Y == end.Y && before.X != end.X && goal.Y > float64(end.Y-inset.Y) && !s.arrives(before, end, true) {
		path = append(path, end.Sub(inset).Vec())
	}
	return append(path, goal), true
}

// pathBounds is the places at which a box is inside the level. In a loop the
// position must stay inside too, or it would come in at the other edge.
func (w *World) pathBounds(size geom.Box, inset geom.Point) geom.Box {
	area := w.mapArea()
	bounds := geom.Box{X1: area.X1, Y1: area.Y1, X2: area.X2 - size.X2, Y2: area.Y2 - size.Y2}
	if w.LoopX {
		bounds.X1, bounds.X2 = max(bounds.X1, area.X1+inset.X), min(bounds.X2, area.X2+inset.X)
	}
	if w.LoopY {
		bounds.Y1, bounds.Y2 = max(bounds.Y1, area.Y1+inset.Y), min(bounds.Y2, area.Y2+inset.Y)
	}
	return bounds
}

// nearestFit is the nearest place to p, within a distance on each axis, at which the mover fits.
func (s *pathSearch) nearestFit(p geom.Point, within int) (geom.Point, bool) {
	for distance := 0; distance <= 2*within; distance++ {
		for x := -min(distance, within); x <= min(distance, within); x++ {
			y := distance - abs(x)
			for _, q := range [...]geom.Point{{X: p.X + x, Y: p.Y - y}, {X: p.X + x, Y: p.Y + y}} {
				if y <= within && s.fits(q) {
					return q, true
				}
			}
		}
	}
	return p, false
}

// wayOut finds the first free place for a mover that may be inside something, and the place to which it must move to get there.
func (s *pathSearch) wayOut(here geom.Point) (free, moveTo geom.Point, ok bool) {
	trial := s.mover
	trial.escapeOverlap()
	s.mover.gathered = noBox
	if trial.stuckIn.Empty() {
		// Any move pushes it out, even one of no length.
		return here.Add(trial.travelled()), here, true
	}
	for distance := maxEject + 1; distance <= MaxPathNear; distance++ {
		for side := range geom.Side(4) {
			if p := here.Add(times(side.Step(), distance)); s.fits(p) && s.arrives(here, p, false) {
				return p, p, true
			}
		}
	}
	return here, here, false
}

// route is the corners of a way between two free places, both included, or nil.
func (s *pathSearch) route(start, end geom.Point) []geom.Point {
	s.clear()
	if s.looksClear(start, end) && s.arrives(start, end, end.Y > start.Y) {
		return append(s.corners[:0], start, end)
	}
	last := s.search(start, end)
	if last == noNode {
		return nil
	}
	s.traceBack(last, start, end)
	s.squareCorners()
	return s.cutCorners(s.corners)
}

// traceBack lists in trail the places of the nodes, with those at which the way enters or leaves a rough cell.
func (s *pathSearch) traceBack(last node, start, end geom.Point) {
	inCell := func(p, corner geom.Point) geom.Point {
		return geom.Point{X: min(max(p.X, corner.X), corner.X+tileSize-1), Y: min(max(p.Y, corner.Y), corner.Y+tileSize-1)}
	}
	s.trail = append(s.trail[:0], end)
	for n, later := last, last; n != noNode; n, later = s.cameFrom[n], n {
		// Most nodes are in a straight run of one block, and add nothing.
		if before := s.cameFrom[n]; before != noNode && later-n == n-before && before.block() == later.block() {
			continue
		}
		at := s.placeOf(n)
		switch {
		case s.isCell(n) == s.isCell(later):
		case s.isCell(n):
			s.trail = append(s.trail, inCell(s.placeOf(later), at))
		default:
			s.trail = append(s.trail, inCell(at, s.placeOf(later)))
		}
		s.trail = append(s.trail, at)
	}
	s.trail = append(s.trail, start)
	slices.Reverse(s.trail)
	s.trail = slices.Compact(s.trail)
}

// squareCorners lists in corners where the trail turns. A way to or from a cell's corner
// gets an elbow, on the side that lets it join the neighbouring stretch with no doubling back.
func (s *pathSearch) squareCorners() {
	s.corners = append(s.corners[:0], s.trail[0])
	for i := 1; i < len(s.trail); i++ {
		from, to := s.trail[i-1], s.trail[i]
		if from.X != to.X && from.Y != to.Y {
			elbow := geom.Point{X: to.X, Y: from.Y}
			if to == cellCorner(to) && i+1 < len(s.trail) && s.trail[i+1].Y == to.Y || to != cellCorner(to) && i >= 2 && s.trail[i-2].X == from.X {
				elbow = geom.Point{X: from.X, Y: to.Y}
			}
			s.addCorner(elbow)
		}
		s.addCorner(to)
	}
	if len(s.corners) == 1 {
		s.corners = append(s.corners, s.corners[0])
	}
}

// addCorner replaces the last corner if that is in line with the new one.
func (s *pathSearch) addCorner(p geom.Point) {
	if n := len(s.corners); n >= 2 {
		if a, b := s.corners[n-2], s.corners[n-1]; a.X == b.X && b.X == p.X || a.Y == b.Y && b.Y == p.Y {
			s.corners = s.corners[:n-1]
		}
	}
	if s.corners[len(s.corners)-1] != p {
		s.corners = append(s.corners, p)
	}
}

// cutCorners drops the corners that a diagonal move can skip.
func (s *pathSearch) cutCorners(corners []geom.Point) []geom.Point {
	kept := 1
	for i := 0; i < len(corners)-1; kept++ {
		from, far := corners[i], i+1
		for far+1 < len(corners) && s.looksClear(from, corners[far+1]) {
			far++
		}
		for far > i+1 && !s.arrives(from, corners[far], corners[far].Y > from.Y) {
			far--
		}
		i, corners[kept] = far, corners[far]
	}
	return corners[:kept]
}

// looksClear is a quick test that no whole tile is on a short line. It tries the middle first, where a wall is likeliest.
func (s *pathSearch) looksClear(from, to geom.Point) bool {
	const spacing = 4
	way := to.Sub(from)
	if manhattan(from, to) > maxShortcut || s.inWall(from.Add(geom.Point{X: way.X / 2, Y: way.Y / 2})) {
		return false
	}
	steps := max(abs(way.X), abs(way.Y))/spacing + 1
	for i := 1; i < steps; i++ {
		if s.inWall(from.Add(geom.Point{X: way.X * i / steps, Y: way.Y * i / steps})) {
			return false
		}
	}
	return true
}

// inWall reports whether the box at a place would be in a whole tile. It covers the
// tiles of its own cell's corner, and of the next cells' if it juts out far enough.
func (s *pathSearch) inWall(p geom.Point) bool {
	s.mover.w.charge(testCycles)
	far := p.Add(geom.Point{X: s.size.X2 % tileSize, Y: s.size.Y2 % tileSize})
	return s.isWalled(p.X, p.Y) || s.isWalled(far.X, far.Y) || s.isWalled(p.X, far.Y) || s.isWalled(far.X, p.Y)
}

func (s *pathSearch) isWalled(x, y int) bool {
	cell := s.cellAt(geom.Point{X: x, Y: y})
	return s.states[cell]&walled != 0
}

// arrives reports whether one move gets from a place to another, both plain and top-down.
func (s *pathSearch) arrives(from, to geom.Point, downward bool) bool {
	// All bodies share the lists of nearby objects, so the trials replace the mover's.
	s.mover.gathered = noBox
	for _, topDown := range [...]bool{false, true} {
		var trial sweep
		trial.begin(s.mover.mover, s.size.Add(from), to.Sub(from).Vec(), s.mover.options)
		trial.options.TopDown, trial.sticksToFloor = topDown, downward && !topDown
		trial.escapeOverlap()
		if trial.run(to.Sub(from)) != nil || trial.box != s.size.Add(to) || trial.Sides != [4]bool{} {
			return false
		}
	}
	return true
}
