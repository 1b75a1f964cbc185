package rules

import "github.com/runecade/runecade/games/core"

// The names of the modes.
const (
	AdventureMode = "adventure"
	SurvivalMode  = "survival"
	FiveMode      = "five"
	RingMode      = "ring"
	ChallengeMode = "challenge"
	DuelMode      = "duel"
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

// version2 has tides, bosses, stars, a shooter that moves, the challenge and the duel. It
// scores differently, so every mode has new tables.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	rules.Content = content2()
	rules.Modes = []core.Mode{
		{Name: AdventureMode, Epoch: 1, MaxLevel: 40, Campaign: true},
		{Name: SurvivalMode, Epoch: 1},
		{Name: FiveMode, Epoch: 1, MaxLevel: 12, Campaign: true},
		{Name: RingMode, Epoch: 1, MaxLevel: 12, Campaign: true},
		{Name: ChallengeMode, MaxLevel: 30, DailyLevels: true},
	}
	core.AddMode(rules, len(rules.Modes), core.Mode{
		Name: DuelMode, Ranking: core.NoTable, MinSeats: 2, MaxSeats: 2, NoMaps: true,
		Options: []core.Option{{Name: TrackOption, Values: []string{AnyTrack, "arena", "vault", "zigzag"}, Default: AnyTrack}},
	}, Prepare, NewDuel)
	rules.Verbs = []string{Aim: "aim", Fire: "fire", Swap: "swap", Hop: "hop", Assist: "assist", Leave: "leave"}
	rules.Leave = Leave
	return rules
}

func version1() *core.Ruleset {
	return &core.Ruleset{
		Game:    "marbles",
		Version: 1,
		Modes: []core.Mode{
			{Name: AdventureMode, MaxLevel: 24, Campaign: true},
			{Name: SurvivalMode},
			{Name: FiveMode, MaxLevel: 12, Campaign: true},
			{Name: RingMode, MaxLevel: 12, Campaign: true},
		},
		Verbs:   []string{Aim: "aim", Fire: "fire", Swap: "swap"},
		Prepare: Prepare,
		Content: []core.Hash{
			0xa9b664c5eddbe99b, 0x5c1a86c45e99df00, 0xeb7ef6096842e187, // adventure
			0xfdccd1b857d32f16, 0xad5d9971afa84253, 0x407c3023d4da7014, // survival
			0x2311d97a27a25a87, 0x773419fecd26e2ab, 0xbfbe100420d33747, // five
			0x30f9ea1cf648bdb1, 0xf8579fb96640f782, // ring
		},
		New: func(setup core.Setup) (core.State, error) { return New(setup) },
	}
}
