package maze

import (
	"fmt"
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/bot"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// strategy builds what plays a seat of a hunt. That is called before every tick.
type strategy func(s *hunt.State, seat int) func(act func(core.Action))

func skilled(skill core.Skill) strategy {
	return func(s *hunt.State, seat int) func(func(core.Action)) { return bot.NewHunt(s, seat, skill).Play }
}

// overSlowLink is a bot whose actions arrive 150 ms late. If it leads, it steers from
// where it expects to be by then, as people learn to.
func overSlowLink(skill core.Skill, leads bool) strategy {
	return func(s *hunt.State, seat int) func(func(core.Action)) {
		seen := *s
		play := skilled(skill)(&seen, seat)
		onTheWay := make([][]core.Action, 9) // by tick
		return func(act func(core.Action)) {
			for _, action := range onTheWay[0] {
				act(action)
			}
			onTheWay = append(onTheWay[1:], nil)
			seen = *s
			if leads {
				foresee(&seen, seat, onTheWay)
			}
			play(func(action core.Action) { onTheWay[8] = append(onTheWay[8], action) })
		}
	}
}

func foresee(s *hunt.State, seat int, onTheWay [][]core.Action) {
	body := s.BodyOf(seat)
	for _, actions := range onTheWay {
		for range body.PixelsDue(hunt.RunnerSpeed) {
			body.Step(s.Maze)
		}
		for _, action := range actions {
			body.Wish = mazes.Dir(action.Verb)
		}
	}
}

func idle(*hunt.State, int) func(func(core.Action)) { return func(func(core.Action)) {} }

func oneKey(*hunt.State, int) func(func(core.Action)) {
	return func(act func(core.Action)) { act(rules.Steer(mazes.Up)) }
}

// mashing presses a random key ten times a second.
func mashing(s *hunt.State, _ int) func(func(core.Action)) {
	random := core.NewRand(s.Seed, 99)
	return func(act func(core.Action)) {
		if random.Intn(6) == 0 {
			act(rules.Steer(mazes.Dir(random.Intn(int(mazes.Dirs)))))
		}
	}
}

// camping runs like an average bot, but as a ghost stirs only while it sees the runner.
func camping(s *hunt.State, seat int) func(func(core.Action)) {
	play := skilled(core.Average)(s, seat)
	return func(act func(core.Action)) {
		if s.Sees(seat, s.Runner.Pos) {
			play(act)
		}
	}
}

// tally is what came of some hunts.
type tally struct {
	matches, ticks, runs, timeouts int
	firstRunnerWins                int
	wins, scores                   [hunt.MaxSeats]int
}

func playHunts(tb testing.TB, matches int, seats ...strategy) tally {
	tb.Helper()
	sum, game := tally{matches: matches}, Game()
	for seed := range uint64(matches) {
		s := gametest.Start(tb, game, core.Setup{Mode: hunt.Mode, Seats: len(seats), Seed: seed}).State.(*hunt.State)
		firstRunner := s.Runner.Seat
		var turns []func()
		for seat, newPlayer := range seats {
			play := newPlayer(s, seat)
			act := func(action core.Action) { s.Apply(core.Action{Verb: action.Verb, Seat: uint8(seat)}) }
			turns = append(turns, func() { play(act) })
		}
		for ; !s.Over(); s.Tick() {
			for _, turn := range turns {
				turn()
			}
			sum.ticks++
		}
		sum.add(s, firstRunner)
	}
	return sum
}

func (t *tally) add(s *hunt.State, firstRunner int) {
	for seat := range s.Players {
		t.scores[seat] += s.Players[seat].Score
		t.runs += s.Outcome(seat).Figure("runs")
	}
	if s.TimeLeft == 0 {
		t.timeouts++
	}
	winner, sole := s.Leader()
	if sole {
		t.wins[winner]++
	}
	if sole && winner == firstRunner {
		t.firstRunnerWins++
	}
}

func TestTheBetterPlayerWinsAHunt(t *testing.T) {
	average := skilled(core.Average)
	for name, pair := range map[string][]strategy{
		"average against expert":  {average, skilled(core.Expert)},
		"novice against average":  {skilled(core.Novice), average},
		"idle against average":    {idle, average},
		"one key against average": {oneKey, average},
		"mashing against average": {mashing, average},
	} {
		if wins := playHunts(t, 4, pair...).wins; wins[1] < 3 {
			t.Errorf("%s: the wins are %v", name, wins[:2])
		}
	}
}

func TestAHuntIsPlayableOverASlowLink(t *testing.T) {
	if scores := playHunts(t, 6, overSlowLink(core.Average, false), skilled(core.Average)).scores; 2*scores[0] < scores[1] {
		t.Errorf("the player with the slow link scored %d against %d", scores[0], scores[1])
	}
}

func TestNoSeatHasAnEdgeInAHunt(t *testing.T) {
	average := skilled(core.Average)
	sum := playHunts(t, 12, average, average, average, average)
	if 3*slices.Min(sum.scores[:]) < 2*slices.Max(sum.scores[:]) { // so few matches show only a gross edge
		t.Errorf("the seats scored %v", sum.scores)
	}
	if seconds := sum.ticks / sum.matches / core.Second; seconds < 120 || seconds > 300 {
		t.Errorf("a match lasts %d s", seconds)
	}
}

// BenchmarkHuntBalance plays as many matches as -benchtime asks for, such as 100x.
func BenchmarkHuntBalance(b *testing.B) {
	novice, average, expert := skilled(core.Novice), skilled(core.Average), skilled(core.Expert)
	lagging, leading := overSlowLink(core.Average, false), overSlowLink(core.Average, true)
	for _, c := range []struct {
		name  string
		seats []strategy
	}{
		{"equal-2", []strategy{average, average}},
		{"equal-3", []strategy{average, average, average}},
		{"equal-4", []strategy{average, average, average, average}},
		{"experts-2", []strategy{expert, expert}},
		{"novices-2", []strategy{novice, novice}},
		{"expert-average", []strategy{expert, average}},
		{"average-novice", []strategy{average, novice}},
		{"expert-average-novice", []strategy{expert, average, novice}},
		{"lagging-2", []strategy{lagging, average}},
		{"lagging-4", []strategy{lagging, average, average, average}},
		{"leading-2", []strategy{leading, average}},
		{"leading-4", []strategy{leading, average, average, average}},
		{"lagging-expert-4", []strategy{overSlowLink(core.Expert, false), average, average, average}},
		{"idle", []strategy{idle, average}},
		{"one-key", []strategy{oneKey, average}},
		{"mashing", []strategy{mashing, average}},
		{"camping", []strategy{camping, average}},
	} {
		b.Run(c.name, func(b *testing.B) {
			sum := playHunts(b, b.N, c.seats...)
			mean := func(total int, unit string) { b.ReportMetric(float64(total)/float64(b.N), unit) }
			for seat := range c.seats {
				mean(100*sum.wins[seat], fmt.Sprintf("%%seat%d", seat+1))
				mean(sum.scores[seat], fmt.Sprint("points", seat+1))
			}
			mean(100*sum.firstRunnerWins, "%first-runner")
			mean(100*sum.timeouts, "%timeouts")
			mean(sum.runs, "runs")
			mean(sum.ticks/core.Second, "s/match")
		})
	}
}

func BenchmarkHuntFrames(b *testing.B) {
	for _, seats := range []int{2, hunt.MaxSeats} {
		b.Run(fmt.Sprint(seats, "-seats"), func(b *testing.B) {
			gametest.BenchmarkFrames(b, Game(), core.Setup{Mode: hunt.Mode, Seats: seats, Seed: 2})
		})
	}
}
