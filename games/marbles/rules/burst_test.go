package rules

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// The shooter of the straight track is right below distance 9.
func TestOneShot(t *testing.T) {
	for _, c := range []struct {
		name, before string
		ball         rune
		at           int
		after        string
		score        int
	}{
		{"goes in behind, and pushes the rest on", "........YBG", 'R', 87, "........YRBG", 0},
		{"goes in ahead", "........YBG", 'R', 93, "........YBRG", 0},
		{"behind the rear moves nothing", ".........BG", 'R', 87, "........RBG", 0},
		{"pushes only what it reaches", "........YB..G", 'R', 87, "........YRB.G", 0},
		{"two do not burst", "........YRG", 'R', 87, "........YRRG", 0},
		{"three burst, and unlike ends wait", ".......YRRG", 'R', 87, ".......Y...G", 30},
		{"five burst", "......YRRRRG", 'R', 87, "......Y.....G", 50},
		{"a run that was there does not burst unaided", ".....GGGYB", 'R', 87, ".....GGGYRB", 0},
		{"matching ends pull shut, and recoil", "......BYRRYG", 'R', 87, "......BYYG", 30},
		{"a joint that bursts is a combo", ".....BYYRRYG", 'R', 87, "....B...G", 30 + 130},
		{"and again", "....GGYYRRYGB", 'R', 87, "...B", 30 + 130 + 230},
		{"a shot at a gap's edge starts a pull", "........YB...RRG", 'R', 93, ".......YB...G", 130},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := still(t, straight, c.before)
			s.shoot(c.ball, c.at)
			s.settle()
			want(t, "chain", s.Chains[0].picture(), c.after)
			want(t, "score", s.Score, c.score)
		})
	}
}

func TestNeighboursAreOnTheTrack(t *testing.T) {
	s := still(t, hairpin, "")
	c := &s.Chains[0]
	near := c.Curve.Length - 9*diameter // right below distance 9
	c.Balls = []Ball{{Pos: 8 * diameter}, {Pos: 9 * diameter}, {Pos: 10 * diameter, Color: 1}, {Pos: near}}
	if !c.Curve.At(near).Near(c.Curve.At(9*diameter), diameter*11/10) {
		t.Fatal("the two runs do not touch on the screen")
	}
	s.fireAt('R', c.Curve.At(near))
	s.settle()
	want(t, "chain", c.colors(), "RRYRR")
}

func TestMatchSizeComesFromTheModeOrTheTrack(t *testing.T) {
	want(t, "five", start(t, core.Setup{Mode: "five"}).Level.Match, 5)
	custom := `{"match": 5, "colors": 2, "speed": 3,` + straight[1:]
	level := start(t, core.Setup{Mode: "adventure", Map: &core.File{Text: custom}}).Level
	want(t, "colors", level.Colors, 2)
	want(t, "speed", level.Speed, 3*diameter/core.Second)
	for before, after := range map[string]string{".......RRRG": "RRRRG", "......RRRRG": "G"} {
		s := still(t, custom, before)
		s.shoot('R', 87)
		s.settle()
		want(t, before, s.Chains[0].colors(), after)
	}
}

func TestQuickBurstsMakeACombo(t *testing.T) {
	for pause, combo := range map[int]int{40: 1, 80: 0} {
		s := still(t, straight, "......PYYBRRG")
		s.shoot('R', 105)
		s.wait(pause)
		s.shoot('Y', 75)
		matches := only(Matched, s.settle())
		want(t, "bursts", len(matches), 1)
		want(t, "points", matches[0].Points, 30+100*combo)
	}
}

func TestStreak(t *testing.T) {
	s := still(t, straight, "")
	burst := func() []Event {
		s.lay(".......YRRG")
		s.shoot('R', 87)
		return only(Streaked, s.wait(2*core.Second))
	}
	for range 4 {
		want(t, "early bonuses", len(burst()), 0)
	}
	want(t, "fifth", burst()[0].Points, 100)
	want(t, "sixth", burst()[0].Points, 110)
	s.fireAt('R', tracks.Point{X: 10 * diameter, Y: tracks.Height})
	s.settle()
	want(t, "after a miss", s.Streak, 0)
	burst()
	s.shoot('B', 70)
	s.settle()
	want(t, "after a shot that bursts nothing", s.Streak, 0)
}

func TestGapShot(t *testing.T) {
	s := still(t, hairpin, "........RRY")
	c := &s.Chains[0]
	near := c.Curve.Length - 9*diameter
	c.Balls = append(c.Balls, Ball{Pos: near - 2*diameter, Color: 2}, Ball{Pos: near + 2*diameter, Color: 3})
	s.shoot('R', 88)
	shots := only(GapShot, s.settle())
	if len(shots) != 1 || shots[0].N != 1 || shots[0].Points != 390 {
		t.Errorf("got %+v, want 390 points for one gap of 4", shots)
	}
}

