package world_test

import (
	"fmt"
	"testing"
)

const listening = platformer + `
[object.shot]
sprite = 1
move = "_OMove_Projectile"
[object.target]
sprite = 1
projectile_script = "NearTarget"
[object.bell]
sprite = 1
collide_script = "NearBell"
`

func TestProjectilesCostInProportionToTheObjects(t *testing.T) {
	fuel := func(targets int) int {
		r := newRig(t, listening)
		for i := range targets {
			r.spawn("target", float64(i%30*24), float64(i/30*24))
			if i%10 == 0 {
				r.spawn("shot", float64(i%30*24), float64(i/30*24)).SetVelocity(8, 0)
			}
		}
		r.run(2)
		return frameFuel - r.fuel
	}
	if few, many := fuel(300), fuel(3000); many > 11*few {
		t.Errorf("ten times the objects take %d cycles, against %d", many, few)
	}
}

func TestCollisionFunctionsRunInOrderWhateverTheyMove(t *testing.T) {
	r := newRig(t, listening)
	p := r.spawn("hero", 0, 0)
	missed, first, _ := r.spawn("bell", 100, 0), r.spawn("bell", 0, 0), r.spawn("probe", 900, 0)
	there, fetched, left := r.spawn("bell", 100, 0), r.spawn("bell", 500, 0), r.spawn("bell", 0, 0)
	names := map[*object]string{missed: "missed", first: "first", there: "there", fetched: "fetched", left: "left"}
	var rung []string
	r.functions["Probe"] = func(_, _ *object) { rung = append(rung, "probe") }
	r.functions["NearBell"] = func(o, _ *object) {
		rung = append(rung, names[o])
		switch o {
		case first:
			p.SetPosition(100, 0)
		case there:
			fetched.SetPosition(100, 0)
		}
	}
	r.run(1)
	same(t, "the order", fmt.Sprint(rung), "[first probe there fetched]")
}
