package frozen

import "github.com/runecade/runecade/games/stars/rules"

func starsDigester(s *rules.State) digester {
	return digester{
		state: func(d *digest) {
			d.add(oneOf(s.Phase, rules.Playing, rules.Stuck, rules.Sweeping, rules.Over))
			d.add(s.Clock, s.Cleared, s.Bombs, s.Shuffles, s.Pops, s.Largest, s.Streak, s.Target())
			d.add(s.Board.W, s.Board.H)
			for p, color := range s.Board.Stars() {
				d.add(p.X, p.Y, int(color))
			}
		},
		queries: map[string]func(*digest){
			"moves": func(d *digest) {
				for _, move := range s.Board.Moves() {
					puzzle := s.Puzzle
					points, _ := puzzle.Pop(move)
					d.add(move.X, move.Y, puzzle.Board.Height(move.X), points, puzzle.End())
				}
			},
			"text": func(d *digest) { d.addText(s.Board.String()) },
		},
	}
}

func raceDigester(m *rules.Match) digester {
	return digester{state: func(d *digest) {
		d.add(m.Countdown, m.Clock)
		for seat := range m.Racers {
			standing, outcome := m.Standing(seat), m.Outcome(seat)
			d.add(standing.Score, standing.Boards, outcome.Place)
			d.addFlags(standing.Finished, standing.Left, outcome.Out, outcome.Won)
			starsDigester(&m.Racers[seat]).state(d)
		}
	}}
}
