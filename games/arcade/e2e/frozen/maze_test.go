package frozen

import (
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
)

func mazeDigester(s *rules.State) digester {
	return digester{
		state: func(d *digest) {
			d.add(oneOf(s.Phase, rules.Ready, rules.Playing, rules.Feasting, rules.Dying, rules.Cleared, rules.GameOver))
			d.add(s.Lives, s.DotsLeft, s.FrightLeft, s.FruitLeft)
			d.add(s.Hero.Pos.X, s.Hero.Pos.Y, direction(s.Hero.Dir))
			d.addFlags(s.Scattering())
			for _, g := range s.Ghosts {
				d.add(oneOf(g.Phase, rules.Roaming, rules.Waiting, rules.Leaving, rules.Eyes, rules.Reforming))
				d.add(g.Pos.X, g.Pos.Y, direction(g.Dir))
				d.addFlags(g.Scared)
			}
		},
		queries: map[string]func(*digest){
			"map":      func(d *digest) { addMaze(d, s) },
			"forecast": func(d *digest) { addForecasts(d, s) },
			"flashing": func(d *digest) { d.addFlags(s.FrightEnding()) },
		},
	}
}

func rushDigester(s *rush.State) digester {
	return digester{
		state: func(d *digest) {
			d.add(s.Lives, s.TimeLeft, s.FrightLeft, len(s.Sleepers), s.Hero.Pos.X, s.Hero.Pos.Y)
			for _, half := range s.Halves {
				d.add(half.Layout, half.DotsLeft)
			}
			for _, h := range s.Hunters {
				d.add(h.Away, h.Pos.X, h.Pos.Y)
			}
			for _, f := range s.Train {
				d.add(f.Pos.X, f.Pos.Y)
			}
		},
		queries: map[string]func(*digest){
			"fruit": func(d *digest) { d.add(s.Fruit()) },
			"train": func(d *digest) {
				s.TrainPath(func(tile mazes.Point, steps int) { d.add(tile.X, tile.Y, steps) })
			},
		},
	}
}

func huntDigester(s *hunt.State) digester {
	return digester{state: func(d *digest) {
		d.add(s.TimeLeft, s.FrightLeft, s.Runner.Seat, s.Runner.Pos.X, s.Runner.Pos.Y, s.Splash.Tile.X, s.Splash.Tile.Y)
		for _, g := range s.Ghosts {
			d.add(g.Seat, g.Away, g.Pos.X, g.Pos.Y)
		}
		for seat := range s.Players {
			d.addFlags(s.Sees(seat, s.Runner.Pos))
		}
	}}
}

func addMaze(d *digest, s *rules.State) {
	b := s.Board
	d.add(b.W, b.H, b.Dots, b.Hero.X, b.Hero.Y, b.Fruit.X, b.Fruit.Y)
	for _, start := range b.Ghosts {
		d.add(start.X, start.Y)
	}
	for i, tile := range b.Tiles {
		d.add(oneOf(tile.Ground, mazes.Wall, mazes.Floor, mazes.Door, mazes.House))
		d.add(oneOf(s.Food[i], mazes.Nothing, mazes.Dot, mazes.Energizer))
		d.addFlags(tile.NoUp, tile.Tunnel)
	}
}

func addForecasts(d *digest, s *rules.State) {
	for ghost := range s.Ghosts {
		for _, leg := range s.Forecast(ghost, make([]rules.Leg, 6)) {
			d.add(leg.Tile.X, leg.Tile.Y, direction(leg.Exit))
		}
	}
}

func direction(dir mazes.Dir) int { return oneOf(dir, mazes.Up, mazes.Left, mazes.Down, mazes.Right) }
