package world

import (
	"encoding/binary"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/tiles"
)

// A search goes over the places of the mover's box, each given by the box's top left.
// A cell is the 8x8 places in one tile of the map.
//
// Among whole tiles, a box that fits anywhere in a cell also fits at the cell's corner, and
// can slide there. So one node stands for all of such a cell, and no way is lost. Near anything
// else, such as a slope or a solid object, a cell is rough and has a node for each pixel.
//
// Nodes are made in square blocks as the search reaches them, so its cost does not grow with the level.
const (
	blockShift = 4
	blockSide  = 1 << blockShift
	blockNodes = blockSide * blockSide
	// maxBlocks covers the largest level, with a quarter to spare.
	maxBlocks = 20 << 10
)

// The states of a node. A larger one overrides a smaller as a block is filled.
const (
	open uint8 = iota
	rough
	walled
	// visited is added to open, once the search has found the shortest way to the node.
	visited = 1 << 2
	// flooded marks the cells that enclosed has been to.
	flooded = 1 << 3
)

// node is an index of pathGrid.states: a block's number, then a row and a column in it.
type node int32

const noNode node = -1

func (n node) block() int { return int(n >> (2 * blockShift)) }

// blockKey is a block's top left place, and the pixels between its nodes: 1 or tileSize.
type blockKey struct {
	x, y, spacing int
}

type block struct {
	blockKey
	// beside has the first node of the block on each side, or noNode until it is needed.
	beside [4]node
}

// pathGrid is the nodes of one search.
type pathGrid struct {
	// mover is the sweep that tests the ground, and size is its box at 0, 0.
	mover sweep
	size  geom.Box
	// bounds is the places that the search may use.
	bounds geom.Box

	blocks []block
	byKey  map[blockKey]node
	states []uint8
	// cameFrom has the node before each visited one.
	cameFrom []node
	// recent is the first node of the block that nodeAt found last.
	recent node
}

// clear empties the grid and makes block 0, all walled, which stands in for any block past maxBlocks.
func (g *pathGrid) clear() {
	if g.byKey == nil {
		g.byKey = map[blockKey]node{}
	}
	clear(g.byKey)
	g.blocks, g.states, g.cameFrom = g.blocks[:0], g.states[:0], g.cameFrom[:0]
	g.recent = g.addBlock(blockKey{})
	for i := range g.states {
		g.states[i] = walled
	}
}

func (g *pathGrid) addBlock(key blockKey) node {
	first := node(len(g.states))
	g.blocks = append(g.blocks, block{key, [4]node{noNode, noNode, noNode, noNode}})
	g.states, g.cameFrom = append(g.states, make([]uint8, blockNodes)...), append(g.cameFrom, make([]node, blockNodes)...)
	g.mover.w.charge(blockNodes / 4)
	return first
}

// cellAt is the node of the cell that a place is in.
func (g *pathGrid) cellAt(p geom.Point) node {
	const span = blockSide * tileSize
	return g.blockAt(blockKey{p.X &^ (span - 1), p.Y &^ (span - 1), tileSize}) + node(p.Y&(span-1)/tileSize<<blockShift|p.X&(span-1)/tileSize)
}

// pixelAt is the node of a place in a rough cell.
func (g *pathGrid) pixelAt(p geom.Point) node {
	const mask = blockSide - 1
	return g.blockAt(blockKey{p.X &^ mask, p.Y &^ mask, 1}) + node(p.Y&mask<<blockShift|p.X&mask)
}

// nodeAt is the node that stands for a place, and the node's own place.
func (g *pathGrid) nodeAt(p geom.Point) (node, geom.Point) {
	if cell := g.cellAt(p); g.states[cell]&rough == 0 {
		return cell, cellCorner(p)
	}
	return g.pixelAt(p), p
}

func cellCorner(p geom.Point) geom.Point {
	return geom.Point{X: p.X &^ (tileSize - 1), Y: p.Y &^ (tileSize - 1)}
}

