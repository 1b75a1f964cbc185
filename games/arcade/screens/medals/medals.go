// Package medals shows a player's medals, earned and still to earn, and their bests over time.
package medals

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// zone is the part of the screen that has the cursor.
type zone uint8

const (
	inTabs zone = iota
	inCase
	inHistory
)

// page is what the screen shows of one game.
type page struct {
	game   *games.Game
	medals []medal.Medal
	awards map[string]runs.Award
	earned int
	// unexamined counts the runs that have still to be played through for their medals.
	unexamined int

	history    []*series
	hasHistory bool // it has been read

	medal, series int // those that are chosen
}

// Screen has a page for each game that has medals.
type Screen struct {
	env   screens.Env
	pages []*page
	at    int
	zone  zone
	asked bool

	layout layout
	scene  scene.Scene
}

// New returns the screen, open at a game's page.
func New(env screens.Env, first *games.Game) *Screen {
	s := &Screen{env: env, zone: inCase}
	for _, game := range env.Games {
		if medals := game.Medals(); len(medals) > 0 {
			s.pages = append(s.pages, &page{game: game, medals: medals})
		}
	}
	s.at = max(slices.IndexFunc(s.pages, func(p *page) bool { return p.game == first }), 0)
	return s
}

func (s *Screen) page() *page { return s.pages[s.at] }

// Shown implements [shell.Shower]. What is known is shown at once, and again when the runs that
// had not been examined have been.
func (s *Screen) Shown() {
	if s.asked {
		return
	}
	s.asked = true
	for _, p := range s.pages {
		s.read(p)
	}
}

func (s *Screen) read(p *page) {
	sh, library := s.env.Shell, s.env.Runs
	shell.Go(sh, library.Awards, func(known []runs.Award) {
		p.show(known)
		shell.Go(sh, func(ctx context.Context) ([]runs.Award, error) {
			progress := func(left int) { sh.Post(func() { p.unexamined = left }) }
			defer progress(0)
			if err := library.CatchUpWithProgress(ctx, p.game.Name, progress); err != nil {
				return nil, err
			}
			return library.Awards(ctx)
		}, p.show)
	})
	shell.Go(sh, func(ctx context.Context) ([]*series, error) {
		return readHistory(ctx, library, p.game)
	}, func(history []*series) { p.history, p.hasHistory = history, true })
}

func (p *page) show(awards []runs.Award) {
	p.awards, p.earned = map[string]runs.Award{}, 0
	for _, award := range awards {
		if award.Game == p.game.Name {
			p.awards[award.Medal] = award
		}
	}
	for _, m := range p.medals {
		if p.awards[m.Name].Earned {
			p.earned++
		}
	}
}

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool {
	switch direction := ui.Direction(e); {
	case s.env.GoesBack(e):
		s.env.Back()
	case direction != "":
		s.move(direction)
	case shell.IsPress(e, "tab"):
		s.at = ui.Cycle(s.at, 1, len(s.pages))
	case shell.IsPress(e, "enter", "space"):
		s.enter()
	case e.Kind == input.Click:
		s.click(e.X, e.Y)
	default:
		return false
	}
	return true
}

func (s *Screen) move(direction string) {
	p, by := s.page(), 1
	if direction == "left" || direction == "up" {
		by = -1
	}
	sideways := direction == "left" || direction == "right"
	columns := columnsFor(len(p.medals))
	row := p.medal/columns + by
	switch {
	case sideways && s.zone == inTabs:
		s.at = ui.Cycle(s.at, by, len(s.pages))
	case sideways && s.zone == inCase:
		p.medal = ui.Cycle(p.medal, by, len(p.medals))
	case sideways:
		p.series = ui.Cycle(p.series, by, max(len(p.history), 1))
	case s.zone == inCase && row >= 0 && row*columns < len(p.medals):
		p.medal = min(p.medal+by*columns, len(p.medals)-1)
	default:
		s.zone = zone(ui.Cycle(int(s.zone), by, int(inHistory)+1))
	}
}

func (s *Screen) click(x, y int) {
	p := s.page()
	for i := range s.pages {
		if s.layout.tab(i).Contains(x, y) {
			s.at = i
		}
	}
	for i := range p.medals {
		if s.layout.place(i).Contains(x, y) {
			s.zone, p.medal = inCase, i
		}
	}
	if s.layout.history.Contains(x, y) {
		s.zone = inHistory
		s.move("right")
	}
}

// enter shows the run that earned the chosen medal, or else starts one that can earn it.
func (s *Screen) enter() {
	p := s.page()
	m := p.medals[p.medal]
	switch award := p.awards[m.Name]; {
	case s.zone == inTabs:
		s.zone = inCase
	case s.zone == inHistory && len(p.history) > 0:
		s.env.Nav.Scores(p.history[p.series].table, 0)
	case s.zone == inHistory:
	case award.Earned && award.Replay != 0:
		s.env.Nav.OpenReplay(award.Replay)
	case len(m.Modes) > 0:
		s.env.Nav.Start(runs.Request{Rules: p.game.Rules.Latest(), Setup: core.Setup{Mode: m.Modes[0]}})
	default:
		s.env.Nav.Start(runs.Request{Rules: p.game.Rules.Latest()})
	}
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	env, p := s.env, s.page()
	enter := env.Hint("play for it", "enter")
	switch award := p.awards[p.medals[p.medal].Name]; {
	case s.zone != inCase:
		enter = env.Hint("select", "enter")
	case award.Earned && award.Replay != 0:
		enter = env.Hint("watch it again", "enter")
	}
	if p.unexamined > 0 {
		return []ui.Hint{{Keys: env.Say("Earlier runs to look through: {}", p.unexamined), Vital: true}, enter, env.BackHint()}
	}
	return []ui.Hint{env.Hint("choose", "left", "right", "up", "down"), env.Hint("next game", "tab"), enter, env.BackHint()}
}
