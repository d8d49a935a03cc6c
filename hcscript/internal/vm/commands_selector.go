package vm

import (
	"fmt"
	"slices"

	"github.com/fc/fc/console/world"
)

func selectorCommands() []*Command {
	return slices.Concat(playerSelectors(), objectSelectors(), fetchCommands())
}

func playerSelectors() (list []*Command) {
	forms := []struct {
		prefix, family, help string
		nearestLoopCopy      bool
	}{
		{"_Set_CurrPlayer_", "Choosing the player", "Makes player 0 or 1 the current player, until the function ends. player() says whether there is one.", false},
		{"_Player_SetCollisionArea_", "Choosing the player across a seam",
			"Makes a player the current one. In a level that loops, _Player_X_Pos and _Player_Y_Pos then give the copy of the player that is nearest to the current object.", true},
	}
	for _, form := range forms {
		for _, k := range []operandKind{constKind, regKind} {
			setUp, operand := k.exampleOperand(0)
			list = append(list, &Command{
				Name: form.prefix + k.name, Origin: Adapted, Family: form.family, Help: form.help,
				Params:  []Param{{Name: "Player", Type: k.Type, Range: Range{0, world.MaxPlayers - 1}}},
				Example: fmt.Sprintf("%s#%s :%s\n#_Log :_Player_X_Pos ; prints 40", setUp, form.prefix+k.name, operand),
				Do:      func(m *VM, a *Args) { m.choosePlayer(a[0], form.nearestLoopCopy) },
			})
		}
	}
	return append(list, &Command{
		Name: "player", Params: []Param{bounded("Number", 0, world.MaxPlayers-1)},
		Help:    "A pointer to player 0 or 1, or 0 if there is no such player.",
		Example: exampleOf("player(1)", 0),
		Make:    func(m *VM, a *Args) int32 { return pointerTo(m.world.Player(int(a[0]))) },
	})
}

func (m *VM) choosePlayer(number int32, nearestLoopCopy bool) {
	player := m.world.Player(int(number))
	if player == nil {
		m.failf("there is no player %d; test it with player(%[1]d) first", number)
		return
	}
	m.top.player, m.top.nearestLoopCopy = player, nearestLoopCopy
}

func objectSelectors() (list []*Command) {
	for i, k := range variableKinds {
		name := fmt.Sprintf("_Set_CurrObj(%s)", k.name)
		list = append(list, &Command{
			Name: name, Older: "_Set_CurrObj_" + k.name, ID: int32(1199 + i), Origin: Adapted, Family: "Choosing the object",
			Params:  []Param{k.read("Pointer")},
			Help:    "Makes an object the current one, until the function ends.",
			Example: fmt.Sprintf("#_Spawn :coin :12 :0 :%s\n#%s :%[1]s\n#_Log :_Object_X ; prints 12", k.first, name),
			Do:      func(m *VM, a *Args) { m.top.object = m.deref(a[0]) },
		})
	}
	for _, k := range variableKinds {
		name := fmt.Sprintf("_Set_CurrProjectile(%s)", k.name)
		list = append(list, &Command{
			Name: name, Origin: Adapted, Family: "Choosing the projectile",
			Params: []Param{k.read("Pointer")},
			Help:   "Makes an object the current projectile, until the function ends. Any object will do, so the projectile Ifs can test any two.",
			Example: fmt.Sprintf("#_Spawn :coin :_Object_X :_Object_Y :%s\n#%s :%[1]s\n", k.first, name) +
				logIf("_If(Object_Collide_Projectile) :_Box_Main :_Box_Main", "met"),
			Do: func(m *VM, a *Args) { m.top.projectile = m.deref(a[0]) },
		})
	}
	return list
}

func fetchCommands() []*Command {
	params := []Param{value("Pointer"), bounded("Reference", 0, referenceCount-1)}
	return []*Command{{
		Name: "_Fetch_Object", Origin: Adapted, Params: params,
		Help: "Until the function ends, takes object variables from another object: the first that a statement reads (reference 0), " +
			"the others that it reads (1), or the one that it writes (2). Pointer 0 goes back to the current object.",
		Example: "#_Spawn :coin :12 :0 :U0\n#_Fetch_Object :U0 :0\n~Eval E0 = _Object_X\n#_Fetch_Object :0 :0\n#_Log :E0 ; prints 12",
		Do: func(m *VM, a *Args) {
			if a[0] == 0 || m.deref(a[0]) != nil {
				m.top.fetchedObjects[a[1]] = a[0]
			}
		},
	}, {
		Name: "_Fetch_Player", Origin: Adapted, Params: params,
		Help:    "As _Fetch_Object, for player variables.",
		Example: "#_Spawn :hero :12 :0 :U0\n#_Fetch_Player :U0 :1\n~Eval U1 = _Player_X_Pos - _Player_X_Pos\n#_Log :U1 ; prints 28",
		Do: func(m *VM, a *Args) {
			if a[0] == 0 || m.derefPlayer(a[0]) != nil {
				m.top.fetchedPlayers[a[1]] = a[0]
			}
		},
	}}
}