func (g *pathGrid) blockAt(key blockKey) node {
	if b := &g.blocks[g.recent.block()]; b.x == key.x && b.y == key.y && b.spacing == key.spacing {
		return g.recent
	}
	first, known := g.byKey[key]
	if !known && len(g.blocks) < maxBlocks {
		first = g.addBlock(key)
		g.byKey[key] = first
		if key.spacing == tileSize {
			g.survey(key, g.states[first:])
		}
	}
	g.recent = first
	return first
}

func (g *pathGrid) isCell(n node) bool { return g.blocks[n.block()].spacing == tileSize }

func (g *pathGrid) placeOf(n node) geom.Point {
	b := &g.blocks[n.block()]
	return geom.Point{X: b.x + int(n&(blockSide-1))*b.spacing, Y: b.y + int(n>>blockShift&(blockSide-1))*b.spacing}
}

// cellAcross is the cell on a side of one that is at that edge of its block.
func (g *pathGrid) cellAcross(n node, side geom.Side) node {
	first := g.blocks[n.block()].beside[side]
	if first == noNode {
		first = g.cellAt(g.placeOf(n).Add(cellSteps[side])) &^ (blockNodes - 1)
		g.blocks[n.block()].beside[side] = first
	}
	mirror := node(blockSide - 1)
	if !isHorizontal(side) {
		mirror <<= blockShift
	}
	return first + (n&(blockNodes-1) ^ mirror)
}

// cellsRound finds the four cells next to one, by geom.Side.
func (g *pathGrid) cellsRound(n node, cells *[4]node) {
	cells[geom.Right], cells[geom.Left], cells[geom.Bottom], cells[geom.Top] = n+1, n-1, n+blockSide, n-blockSide
	switch n & (blockSide - 1) {
	case blockSide - 1:
		cells[geom.Right] = g.cellAcross(n, geom.Right)
	case 0:
		cells[geom.Left] = g.cellAcross(n, geom.Left)
	}
	switch n >> blockShift & (blockSide - 1) {
	case blockSide - 1:
		cells[geom.Bottom] = g.cellAcross(n, geom.Bottom)
	case 0:
		cells[geom.Top] = g.cellAcross(n, geom.Top)
	}
}

// survey fills in the states of a new block of cells.
func (g *pathGrid) survey(key blockKey, states []uint8) {
	const last = blockSide*tileSize - 1
	t, corner := &g.mover.terrain, geom.Point{X: key.x, Y: key.y}
	places := geom.Box{X2: last, Y2: last}.Add(corner)
	// mark raises the state of the cells that have any of the places.
	mark := func(at geom.Box, state uint8) {
		cells := cellsOf(at.Intersect(places).Add(geom.Point{X: -key.x, Y: -key.y}))
		for y := cells.Y1; y <= cells.Y2; y++ {
			t.w.charge((cells.X2 - cells.X1 + 1) / 4)
			for i := y<<blockShift + cells.X1; i <= y<<blockShift+cells.X2; i++ {
				states[i] = max(states[i], state)
			}
		}
	}
	markRough := func(thing geom.Box) {
		if at := (geom.Box{X1: thing.X1 - g.size.X2, Y1: thing.Y1 - g.size.Y2, X2: thing.X2, Y2: thing.Y2}); at.Overlaps(places) {
			mark(at, rough)
		}
	}
	if !g.markOutside(places, mark) {
		return
	}
	covered := places
	covered.X2, covered.Y2 = covered.X2+g.size.X2, covered.Y2+g.size.Y2
	reach := cellCorner(geom.Point{X: g.size.X2, Y: g.size.Y2})
	markTile := func(tile tile, owner *Object) {
		at := tile.corner.Sub(corner)
		switch {
		case owner != nil || tile.shaped() || tile.oneWay() || (at.X|at.Y)%tileSize != 0:
			markRough(tile.box())
		case reach != geom.Point{}:
			mark(geom.Box{X1: -reach.X, Y1: -reach.Y}.Add(tile.corner), walled)
		case uint(at.X|at.Y) <= last:
			states[at.Y/tileSize<<blockShift|at.X/tileSize] = walled
		}
	}
	if reach != (geom.Point{}) || !g.copyWalls(corner, states) {
		t.w.planeTiles(covered, t.plane, markTile)
	}
	for _, slot := range t.w.near(&t.w.index.solid, covered) {
		if o := t.w.state.slots[slot]; t.counts(o) && !o.Bounds().Empty() {
			t.w.eachCopy(o.Bounds(), covered, func(shift geom.Point) { markRough(o.Bounds().Add(shift)) })
		}
	}
}

