package blocks

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

// variants returns a state for each of some changes to a new run.
func variants(t *testing.T, mode rules.Mode, changes map[string]func(*rules.Player)) gametest.Lookalikes {
	states := gametest.Lookalikes{}
	for name, change := range changes {
		p := gametest.Start(t, Game(), core.Setup{Mode: string(mode), Seed: 1})
		state := p.State.(*rules.State)
		p.Wait(state.Wait)
		change(state.Player(0))
		states[name] = state
	}
	return states
}

func TestConformance(t *testing.T) {
	square := rules.Piece{Kind: rules.O}
	kinds := map[string]func(*rules.Player){}
	for kind := rules.I; kind <= rules.L; kind++ {
		name := string(" IOTSZJL"[kind])
		kinds["falling "+name] = func(p *rules.Player) { p.Piece, p.Next[4] = rules.Spawn(kind), rules.O }
		kinds["next "+name] = func(p *rules.Player) { p.Piece, p.Next[4] = square, kind }
		kinds["held "+name] = func(p *rules.Player) { p.Held = kind }
		kinds["held and used "+name] = func(p *rules.Player) { p.Held, p.HoldUsed = kind, true }
	}
	gametest.Run(t, Game(), variants(t, rules.Marathon, kinds), variants(t, rules.Versus, map[string]func(*rules.Player){
		"as dealt":          func(*rules.Player) {},
		"falling on locked": func(p *rules.Player) { p.Stack.Place(square); p.Piece = square.Moved(2, 0) },
		"locked on falling": func(p *rules.Player) { p.Stack.Place(square.Moved(2, 0)); p.Piece = square },
		"a row of garbage":  func(p *rules.Player) { p.Stack.Raise(0) },
		"a row of pieces": func(p *rules.Player) {
			p.Stack.Raise(0)
			for x := 1; x < rules.Width; x++ {
				p.Stack.Kinds[0][x] = rules.I
			}
		},
		"one row coming":  func(p *rules.Player) { p.Incoming = 1 },
		"two rows coming": func(p *rules.Player) { p.Incoming = 2 },
		"a round won":     func(p *rules.Player) { p.Wins = 1 },
		"back-to-back":    func(p *rules.Player) { p.Chained = true },
	}))
}
