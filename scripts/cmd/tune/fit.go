//go:build linux

package main

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

const (
	// lossCost is what each move that a lost game falls short of the search's depth takes from its value.
	lossCost = 4 * search.Unit
	// The regression also has a term for each kind at each place in the queue. These take up the luck
	// of the deal and what an average position earns, and are then thrown away.
	luckTerms = (1 + rules.Previews) * 8
)

// fit improves a style's weights by fitted value iteration. A position should be worth what a search
// from it finds, with pieces that were unknown when it was chosen. Each round searches from many
// positions, and fits the weights to the results by least squares.
func fit(style search.Style) {
	t := &table{random: core.NewRand(*seed, fitStream)}
	t.reset(style)
	engine := search.NewEngine(style, *width)
	engine.Foresight = 1 + rules.Previews
	if style.DropsOnly {
		engine.Foresight = 2 // the weak bots that play this way see no further
	}
	model := newRegression(search.FeatureCount + luckTerms)
	before := make([]float64, search.FeatureCount+luckTerms)
	for i, weight := range style.Weights[:search.FeatureCount] {
		before[i] = float64(weight)
	}
	for round := range *rounds {
		model.fade(*memory)
		gained := 0
		for range *samples {
			gained += t.sample(style, engine, model)
		}
		for i, weight := range model.solve(before)[:search.FeatureCount] {
			style.Weights[i] = int16(math.Round(weight * *patience))
		}
		fmt.Printf("round %d: a move gained %.4f\n", round+1, float64(gained)/float64(*samples*engine.Foresight*search.Unit))
	}
}

// sample adds the table's position to the model, and moves on to where one of its lines ends. It
// returns by how much the search exceeded the estimate.
func (t *table) sample(style search.Style, engine *search.Engine, model *regression) (gained int) {
	t.disturb(style)
	t.fillQueue()
	engine.Forget()
	engine.Set(t.Position)
	engine.Think(math.MaxInt32)
	moves, value, _ := engine.Line(0)
	value -= (engine.Foresight - moves) * lossCost
	terms := termsOf(t.Position)
	model.add(terms, float64(value))
	model.add(termsOf(mirrored(t.Position)), float64(value))
	for _, term := range terms {
		value -= int(term.amount) * int(style.Weights[term.index])
	}
	// A beam must also judge the lines that are not the best, so those are visited too.
	rank := 0
	if t.random.Intn(2) == 0 {
		rank = t.random.Intn(engine.Lines())
	}
	instant := t.Instant
	_, _, t.Position = engine.Line(rank)
	t.Instant = instant
	if moves < engine.Foresight || t.random.Intn(100) == 0 {
		t.reset(style)
	}
	return value
}

func (t *table) reset(style search.Style) {
	t.Position = search.Position{Held: t.deal(), Instant: style.DropsOnly && t.random.Intn(2) == 0}
}

// disturb adds garbage, and now and then a careless move.
func (t *table) disturb(style search.Style) {
	if style.PerDug > 0 {
		t.topUpCheese(fullCheese, fullCheese)
	} else if t.random.Intn(16) == 0 && t.Combo == 0 {
		t.raise(1 + t.random.Intn(4))
	}
	if t.random.Intn(12) == 0 {
		t.Piece = search.Entered(&t.Field, t.deal())
		if all := search.Placements(&t.Field, t.Piece); len(all) > 0 {
			t.Play(all[t.random.Intn(len(all))])
		}
	}
}

func termsOf(p search.Position) (terms []term) {
	search.Features(&p, func(index, amount int) { terms = append(terms, term{index, float64(amount)}) })
	terms = append(terms, term{search.FeatureCount, 100}) // a constant, large enough to escape the ridge
	for place, kind := range append([]rules.Kind{p.Piece.Kind}, p.Next...) {
		terms = append(terms, term{search.FeatureCount + place*8 + int(kind), 1})
	}
	return terms
}

// mirrored returns a position that is worth the same, but for a few kicks of the I.
func mirrored(p search.Position) search.Position {
	twin := [...]rules.Kind{rules.None, rules.I, rules.O, rules.T, rules.Z, rules.S, rules.L, rules.J}
	for y, row := range p.Field.Rows {
		p.Field.Rows[y] = rules.Row(bits.Reverse16(uint16(row)) >> (16 - rules.Width))
	}
	next := p.Next
	p.Piece.Kind, p.Held, p.Next = twin[p.Piece.Kind], twin[p.Held], nil
	for _, kind := range next {
		p.Next = append(p.Next, twin[kind])
	}
	return p
}
