package core

import "strings"

// Bot plays one seat through the same actions as a person. It is bounded by
// work, never by time, so the same set-up always gives the same run.
type Bot interface {
	// Play is called before every tick. Each call of act is applied at once.
	// Play runs between frames: long thoughts are spread over several calls.
	Play(act func(Action))
}

// NewBot builds the player of a seat. The state may be at any point of a run.
type NewBot func(state State, seat int) Bot

// Skill is how well a bot plays.
type Skill uint8

// The skills, weakest first.
const (
	Novice Skill = iota
	Average
	Expert
)

// Skills returns every skill, weakest first.
func Skills() []Skill { return []Skill{Novice, Average, Expert} }

// ParseSkill returns the skill with a name, in any letter case.
func ParseSkill(name string) (Skill, bool) {
	for _, skill := range Skills() {
		if strings.EqualFold(name, skill.String()) {
			return skill, true
		}
	}
	return 0, false
}

// String returns the skill's name on the command line.
func (s Skill) String() string {
	return [...]string{Novice: "novice", Average: "average", Expert: "expert"}[s]
}
