package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// stillNow is still, on the straight track, under the latest rules.
func stillNow(t *testing.T, chain string) *State {
	t.Helper()
	s := still(t, straight, chain)
	s.edition = &secondEdition
	s.Level.Goal, s.Level.Target, s.Level.Par = 100, 300, 30
	s.Earned = s.Level.Goal
	s.Chains[0].halt = never
	return s
}

func TestModesHaveAsManyLevelsAsTheirLadders(t *testing.T) {
	for _, mode := range Versions().Latest().Modes {
		if mode.MaxLevel > 0 {
			want(t, mode.Name, len(TrackNames(mode.Name)), mode.MaxLevel)
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(TrackNames("adventure"))))
	want(t, "at least 24 tracks", len(names) >= 24, true)
	for level := 1; level <= 40; level++ {
		s, boss := start(t, core.Setup{Rules: 2, Mode: "adventure", Level: level}), NoBoss
		if level%10 == 0 {
			boss = BossKind(level / 10)
		}
		want(t, "boss", s.Boss.Kind, boss)
		want(t, "world", s.World(), (level-1)/10)
		want(t, "a rail", s.Level.Track.Slides(), s.World() == 2)
		want(t, "pads", s.Stands() > 1, s.World() == 3)
	}
}

func TestBurstsFillTheBarAndOnlyClosingGapsMakeACombo(t *testing.T) {
	s := stillNow(t, "PGGYYRRYGP.BBP")
	s.Earned = 0
	s.shoot('R', 55)
	var depths, points []int
	for _, e := range only(Matched, s.settle()) {
		depths, points = append(depths, e.N), append(points, e.Points)
	}
	if !slices.Equal(depths, []int{0, 1, 2}) || !slices.Equal(points, []int{30, 330, 630}) {
		t.Errorf("depths %v paid %v", depths, points)
	}
	want(t, "the bar", s.Earned, 9)

	s = stillNow(t, "P...RRG...BBY")
	s.shoot('R', 45)
	s.wait(reloadTicks)
	s.shoot('B', 105)
	matches := only(Matched, s.settle())
	want(t, "quick bursts", len(matches), 2)
	want(t, "their combo", matches[1].N, 0)
}

func TestOnlyAShotThatMeetsAnotherColourEndsAStreak(t *testing.T) {
	for color, streak := range map[rune]int{'R': 5, 'B': 0} {
		s := stillNow(t, "Y......R......G")
		s.Streak = 5
		s.shoot(color, 70)
		s.settle()
		want(t, "streak", s.Streak, streak)
	}
}

func TestTheTideBuildsSurgesAndEbbs(t *testing.T) {
	s := start(t, core.Setup{Rules: 2, Mode: "adventure", Level: 1})
	var speeds []int
	surges := 0
	for _, percent := range []int{0, 50, 70, 75, 95} {
		s.Earned = s.Level.Goal * percent / 100
		surges += len(only(Surged, s.wait(1)))
		speeds = append(speeds, s.cruisingSpeed())
	}
	if speeds[0] >= speeds[1] || speeds[1] >= speeds[2] || speeds[4] >= speeds[0] || surges != 1 {
		t.Errorf("the speeds were %v, with %d surges", speeds, surges)
	}
}

func TestStars(t *testing.T) {
	for _, c := range []struct{ seconds, points, stars int }{{40, 0, 1}, {10, 0, 2}, {40, 270, 2}, {10, 270, 3}} {
		s := stillNow(t, "........RR")
		s.Clock, s.Points = c.seconds*core.Second, c.points
		before := s.Clone()
		s.shoot('R', 87)
		s.settle()
		cleared := s.Outcome(0).Cleared
		if !slices.Equal(cleared, []core.Cleared{{Level: 1, Stars: c.stars, Ticks: s.Clock}}) || len(before.Outcome(0).Cleared) > 0 {
			t.Errorf("%+v cleared %v", c, cleared)
		}
	}
}

