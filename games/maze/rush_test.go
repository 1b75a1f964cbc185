package maze

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
)

const wholeRush = rush.ReadyTicks + rush.Duration

func rushOn(course string, seed uint64) core.Setup {
	return core.Setup{Mode: rush.Mode, Seed: seed, Options: map[string]string{rush.OptionCourse: course}}
}

func playRush(tb testing.TB, setup core.Setup, newBot core.NewBot) core.Outcome {
	run := gametest.Begin(tb, Game(), setup)
	run.Simulate(newBot, wholeRush)
	return run.Outcome(0)
}

// habit is a player who never looks at the ghosts or the dots.
type habit func() mazes.Dir

func (h habit) Play(act func(core.Action)) { act(rules.Steer(h())) }

func mindlessPlayers() map[string]core.NewBot {
	players := map[string]core.NewBot{
		"random keys": func(state core.State, _ int) core.Bot {
			s := state.(*rush.State)
			random := core.NewRand(s.Seed, 1)
			return habit(func() mazes.Dir {
				if random.Intn(10) == 0 {
					return mazes.Dir(random.Intn(int(mazes.Dirs)))
				}
				return s.Hero.Wish
			})
		},
		"turn left at every wall": func(state core.State, _ int) core.Bot {
			s := state.(*rush.State)
			return habit(func() mazes.Dir {
				left := s.Hero.Dir.Clockwise().Back()
				switch {
				case !s.Hero.Blocked(s.Maze):
					return s.Hero.Dir
				case s.Maze.Open(s.Hero.Tile(), left):
					return left
				}
				return left.Back()
			})
		},
	}
	players["turn right at every chance"] = func(state core.State, _ int) core.Bot {
		s := state.(*rush.State)
		tile := s.Hero.Tile()
		return habit(func() mazes.Dir {
			if tile == s.Hero.Tile() {
				return s.Hero.Wish
			}
			tile = s.Hero.Tile()
			d := s.Hero.Dir.Clockwise()
			for !s.Maze.Open(tile, d) {
				d = d.Clockwise().Back()
			}
			return d
		})
	}
	for d, verb := range Game().Rules.Latest().Verbs {
		players["hold "+verb] = func(core.State, int) core.Bot { return habit(func() mazes.Dir { return mazes.Dir(d) }) }
	}
	return players
}

func TestMindlessPlayScoresPoorlyInRush(t *testing.T) {
	for _, course := range rush.Courses() {
		careful := playRush(t, rushOn(course, 0), Game().Bot(core.Average)).Score
		for name, player := range mindlessPlayers() {
			for seed := range uint64(3) {
				got := playRush(t, rushOn(course, seed), player)
				if got.Score > careful/20 {
					t.Errorf("%s, seed %d: %q ends with %+v, and an average bot scores %d", course, seed, name, got, careful)
				}
			}
		}
	}
}

func TestRushDoesNotFlash(t *testing.T) {
	gametest.CheckFlashes(t, Game(), rushOn("dormitory", 7), rush.TopSpeed)
}

func TestSkillsAreInOrderInRush(t *testing.T) {
	gametest.CheckSkills(t, Game(), rush.Mode, 2*60*core.Second)
}

// BenchmarkCourses reports the mean result of each skill on each course.
func BenchmarkCourses(b *testing.B) {
	const seeds = 5
	for _, course := range rush.Courses() {
		for _, skill := range core.Skills() {
			b.Run(course+"/"+skill.String(), func(b *testing.B) {
				means := map[string]float64{}
				for b.Loop() {
					clear(means)
					for seed := range uint64(seeds) {
						outcome := playRush(b, rushOn(course, seed), Game().Bot(skill))
						for _, f := range append(outcome.Figures, core.Figure{Name: "score", Value: outcome.Score}) {
							means[f.Name] += float64(f.Value) / seeds
						}
						if outcome.Won {
							means["%-lasted"] += 100.0 / seeds
						}
					}
				}
				for name, mean := range means {
					b.ReportMetric(mean, name)
				}
			})
		}
	}
}

func TestRushShowsEachThingWithoutColour(t *testing.T) {
	arrange := func(change func(*rush.State)) string {
		p := gametest.Start(t, Game(), rushOn("orchard", 0))
		s := p.State.(*rush.State)
		s.Train = []rush.Follower{{Actor: s.Sleepers[0]}}
		s.Sleepers = s.Sleepers[1:]
		change(s)
		p.Look = gametest.Looks()[len(gametest.Looks())-1]
		return strings.Join(strings.Split(p.Text(), "\n")[1:22], "\n") // the maze alone
	}
	seen := map[string]string{}
	for name, picture := range map[string]string{
		"awake":        arrange(func(*rush.State) {}),
		"asleep":       arrange(func(s *rush.State) { s.Sleepers, s.Train = append(s.Sleepers, s.Train[0].Actor), nil }),
		"scared":       arrange(func(s *rush.State) { s.FrightLeft = rush.FrightTicks }),
		"recovering":   arrange(func(s *rush.State) { s.FrightLeft = 30 }),
		"with a prize": arrange(func(s *rush.State) { s.Halves[mazes.LeftSide].DotsLeft = 0 }),
	} {
		if twin, found := seen[picture]; found {
			t.Errorf("%q and %q look the same:\n%s", name, twin, picture)
		}
		seen[picture] = name
	}
}

func TestWallsThatRolledOutAreThoseOfAResumedRun(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {160, 47}} {
		p := gametest.Start(t, Game(), rushOn("coil", 0))
		bots := p.Bots(Game().Bot(core.Expert), 0)
		for p.Outcome(0).Figure("refills") == 0 {
			bots.Play()
			p.Wait(1)
		}
		p.Draw(size[0], size[1])
		for p.State.(*rush.State).Phase != rules.Ready { // by the next life, every effect is over
			p.Wait(1)
		}
		p.Wait(core.Second - 1)
		resumed := gametest.Host(Game(), p.State)
		p.Draw(size[0], size[1])
		resumed.Draw(size[0], size[1])
		if p.Grid.String() != resumed.Grid.String() {
			t.Errorf("the pictures differ:\n%s\n%s", &p.Grid, &resumed.Grid)
		}
	}
}

// BenchmarkRefill reports the longest frame, after the first, in the first minute of a course
// whose walls this process has not yet painted. Run it once.
func BenchmarkRefill(b *testing.B) {
	for _, size := range [][2]int{{80, 23}, {160, 47}, {240, 66}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]+1), func(b *testing.B) {
			var frames []time.Duration
			for b.Loop() {
				p := gametest.Start(b, Game(), rushOn("coil", 0))
				bots := p.Bots(Game().Bot(core.Expert), 0)
				p.Draw(size[0], size[1])
				for range 60 * core.Second {
					bots.Play()
					began := time.Now()
					p.Wait(1)
					p.Draw(size[0], size[1])
					frames = append(frames, time.Since(began))
				}
			}
			slices.Sort(frames)
			b.ReportMetric(float64(frames[len(frames)/2].Microseconds()), "µs-median")
			b.ReportMetric(float64(frames[len(frames)*99/100].Microseconds()), "µs-p99")
			b.ReportMetric(float64(frames[len(frames)-1].Microseconds()), "µs-longest")
		})
	}
}
