package marbles

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// rolledIn returns a run whose chain has come to its cruising speed.
func rolledIn(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State, *view) {
	t.Helper()
	p := gametest.Start(t, Game(), setup)
	p.Wait(3 * core.Second)
	p.Draw(80, 23)
	return p, p.State.(*rules.State), p.View.(*view)
}

func TestConformance(t *testing.T) {
	_, base, _ := rolledIn(t, core.Setup{})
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
		vary(len(marks), func(s *rules.State, i int) { s.Chains[0].Balls[9].Color = rules.Color(i) }),
		vary(len(marks), func(s *rules.State, i int) { s.Current = rules.Color(i) }),
		vary(len(marks), func(s *rules.State, i int) { s.Next = rules.Color(i) }),
		vary(len(powers), func(s *rules.State, i int) { s.Chains[0].Balls[9].Power = rules.Power(i) }),
		vary(len(powers), func(s *rules.State, i int) { s.Effects[i] = min(i, 1) * core.Second }),
		vary(2, func(s *rules.State, i int) { s.Coin.At, s.Coin.Left = s.Level.Track.Coins[0], i*5*core.Second }),
		vary(4, func(s *rules.State, i int) { s.Angle = i * rules.Turn / 5 }),
	)
}

func TestEveryBallShowsItsSymbol(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Level: 2})
	for _, p.Look = range gametest.Looks() {
		for _, size := range [][2]int{{40, 12}, {60, 18}, {80, 23}, {120, 39}, {240, 66}} {
			p.Wait(7)
			p.Draw(size[0], size[1])
			c := &s.Chains[0]
			for i, ball := range c.Balls {
				at := spotOf(c.Curve.At(ball.Pos - ball.Pos%(tracks.Ball/int(v.screen.ScaleX)/2)))
				col, row := v.screen.Cell(at.x-0.25/v.screen.ScaleX, at.y)
				shows := func(row int) bool {
					return row < p.Grid.H && p.Grid.Cells[row*p.Grid.W+col].Rune == p.Look.Rune(marks[ball.Color].Glyph)
				}
				if ball.Pos > 2*tracks.Ball && !shows(row) && !shows(row+1) {
					t.Fatalf("no symbol for ball %d at %d,%d:\n%s", i, col, row, &p.Grid)
				}
			}
		}
	}
}

func TestAShotGoesWhereThePointerIs(t *testing.T) {
	for _, size := range [][2]int{{44, 21}, {80, 23}, {131, 50}} {
		p, s, v := rolledIn(t, core.Setup{})
		p.Draw(size[0], size[1])
		for _, want := range []spot{{1, 1}, {18, 2}, {15, 10}, {3, 7}} {
			col, row := v.screen.Cell(want.x, want.y)
			p.View.Input(games.Input{Kind: games.Click, X: col, Y: row})
			shot, crossed := s.Shots[len(s.Shots)-1], false
			for along := 0; along < tracks.Width; along += tracks.Step {
				at := spotOf(shot.At(along))
				x, y := v.screen.Cell(at.x, at.y)
				crossed = crossed || x == col && y == row
			}
			if !crossed {
				t.Errorf("at %v, a shot at %d,%d missed that cell", size, col, row)
			}
			p.Wait(20)
		}
	}
}

func TestPointingIsCheapInTheRecord(t *testing.T) {
	p, _, v := rolledIn(t, core.Setup{})
	for i := range 10 * core.Second {
		p.View.Input(games.Input{Kind: games.Point, X: i % 80, Y: 2})
		p.Wait(i % 10 / 9)
	}
	if len(p.Steps) == 0 || len(p.Steps) > core.Second/recordTicks+1 {
		t.Errorf("a second of pointing made %d steps", len(p.Steps))
	}
	p.View.Input(games.Input{Kind: games.Point, X: 0, Y: 12})
	if swing := rules.Swing(rules.Turn/2, v.aim.angle); swing < -2*degree || swing > 2*degree {
		t.Errorf("the aim is %d, not to the left", v.aim.angle)
	}
}

func TestTurningKeys(t *testing.T) {
	p, _, v := rolledIn(t, core.Setup{})
	turned := func(do func()) int {
		before := v.aim.angle
		do()
		return rules.Swing(before, v.aim.angle)
	}
	if got := turned(func() { p.Press(turnRight, turnRight, nudgeLeft) }); got != 9*degree {
		t.Errorf("two turns and a nudge back came to %d", got)
	}
	repeated := turned(func() {
		for range 12 {
			p.View.Input(games.Input{Kind: games.Repeat, Control: turnLeft})
		}
	})
	p.HasReleases = true
	held := turned(func() {
		p.View.Input(games.Input{Kind: games.Press, Control: turnLeft})
		p.Wait(holdTicks + core.Second/2)
		p.View.Input(games.Input{Kind: games.Release, Control: turnLeft})
		p.Wait(core.Second)
	})
	if held > -100*degree || math.Abs(float64(held-repeated)) > 15*degree {
		t.Errorf("half a second turned by %d with releases, and %d without", held, repeated)
	}
}

