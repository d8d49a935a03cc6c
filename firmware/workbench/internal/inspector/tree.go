package inspector

import (
	"image"
	"iter"
	"slices"

	"github.com/fc/fc/firmware/internal/canvas"
)

const (
	indent = 8
	// maxChildren is how much of a table is listed.
	maxChildren = 1000
)

var (
	closedIcon = canvas.NewBitmap("", ".#", ".##", ".###", ".##", ".#")
	openIcon   = canvas.NewBitmap("", "", "#####", ".###.", "..#..")
)

// tree is a list of rows that scrolls, and whose tables open.
type tree struct {
	// opened says of each path that has been clicked, by its key, whether it is open.
	opened map[string]bool
	// scrolled is how many rows lie above the panel.
	scrolled int
}

// row is a line of a tree.
type row struct {
	node
	path  path
	depth int
	open  bool
}

func (t *tree) toggle(r row) {
	if t.opened == nil {
		t.opened = map[string]bool{}
	}
	t.opened[r.path.key()] = !r.open
}

// rows lists the nodes and all that is open under them.
func (t *tree) rows(parent path, nodes []node) []row {
	return t.appendRows(nil, parent, 0, slices.Values(nodes))
}

func (t *tree) appendRows(rows []row, parent path, depth int, nodes iter.Seq[node]) []row {
	count := 0
	for n := range nodes {
		if count == maxChildren {
			return append(rows, row{node: node{name: "and more", heading: true}, path: parent.child(""), depth: depth})
		}
		count++
		r := row{node: n, path: parent.child(n.name), depth: depth}
		open, clicked := t.opened[r.path.key()]
		r.open = n.children != nil && (open || !clicked && n.startsOpen)
		rows = append(rows, r)
		if r.open {
			rows = t.appendRows(rows, r.path, depth+1, n.children)
		}
	}
	return rows
}

func (in *Inspector) drawTree(t *tree, area image.Rectangle, rows []row) {
	fitting := area.Dy() / lineHeight
	if fitting <= 0 {
		return
	}
	t.scrolled = max(min(t.scrolled, len(rows)-fitting), 0)
	if len(rows) > fitting {
		area.Max.X -= 3
		top, height := t.scrolled*area.Dy()/len(rows), max(fitting*area.Dy()/len(rows), 4)
		in.canvas.Clip(in.canvas.Image.Rect)
		in.canvas.Fill(image.Rect(0, top, 2, min(top+height, area.Dy())).Add(image.Pt(area.Max.X+1, area.Min.Y)), lavender)
	}
	for i, r := range rows[t.scrolled:min(t.scrolled+fitting, len(rows))] {
		top := area.Min.Y + i*lineHeight
		in.drawRow(t, image.Rect(area.Min.X, top, area.Max.X, top+lineHeight), r)
	}
}

func (in *Inspector) drawRow(t *tree, area image.Rectangle, r row) {
	c := in.canvas
	c.Clip(area)
	picked, nameColor, valueColor := r.path.key() == in.picked.key(), byte(lavender), byte(lightGrey)
	switch {
	case picked && !r.heading:
		c.Fill(area, plum)
		nameColor = white
	case r.heading:
		c.Fill(image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Max.Y), navy)
		nameColor, valueColor = white, lavender
	case in.pointer.In(area):
		c.Tint(area, white, 20)
	}
	if in.changes.has(r.path) && !r.heading {
		valueColor = yellow
	}
	in.addTarget(area, func() {
		if !r.heading {
			in.picked = r.path
		}
		if r.children != nil {
			t.toggle(r)
		}
	})
	text := area
	text.Min = text.Min.Add(image.Pt(margin-2+max(r.depth-1, 0)*indent, 1))
	if r.open {
		c.Stamp(text.Min.Add(image.Pt(0, 2)), openIcon, nameColor)
	} else if r.children != nil {
		c.Stamp(text.Min.Add(image.Pt(0, 2)), closedIcon, nameColor)
	}
	text.Min.X += indent
	if (picked || in.pointer.In(area)) && !r.heading {
		text.Max.X = in.drawWhen(area, r.path)
	}
	// Values line up, however deep their names are.
	column := (area.Min.X + area.Dx()*9/20 - text.Min.X) / canvas.Large.Cell.X
	if r.heading {
		column = 0
	}
	p := in.cursorIn(text).write(r.label(), nameColor).column(column)
	if !r.open || r.heading || r.value != "" && r.value[0] != '{' {
		p.write(r.value, valueColor)
	}
}

func (r row) label() string {
	if r.heading || r.depth > 0 {
		return r.name
	}
	return r.path.String()
}

// drawWhen draws the button that asks when a row changed, and returns its left edge.
func (in *Inspector) drawWhen(row image.Rectangle, p path) int {
	const label = "when?"
	area := row
	area.Min.X = area.Max.X - canvas.Large.Width(label) - margin
	color := in.drawButton(area, func() {
		in.picked = p
		in.findLastChange()
	})
	canvas.Large.Print(in.canvas, label, area.Min.Add(image.Pt(margin/2, 2)), color)
	return area.Min.X - 2
}
