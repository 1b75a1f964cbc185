package rules

import (
	"math"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

func shipped(t *testing.T, mode, name string) *State {
	t.Helper()
	for _, file := range tracks.Shipped() {
		if file.Name == name {
			return start(t, core.Setup{Mode: mode, Map: &file})
		}
	}
	t.Fatalf("no track %q", name)
	return nil
}

func TestChainRollsInCruisesAndBrakes(t *testing.T) {
	s := start(t, core.Setup{Mode: "adventure"})
	c := &s.Chains[0]
	s.wait(5 * core.Second / 2)
	if share := tracks.Share(c.Front(), 100, c.Curve.Length); share < s.Level.Start-2 || share > s.Level.Start+2 {
		t.Errorf("rolled in to %d%%, want about %d%%", share, s.Level.Start)
	}
	want(t, "cruising speed", c.Speed, s.Level.Speed)
	for c.Danger() < 10 {
		s.Tick()
	}
	want(t, "speed near the hole", c.Speed, s.Level.Speed/s.Level.Brake)
}

func TestOnlyTheRearIsDriven(t *testing.T) {
	s := still(t, straight, "......YB...GGG")
	s.Level.Speed, s.Chains[0].Speed = perSecond, perSecond
	s.wait(2 * core.Second)
	want(t, "before they meet", s.Chains[0].picture(), "........YB.GGG")
	s.wait(2 * core.Second)
	want(t, "after", s.Chains[0].picture(), "..........YBGGG")
}

func TestLosingCostsALifeAndKeepsTheScore(t *testing.T) {
	s := start(t, core.Setup{Mode: "adventure", Level: 20})
	s.Score, s.Earned = 700, 700
	for lives := 2; lives >= 0; lives-- {
		for s.Phase == Playing {
			s.Tick()
		}
		want(t, "lives", s.Lives, lives)
		balls := len(s.Chains[0].Balls)
		for s.Phase == Draining {
			balls -= len(only(Removed, s.wait(1)))
		}
		want(t, "balls not drained", balls, 0)
		want(t, "over", s.Over(), lives == 0)
		want(t, "bar", s.Earned, 0)
	}
	if o := s.Outcome(0); o.Score != 700 || o.Level != 20 || o.Won {
		t.Errorf("the outcome is %+v", o)
	}
}

func TestAShotInFlightMaySaveTheDay(t *testing.T) {
	s := still(t, straight, "...Y")
	c := &s.Chains[0]
	c.Balls = append(c.Balls, Ball{Pos: c.Curve.Length - diameter}, Ball{Pos: c.Curve.Length - 1})
	s.fireAt('R', c.Curve.At(c.Curve.Length-diameter))
	c.Balls[2].Pos++
	want(t, "can fire at the hole", s.CanFire(), false)
	s.settle()
	want(t, "chain", c.colors(), "Y")
	want(t, "phase", s.Phase, Playing)
}

func TestFullBarShutsTheMouth(t *testing.T) {
	s := start(t, core.Setup{Mode: "adventure"})
	if len(only(Entered, s.wait(20*core.Second))) == 0 {
		t.Fatal("no ball entered")
	}
	s.Earned = s.Level.Goal
	want(t, "bars filled", len(only(BarFilled, s.wait(1))), 1)
	want(t, "a breather past half way", s.Effects[Reverse] > 0 && s.Effects[Slow] > 0, true)
	want(t, "balls entered", len(only(Entered, s.wait(30*core.Second))), 0)
}

func TestClearingPaysAndGoesOn(t *testing.T) {
	s := still(t, straight, "........RR")
	s.Score = 49_999
	s.shoot('R', 87)
	s.settle()
	want(t, "phase", s.Phase, Cleared)
	// The track is 24.9 balls long, and the last ball burst at 10.
	want(t, "bonus", s.Bonus, Bonus{Spare: 700, Time: 100 + 100*(250*(2400-s.Clock)/2400)})
	want(t, "score", s.Score, 50_029+s.Bonus.Spare+s.Bonus.Time)
	want(t, "lives", s.Lives, 4)
	s.wait(firstEdition.clearedTicks)
	want(t, "level", s.Number, 2)
	want(t, "shut", s.Shut, false)
}

func TestClearingTheLastLevelWins(t *testing.T) {
	s := still(t, straight, "")
	s.Number, s.Clock = len(s.ladder), 3600*core.Second
	s.wait(1)
	want(t, "bonus", s.Bonus, Bonus{Spare: 1300, Lives: 3 * firstEdition.lifePoints})
	want(t, "won", s.Over() && s.Outcome(0).Won, true)
}

func TestSurvivalNeverShuts(t *testing.T) {
	s := start(t, core.Setup{Mode: "survival"})
	want(t, "lives", s.Lives, 1)
	for level := 2; level < 30; level++ {
		speed := s.Level.Speed
		s.Earned = s.Level.Goal
		s.wait(1)
		if s.Number != level || s.Shut || s.Level.Speed <= speed {
			t.Fatalf("level %d, shut %v, speed from %d to %d", s.Number, s.Shut, speed, s.Level.Speed)
		}
	}
}

func TestTwoTracksMustBothBeCleared(t *testing.T) {
	s := shipped(t, "adventure", "twins")
	s.Shut = true
	s.lay("")
	s.wait(core.Second)
	want(t, "with one clear", s.Phase, Playing)
	s.Chains[1].push(s.Chains[1].Curve.Length)
	s.wait(1)
	want(t, "with the other at its hole", s.Phase, Draining)
}

func TestAForkIsFedInTurn(t *testing.T) {
	s := shipped(t, "adventure", "delta")
	s.wait(forkTurnTicks + core.Second/2)
	for turn := 1; turn < 5; turn++ {
		before := [2]int{len(s.Chains[0].Balls), len(s.Chains[1].Balls)}
		s.wait(forkTurnTicks - core.Second)
		for i := range before {
			want(t, "fed", len(s.Chains[i].Balls) > before[i], i == turn%2)
		}
		s.wait(core.Second)
	}
}

func TestRing(t *testing.T) {
	s := start(t, core.Setup{Mode: "ring"})
	balls := s.Chains[0].colors()
	s.wait(120 * core.Second)
	want(t, "after laps", s.Chains[0].colors(), balls)

	s.ShotsLeft = 1
	s.lay("YBG")
	s.shoot('R', 200)
	want(t, "can fire", s.CanFire(), false)
	want(t, "while the last shot flies", s.Phase, Playing)
	s.settle()
	want(t, "out of shots", s.Phase, Draining)

	s = start(t, core.Setup{Mode: "ring"})
	s.lay("")
	s.wait(1)
	want(t, "bonus", s.Bonus, Bonus{Spare: s.ShotsLeft * firstEdition.shotBonus})

	s = start(t, core.Setup{Mode: "ring"})
	s.lay(strings.Repeat("YB", 30)[:s.Chains[0].Curve.Length/diameter-1])
	s.wait(1)
	want(t, "full", s.Phase, Playing)
	s.shoot('R', 200)
	s.settle()
	want(t, "overfull", s.Phase, Draining)
}

func TestAShotThatBurstsMayOverfillARing(t *testing.T) {
	s := start(t, core.Setup{Mode: "ring"})
	full := s.Chains[0].Curve.Length/diameter - 1
	s.Level.Speed = 0
	s.lay((strings.Repeat("YB", 10)[1:] + "RRR" + strings.Repeat("YB", 30))[:full])
	s.shoot('R', 200)
	s.settle()
	want(t, "phase", s.Phase, Playing)
	want(t, "balls", len(s.Chains[0].Balls), full-3)
}

func TestALoopIsARingInAnyMode(t *testing.T) {
	if s := shipped(t, "survival", "halo"); s.Endless || s.ShotsLeft < 10 || s.ShotsLeft > 50 {
		t.Errorf("endless %v, with %d shots", s.Endless, s.ShotsLeft)
	}
}

func TestNewRefusesBadSetups(t *testing.T) {
	const row = "t 3 4 100 35 1000 60 41 4"
	files := func(ladder, track string) core.Setup {
		return core.Setup{Rules: 1, Files: []core.File{{Name: ladderFile, Text: ladder}, {Name: "t", Text: track}}}
	}
	if _, err := New(files(row, straight)); err != nil {
		t.Fatal(err)
	}
	openRing := files(row, "")
	openRing.Mode, openRing.Map = "ring", &core.File{Text: straight}
	for cause, setup := range map[string]core.Setup{
		`no file "ladder"`:     {},
		`no file "u"`:          files("u"+row[1:], straight),
		"has 0 numbers, not 8": files("", straight),
		"a number from 2 to 6": files(strings.Replace(row, " 4 ", " 1 ", 1), straight),
		"more than 64 levels":  files(strings.Repeat(row+"\n", 64)+row, straight),
		"not valid JSON":       files(row, "{"),
		"needs a closed track": openRing,
	} {
		if _, err := New(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAngles(t *testing.T) {
	for angle := range Turn {
		sin, cos := math.Sincos(2 * math.Pi * float64(angle) / Turn)
		d := Direction(angle)
		if math.Hypot(float64(d.X)-cos*diameter, float64(d.Y)-sin*diameter) > 1 || AngleOf(d) != angle {
			t.Fatalf("angle %d is %v, which is at %d", angle, d, AngleOf(d))
		}
	}
	want(t, "swing", Swing(10, Turn-10), -20)
}

func TestNewBallsRepeatAtTheLevelsRate(t *testing.T) {
	const balls = 10_000
	s := start(t, core.Setup{Rules: 1, Mode: "adventure", Level: 9})
	c, repeats, seen := &s.Chains[0], 0, map[Color]bool{}
	for range balls {
		if last := c.lastColor; s.nextColor(c) == last {
			repeats++
		}
		seen[c.lastColor] = true
	}
	if off := repeats*100/balls - s.Level.Repeat; off < -2 || off > 2 || len(seen) != s.Level.Colors {
		t.Errorf("%d repeats among %d colours, on a level of %+v", repeats, len(seen), s.Level)
	}
}
