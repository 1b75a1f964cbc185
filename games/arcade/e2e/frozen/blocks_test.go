package frozen

import "github.com/runecade/runecade/games/blocks/rules"

func blocksDigester(s *rules.State) digester {
	return digester{
		state: func(d *digest) {
			d.add(oneOf(s.Phase, rules.Countdown, rules.Playing, rules.Offer, rules.Interval, rules.Ended))
			d.add(s.Time, s.Round, s.Winner)
			for seat := range s.Players() {
				addBlocksPlayer(d, s.Player(seat))
				if p := s.Player(seat); s.Mode == rules.Battle {
					d.add(p.Target, p.KnockOuts, p.OutBy, s.Place(seat))
				}
			}
		},
		queries: map[string]func(*digest){
			"progress": func(d *digest) { d.add(s.Progress()) },
			"quiet":    func(d *digest) { d.add(min(s.Quiet(), checkpointTicks)) },
		},
	}
}

func addBlocksPlayer(d *digest, p *rules.Player) {
	d.add(oneOf(p.Stage, rules.Waiting, rules.Falling, rules.Clearing, rules.Out))
	d.add(p.Score, p.Level, p.Lines, p.Pieces, p.Faults, p.Sent, p.Incoming, p.Wins)
	d.add(pieceKind(p.Held))
	d.addFlags(p.HoldUsed, p.Chained)
	for _, kind := range p.Next {
		d.add(pieceKind(kind))
	}
	if p.Stage == rules.Falling {
		d.add(pieceKind(p.Piece.Kind), int(p.Piece.Facing), p.Piece.X, p.Piece.Y)
	}
	for _, row := range p.Stack.Kinds[:p.Stack.Top] {
		for _, kind := range row {
			d.add(pieceKind(kind))
		}
	}
}

func pieceKind(kind rules.Kind) int {
	return oneOf(kind, rules.None, rules.Garbage, rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L)
}