func TestTheFirstLevelsBringInOneExtraAtATime(t *testing.T) {
	for level, extras := range map[int][2]bool{1: {false, false}, 4: {true, false}, 5: {true, true}} {
		s := start(t, core.Setup{Rules: 2, Mode: "adventure", Level: level})
		s.wait(3 * core.Second)
		s.Coin.due, s.powerDue[Bomb] = 0, 0
		s.wait(core.Second)
		powered := slices.ContainsFunc(s.Chains[0].Balls, func(b Ball) bool { return b.Power != NoPower })
		want(t, "a coin and a power", [2]bool{s.Coin.Left > 0, powered}, extras)
	}
}

func TestAnAssistCountsOnlyFromVersionTwo(t *testing.T) {
	for version := 1; version <= 2; version++ {
		s := start(t, core.Setup{Rules: version, Mode: "adventure"})
		s.Apply(core.Action{Verb: Assist})
		want(t, "assisted", s.Outcome(0).Assisted, version == 2)
	}
}

func TestAChallengeMultipliesAndEndsOnTime(t *testing.T) {
	s := stillNow(t, "Y...RRG...BBY")
	s.Timed, s.Shut = true, false
	s.Chains[0].Balls[1].Power, s.Chains[0].Balls[1].powerLeft = Multiply, powerTicks
	s.shoot('R', 45)
	s.settle()
	s.shoot('B', 105)
	s.settle()
	want(t, "multiplier", s.Outcome(0).Figure("multiplier"), 2)
	want(t, "score", s.Score, 120)
	s.Clock = ChallengeTicks - 2
	s.wait(1)
	want(t, "over early", s.Over(), false)
	s.wait(1)
	want(t, "won", s.Over() && s.Outcome(0).Won, true)
}

const (
	lane   = `"paths": [{"points": [[1, 2], [6, 2], [12, 2], [19, 2]]}]}`
	onRail = `{"shooter": [18, 8], "rail": [2, 8], ` + lane
	onPads = `{"shooter": [4, 8], "pads": [[16, 8]], ` + lane
)

func startOn(t *testing.T, track string) *State {
	t.Helper()
	return start(t, core.Setup{Rules: 2, Mode: "adventure", Map: &core.File{Text: track}})
}

func TestAShotFromARailPassesThroughThePointAimedAt(t *testing.T) {
	random := core.NewRand(1, 0)
	for _, track := range []string{onRail, `{"shooter": [2, 9], "rail": [18, 6], ` + lane} {
		s := startOn(t, track)
		for range 500 {
			p := tracks.Point{X: 4*diameter + random.Intn(12*diameter), Y: random.Intn(tracks.Height)}
			if along, aside := s.Ray(s.AimAt(p)).locate(p); along < -diameter/50 || max(aside, -aside) > diameter/50 {
				t.Fatalf("%v is %d along the shot and %d aside", p, along, aside)
			}
		}
		want(t, "faces the middle at first", FacesUp(s.Angle), true)
	}
}

func TestHopping(t *testing.T) {
	s := startOn(t, onPads)
	for _, stand := range []int32{-1, 2, 0} {
		s.Apply(core.Action{Verb: Hop, A: stand})
		want(t, "events of a hop to nowhere", len(s.Events), 0)
	}
	s.Apply(core.Action{Verb: Hop, A: 1})
	s.Apply(core.Action{Verb: Fire})
	want(t, "shots in mid-air", len(s.Shots), 0)
	s.wait(HopTicks)
	want(t, "the shot's origin", s.Shots[0].Origin, s.Level.Track.Pads[0])
}

func TestVersionOneRefusesAShooterThatMoves(t *testing.T) {
	for _, track := range []string{onRail, onPads} {
		setup := core.Setup{Rules: 1, Mode: "adventure", Map: &core.File{Text: track}}
		Prepare(&setup)
		if _, err := New(setup); err == nil {
			t.Errorf("accepted %s", track)
		}
	}
}
