package rush

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// The hero starts at the right end of the second row of these, and goes left.
var (
	twoDots   = [2]string{"#                   ", "#        o F   ..   "}
	blocked   = [2]string{"#.    ##         F  ", "#  z                "}
	sleepers  = [2]string{"#.F                 ", "#            zzz    "}
	withFeast = [2]string{"#.F                 ", "#o           zzz    "}
)

func TestAPrizeOnOneSideRefillsTheOther(t *testing.T) {
	s := begin(t, twoDots, blocked, blocked, blocked)
	cleared := s.until(t, HalfCleared)
	prize, out := s.Prize(mazes.LeftSide)
	if !out || sideOf(prize) != mazes.RightSide || cleared.At != rules.Center(prize) {
		t.Fatalf("with only an energizer left, the prize is at %v, out %v", prize, out)
	}
	wall := mazes.Point{X: 6, Y: start.Y - 3}
	equal(t, "the ground before", s.Maze.At(wall).Ground, mazes.Floor)
	s.Hero.Pos = rules.Center(prize)
	s.Hunters[rules.Red] = Hunter{Actor: rules.Actor{Pos: rules.Center(wall), Dir: mazes.Left}}

	equal(t, "the prize", s.until(t, AtePrize).Points, 1000)
	equal(t, "the next prize", s.PrizeWorth(), 1200)
	equal(t, "the left side", s.Halves[mazes.LeftSide], Half{Layout: 1, DotsLeft: 1})
	equal(t, "the ground after", s.Maze.At(wall).Ground, mazes.Wall)
	equal(t, "the old energizer", s.Food[s.Maze.Index(mazes.Point{X: 9, Y: start.Y})], mazes.Nothing)
	equal(t, "sleepers", len(s.Sleepers), 2)
	equal(t, "the walled-in hunter hunts", s.Hunters[rules.Red].Hunting(), false)
	equal(t, "the phase", s.Phase, rules.Playing)
	equal(t, "refills", s.Outcome(0).Figure("refills"), 1)
}

func TestDotsGrowInWorthUntilADeath(t *testing.T) {
	s := begin(t, twoDots)
	for streak, want := range map[int]int{0: 10, 59: 10, 60: 20, 239: 40, 240: 50, 900: 50} {
		s.streak = streak
		equal(t, "a dot", s.DotWorth(), want)
	}
	s.streak = 119
	equal(t, "the 120th dot", s.until(t, AteDot).Points, 20)
	equal(t, "the 121st dot", s.until(t, AteDot).Points, 30)
	s.die()
	equal(t, "a dot after a death", s.DotWorth(), 10)
}

func TestScoreBringsSpeedAndLives(t *testing.T) {
	s := begin(t, twoDots)
	slow := s.HeroSpeed()
	s.award(AteDot, s.Hero.Pos, 1799)
	equal(t, "speed", s.Speed(), 1)
	s.award(AteDot, s.Hero.Pos, 1)
	equal(t, "speed", s.Speed(), 2)
	s.award(AteDot, s.Hero.Pos, 48_200)
	equal(t, "lives", s.Lives, 5)
	s.award(AteDot, s.Hero.Pos, 1_000_000)
	equal(t, "speed", s.Speed(), TopSpeed)
	equal(t, "the hero's gain", s.HeroSpeed()-slow, 54)
	s.die()
	equal(t, "speed after a death", s.Speed(), 8)
}

func TestATrainFollowsAtItsDistanceAndCatchesAHeroWhoStops(t *testing.T) {
	s := begin(t, sleepers)
	for !s.Hero.Blocked(s.Maze) {
		s.Tick()
	}
	equal(t, "the train", len(s.Train), 3)
	ahead, gap := s.Hero.Pos, trainGap
	for _, f := range s.Train {
		if off := f.Pos.X - ahead.X - gap; f.Pos.Y != ahead.Y || off < -2 || off > 2 {
			t.Errorf("a follower is at %v, behind %v", f.Pos, ahead)
		}
		ahead, gap = f.Pos, spacing
	}
	s.wait(core.Second)
	equal(t, "the phase after a second", s.Phase, rules.Playing)
	s.until(t, Caught)
	s.wait(DyingTicks)
	equal(t, "the train of the next life", len(s.Train), 0)
}

