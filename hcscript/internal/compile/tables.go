package compile

import (
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
)

// declareTables comes before the aliases, which may name tables, and fillTables after them.
func (c *compiler) declareTables(tables []syntax.Table) {
	for i := range tables {
		c.declare(&tables[i].Name, symbol{Operand: literal(int32(i))})
		c.program.Tables = append(c.program.Tables, vm.Table{Name: strings.TrimPrefix(tables[i].Name.Text, "_")})
	}
}

func (c *compiler) fillTables(tables []syntax.Table) {
	for i, table := range tables {
		if len(table.Values) == 0 {
			c.errorf(table.Name, "this table has no values; write them after its name, as in ~Table Jumps :-400 :-520")
		}
		values := make([]int32, len(table.Values))
		for j, word := range table.Values {
			values[j] = c.tableValue(word)
		}
		c.program.Tables[i].Values = values
	}
}

func (c *compiler) tableValue(word syntax.Word) int32 {
	if strings.Contains(word.Text, ",") && word.Bracketed == nil {
		c.errorf(word, "a table's values each follow a ':', with no commas between them")
		return 0
	}
	s, ok := c.symbol(word, vm.AnyValue)
	if ok && s.Space != vm.Literal {
		c.errorf(word, "a table holds constants, but '%s' is %s", word.Text, s.Space.Noun())
	}
	return s.N
}
