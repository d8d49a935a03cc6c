// Package tiled reads the orthogonal maps of the Tiled editor, as XML or JSON.
package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/textfile"
)

// These types serve both forms. A JSON key is the field's name unless a tag gives it.

type tileMap struct {
	XMLName         xml.Name
	Version         scalar     `xml:"version,attr"`
	Orientation     string     `xml:"orientation,attr"`
	RenderOrder     string     `xml:"renderorder,attr"`
	Width           int        `xml:"width,attr"`
	Height          int        `xml:"height,attr"`
	TileWidth       int        `xml:"tilewidth,attr"`
	TileHeight      int        `xml:"tileheight,attr"`
	Infinite        bool       `xml:"infinite,attr"`
	ParallaxOriginX float64    `xml:"parallaxoriginx,attr"`
	ParallaxOriginY float64    `xml:"parallaxoriginy,attr"`
	BackgroundColor string     `xml:"backgroundcolor,attr"`
	Properties      properties `xml:"properties>property"`
	Tilesets        []*tileset `xml:"tileset"`
	Layers          []*layer   `xml:",any"`
}

type tileset struct {
	FirstGID        uint32     `xml:"firstgid,attr"`
	Source          string     `xml:"source,attr"`
	Name            string     `xml:"name,attr"`
	TileWidth       int        `xml:"tilewidth,attr"`
	TileHeight      int        `xml:"tileheight,attr"`
	Spacing         int        `xml:"spacing,attr"`
	Margin          int        `xml:"margin,attr"`
	ObjectAlignment string     `xml:"objectalignment,attr"`
	TileRenderSize  string     `xml:"tilerendersize,attr"`
	FillMode        string     `xml:"fillmode,attr"`
	TileOffset      point      `xml:"tileoffset"`
	Properties      properties `xml:"properties>property"`
	Tiles           []*tile    `xml:"tile"`
	picture

	// file holds the tileset, and its pictures are named from there.
	file string
	byID map[uint32]*tile
}

type picture struct {
	Image            imageRef `xml:"image"`
	TransparentColor string   `xml:"-"`
}

// imageRef is an element in XML, and only a path in JSON.
type imageRef struct {
	Source string `xml:"source,attr"`
	Trans  string `xml:"trans,attr"`
	Data   string `xml:"data"`
}

func (i *imageRef) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &i.Source) }

type tile struct {
	ID     uint32 `xml:"id,attr"`
	X      int    `xml:"x,attr"`
	Y      int    `xml:"y,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
	class
	picture
	Properties  properties  `xml:"properties>property"`
	Animation   []tileFrame `xml:"animation>frame"`
	ObjectGroup layer       `xml:"objectgroup"`
}

type tileFrame struct {
	TileID   uint32 `xml:"tileid,attr"`
	Duration int    `xml:"duration,attr"`
}

// class is "type" in every release but 1.9.
type class struct {
	Type  string `xml:"type,attr"`
	Class string `xml:"class,attr"`
}

func (c class) name() string { return cmp.Or(c.Type, c.Class) }

type layer struct {
	XMLName    xml.Name
	Type       string     `xml:"-"`
	Name       string     `xml:"name,attr"`
	Visible    *bool      `xml:"visible,attr"`
	Opacity    *float64   `xml:"opacity,attr"`
	TintColor  string     `xml:"tintcolor,attr"`
	Mode       string     `xml:"mode,attr"`
	OffsetX    float64    `xml:"offsetx,attr"`
	OffsetY    float64    `xml:"offsety,attr"`
	ParallaxX  *float64   `xml:"parallaxx,attr"`
	ParallaxY  *float64   `xml:"parallaxy,attr"`
	RepeatX    bool       `xml:"repeatx,attr"`
	RepeatY    bool       `xml:"repeaty,attr"`
	DrawOrder  string     `xml:"draworder,attr"`
	Properties properties `xml:"properties>property"`
	Objects    []*object  `xml:"object"`
	Layers     []*layer   `xml:",any"`
	picture

	X           float64  `xml:"x,attr"`
	Y           float64  `xml:"y,attr"`
	Width       int      `xml:"width,attr"`
	Height      int      `xml:"height,attr"`
	Data        tileData `xml:"data"`
	Encoding    string   `xml:"-"`
	Compression string   `xml:"-"`
	Chunks      []chunk  `xml:"-"`
}

type tileData struct {
	Encoding    string  `xml:"encoding,attr"`
	Compression string  `xml:"compression,attr"`
	Chunks      []chunk `xml:"chunk"`
	gidList
}

type chunk struct {
	X      int     `xml:"x,attr"`
	Y      int     `xml:"y,attr"`
	Width  int     `xml:"width,attr"`
	Height int     `xml:"height,attr"`
	Data   gidList `xml:"-"`
	// Text and Tiles are Data in XML.
	Text  []byte       `xml:",chardata" json:"-"`
	Tiles []gidElement `xml:"tile" json:"-"`
}

// gidList is tiles as CSV or base64 text, or as an element each.
type gidList struct {
	Text  []byte       `xml:",chardata"`
	Tiles []gidElement `xml:"tile"`
}

type gidElement struct {
	GID uint32 `xml:"gid,attr"`
}

// UnmarshalJSON keeps the text, since the inside of an array of numbers is CSV.
func (g *gidList) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		g.Text = bytes.Clone(data[1 : len(data)-1])
		return nil
	}
	var text string
	err := json.Unmarshal(data, &text)
	g.Text = []byte(text)
	return err
}

// object has pointers where an instance that says nothing takes its template's value.
type object struct {
	ID       int      `xml:"id,attr"`
	Name     string   `xml:"name,attr"`
	Template string   `xml:"template,attr"`
	GID      uint32   `xml:"gid,attr"`
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Width    float64  `xml:"width,attr"`
	Height   float64  `xml:"height,attr"`
	Rotation *float64 `xml:"rotation,attr"`
	Opacity  *float64 `xml:"opacity,attr"`
	Visible  *bool    `xml:"visible,attr"`
	class
	Properties properties `xml:"properties>property"`
	Ellipse    marker     `xml:"ellipse"`
	Polygon    points     `xml:"polygon"`
	Polyline   points     `xml:"polyline"`
	Text       *label     `xml:"text"`

	// tilesets are those that GID counts in: the map's or the template's.
	tilesets []*tileset
}

type label struct {
	Text string `xml:",chardata"`
}

type template struct {
	Tileset *tileset `xml:"tileset"`
	Object  object   `xml:"object"`
}

// marker is an empty element in XML.
type marker bool

func (m *marker) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

type point struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

type points []point

func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&element, &start)
	for pair := range strings.FieldsSeq(element.Points) {
		x, y, _ := strings.Cut(pair, ",")
		*p = append(*p, point{number(x), number(y)})
	}
	return err
}

// scalar is text that JSON may also have as a number.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	*s = scalar(bytes.Trim(data, `"`))
	return nil
}

// decode reads a map, a tileset or a template in either form.
func decode(data []byte, into any) error {
	text := bytes.TrimSpace([]byte(textfile.Clean(data)))
	if bytes.HasPrefix(text, []byte("{")) {
		return scene.Unmarshal(text, into)
	}
	d := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err := d.Decode(into); err != nil {
		return scene.Damaged("%v", err)
	}
	return nil
}
