package online

import (
	"context"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	// botAfter is how long nobody must come before a bot is offered.
	botAfter = 15 * time.Second
	// attentiveFor is how long someone who waits is taken to be looking, and so need not accept.
	attentiveFor = 30 * time.Second
)

// search is shown while the player waits for a quick match. The wait goes on when they leave it
// to play alone.
type search struct {
	env     Env
	contest contest
	ticket  lobby.Ticket
	list    ui.List
}

// Search looks for an opponent in a game that [HasMatches].
func Search(env Env, game *games.Game) {
	if Return(env) {
		return
	}
	c := contestsOf(game)[0]
	if ticket, ok := env.Visitor.Searching(); ok && ticket.Game == game.Name {
		env.Push(&search{env: env, contest: c, ticket: ticket})
		return
	}
	shell.Open(env.Shell, func(ctx context.Context) (ladder.Rating, error) { return env.ratingIn(ctx, game.Name), nil }, func(rating ladder.Rating) {
		ticket, err := env.Visitor.Search(game.Name, c.mode.Name, rating)
		if err != nil {
			env.Complain(err)
			return
		}
		env.Push(&search{env: env, contest: c, ticket: ticket})
	})
}

// ratingIn takes a player whose rating cannot be read for a newcomer, which suits anyone.
func (env Env) ratingIn(ctx context.Context, game string) ladder.Rating {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	rating, err := env.Ladders.Rating(ctx, env.Visitor.ID(), game)
	if err != nil {
		return ladder.Unrated()
	}
	return rating
}

// Summon takes the player, from whatever they are doing, to the quick match that they have
// waited for. Any game pauses, and is there again afterwards.
func Summon(env Env, door lobby.Door) {
	waiting, isWaiting := env.Top().(*search)
	attentive := isWaiting && waiting.waited() < attentiveFor
	if isWaiting {
		env.Back()
	}
	if !attentive {
		env.Top().Handle(input.Event{Kind: input.Blur})
		env.Bell()
	}
	enter(env, door, attentive)
}

func (s *search) waited() time.Duration { return s.env.Runs.Now().Sub(s.ticket.Since) }

// Advance posts its question, because a summons that has taken the ticket is in the post already.
func (s *search) Advance(int) {
	if _, searching := s.env.Visitor.Searching(); !searching {
		s.env.Post(func() {
			if s.env.Top() == s {
				s.env.Back()
			}
		})
	}
}

func (s *search) Idle() int { return core.Second }

func (s *search) stop() {
	s.env.Visitor.StopSearching()
	s.env.Back()
}

func (s *search) playAlone() {
	s.env.Nav.Start(runs.Request{Rules: s.contest.game.Rules.Latest()})
	s.env.Tell("You will be called when an opponent comes.")
}

func (s *search) goToMenu() {
	s.env.Home()
	s.env.Tell("You will be called when an opponent comes.")
}

func (s *search) playBot() {
	s.stop()
	game := s.contest.game
	setup := core.Setup{Mode: s.contest.mode.Name}
	skill := skillFor(s.ticket.Rating)
	setup.Options = game.Modes[setup.Mode].WithSkill(s.contest.mode, nil, skill)
	s.env.Nav.Start(runs.Request{Rules: game.Rules.Latest(), Setup: setup, Skill: &skill})
}

// skillFor gives a newcomer a gentle rival.
func skillFor(rating ladder.Rating) core.Skill {
	switch {
	case rating.Matches == 0 || rating.Value < 1350:
		return core.Novice
	case rating.Value < 1800:
		return core.Average
	}
	return core.Expert
}

func (s *search) items() []ui.Item {
	env := s.env
	items := []ui.Item{
		{Label: env.Say("Play alone while you wait"), Enter: s.playAlone},
		{Label: env.Say("Wait in the menu"), Enter: s.goToMenu},
		{Label: env.Say("Stop waiting"), Enter: s.stop},
	}
	if s.waited() >= botAfter {
		items = append(items, ui.Item{Label: env.Say("Play a bot instead"), Value: "b", Color: cell.Green, Enter: s.playBot})
	}
	return items
}

func (s *search) Handle(e input.Event) bool {
	switch {
	case s.env.GoesBack(e):
		s.stop()
	case shell.IsPress(e, "b") && s.waited() >= botAfter:
		s.playBot()
	default:
		return s.list.Handle(e, s.items())
	}
	return true
}

func (s *search) Draw(c cell.Canvas) {
	env, rating := s.env, s.ticket.Rating
	inside := ui.Dialog(c, 52, 13, env.Title(s.contest.game, s.contest.mode.Name), s.contest.game.Marks[0].Color)
	inside.TextCenter(1, c.Format("Waiting for an opponent: {t}", int(s.waited()/time.Second)*core.Second), ui.Strong(cell.Accent))
	standing := c.Format("Your rating: {}", ratingText(rating.Value, false))
	switch {
	case env.IsGuest():
		standing = c.T("A guest's matches are not rated.")
	case rating.Provisional():
		standing = c.Format("Your rating: {} (provisional)", ratingText(rating.Value, false))
	}
	inside.TextCenter(2, standing, ui.Label())
	if s.waited() >= botAfter {
		inside.TextCenter(4, c.T("Nobody has come yet."), cell.Style{})
	}
	s.list.Draw(inside.Sub(1, 6, inside.W-2, inside.H-6), s.items(), true)
}

func (s *search) Hints() []ui.Hint {
	return []ui.Hint{s.env.Hint("select", "enter"), s.env.Hint("choose", "up", "down"), s.env.BackHint()}
}