// copyWalls is the quick survey, for a mover that fits in a tile, of a block of the map in memory.
// It reports whether whole tiles were all that the block could have.
func (g *pathGrid) copyWalls(corner geom.Point, states []uint8) bool {
	w, plane := g.mover.w, g.mover.plane
	if w.wiring.Gfx.LevelMap() != nil || w.loops() || w.index.tiled.count > 0 || planeFlag(plane) == 0 {
		return false
	}
	ram := w.wiring.Mem
	layout, first := ram.MapLayout(), geom.Point{X: corner.X / tileSize, Y: corner.Y / tileSize}
	// The mover can reach into one more row and column.
	cells := geom.Box{X2: blockSide, Y2: blockSide}.Add(first).Intersect(cellsOf(w.mapArea())).Intersect(geom.Box{X2: layout.Width - 1, Y2: layout.Height - 1})
	var walls [blockSide + 1][blockSide + 1]uint8
	var flagsOfSolids byte
	flagsOf := (*[256]byte)(ram[mem.Flags:])
	for y := cells.Y1; y <= cells.Y2 && !cells.Empty(); y++ {
		left, _ := layout.Cell(cells.X1, y)
		right, _ := layout.Cell(cells.X2, y)
		if int(right)-int(left) != cells.X2-cells.X1 {
			// The row is in two parts of memory.
			return false
		}
		sprites := ram[left : int(right)+1]
		row := walls[y-first.Y][cells.X1-first.X:][:len(sprites)]
		for x, sprite := range sprites {
			// This has no branch, since a processor cannot guess a maze.
			flags := flagsOf[sprite]
			solid := flags >> (plane & 7) & 1
			row[x] = solid * walled
			flagsOfSolids |= solid * flags
		}
	}
	w.charge(blockNodes)
	if flagsOfSolids&(tiles.ShapedFlag|tiles.OneWayFlag) != 0 {
		return false
	}
	for y := range blockSide {
		for x := 0; x < blockSide; x += 8 {
			// Eight cells at a time: a wall sets walled, and clears rough, which is the bit below.
			eight, wall := states[y*blockSide+x:], binary.LittleEndian.Uint64(walls[y][x:])
			binary.LittleEndian.PutUint64(eight, binary.LittleEndian.Uint64(eight)&^(wall>>1)|wall)
		}
	}
	return true
}

// markOutside walls the cells that are out of bounds, and reports whether any are left.
// A cell that the top or left bound cuts is rough, since its corner is out.
func (g *pathGrid) markOutside(places geom.Box, mark func(at geom.Box, state uint8)) bool {
	in := places.Intersect(g.bounds)
	if in.Empty() {
		mark(places, walled)
		return false
	}
	strip := func(x1, y1, x2, y2 int, state uint8) {
		if at := (geom.Box{X1: x1, Y1: y1, X2: x2, Y2: y2}); !at.Empty() {
			mark(at, state)
		}
	}
	first, past := cellCorner(geom.Point{X: in.X1, Y: in.Y1}), cellCorner(geom.Point{X: in.X2 + tileSize, Y: in.Y2 + tileSize})
	strip(places.X1, places.Y1, in.X1-1, places.Y2, rough)
	strip(places.X1, places.Y1, places.X2, in.Y1-1, rough)
	strip(places.X1, places.Y1, first.X-1, places.Y2, walled)
	strip(places.X1, places.Y1, places.X2, first.Y-1, walled)
	strip(past.X, places.Y1, places.X2, places.Y2, walled)
	strip(places.X1, past.Y, places.X2, places.Y2, walled)
	return true
}
