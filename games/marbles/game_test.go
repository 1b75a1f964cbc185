package marbles

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// rolledIn returns a run whose chain has come to its cruising speed.
func rolledIn(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State) {
	t.Helper()
	p := gametest.Start(t, Game(), setup)
	p.Wait(3 * core.Second)
	return p, p.State.(*rules.State)
}

func TestConformance(t *testing.T) {
	const colors, powers = tracks.MaxColors, int(rules.Multiply) + 1
	_, base := rolledIn(t, core.Setup{})
	vary := func(count int, change func(s *rules.State, i int)) gametest.Lookalikes {
		set := gametest.Lookalikes{}
		for i := range count {
			s := base.Clone().(*rules.State)
			change(s, i)
			set[fmt.Sprint(i)] = s
		}
		return set
	}
	gametest.Run(t, Game(),
		vary(colors, func(s *rules.State, i int) { s.Chains[0].Balls[9].Color = rules.Color(i) }),
		vary(colors, func(s *rules.State, i int) { s.Current = rules.Color(i) }),
		vary(colors, func(s *rules.State, i int) { s.Next = rules.Color(i) }),
		vary(powers, func(s *rules.State, i int) { s.Chains[0].Balls[9].Power = rules.Power(i) }),
		vary(powers, func(s *rules.State, i int) { s.Effects[i] = min(i, 1) * core.Second }),
		vary(2, func(s *rules.State, i int) { s.Coin.At, s.Coin.Left = s.Level.Track.Coins[0], i*5*core.Second }),
		vary(4, func(s *rules.State, i int) { s.Angle = i * rules.Turn / 5 }),
	)
}

func TestTheChallengeAndTheBossesDoNotFlash(t *testing.T) {
	t.Run("challenge", func(t *testing.T) { gametest.CheckFlashes(t, Game(), core.Setup{Mode: "challenge", Seed: 7}, 1) })
	for _, level := range []int{10, 20, 30, 40} {
		t.Run(fmt.Sprint(level), func(t *testing.T) { gametest.CheckFlashes(t, Game(), core.Setup{Level: level, Seed: 7}, 1) })
	}
}

func TestStatusKeepsTheScoreInSight(t *testing.T) {
	p, s := rolledIn(t, core.Setup{Level: 24})
	for _, p.Look.Messages = range []cell.Catalog{nil, locale.Catalog(locale.Chinese, Game())} {
		s.Score = 1234567
		w, h := p.View.Needs(&p.Look)
		p.Draw(w, h)
		if !strings.Contains(p.Grid.String(), "1,234,567") {
			t.Errorf("no score:\n%s", &p.Grid)
		}
		passed := p.Text()
		s.Score = 10
		if !strings.Contains(passed, p.Look.T("NEW BEST")) || !strings.Contains(p.Text(), "12,345") {
			t.Errorf("the best score is not marked:\n%s%s", passed, p.Text())
		}
	}
}

func TestOnlyShippedTitlesAreTranslated(t *testing.T) {
	shown := func(text string) string {
		p := gametest.Start(t, Game(), core.Setup{Map: &core.File{Text: text}})
		p.Look.Messages = locale.Catalog(locale.Chinese, Game())
		status, _, _ := strings.Cut(p.Text(), "\n")
		return status
	}
	for _, file := range tracks.Shipped() {
		if status := shown(file.Text); strings.Contains(strings.ToLower(status), file.Name) {
			t.Errorf("the title is not translated: %s", status)
		}
	}
	if status := shown(strings.Replace(tracks.Shipped()[0].Text, "Arena", "Time", 1)); !strings.Contains(status, "Time") {
		t.Errorf("a player's title became %q", status)
	}
}

func TestTheDailyChallengeGoesThroughItsTracks(t *testing.T) {
	levels := map[int]bool{}
	for day := 1; day <= 30; day++ {
		request := runs.Request{Rules: Game().Rules.Latest(), Setup: core.Setup{Mode: "challenge"}, Daily: fmt.Sprintf("2027-03-%02d", day)}
		setup, err := request.Complete(runs.Seeds{})
		if err != nil || request.Table() != runs.TableOf(request.Rules, setup, request.Daily) {
			t.Fatalf("on %s level %d is played for the table %v (%v)", request.Daily, setup.Level, request.Table(), err)
		}
		levels[setup.Level] = true
	}
	if len(levels) != 30 {
		t.Errorf("30 days had %d tracks", len(levels))
	}
}

func TestChineseHasOneWordForALevel(t *testing.T) {
	catalog := locale.Catalog(locale.Chinese, Game())
	for _, message := range []cell.Msg{"Level", "Level {}", "LEVEL {}", "LEVEL UP", "Score {}, level {}"} {
		if !strings.Contains(catalog[message], "关") {
			t.Errorf("%q is %q", message, catalog[message])
		}
	}
}
