package frozen

import "github.com/runecade/runecade/games/blocks/training"

func practiceDigester(p *training.Practice) digester {
	return digester{state: func(d *digest) {
		addBlocksPlayer(d, p.Player())
		d.add(p.Sheet.Pieces, p.Sheet.Lines, p.Sheet.Attack, p.Sheet.Page, p.Gravity)
		d.addFlags(p.Sheet.OnPage, p.CanUndo(), p.CanRedo())
	}}
}

func drillDigester(s *training.Drill) digester {
	return digester{state: func(d *digest) {
		addBlocksPlayer(d, s.Player())
		d.add(s.Progress())
		d.add(s.Misses, s.Clean, s.Wait)
		d.addFlags(s.Verdict == training.Passed, s.Verdict.IsMiss())
		for _, row := range s.Attempt.Picture {
			for _, kind := range row {
				d.add(pieceKind(kind))
			}
		}
	}}
}
