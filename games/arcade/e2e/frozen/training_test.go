package frozen

import (
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
)

func practiceDigester(p *training.Practice) digester {
	return digester{
		state: func(d *digest) {
			addBlocksPlayer(d, p.Player())
			d.add(p.Sheet.Pieces, p.Sheet.Lines, p.Sheet.Attack, p.Sheet.Page, p.Gravity)
			d.addFlags(p.Sheet.OnPage, p.CanUndo(), p.CanRedo())
		},
		queries: map[string]func(*digest){
			"practice": func(d *digest) { addPracticeMap(d, p) },
		},
	}
}

func drillDigester(s *training.Drill) digester {
	return digester{
		state: func(d *digest) {
			addBlocksPlayer(d, s.Player())
			d.add(s.Progress())
			d.add(s.Misses, s.Clean, s.Wait, verdict(s.Verdict))
			for _, row := range s.Attempt.Picture {
				for _, kind := range row {
					d.add(pieceKind(kind))
				}
			}
		},
		queries: map[string]func(*digest){
			"practice": func(d *digest) { addPracticeMap(d, s) },
			"repeat":   func(d *digest) { d.addFlags(s.IsRepeat()) },
			"swapped":  func(d *digest) { d.add(pieceKind(s.Attempt.Swapped())) },
		},
	}
}

// addPracticeMap digests the position as players copy it to practise from.
func addPracticeMap(d *digest, state core.State) { d.addText(training.PracticeAt(state, 0).Map.Text) }

func verdict(v training.Verdict) int {
	return oneOf(v, training.GoesOn, training.Passed, training.Misplaced, training.Unwanted, training.ExtraPresses,
		training.NotSpun, training.SpunEarly, training.TooHigh, training.Uneven, training.OutOfPieces, training.GivenUp)
}
