package lualex

// Lookalikes are what word processors and web pages put in place of Lua's characters.
var Lookalikes = map[rune]struct{ Name, Meant string }{
	'“': {"a curly quote", `"`}, '”': {"a curly quote", `"`}, '„': {"a curly quote", `"`}, '″': {"a double prime", `"`},
	'«': {"an angle quote", `"`}, '»': {"an angle quote", `"`},
	'‘': {"a curly quote", "'"}, '’': {"a curly quote", "'"}, '‚': {"a curly quote", "'"}, '′': {"a prime", "'"}, '´': {"an accent", "'"},
	'–': {"a long dash", "- or --"}, '—': {"a long dash", "--"}, '―': {"a long dash", "--"}, '‒': {"a long dash", "-"},
	'−': {"a typeset minus", "-"}, '‐': {"a typeset hyphen", "-"}, '‑': {"a typeset hyphen", "-"},
	'×': {"a times sign", "*"}, '÷': {"a division sign", "/"}, '≤': {"a typeset sign", "<="}, '≥': {"a typeset sign", ">="}, '≠': {"a typeset sign", "!="},
	'（': {"a wide bracket", "("}, '）': {"a wide bracket", ")"}, '，': {"a wide comma", ","}, '＝': {"a wide sign", "="},
}
