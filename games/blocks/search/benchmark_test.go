package search

import (
	"math"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// BenchmarkMove plays one move after another, with a beam of 200.
func BenchmarkMove(b *testing.B) {
	p := positionOf(rules.Field{}, "IOTSZJL")
	random := core.NewRand(1, 0)
	e := NewEngine(Attack(), 200)
	for b.Loop() {
		if len(p.Next) <= rules.Previews {
			bag := []rules.Kind{rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L}
			core.Shuffle(&random, bag)
			p.Next = append(p.Next, bag...)
		}
		seen := p
		seen.Next = p.Next[:rules.Previews]
		e.Set(seen)
		e.Think(math.MaxInt32)
		m, _ := e.Move(0)
		p.Play(m.Placement)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(e.Nodes), "ns/node")
}
