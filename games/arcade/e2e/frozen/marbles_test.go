package frozen

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

var powers = []rules.Power{rules.Bomb, rules.Slow, rules.Reverse, rules.Accuracy}

func marblesDigester(s *rules.State) digester {
	return digester{
		state: func(d *digest) {
			d.add(oneOf(s.Phase, rules.Playing, rules.Cleared, rules.Draining, rules.Lost, rules.Won))
			d.add(s.Lives, s.Angle, int(s.Current), int(s.Next), s.ShotsLeft, s.Earned, s.Combo, s.Streak)
			d.add(s.Coin.Left, s.Coin.At.X, s.Coin.At.Y)
			d.addFlags(s.Shut)
			for _, power := range powers {
				d.add(s.Effects[power])
			}
			for _, shot := range s.Shots {
				at := shot.At(shot.Flown)
				d.add(at.X, at.Y, int(shot.Color))
			}
			for _, chain := range s.Chains {
				d.add(len(chain.Balls))
				for _, b := range chain.Balls {
					d.add(b.Pos, int(b.Color), oneOf(b.Power, powers...), b.Slide, b.Burst)
				}
			}
		},
		queries: map[string]func(*digest){
			"map":   func(d *digest) { addTrack(d, s) },
			"sight": func(d *digest) { addSight(d, s) },
			"danger": func(d *digest) {
				for i := range s.Chains {
					d.add(s.Chains[i].Danger())
				}
			},
		},
	}
}

func duelDigester(duel *rules.Duel) digester {
	return digester{state: func(d *digest) {
		d.add(duel.Clock)
		for _, side := range duel.Sides {
			marblesDigester(side.Board).state(d)
			for _, volley := range side.Incoming {
				d.add(volley.Balls, volley.Left)
			}
		}
	}}
}

func addTrack(d *digest, s *rules.State) {
	track := s.Level.Track
	d.add(s.Level.Match, s.Level.Colors, s.Level.Speed, track.Shooter.X, track.Shooter.Y)
	for _, coin := range track.Coins {
		d.add(coin.X, coin.Y)
	}
	for _, chain := range s.Chains {
		d.add(chain.Curve.Length, chain.Curve.Mouth)
		d.addFlags(chain.Curve.Loop)
		for _, sample := range chain.Curve.Samples {
			d.add(sample.X, sample.Y, oneOf(sample.Layer, tracks.Tunnel, tracks.Ground, tracks.Bridge))
			d.addFlags(sample.Hidden)
		}
	}
}

// addSight looks only once in ten seconds, since a sweep is slow.
func addSight(d *digest, s *rules.State) {
	if s.Clock/checkpointTicks%10 != 9 {
		return
	}
	var sight rules.Sight
	sight.Look(s)
	for _, target := range sight.Targets() {
		bearing, _ := sight.Bearing(s.Chains[target.Chain].Balls[target.Ball].ID)
		d.add(target.Angle, target.Chain, target.Ball, target.Range, rules.Swing(s.Angle, bearing))
		d.addFlags(target.Ahead)
	}
}
