package online

import (
	"cmp"
	"maps"
	"slices"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// seriesLengths are the wins that can take a series. With 0 it goes on for ever.
var seriesLengths = []int{1, 2, usualSeries, 5, 0}

func (r *roomScreen) contest() contest { return r.contestOf(r.state.Plan) }

func (r *roomScreen) contestOf(plan room.Plan) contest {
	game := r.env.Games.Find(plan.Game)
	mode, _ := game.Rules.Latest().Mode(plan.Mode)
	return contest{game, mode}
}

func (r *roomScreen) isOwner() bool {
	owner := r.state.Owner()
	return owner != nil && owner.Number == r.me().Number
}

// items returns what the player can do in a room. Only its owner can change the rules.
func (r *roomScreen) items() []ui.Item {
	env, me := r.env, r.me()
	ready := ui.Item{Label: env.Say("I am ready"), Enter: r.toggleReady}
	if me.Ready {
		ready.Label = env.Say("Not ready after all")
	}
	if r.state.Phase == room.Playing {
		ready = ui.Item{Label: env.Say("Watch the match"), Enter: r.showMatch}
	}
	rules := r.ruleItems()
	if r.isOwner() && r.state.Phase != room.Playing {
		rules = append(rules, r.memberItems()...)
	} else {
		for i := range rules {
			rules[i].Step = nil
		}
	}
	part := ui.Item{Label: env.Say("Only watch"), Enter: func() { r.do(room.Command{Kind: room.SitOut, On: !me.SitsOut}) }}
	if me.SitsOut {
		part.Label = env.Say("Take part")
	}
	return slices.Concat([]ui.Item{ready, {}}, rules, []ui.Item{{}, part, {Label: env.Say("Leave the room"), Enter: r.goBack}})
}

// changePlan returns the step of a row that edits a copy of the plan.
func (r *roomScreen) changePlan(edit func(plan *room.Plan, by int)) func(by int) {
	return func(by int) {
		plan := r.state.Plan
		plan.Options = map[string]string{}
		maps.Copy(plan.Options, r.state.Plan.Options)
		edit(&plan, by)
		c := r.contestOf(plan)
		plan.Options = c.game.Modes[plan.Mode].WithSkill(c.mode, plan.Options, plan.Skill)
		r.do(room.Command{Kind: room.SetPlan, Plan: plan})
	}
}

func (r *roomScreen) ruleItems() []ui.Item {
	env, plan, now := r.env, r.state.Plan, r.contest()
	items := []ui.Item{{Label: env.Say("Game"), Value: env.Title(now.game, plan.Mode), Step: r.changePlan(func(plan *room.Plan, by int) {
		all := contestsOf(env.Games...)
		at := slices.IndexFunc(all, func(c contest) bool { return c.game == now.game && c.mode.Name == plan.Mode })
		next := all[ui.Cycle(at, by, len(all))]
		plan.Game, plan.Mode, plan.Options = next.game.Name, next.mode.Name, nil
	})}}
	for _, option := range now.mode.Options {
		if option.Name != now.game.Modes[plan.Mode].SkillOption {
			items = append(items, r.optionItem(option))
		}
	}
	series := env.Say("first to {}", plan.FirstTo)
	if plan.FirstTo == 0 {
		series = env.Say("no end")
	}
	door := env.Say("by code")
	if r.state.Kind == room.Open {
		door = env.Say("anyone")
	}
	return append(items,
		ui.Item{Label: env.Say("Series"), Value: series, Step: r.changePlan(func(plan *room.Plan, by int) {
			plan.FirstTo = next(seriesLengths, plan.FirstTo, by)
		})},
		ui.Item{Label: env.Say("Who may join"), Value: door, Step: func(int) {
			r.do(room.Command{Kind: room.SetOpen, On: r.state.Kind != room.Open})
		}},
		ui.Item{Label: env.Say("Bot skill"), Value: env.Say(screens.SkillName(plan.Skill)), Step: r.changePlan(func(plan *room.Plan, by int) {
			plan.Skill = next(core.Skills(), plan.Skill, by)
		})})
}

func (r *roomScreen) optionItem(option core.Option) ui.Item {
	game := r.contest().game
	text, value := game.Options[option.Name], cmp.Or(r.state.Plan.Options[option.Name], option.Default)
	return ui.Item{
		Label: r.env.SayOf(game, text.Label), Value: r.env.SayOf(game, text.Value(value)),
		Step: r.changePlan(func(plan *room.Plan, by int) { plan.Options[option.Name] = next(option.Values, value, by) }),
	}
}

// memberItems returns the rows that add a bot and remove anyone.
func (r *roomScreen) memberItems() []ui.Item {
	env, mode := r.env, r.contest().mode
	add := ui.Item{Label: env.Say("Add a bot"), Enter: func() {
		if len(r.state.LineUp(mode)) == mode.MaxSeats {
			env.Tell("All {} seats are taken.", mode.MaxSeats)
		}
		r.do(room.Command{Kind: room.AddBot})
	}}
	if r.state.NoBots {
		add.Value, add.Color = env.Say("none to spare"), cell.Red
	}
	var others []int
	for _, m := range peopleFirst(r.state.Members) {
		if m.Number != r.me().Number {
			others = append(others, m.Number)
		}
	}
	if len(others) == 0 {
		return []ui.Item{add}
	}
	if !slices.Contains(others, r.chosen) {
		r.chosen = others[len(others)-1]
	}
	remove := ui.Item{
		Label: env.Say("Remove"), Value: env.Look(nil).Truncate(r.nameOf(*r.state.Member(r.chosen)), ui.StepperWidth), Color: cell.Text,
		Step:  func(by int) { r.chosen = next(others, r.chosen, by) },
		Enter: r.removeChosen,
	}
	return []ui.Item{add, remove}
}

// removeChosen moves the cursor away after removing a person, who cannot come back, so that a
// second Enter removes nobody else.
func (r *roomScreen) removeChosen() {
	if !r.state.Member(r.chosen).IsBot() {
		r.list.At = 0
	}
	r.do(room.Command{Kind: room.Remove, Number: r.chosen})
}

// next returns the value that is some places on from another, going round.
func next[T comparable](values []T, value T, by int) T {
	return values[ui.Cycle(max(slices.Index(values, value), 0), by, len(values))]
}
