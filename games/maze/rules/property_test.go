package rules

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// eachMaze runs a check on the shipped mazes, generated ones, and scribbles that
// have dead ends, plazas and doors anywhere.
func eachMaze(t *testing.T, check func(t *testing.T, s *State)) {
	files, random := mazes.Shipped(), core.NewRand(1, 0)
	for range 6 {
		files = append(files, core.File{Name: "generated", Text: mazes.Generate(&random)})
	}
	for len(files) < 40 {
		text := scribble(&random)
		if _, err := mazes.Parse(text); err == nil {
			files = append(files, core.File{Name: "scribble", Text: text})
		}
	}
	for i, file := range files {
		t.Run(file.Name, func(t *testing.T) {
			t.Log("\n" + file.Text)
			check(t, playing(t, file.Text, 1+i%7))
		})
	}
}

func scribble(random *core.Rand) string {
	const marks = "####....  o^-"
	w, h := 5+random.Intn(4), 5+random.Intn(3)
	var text []byte
	for i := range w * h {
		text = append(text, marks[random.Intn(len(marks))])
		if i%w == w-1 {
			text = append(text, '\n')
		}
	}
	for _, mark := range "PGGGG"[:2+random.Intn(4)] {
		text[random.Intn(h)*(w+1)+random.Intn(w)] = byte(mark)
	}
	return string(text)
}

func TestNobodyEntersAWall(t *testing.T) {
	eachMaze(t, func(t *testing.T, s *State) {
		random := core.NewRand(2, 0)
		for tick := range 40 * core.Second {
			if random.Intn(6) == 0 {
				s.Apply(Steer(mazes.Dir(random.Intn(4))))
			}
			s.Lives = startingLives
			s.Tick()
			if s.Board.inHouse(s.Hero.Tile()) {
				t.Fatalf("tick %d: the hero is at %v", tick, s.Hero.Tile())
			}
			for i, g := range s.Ghosts {
				_, offLane := g.intoLane(g.Dir)
				if s.Board.At(g.Tile()).Ground == mazes.Wall || g.Phase == Roaming && (offLane || s.Board.inHouse(g.Tile())) {
					t.Fatalf("tick %d: ghost %d is %+v", tick, i, g)
				}
			}
		}
	})
}

func TestGhostsNeverTurnBackUnforced(t *testing.T) {
	for level := 1; level <= len(mazes.Shipped()); level++ {
		s := begin(t, core.Setup{Mode: ModeArcade, Level: level})
		s.wave = 1
		for step := range 5000 {
			s.Ghosts[Red].Scared = step > 2500
			before := s.Ghosts[Red].Dir
			s.roam(Red)
			if s.Ghosts[Red].Dir == before.Back() {
				t.Fatalf("%s: turned back at %v", s.Board.Name, s.Ghosts[Red].Tile())
			}
		}
	}
}

func TestEyesGetHomeByTheShortestWay(t *testing.T) {
	eachMaze(t, func(t *testing.T, s *State) {
		random := core.NewRand(3, 0)
		for _, start := range s.Board.Find(mazes.Floor) {
			ghost := random.Intn(len(s.Ghosts))
			g, home := &s.Ghosts[ghost], s.Board.homes[ghost]
			g.Phase, g.Pos = Eyes, Center(start).Plus(mazes.Dir(random.Intn(4)).Vector(), random.Intn(4))
			for pixels := (int(s.Board.wayHome[ghost].steps[s.Board.Index(start)]) + 2) * TileSize; g.Phase == Eyes; pixels-- {
				s.goHome(ghost)
				if pixels < 0 {
					t.Fatalf("from %v, ghost %d is still at %v", start, ghost, g.Tile())
				}
			}
			equal(t, "home", g.Tile(), home)
		}
	})
}

func TestEveryDotCanBeEaten(t *testing.T) {
	eachMaze(t, func(t *testing.T, s *State) {
		// Walk a spanning tree of the floor, with the ghosts standing still.
		seen := map[mazes.Point]bool{}
		step := func(d mazes.Dir) {
			s.Apply(Steer(d))
			for from, ticks := s.Hero.Tile(), 0; s.Hero.Tile() == from; ticks++ {
				s.moveHero()
				if ticks > core.Second {
					t.Fatalf("stuck at %v", from)
				}
			}
		}
		var explore func()
		explore = func() {
			tile := s.Hero.Tile()
			seen[tile] = true
			for d := range mazes.Dirs {
				if s.Board.Open(tile, d) && !seen[s.Board.Next(tile, d)] {
					step(d)
					explore()
					step(d.Back())
				}
			}
		}
		explore()
		equal(t, "dots left", s.DotsLeft, 0)
	})
}
