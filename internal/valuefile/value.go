package valuefile

import (
	"math"
	"strconv"
	"strings"
)

// MaxDepth is how deeply tables may nest.
const MaxDepth = 1000

// Table is a parsed table. Each key and value is a float64, a string or a bool,
// and a value may be a Table.
type Table []Pair

// Pair is an entry of a table. Key is nil for the next item of its list.
type Pair struct{ Key, Value any }

// AppendString adds text in double quotes, with a backslash before a quote or a
// backslash, and \xNN for each byte that is not printable ASCII.
func AppendString(data []byte, text string) []byte {
	const digits = "0123456789abcdef"
	data = append(data, '"')
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\':
			data = append(data, '\\', b)
		case b < ' ' || b > '~':
			data = append(data, '\\', 'x', digits[b>>4], digits[b&15])
		default:
			data = append(data, b)
		}
	}
	return append(data, '"')
}

// AppendNumber adds the shortest text that gives n back.
func AppendNumber(data []byte, n float64) []byte {
	if n == math.Trunc(n) && math.Abs(n) < 1e15 {
		return strconv.AppendFloat(data, n, 'f', -1, 64)
	}
	return strconv.AppendFloat(data, n, 'g', -1, 64)
}

// Parse reads the text of one value: a float64, a string, a bool or a Table.
func Parse(text string) (any, error) {
	p := parser{rest: text}
	v := p.value(0)
	if p.failed || p.rest != "" {
		return nil, errMalformed
	}
	return v, nil
}

// Check says whether Parse can read the text.
func Check(text string) error {
	_, err := Parse(text)
	return err
}

// parser acts as if the text had ended once it has failed.
type parser struct {
	rest   string
	failed bool
}

func (p *parser) require(ok bool) {
	if !ok {
		p.rest, p.failed = "", true
	}
}

func (p *parser) take(mark string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), mark)
	return found
}

func (p *parser) value(depth int) any {
	switch {
	case p.take("{"):
		return p.table(depth + 1)
	case p.take("true"):
		return true
	case p.take("false"):
		return false
	case strings.HasPrefix(p.rest, `"`):
		return p.quoted()
	}
	end := strings.IndexAny(p.rest, ",=} ")
	if end < 0 {
		end = len(p.rest)
	}
	n, err := strconv.ParseFloat(p.rest[:end], 64)
	p.rest = p.rest[end:]
	p.require(err == nil)
	return n
}

func (p *parser) quoted() string {
	quoted, err := strconv.QuotedPrefix(p.rest)
	p.rest = p.rest[len(quoted):]
	p.require(err == nil && quoted[0] == '"')
	text, _ := strconv.Unquote(quoted)
	return text
}

func (p *parser) table(depth int) Table {
	p.require(depth <= MaxDepth)
	table := Table{}
	for !p.failed && !p.take("}") {
		p.require(len(table) == 0 || p.take(","))
		pair := Pair{Value: p.value(depth)}
		if p.take("=") {
			pair = Pair{Key: pair.Value, Value: p.value(depth)}
			p.require(isKey(pair.Key))
		}
		table = append(table, pair)
	}
	return table
}

func isKey(v any) bool {
	_, isTable := v.(Table)
	n, _ := v.(float64)
	return !isTable && !math.IsNaN(n)
}
