package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// The top bits of a global tile id mirror the tile. The fourth is for hexagons.
const (
	flippedX        = 1 << 31
	flippedY        = 1 << 30
	flippedDiagonal = 1 << 29
	idBits          = 1<<28 - 1
)

// chunks are the rectangles of tiles that a layer has: one, unless the map is infinite.
func (r *reader) chunks(l *layer) []chunk {
	if !r.Infinite {
		return []chunk{{Width: cmp.Or(l.Width, r.Width), Height: cmp.Or(l.Height, r.Height), Data: l.Data.gidList}}
	}
	chunks := l.Chunks
	for _, c := range l.Data.Chunks {
		c.Data = gidList{c.Text, c.Tiles}
		chunks = append(chunks, c)
	}
	return chunks
}

func (c chunk) bounds() image.Rectangle {
	at := scene.Pixel(float64(c.X), float64(c.Y))
	return image.Rectangle{Min: at, Max: at.Add(scene.Pixel(float64(c.Width), float64(c.Height)))}
}

// grid gives the tiles of a layer over the whole map, row by row.
func (r *reader) grid(l *layer) ([]uint32, error) {
	width := r.area.Dx()
	if err := r.Spend(4 * int64(width) * int64(r.area.Dy())); err != nil {
		return nil, err
	}
	grid := make([]uint32, width*r.area.Dy())
	for _, c := range r.chunks(l) {
		bounds := c.bounds()
		if bounds.Empty() || !bounds.In(r.area) {
			return nil, scene.Damaged("its size is not the map's")
		}
		gids, err := r.gids(c, cmp.Or(l.Encoding, l.Data.Encoding), cmp.Or(l.Compression, l.Data.Compression))
		if err != nil {
			return nil, err
		}
		if len(gids) != c.Width*c.Height {
			return nil, scene.Damaged("it has %d tiles where %dx%d should be", len(gids), c.Width, c.Height)
		}
		at := bounds.Min.Sub(r.area.Min)
		for y := range c.Height {
			copy(grid[(at.Y+y)*width+at.X:], gids[y*c.Width:][:c.Width])
		}
	}
	return grid, nil
}

func (r *reader) gids(c chunk, encoding, compression string) ([]uint32, error) {
	count := c.Width * c.Height
	if err := r.Spend(4 * int64(count)); err != nil {
		return nil, err
	}
	gids := make([]uint32, 0, count)
	switch encoding {
	case "", "csv":
		for _, element := range c.Data.Tiles {
			gids = append(gids, element.GID)
		}
		return appendCSV(gids, c.Data.Text)
	case "base64":
		data, err := r.unpack(c.Data.Text, compression, 4*int64(count))
		for ; len(data) >= 4; data = data[4:] {
			gids = append(gids, binary.LittleEndian.Uint32(data))
		}
		return gids, err
	}
	return nil, unknownFormat(encoding)
}

func unknownFormat(name string) error {
	return fmt.Errorf("its tiles are stored as %.20q; in Map Properties, set Tile Layer Format to CSV, zlib or gzip", name)
}

// appendCSV reads the digits itself, since a big map is millions of short numbers.
func appendCSV(gids []uint32, text []byte) ([]uint32, error) {
	gid, started := uint64(0), false
	for _, c := range text {
		switch {
		case c >= '0' && c <= '9':
			gid, started = gid*10+uint64(c-'0'), true
			if gid > math.MaxUint32 {
				return nil, scene.Damaged("a tile's number is too large")
			}
		case c != ',' && c > ' ':
			return nil, scene.Damaged("%q is among its tiles", c)
		case started:
			gids, gid, started = append(gids, uint32(gid)), 0, false
		}
	}
	if started {
		gids = append(gids, uint32(gid))
	}
	return gids, nil
}

func decodeBase64(text []byte) ([]byte, error) {
	data, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return nil, scene.Damaged("%v", err)
	}
	return data, nil
}

func (r *reader) unpack(text []byte, compression string, size int64) ([]byte, error) {
	data, err := decodeBase64(text)
	if err != nil {
		return nil, err
	}
	var stream io.Reader
	switch compression {
	case "":
		return data, nil
	case "zlib":
		stream, err = zlib.NewReader(bytes.NewReader(data))
	case "gzip":
		stream, err = gzip.NewReader(bytes.NewReader(data))
	default:
		return nil, unknownFormat(compression)
	}
	if err != nil {
		return nil, scene.Damaged("compressed data: %v", err)
	}
	return r.Unpack(stream, len(data), size)
}