func TestKeysStepFromBallToBallAndStayOnIt(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{})
	locked := func() int {
		return slices.IndexFunc(s.Chains[0].Balls, func(b rules.Ball) bool { return b.ID == v.aim.lock })
	}
	p.Press(ballRight)
	for _, control := range []games.Control{ballRight, ballRight, ballRight, ballLeft, ballLeft} {
		before := locked()
		if p.Press(control); before < 0 || locked() != before+direction(control) {
			t.Fatalf("stepped from ball %d to %d", before, locked())
		}
	}
	p.Wait(3 * core.Second)
	id := v.aim.lock
	p.Press(fire)
	for len(s.Shots) > 0 {
		p.Wait(1)
	}
	slot := slices.IndexFunc(s.Chains[0].Balls, func(b rules.Ball) bool { return b.Slide > 0 })
	if v.aim.lock != id || slot != locked()-1 && slot != locked()+1 {
		t.Errorf("the shot went in at %d, not beside %d", slot, locked())
	}
	for range 6 {
		if p.Press(matchRight); s.Chains[0].Balls[locked()].Color != s.Current {
			t.Fatalf("ball %d is no match", locked())
		}
	}
}

func TestAccuracyMarksTheSlot(t *testing.T) {
	p, s, _ := rolledIn(t, core.Setup{})
	before := p.Text()
	s.Effects[rules.Accuracy] = core.Second
	if strings.Contains(before, "╋") || !strings.Contains(p.Text(), "╋") {
		t.Errorf("without and with accuracy:\n%s%s", before, p.Text())
	}
}

func TestTheHoleOpensAndTheEndingPlaysOut(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Mode: "survival"})
	opening := func() (cells int) {
		p.Draw(160, 47)
		at := spotOf(s.Chains[0].Curve.At(s.Chains[0].Curve.Length))
		col, row := v.screen.Cell(at.x, at.y)
		for p.Grid.Cells[row*p.Grid.W+col+cells].BG == cell.Back {
			cells++
		}
		return cells
	}
	shut := opening()
	for s.Chains[0].Danger() < 80 {
		p.Wait(1)
	}
	if open := opening(); open < shut+2 || !slices.Contains(p.Heard, alarmSound) {
		t.Errorf("the hole went from %d to %d cells, with the sounds %v", shut, open, p.Heard)
	}
	for !p.Over() {
		p.Wait(1)
	}
	heard := len(p.Heard)
	if p.View.Idle() == core.Never || !strings.Contains(p.Text(), "GAME OVER") {
		t.Errorf("no ending:\n%s", p.Text())
	}
	if p.Wait(endingTicks); p.View.Idle() != core.Never || len(p.Heard) != heard {
		t.Error("the view does not come to rest")
	}
}

func TestStatusKeepsTheScoreInSight(t *testing.T) {
	p, s, _ := rolledIn(t, core.Setup{Level: 24})
	for _, p.Look.Messages = range []cell.Catalog{nil, locale.Catalog(locale.Chinese, Game())} {
		s.Score = 1234567
		w, h := p.View.Needs(&p.Look)
		if p.Draw(w, h); !strings.Contains(p.Grid.String(), "1,234,567") {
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
		return p.View.(*view).title(&p.Look)
	}
	for _, file := range tracks.Shipped() {
		if title := shown(file.Text); strings.EqualFold(title, file.Name) {
			t.Errorf("%s is not translated", title)
		}
	}
	if title := shown(strings.Replace(tracks.Shipped()[0].Text, "Burrow", "Time", 1)); title != "Time" {
		t.Errorf("a player's title became %q", title)
	}
}

type spectator struct{ *gametest.Player }

func (spectator) Watching() bool { return true }

func TestASpectatorInANarrowWindowSeesRoundBallsAndTheScore(t *testing.T) {
	p, s, _ := rolledIn(t, core.Setup{})
	p.View, s.Score = newView(s, spectator{p}), 4321
	p.Draw(44, 21)
	rows := strings.Split(p.Grid.String(), "\n")
	if !strings.Contains(rows[0], "4,321") || !strings.ContainsAny(strings.Join(rows[:3], ""), "▂▃") || strings.TrimSpace(rows[20]) == "" {
		t.Errorf("no close-up that fills the window:\n%s", &p.Grid)
	}
}

func TestTuneVoicesKeepTime(t *testing.T) {
	for _, voice := range tune() {
		if steps := len(strings.Fields(strings.ReplaceAll(voice.Notes, "|", ""))); steps != 128 {
			t.Errorf("a voice has %d steps", steps)
		}
	}
}

func TestACrowdedFieldMovesInFewerFramesButShowsAHitAtOnce(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Level: 24})
	moves, shown := 0, 0
	for range core.Second {
		p.Wait(1)
		if p.Draw(80, 23); v.pace.chains[0].Front() != shown {
			moves, shown = moves+1, v.pace.chains[0].Front()
		}
	}
	if moves < 10 || moves > 16 {
		t.Errorf("the chain moved %d times in a second", moves)
	}
	for range 4 {
		for p.Press(fire); len(s.Shots) > 0; p.Draw(80, 23) {
			p.Wait(1)
		}
		if got, want := len(v.pace.chains[0].Balls), len(s.Chains[0].Balls); got != want {
			t.Errorf("%d balls are shown of %d", got, want)
		}
		p.Wait(15)
	}
}
