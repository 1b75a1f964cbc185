package view

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// game is as much of marbles as a view needs.
func game() *games.Game {
	return &games.Game{
		Rules:    rules.Versions(),
		Controls: Controls(),
		NewView:  func(s core.State, _ int, host games.Host) games.View { return New(s.(*rules.State), host) },
	}
}

func cellAt(p *gametest.Player, at scene.Point) cell.Cell {
	col, row := at.Cell()
	return p.Grid.Cells()[row*p.Grid.W+col]
}

// cellsNear returns the cells within some pixels of a point.
func cellsNear(p *gametest.Player, at scene.Point, reach float64) (near []cell.Cell) {
	for i, c := range p.Grid.Cells() {
		if scene.CellCenter(i%p.Grid.W, i/p.Grid.W).Distance(at) <= reach {
			near = append(near, c)
		}
	}
	return near
}

func showsNear(p *gametest.Player, at scene.Point, reach float64, glyph cell.Glyph) bool {
	return slices.ContainsFunc(cellsNear(p, at, reach), func(c cell.Cell) bool { return c.Rune == p.Look.Rune(glyph) })
}

func differences(a, b []cell.Cell) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

// rolledIn returns a run whose chain has come to its cruising speed.
func rolledIn(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State, *view) {
	t.Helper()
	p := gametest.Start(t, game(), setup)
	p.Wait(3 * core.Second)
	p.Draw(80, 23)
	return p, p.State.(*rules.State), p.View.(*view)
}

func TestEverySmallBallShowsItsSymbol(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Level: 2})
	for _, p.Look = range gametest.Looks() {
		for _, size := range [][2]int{{40, 12}, {60, 18}, {80, 23}, {120, 39}} {
			p.Wait(7)
			p.Draw(size[0], size[1])
			c := &s.Chains[0]
			for i, ball := range c.Balls {
				at := project(v.camera, c.Curve.At(ball.Pos))
				if ball.Pos > 2*tracks.Ball && !showsNear(p, at, 2, marks[ball.Color].Glyph) {
					t.Fatalf("no symbol for ball %d at %v:\n%s", i, at, &p.Grid)
				}
			}
		}
	}
}

func TestLargeBallsDifferInShapeAndRoll(t *testing.T) {
	var grid cell.Grid
	var s scene.Scene
	shape := func(b ball) string {
		s.Begin(grid.Begin(16, 8, &gametest.Looks()[0]))
		ballSprite.Draw(&s.Layer, scene.Pt(8, 8), b)
		s.Resolve()
		return grid.String()
	}
	seen := map[string]ball{}
	for color := range rules.Color(len(marks)) {
		for _, b := range []ball{{}, {roll: 3}, {roll: 3, axis: 2}, {power: rules.Bomb}, {power: rules.Slow}, {power: rules.Reverse}, {power: rules.Accuracy}} {
			b.color, b.size = color, 8
			if twin, ok := seen[shape(b)]; ok {
				t.Errorf("%+v and %+v have one shape", b, twin)
			}
			seen[shape(b)] = b
		}
	}
}

func TestPowersCoinsAndTheAimLineStandOut(t *testing.T) {
	changes := map[string]func(*rules.State, *view){
		"a power": func(s *rules.State, _ *view) { s.Chains[0].Balls[9].Power = rules.Slow },
		"a coin":  func(s *rules.State, _ *view) { s.Coin.At, s.Coin.Left = s.Level.Track.Coins[0], 5*core.Second },
		"the aim": func(_ *rules.State, v *view) { v.aim.angle += 20 * degree },
	}
	for name, change := range changes {
		p, s, v := rolledIn(t, core.Setup{})
		p.Look = gametest.Looks()[1]
		p.Draw(80, 23)
		before := slices.Clone(p.Grid.Cells())
		change(s, v)
		p.Draw(80, 23)
		if changed := differences(before, p.Grid.Cells()); changed < 12 {
			t.Errorf("%s changes only %d cells", name, changed)
		}
	}
}

