package tiled

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"

	"github.com/fc/fc/cart/internal/importer/scene"
)

type properties []property

type property struct {
	Name string `xml:"name,attr"`
	Type string `xml:"type,attr"`
	// Value is all that JSON has, and the fields after it are XML's.
	Value   any        `xml:"-"`
	Attr    *string    `xml:"value,attr" json:"-"`
	Text    string     `xml:",chardata" json:"-"`
	Members properties `xml:"properties>property" json:"-"`
	Items   properties `xml:"item" json:"-"`
}

// UnmarshalJSON also reads the table of values that releases before 1.2 wrote.
func (p *properties) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]property)(p))
	}
	var table map[string]any
	err := json.Unmarshal(data, &table)
	for name, value := range table {
		*p = append(*p, property{Name: name, Value: value})
	}
	return err
}

// fields gives the values. One that refers to an object becomes that object's id.
func (r *reader) fields(list properties) scene.Fields {
	fields := scene.Fields{}
	for _, p := range list {
		if value := r.value(p); value != nil {
			fields[p.Name] = value
		}
	}
	return fields
}

func (r *reader) value(p property) any {
	text := scene.Or(p.Attr, p.Text)
	switch p.Type {
	case "object":
		id, _ := p.Value.(float64)
		return r.reference(int(cmp.Or(id, number(text))))
	case "list":
		return r.list(p)
	}
	if p.Value != nil {
		return scene.FromJSON(p.Value)
	}
	switch p.Type {
	case "int", "float":
		return scene.FromJSON(number(text))
	case "bool":
		return text == "true"
	case "class":
		return r.fields(p.Members)
	}
	return text
}

func (r *reader) list(p property) []any {
	items, _ := p.Value.([]any)
	for _, item := range items {
		entry, _ := item.(map[string]any)
		kind, _ := entry["type"].(string)
		p.Items = append(p.Items, property{Type: kind, Value: entry["value"]})
	}
	list := []any{}
	for _, item := range p.Items {
		if value := r.value(item); value != nil {
			list = append(list, value)
		}
	}
	return list
}

// number is 0 for text that is none, as in Tiled.
func number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}
