package console

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/textfile"
)

const (
	savedCount = 64
	hexPerLine = 8
)

// PICO-8 documents lower case only, but also accepts capitals and dots.
var cartDataID = regexp.MustCompile(`^[A-Za-z0-9_.-]{1,64}$`)

type savedNumbers [savedCount]float64

// cartData goes with the numbers at memmap.CartData, which are saved under storage.cartDataID.
type cartData struct {
	// skipWarning is set once the cart has called cartdata, or has been warned
	// that dset saves nothing without it.
	skipWarning bool
	// exact has what dset was given, which 16.16 may not hold: a score of 50000,
	// or 0.1. dget gives it for as long as RAM holds the nearest 16.16 number.
	exact savedNumbers
	// saved is what the file held when it was last read or written.
	saved savedNumbers `digest:"-"`
}

// OpenCartData implements Lua's cartdata: it loads the 64 numbers saved under id, says
// whether there were any, and saves every later change.
func (m *Machine) OpenCartData(id string) (existed bool, err error) {
	if !cartDataID.MatchString(id) {
		return false, errors.New("the id must be 1 to 64 of a-z, 0-9, _ and -")
	}
	m.fuel.used += openFuel
	m.writeCartData()
	m.storage.cartDataID = strings.ToLower(id)
	numbers, existed := parseCartData(m.storage.read(m.storage.cartDataFile()))
	m.cartData = cartData{skipWarning: true, saved: numbers}
	for i, n := range numbers {
		m.SetSavedNumber(i, n)
	}
	return existed, nil
}

// SavedNumber implements Lua's dget.
func (m *Machine) SavedNumber(i int) float64 {
	if i < 0 || i >= savedCount {
		return 0
	}
	if inRAM := fix.Num(m.Mem.Peek4(memmap.CartData + 4*i)); inRAM != fix.FromFloat(m.cartData.exact[i]) {
		return inRAM.Float()
	}
	return m.cartData.exact[i]
}

// SetSavedNumber implements Lua's dset.
func (m *Machine) SetSavedNumber(i int, n float64) {
	if i < 0 || i >= savedCount {
		return
	}
	if !m.cartData.skipWarning && m.Cart.Meta.Extensions {
		m.cartData.skipWarning = true
		m.storage.session.warnAbout(m.Cart.Name, `dset saves nothing until the game has called cartdata("its_name")`)
	}
	if math.IsNaN(n) {
		n = 0
	}
	m.cartData.exact[i] = n
	m.Mem.Poke4(memmap.CartData+4*i, int32(fix.FromFloat(n)))
}

func (s *storage) cartDataFile() saveFile {
	return saveFile{name: "data-" + s.cartDataID + ".p8d.txt", kind: numbersSave}
}

func (m *Machine) writeCartData() {
	if m.storage.cartDataID == "" {
		return
	}
	var now savedNumbers
	for i := range now {
		now[i] = m.SavedNumber(i)
	}
	if now == m.cartData.saved {
		return
	}
	m.cartData.saved = now
	file := m.storage.cartDataFile()
	if err := m.storage.write(file, now.encode()); err != nil {
		m.storage.session.reportFailure(file.name, err)
	}
}

func mergeCartData(baseText, ourText, theirText []byte) (merged []byte, conflict string) {
	base, _ := parseCartData(baseText)
	ours, _ := parseCartData(ourText)
	theirs, _ := parseCartData(theirText)
	if slot := mergeSlots(base[:], ours[:], theirs[:]); slot >= 0 {
		conflict = fmt.Sprint("slot ", slot)
	}
	return theirs.encode(), conflict
}

// encode gives PICO-8's eight lines of hex, then INDEX=VALUE for each number that those cannot hold.
func (numbers *savedNumbers) encode() []byte {
	var hex, exact []byte
	for i, n := range numbers {
		nearest := fix.FromFloat(n)
		hex = fmt.Appendf(hex, "%08x", uint32(nearest))
		if (i+1)%hexPerLine == 0 {
			hex = append(hex, '\n')
		}
		if nearest.Float() != n {
			exact = fmt.Appendf(exact, "%d=%v\n", i, n)
		}
	}
	return append(hex, exact...)
}

func parseCartData(text []byte) (numbers savedNumbers, ok bool) {
	const hexLines, digits = savedCount / hexPerLine, 8
	lines := strings.Fields(textfile.Clean(text))
	if len(lines) < hexLines {
		return savedNumbers{}, false
	}
	hex := strings.Join(lines[:hexLines], "")
	if len(hex) != savedCount*digits {
		return savedNumbers{}, false
	}
	for i := range numbers {
		raw, err := strconv.ParseUint(hex[i*digits:][:digits], 16, 32)
		if err != nil {
			return savedNumbers{}, false
		}
		numbers[i] = fix.Num(raw).Float()
	}
	for _, line := range lines[hexLines:] {
		index, value, _ := strings.Cut(line, "=")
		i, errIndex := strconv.ParseUint(index, 10, 6)
		n, errValue := strconv.ParseFloat(value, 64)
		if errIndex != nil || errValue != nil {
			return savedNumbers{}, false
		}
		numbers[i] = n
	}
	return numbers, true
}