func TestNoShotPassesThroughABall(t *testing.T) {
	for speed := diameter / 8; speed < 40*diameter; speed += speed / 3 {
		for offset := -8; offset <= 8; offset += 2 {
			s := still(t, straight, ".........Y")
			s.shoot('R', 90+offset)
			s.Shots[0].speed = speed
			s.settle()
			want(t, "balls", len(s.Chains[0].Balls), 2)
		}
	}
}

func TestShotsPassOverTunnels(t *testing.T) {
	s := still(t, straight[:len(straight)-3]+`, "tunnels": [[2, 3]]}]}`, "........YBG")
	s.shoot('R', 90)
	s.settle()
	want(t, "chain", s.Chains[0].colors(), "YBG")
}

func TestPowers(t *testing.T) {
	use := func(power Power) *State {
		s := still(t, straight, "...GPGBYRRGBPGP")
		s.Chains[0].Balls[5].Power, s.Chains[0].Balls[5].powerLeft = power, powerTicks
		s.shoot('R', 87)
		s.settle()
		return s
	}
	s := use(Bomb)
	want(t, "after a bomb", s.Chains[0].colors(), "GPGGBPGP")
	want(t, "score", s.Score, 50)

	s = use(Slow)
	s.Level.Speed = 4000
	s.lay(".......R")
	s.wait(core.Second)
	want(t, "slow speed", s.Chains[0].Speed, 1000)
	s.wait(7 * core.Second)
	want(t, "slow ticks left", s.Effects[Slow], 0)

	s = use(Reverse)
	front := s.Chains[0].Front()
	s.wait(core.Second)
	want(t, "reversed in a second", front-s.Chains[0].Front(), 3*perSecond*core.Second)

	s = use(Accuracy)
	s.shoot('R', 0)
	want(t, "accurate speed", s.Shots[0].speed, 2*shotSpeed)
}

func TestPowersComeAndGo(t *testing.T) {
	s := still(t, straight, ".........Y")
	s.powerDue[Bomb] = 0
	s.wait(1)
	want(t, "marked", s.Chains[0].Balls[0].Power, Bomb)
	s.wait(powerTicks)
	want(t, "later", s.Chains[0].Balls[0].Power, NoPower)
}

func TestCoin(t *testing.T) {
	s := still(t, straight, ".Y")
	s.Shut, s.Coin.due, s.Streak = false, 0, 3
	want(t, "coins shown", len(only(CoinShown, s.wait(1))), 1)
	s.fireAt('R', s.Coin.At)
	s.settle()
	want(t, "score", s.Score, 500)
	want(t, "streak", s.Streak, 3)
	want(t, "coin", s.Coin.Left, 0)
}

func TestShooter(t *testing.T) {
	s := still(t, straight, "......YG")
	s.Current, s.Next = 1, 3
	s.Apply(core.Action{Verb: Swap})
	want(t, "swapped", [2]Color{s.Current, s.Next}, [2]Color{3, 1})

	down := core.Action{Verb: Fire, A: Turn / 4}
	s.Apply(down)
	s.Apply(down)
	want(t, "shots during the reload", len(only(Fired, s.wait(reloadTicks-1))), 0)
	want(t, "shots once reloaded", len(only(Fired, s.wait(1))), 1)

	drawn := map[Color]bool{}
	for range 30 {
		s.Apply(down)
		s.wait(reloadTicks)
		drawn[s.Next] = true
	}
	want(t, "drawn from the chain's colours", len(drawn) == 2 && drawn[1] && drawn[3], true)
	s.lay("......B")
	s.wait(1)
	want(t, "restocked", [2]Color{s.Current, s.Next}, [2]Color{2, 2})
}

func TestSightForeseesTheSlot(t *testing.T) {
	var sight Sight
	for tenths := 52; tenths < 130; tenths += 5 {
		s := still(t, straight, ".....YBGYBGYB")
		s.Level.Speed, s.Chains[0].Speed = 2*perSecond, 2*perSecond
		s.shoot('R', tenths)
		sight.Look(s)
		target, hit := sight.Trace(s.Angle)
		for len(s.Shots) > 0 {
			s.Tick()
		}
		if target.Ahead {
			target.Ball++
		}
		if !hit || s.Chains[0].Balls[target.Ball].Color != 0 {
			t.Errorf("foresaw slot %d of %s", target.Ball, s.Chains[0].colors())
		}
	}
}
