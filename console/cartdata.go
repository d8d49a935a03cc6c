package console

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/textfile"
)

const cartDataSize = 256

// PICO-8 documents lower case only, but takes these too.
var cartDataID = regexp.MustCompile(`^[A-Za-z0-9_.-]{1,64}$`)

// cartData ties 0x5e00-0x5eff to a file, in the text form that PICO-8 uses.
type cartData struct {
	file  string
	saved [cartDataSize]byte
}

// OpenCartData is cartdata: it loads the 64 numbers saved under id, says
// whether there were any, and saves every later change.
func (m *Machine) OpenCartData(id string) (existed bool, err error) {
	if !cartDataID.MatchString(id) {
		return false, errors.New("the id must be 1 to 64 of a-z, 0-9, _ and -")
	}
	m.writeCartData()
	file := "data-" + strings.ToLower(id) + ".p8d.txt"
	numbers, existed := parseCartData(m.storage.read(file, func(text []byte) bool {
		_, ok := parseCartData(text)
		return ok
	}))
	m.cartData = cartData{file: file, saved: numbers}
	copy(m.Mem[mem.CartData:], numbers[:])
	return existed, nil
}

func (m *Machine) writeCartData() {
	now := [cartDataSize]byte(m.Mem[mem.CartData:])
	if m.cartData.file == "" || now == m.cartData.saved {
		return
	}
	m.cartData.saved = now
	var text []byte
	for i := 0; i < cartDataSize; i += 4 {
		text = fmt.Appendf(text, "%08x", binary.LittleEndian.Uint32(now[i:]))
		if i%32 == 28 {
			text = append(text, '\n')
		}
	}
	if err := m.storage.write(m.cartData.file, text); err != nil {
		m.storage.complain(m.cartData.file, "cannot save: %v", err)
		m.cartData.file = ""
	}
}

func parseCartData(text []byte) (numbers [cartDataSize]byte, ok bool) {
	raw, err := hex.DecodeString(strings.Join(strings.Fields(string(textfile.Clean(text))), ""))
	if err != nil || len(raw) != cartDataSize {
		return numbers, false
	}
	for i := 0; i < cartDataSize; i += 4 {
		binary.LittleEndian.PutUint32(numbers[i:], binary.BigEndian.Uint32(raw[i:]))
	}
	return numbers, true
}
