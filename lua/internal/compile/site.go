package compile

import (
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

func (u *Unit) place(at syntax.Pos) *vm.Site {
	if u.options.Hidden {
		return nil
	}
	return &vm.Site{Line: at.Line, Col: int32(at.Col)}
}

func (u *Unit) named(at syntax.Pos, kind, name string) *vm.Site {
	site := u.place(at)
	if site != nil {
		site.Kind, site.Name = kind, p8scii.ToUTF8(name)
	}
	return site
}

// site is e's place, and the name of the variable or field that it is.
func (u *Unit) site(e syntax.Expr) *vm.Site {
	switch e := e.(type) {
	case *syntax.Paren:
		return u.site(e.X)
	case *temp:
		return u.site(e.origin)
	case *syntax.Local:
		return u.named(e.Pos, "local", e.Var.Name)
	case *syntax.Index:
		if name, ok := e.Name(); ok {
			return u.named(e.Pos, [...]string{syntax.Field: "field", syntax.Global: "global", syntax.Method: "method"}[e.Form], name)
		}
		return u.elementSite(e)
	}
	return u.place(e.Position())
}

// elementSite names t[i] as it was written, as far as that is short.
func (u *Unit) elementSite(e *syntax.Index) *vm.Site {
	spell := func(part syntax.Expr) string {
		if held, ok := part.(*temp); ok {
			part = held.origin
		}
		if constant, ok := part.(*syntax.Const); ok {
			if n, ok := constant.Value.(float64); ok {
				return vm.NumberText(n)
			}
			text, _ := constant.Value.(string)
			return text
		}
		return syntax.DottedName(part)
	}
	object, key := spell(e.Object), spell(e.Key)
	if key == "" {
		key = "..."
	}
	return u.named(e.Pos, "element", object+"["+key+"]")
}
