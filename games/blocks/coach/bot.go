package coach

import (
	"github.com/runecade/runecade/games/blocks/bot"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
)

// practicePieces is how many the bot plays before it ends a practice.
const practicePieces = 100

type practiceBot struct {
	practice *training.Practice
	player   core.Bot
}

// NewPracticeBot returns the game's own bot, which plays the position for a while.
func NewPracticeBot(p *training.Practice, skill core.Skill) core.Bot {
	return &practiceBot{p, bot.New(p.State, 0, skill)}
}

// Play implements [core.Bot].
func (b *practiceBot) Play(act func(core.Action)) {
	if b.practice.Sheet.Pieces >= practicePieces || b.practice.Player().Stage == rules.Out {
		act(core.Action{Verb: rules.Finish})
		return
	}
	b.player.Play(act)
}

// An expert's ticks before the first key of a piece, between keys, and over a miss.
const thinkTicks, keyTicks, regretTicks = 14, 6, 60

type drillBot struct {
	drill *training.Drill
	human core.Human

	planned int // the drill's revision
	keys    []core.Verb
	wait    int
}

// NewDrillBot returns a bot that builds a drill's pictures. A lesser skill is slower, and misses some.
func NewDrillBot(d *training.Drill, skill core.Skill) core.Bot {
	return &drillBot{drill: d, human: core.NewHuman(skill, d.State.Seed, 0)}
}

// Play implements [core.Bot].
func (b *drillBot) Play(act func(core.Action)) {
	if b.planned != b.drill.Revision {
		b.plan()
	}
	b.wait--
	if b.wait > 0 || len(b.keys) == 0 {
		return
	}
	key := b.keys[0]
	b.keys, b.wait = b.keys[1:], b.human.Pace(keyTicks)
	if key == rules.Drop && b.human.Slips() {
		act(core.Action{Verb: core.Either(&b.human, rules.Left, rules.Right)})
	}
	act(core.Action{Verb: key})
}

func (b *drillBot) plan() {
	d, p := b.drill, b.drill.Player()
	b.planned, b.keys, b.wait = d.Revision, nil, b.human.Pace(thinkTicks)
	if d.Verdict == training.Passed {
		return
	}
	for verb, held := range [...]bool{p.LeftHeld, p.RightHeld, p.DownHeld} { // by a person who played before
		if held {
			b.keys = append(b.keys, rules.ReleaseLeft+core.Verb(verb))
		}
	}
	keys, ok := Keys(d)
	if !ok || len(b.keys) > 0 {
		keys, b.wait = []core.Verb{training.Undo}, regretTicks
	}
	b.keys = append(b.keys, keys...)
}

// Keys returns those of the next move in a drill, from where the piece is now.
func Keys(d *training.Drill) (keys []core.Verb, ok bool) {
	p := d.Player()
	if p.Stage != rules.Falling {
		return nil, false
	}
	move, ok := NextMove(d)
	if !ok {
		return nil, false
	}
	from := p.Piece
	if move.Hold && !p.HoldUsed {
		keys, from = []core.Verb{rules.Hold}, search.Entered(&p.Stack.Field, move.Piece.Kind)
	}
	route, ok := search.Route(&p.Stack.Field, from, move.Placement, false)
	return append(append(keys, route...), rules.Drop), ok
}
