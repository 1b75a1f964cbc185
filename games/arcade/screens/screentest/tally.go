package screentest

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record/recordtest"
	"github.com/runecade/runecade/term/cell"
)

// AddTally adds the game "tally" of package recordtest, in which a test can ask for any outcome.
// Its picture says only whose it is. points describes its campaign.
func (b *Bench) AddTally(points games.ModeText) *games.Game {
	game := &games.Game{
		Name: "tally", Title: "Tally", Rules: recordtest.Rulebook(),
		Modes:        map[string]games.ModeText{"points": points},
		Figures:      map[string]games.FigureText{"time": {Label: "Time"}},
		Translations: b.Games[0].Translations,
		Marks:        b.Games[0].Marks,
		NewView:      func(_ core.State, seat int, host games.Host) games.View { return &nameView{host, seat} },
		NewBot:       func(_ core.State, seat int, skill core.Skill) core.Bot { return &quitter{seat: seat, skill: skill} },
	}
	b.Keeper.Rulebook = append(slices.Clip(b.Keeper.Rulebook), game.Rules...)
	b.Games = append(slices.Clip(b.Games), game)
	return game
}

type nameView struct {
	host games.Host
	seat int
}

func (v *nameView) Input(games.Input)           {}
func (v *nameView) Update(int)                  {}
func (v *nameView) Idle() int                   { return core.Never }
func (v *nameView) Needs(*cell.Look) (w, h int) { return 1, 1 }

func (v *nameView) Draw(c cell.Canvas) {
	verb := "playing "
	if v.host.Watching() {
		verb = "watching "
	}
	c.Text(0, 0, verb+v.host.Name(v.seat), cell.Style{})
}

// quitter scores 100 for each grade of skill above novice, and gives up after a minute for each
// seat up to its own.
type quitter struct {
	seat, age int
	skill     core.Skill
}

func (q *quitter) Play(act func(core.Action)) {
	q.age++
	if q.age == 1 {
		act(core.Action{Verb: recordtest.Add, A: 100 * int32(q.skill)})
	}
	if q.age == (q.seat+1)*60*core.Second {
		act(core.Action{Verb: recordtest.Lose})
	}
}