func TestTurningIntoTheTrainSlowsTheGameAndThenKills(t *testing.T) {
	s := begin(t, sleepers)
	for s.Hero.Tile().X > 3 {
		s.Tick()
		equal(t, "a close call on the way", s.CloseCall, false)
	}
	s.Apply(rules.Steer(mazes.Right))
	s.wait(6)
	equal(t, "a close call", s.CloseCall, true)
	s.until(t, Caught)
}

func TestOneEnergizerEatsTheLongestTrain(t *testing.T) {
	s := begin(t, withFeast)
	for len(s.Sleepers) < 2*LongestTrain {
		s.Sleepers = append(s.Sleepers, s.Sleepers[0])
	}
	s.until(t, AteEnergizer)
	equal(t, "the train", len(s.Train), LongestTrain)
	s.Sleepers = nil
	for meal := 1; meal <= LongestTrain; meal++ {
		equal(t, "a ghost", s.until(t, AteGhost).Points, 100*meal)
	}
	equal(t, "the longest train", s.Outcome(0).Figure("train"), LongestTrain)
	equal(t, "lives lost", s.Outcome(0).Figure("deaths"), 0)
}

func TestARunLastsFiveMinutes(t *testing.T) {
	s, ticks := begin(t, twoDots), 0
	for ; !s.Over(); ticks++ {
		s.Tick()
	}
	equal(t, "ticks", ticks, 5*60*core.Second)
	equal(t, "won", s.Outcome(0).Won, true)
}

func TestTheEasyPaceIsSlower(t *testing.T) {
	easy, err := New(setupOf(courseOf(twoDots), rules.PaceEasy))
	if err != nil {
		t.Fatal(err)
	}
	easy.frighten()
	equal(t, "speed", easy.HeroSpeed(), 62)
	equal(t, "fright", easy.FrightLeft, 461)
}

func TestNobodyEntersAWallOnAnyCourse(t *testing.T) {
	ruleset := AddTo(rules.Versions()).Latest()
	for seed, course := range Courses() {
		setup, err := ruleset.Complete(core.Setup{Mode: Mode, Seed: uint64(seed), Options: map[string]string{OptionCourse: course}})
		if err != nil {
			t.Fatal(err)
		}
		s, err := New(setup)
		if err != nil {
			t.Fatal(err)
		}
		s.Lives, s.momentum = 1000, 1_000_000
		for random := core.NewRand(setup.Seed, 1); !s.Over(); s.Tick() {
			s.Apply(rules.Steer(mazes.Dir(random.Intn(int(mazes.Dirs)))))
			if tile := s.Hero.Tile(); random.Intn(30) == 0 && tile.X > 3 && tile.X < mazes.CourseMiddle-3 {
				s.refill(mazes.RightSide)
			}
			actors := []rules.Actor{s.Hero.Actor}
			for _, h := range s.Hunters {
				actors = append(actors, h.Actor)
			}
			for i, actor := range actors {
				if s.Maze.At(actor.Tile()).Ground == mazes.Wall {
					t.Fatalf("%s: with %d ticks left, actor %d is in the wall at %v", course, s.TimeLeft, i, actor.Tile())
				}
			}
		}
	}
}

func TestFaultyCoursesAreRefused(t *testing.T) {
	sound := courseOf(twoDots, blocked)
	for text, want := range map[string]string{
		"":                                    "a course has 21 rows",
		strings.Replace(sound, "F", " ", 1):   "layout 2 needs a dot and a prize",
		strings.Replace(sound, "o", "?", 1):   "layout 1 has a faulty row",
		strings.Replace(sound, "z", "", 1):    "layout 2 has a faulty row",
		strings.Replace(sound, "#", " ", 1):   "layout 1 has a faulty row",
		strings.Replace(sound, " |", "#|", 1): "layout 1 has a faulty row",
	} {
		if _, err := New(setupOf(text, "normal")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q for:\n%s", err, want, text)
		}
	}
}