func TestANewPowerIsNamedForAWhile(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{})
	s.Chains[0].Balls[9].Power = rules.Bomb
	s.Chains[0].Balls[5].Power = rules.Reverse
	v.accompany()
	named := p.Text()
	v.now += nameTicks
	v.accompany()
	if !strings.Contains(named, "BOMB") || strings.Contains(p.Text(), "BOMB") {
		t.Errorf("at first and later:\n%s%s", named, p.Text())
	}
}

func TestTheShootersBallsAreInSightOnEveryTrack(t *testing.T) {
	for _, file := range tracks.Shipped() {
		p, s, v := rolledIn(t, core.Setup{Map: &file})
		p.Look = cell.Look{Theme: p.Look.Theme, Charset: cell.Unicode}
		s.Current, s.Next = 4, 5 // colours that the first level's chain lacks
		for _, size := range [][2]int{{40, 12}, {80, 23}, {160, 49}} {
			for v.aim.angle = 0; v.aim.angle < rules.Turn; v.aim.angle += rules.Turn / 8 {
				p.Draw(size[0], size[1])
				shooter, reach := project(v.camera, s.Ray(v.aim.angle).Origin), 2.2*v.camera.Scale
				if !showsNear(p, shooter, reach, marks[4].Glyph) || !showsNear(p, shooter, reach, marks[5].Glyph) {
					t.Fatalf("on %s at an angle of %d:\n%s", file.Name, v.aim.angle, &p.Grid)
				}
			}
		}
	}
}

func TestEachWorldHasItsOwnGround(t *testing.T) {
	for _, look := range gametest.Looks()[:2] {
		grounds := map[cell.Color]bool{}
		for level := range worlds {
			p, _, v := rolledIn(t, core.Setup{Level: 10*level + 1, Map: &tracks.Shipped()[0]})
			p.Look = look
			p.Draw(80, 23)
			grounds[cellAt(p, v.camera.Point(7.5, 4.2)).BG] = true
		}
		if len(grounds) != len(worlds) {
			t.Errorf("%d worlds have %d colours of ground", len(worlds), len(grounds))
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
		at := project(v.camera, s.Chains[0].Curve.At(s.Chains[0].Curve.Length))
		for _, c := range cellsNear(p, at, v.camera.Scale) {
			if c.BG == black {
				cells++
			}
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
	p.Look.Rich = false // for a banner in letters
	if p.View.Idle() == core.Never || !strings.Contains(p.Text(), "GAME OVER") {
		t.Errorf("no ending:\n%s", p.Text())
	}
	p.Wait(restTicks)
	if p.View.Idle() != core.Never || len(p.Heard) != heard {
		t.Error("the view does not come to rest")
	}
}

type spectator struct{ *gametest.Player }

func (spectator) Watching() bool { return true }

func TestASpectatorInASmallWindowSeesRoundBalls(t *testing.T) {
	for _, size := range [][2]int{{18, 9}, {44, 21}} {
		p, s, _ := rolledIn(t, core.Setup{})
		p.View, s.Score = New(s, spectator{p}), 4321
		for range 8 {
			p.Draw(size[0], size[1])
			p.Wait(core.Second)
			p.Draw(size[0], size[1])
			text := p.Grid.String()
			balls := len(regexp.MustCompile("[●♥★♣]").FindAllString(text, -1))
			if balls < 4 || slices.ContainsFunc(p.Grid.Cells()[size[0]:], func(c cell.Cell) bool { return c.BG == cell.Back }) {
				t.Fatalf("no close-up of the chain that fills the canvas:\n%s", text)
			}
			if strings.Contains(text, "4,321") != (size[0] > 40) {
				t.Fatalf("the score belongs only on a canvas that is large enough to play on:\n%s", text)
			}
		}
	}
}

func TestAPlainCrowdedFieldMovesInFewerFramesButNotAShot(t *testing.T) {
	p, _, _ := rolledIn(t, core.Setup{Level: 24})
	rich := p.View.Idle()
	p.Look.Rich = false
	p.Draw(80, 23)
	plain := p.View.Idle()
	p.Press(fire)
	p.Draw(80, 23)
	if shooting := p.View.Idle(); plain <= rich || shooting != rich {
		t.Errorf("a frame lasts %d ticks when rich, %d when plain, and %d with a shot in flight", rich, plain, shooting)
	}
}
