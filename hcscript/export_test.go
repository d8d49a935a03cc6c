package hcscript

// WithoutSkipping has the world run every collision function at every step, however far the mover is.
func (p *Program) WithoutSkipping() *Program {
	for i := range p.code.Types {
		p.code.Types[i].CollideNear, p.code.Types[i].ProjectileNear = false, false
	}
	return p
}
