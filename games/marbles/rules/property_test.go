package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// flail plays like a hasty person: mostly at matching balls, often anywhere.
func flail(s *State, random *core.Rand) core.Action {
	action := core.Action{Verb: Fire, A: int32(random.Intn(Turn))}
	if s.Stands() > 1 && random.Intn(8) == 0 {
		return core.Action{Verb: Hop, A: int32(random.Intn(s.Stands()))}
	}
	if c := &s.Chains[random.Intn(len(s.Chains))]; len(c.Balls) > 0 {
		for range 12 {
			if b := c.Balls[random.Intn(len(c.Balls))]; b.Color == s.Current {
				action.A = int32(s.AimAt(c.Curve.At(b.Pos)))
			}
		}
	}
	return action
}

func TestChainsKeepOrderSpaceAndCount(t *testing.T) {
	seen := map[EventKind]int{}
	for _, mode := range []string{"adventure", "challenge", "survival", "five", "ring"} {
		for level := 1; level <= len(TrackNames(mode)); level += 1 + min(level/10, 1)*4 { // the first ten, then every fifth
			version := 2
			if mode != "challenge" && level <= 12 && level%2 == 1 {
				version = 1
			}
			s := start(t, core.Setup{Rules: version, Mode: mode, Level: level, Seed: uint64(level)})
			random := core.NewRand(uint64(level), 1)
			for tick := 0; tick < 40*core.Second && !s.Over(); tick++ {
				if random.Intn(15) == 0 {
					s.Apply(flail(s, &random))
				}
				before := s.Clone().(*State)
				s.Tick()
				if err := checkTick(before, s); err != nil {
					t.Fatalf("%s level %d, tick %d: %v", mode, level, tick, err)
				}
				for _, e := range s.Events {
					seen[e.Kind]++
				}
			}
		}
	}
	for _, kind := range []EventKind{Entered, Struck, Matched, Joined, Removed, PowerUsed, GapShot, LevelLost, LevelCleared, BossHit, Repainted} {
		if seen[kind] == 0 {
			t.Errorf("play never came to event %d", kind)
		}
	}
}

func checkTick(before, after *State) error {
	if len(only(Began, after.Events)) > 0 {
		return nil
	}
	came, went := 0, 0
	for i := range after.Chains {
		old, c := before.Chains[i].Balls, &after.Chains[i]
		next := 0 // in old
		for j, b := range c.Balls {
			if j > 0 && c.gap(j) < 0 {
				return fmt.Errorf("ball %d overlaps the one behind by %d", j, -c.gap(j))
			}
			if b.ID > before.stats.made {
				came++
				continue
			}
			for next < len(old) && old[next].ID != b.ID {
				next++
			}
			if next == len(old) || old[next].Color != b.Color && len(only(Repainted, after.Events)) == 0 {
				return fmt.Errorf("ball %d changed its place in the order, or its colour", j)
			}
		}
		if c.Curve.Loop && !c.jammed() && len(c.Balls) > 0 && c.Front()-c.Balls[0].Pos > c.Curve.Length-diameter {
			return fmt.Errorf("the ring's head overlaps its tail")
		}
		for _, b := range old {
			burst := b.Burst == 1 && before.Phase == Playing
			if !burst && !slices.ContainsFunc(c.Balls, func(kept Ball) bool { return kept.ID == b.ID }) {
				went++
			}
		}
	}
	if added := len(only(Entered, after.Events)) + len(only(Struck, after.Events)); came != added {
		return fmt.Errorf("%d balls came, but %d were fed or shot", came, added)
	}
	if removed := len(only(Removed, after.Events)); went != removed {
		return fmt.Errorf("%d balls went without bursting, but %d were removed", went, removed)
	}
	return nil
}

// BenchmarkTick moves a chain of the usual length and one ten times as long,
// with a shot always in the air.
func BenchmarkTick(b *testing.B) {
	for _, balls := range []int{60, 600} {
		b.Run(fmt.Sprint(balls), func(b *testing.B) {
			s := still(b, straight, "")
			long := tracks.Track{Paths: []tracks.Path{{}}}
			for i := range 80 {
				long.Paths[0].Points = append(long.Paths[0].Points, tracks.Point{X: i * 10 * diameter, Y: diameter})
			}
			s.Chains[0].Curve, s.Level.Speed = long.Curves()[0], perSecond
			s.lay(strings.Repeat("RYB", balls/3))
			s.Apply(core.Action{Verb: Fire})
			for b.Loop() {
				s.Tick()
				s.Shots[0].Flown, s.Clock = Muzzle, 0
				s.Chains[0].pushBack(0, s.Chains[0].Speed)
				s.Chains[0].halt = 0
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*balls), "ns/ball")
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		start(b, core.Setup{Mode: "adventure"})
	}
}
