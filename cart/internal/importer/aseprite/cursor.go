package aseprite

import "encoding/binary"

// cursor reads little-endian values. Past the end it gives zeros, and sets short.
type cursor struct {
	data  []byte
	short bool
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.data, c.short = nil, true
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *cursor) unsigned(size int) uint32 {
	var b [4]byte
	copy(b[:], c.take(size))
	return binary.LittleEndian.Uint32(b[:])
}

func (c *cursor) byte() uint8   { return uint8(c.unsigned(1)) }
func (c *cursor) word() int     { return int(c.unsigned(2)) }
func (c *cursor) int16() int    { return int(int16(c.unsigned(2))) }
func (c *cursor) dword() uint32 { return c.unsigned(4) }
func (c *cursor) long() int     { return int(int32(c.unsigned(4))) }
func (c *cursor) text() string  { return string(c.take(c.word())) }
