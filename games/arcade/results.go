package arcade

import (
	"cmp"
	"context"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/input"
)

const fireworkTicks = 3 * core.Second

// results is the screen after a run: its figures, its place, and what next.
type results struct {
	*card
	play    *play
	placing store.Placing // zero until the run is stored

	review     *games.Review
	stopReview func()

	celebrated int // ticks of fireworks so far
	sparks     fx.Sparks
}

func (r *results) shown() {
	if review := r.play.game().Review; review != nil && r.stopReview == nil {
		state := r.play.run.State.Clone()
		r.stopReview = r.s.think(func(ctx context.Context) func() {
			found, ok := review(ctx, state)
			return func() {
				if ok {
					r.review = &found
				}
			}
		})
	}
}

func (r *results) closed() {
	if r.stopReview != nil {
		r.stopReview()
	}
}

func (r *results) items() []item {
	s, run := r.s, r.play.run
	items := []item{
		{label: s.say("Play again"), enter: r.play.restart},
		{label: s.say("Watch the replay"), enter: func() { s.watchReplay(run.Record, 0, r.placing.ID) }},
	}
	if s.Games.Find(run.Rules.Game).Review != nil { // both are there from the start, so that no row moves
		bestLine := item{label: s.say("Show the best line")}
		if r.review != nil && len(r.review.Steps) > 0 {
			bestLine.enter = r.showBestLine
		}
		items = append(items, bestLine, item{label: s.say("Retry the same board"), enter: r.retry})
	}
	items = append(items, item{label: s.say("Scores"), enter: func() { s.push(newScores(s, r.play.table(), r.placing.ID)) }})
	if !s.Player.IsGuest() {
		items = append(items, item{label: s.say("Change name"), enter: func() { s.askName(r.renamed) }})
	}
	return append(items, item{label: s.say("Menu"), enter: s.toMenu})
}

func (r *results) renamed() {
	if s, id, name := r.s, r.placing.ID, r.s.name(); s.Hall == nil && id != 0 {
		s.worker.do("rename run", func() { s.reportLater(problemSaving, s.Store.RenameRun(id, name)) })
	}
}

// retry starts the same run again, which is an assisted one.
func (r *results) retry() {
	s := r.s
	run, err := replay.Start(r.play.run.Rules, r.play.run.Setup, s.name())
	if err != nil {
		s.complain(err)
		return
	}
	run.TakenOver = true
	s.popTo(1)
	s.push(s.newPlay(s.like(run), run, &store.Ticket{Player: s.Player, Name: s.name(), Standing: store.Assisted}))
}

func (r *results) showBestLine() {
	steps := r.review.Steps
	r.s.watchReplay(replay.Record{
		Rules: r.play.run.Rules, Setup: r.review.Setup, TakenOver: true, Steps: steps, Ticks: steps[len(steps)-1].Tick + longestEnding,
	}, 0, 0)
}

func (r *results) handle(e input.Event) bool {
	switch path := r.s.pressedIn(r.play.game(), e); {
	case path == config.KeyRestart:
		r.play.restart()
	case r.s.goesBack(e):
		r.s.toMenu()
	default:
		return r.choose(e, r.items())
	}
	return true
}

func (r *results) celebrating() bool {
	return r.placing.NewBest && !r.s.look(nil).Calm && (r.celebrated < fireworkTicks || r.sparks.Active(r.celebrated))
}

func (r *results) advance(ticks int) {
	r.age += ticks
	for ; ticks > 0 && r.celebrating(); ticks-- {
		if n := r.celebrated / 8; r.celebrated%8 == 0 && r.celebrated < fireworkTicks {
			r.sparks.Burst(r.celebrated, float64(n*37%80), float64(n*17%44), 9, 14, cell.Red+cell.Color(n%8))
		}
		r.celebrated++
	}
}

func (r *results) idle() int {
	if r.celebrating() {
		return botFrame
	}
	return core.Never
}

func (r *results) draw(c cell.Canvas) {
	title, color := cell.Msg("GAME OVER"), cell.Red
	switch {
	case r.placing.NewBest:
		title, color = "NEW BEST!", cell.Accent
	case r.outcome.Won:
		title, color = "WELL PLAYED", cell.Green
	}
	var extra []games.Figure
	if r.review != nil {
		extra = []games.Figure{{Label: r.review.Label, Format: "{}", Value: r.review.Best}}
		if r.review.Yours != r.outcome.Score {
			extra = append(extra, games.Figure{Label: "Yours", Format: "{}", Value: r.review.Yours})
		}
	}
	r.drawBackdrop(c)
	r.sparks.Draw(c, fx.Plane{ScaleX: float64(c.W) / 80, ScaleY: float64(c.H) / 46}, r.celebrated)
	r.card.draw(c, c.T(title), color, r.standing(), extra, r.items())
}

// standing says where the run placed, or why it did not.
func (r *results) standing() string {
	switch placing := r.placing; {
	case placing.ID == 0:
		return ""
	case placing.Place > 0 && r.play.daily != "":
		return r.s.say("{}: number {} on the daily board", r.s.name(), placing.Place)
	case placing.Place > 0:
		return r.s.say("{}: number {} of all time", r.s.name(), placing.Place)
	case placing.Standing == store.Ranked:
		return r.s.say("Your best stands")
	}
	return r.s.say("Not ranked: {}", whyUnranked(r.placing.Standing))
}

func whyUnranked(standing store.Standing) cell.Msg {
	return cmp.Or(map[store.Standing]cell.Msg{
		store.ChosenSeed: "chosen seed", store.CustomMap: "chosen map", store.Assisted: "assisted",
		store.GoalMissed: "not completed", store.LaterAttempt: "later attempt",
		store.SecondEnding: "second ending", store.GuestDaily: "guest",
	}[standing], "free play")
}

func (r *results) hints() []hint {
	game := r.play.game()
	return []hint{
		r.s.hint("choose", "up", "down"), r.s.hint("select", "enter"),
		r.s.hintFor(game, config.KeyRestart, "play again"), r.s.hintFor(game, config.KeyMenu, "menu"),
	}
}
