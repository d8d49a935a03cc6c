package fix

import (
	"fmt"
	"strconv"
	"strings"
)

// String rounds to four decimals, ties to even, and drops trailing zeros.
func (a Num) String() string {
	if a&fraction == 0 {
		return strconv.Itoa(a.Int())
	}
	text := strconv.FormatFloat(a.Float(), 'f', 4, 64)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Hex shows every bit, as 0x0011.8000.
func (a Num) Hex() string { return fmt.Sprintf("0x%04x.%04x", uint16(a>>16), uint16(a)) }
