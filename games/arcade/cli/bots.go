package cli

import (
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// addBotFlags adds the flags that say how many bots play, and how well.
func (f *runFlags) addBotFlags(usual core.Skill) {
	in, flags := f.in, f.command.Flags()
	f.skill = usual
	flags.Var(decimal[int]{&f.setup.Seats}, "seats", in.say("the `number` of players in a match, bots included"))
	flags.Var(skillName{&f.skill}, "skill", in.say("the bots' `skill`: novice, average or expert"))
	var names []string
	for _, skill := range core.Skills() {
		names = append(names, skill.String())
	}
	in.complete(f.command, "seats")
	in.complete(f.command, "skill", names...)
}

// addSeats gives a request its seats, and the skill of its bots.
func (f *runFlags) addSeats(request *runs.Request) error {
	request.Skill = new(f.skill) // a pointer into f would keep every command in memory
	if !f.command.Flags().Changed("seats") {
		request.Setup.Seats = request.Mode().UsualSeats()
	} else if f.setup.Seats < 1 {
		return usagef("--seats counts from 1")
	}
	return nil
}

// applyRivalSkill deals with --skill in a game that a person plays, where it is that of the rivals.
func (f *runFlags) applyRivalSkill(request *runs.Request) error {
	if !f.command.Flags().Changed("skill") {
		return nil
	}
	mode := request.Mode()
	if !mode.IsMatch() {
		return usagef("%s %s is for one player, so it has no bots to take a --skill", f.game.Name, mode.Name)
	}
	text := f.game.Modes[mode.Name]
	if request.Setup.Options[text.SkillOption] != "" {
		return usagef("give either --skill or --set %s", text.SkillOption)
	}
	request.Setup.Options = text.WithSkill(mode, request.Setup.Options, f.skill)
	return usage(request.Check())
}
