package hcscript

// WithoutSkipping has the world run every collision function at every step, however far the mover is.
func (p *Program) WithoutSkipping() *Program {
	for i := range p.code.Definitions {
		p.code.Definitions[i].CollideNear, p.code.Definitions[i].ProjectileNear = false, false
	}
	return p
}
