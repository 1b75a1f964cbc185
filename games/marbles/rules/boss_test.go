package rules

import (
	"testing"

	"github.com/runecade/runecade/games/core"
)

// duel returns a boss's level in which no ball is in the way, and none comes.
func duel(t *testing.T, kind BossKind) *State {
	t.Helper()
	s := start(t, core.Setup{Rules: 2, Mode: "adventure", Level: 10 * int(kind)})
	for i := range s.Chains {
		c := &s.Chains[i]
		c.Balls, c.rollIn, c.halt = []Ball{s.newBall(0, 0)}, 0, never
	}
	return s
}

// shootBoss fires a colour at the boss, and returns the events of the shot's flight.
func (s *State) shootBoss(color Color) (events []Event) {
	s.wait(s.reload)
	var sight Sight
	sight.Look(s)
	s.Current = color
	s.Apply(core.Action{Verb: Fire, A: int32(sight.BossBearing())})
	for len(s.Shots) > 0 {
		events = append(events, s.wait(1)...)
	}
	return events
}

func TestTheMoleMovesHouseAndShovesTheChainIfItGetsAway(t *testing.T) {
	s := duel(t, Mole)
	want(t, "hits under the ground", len(only(BossHit, s.shootBoss(0))), 0)
	s.wait(s.Boss.Buried)
	first := s.Boss.At
	want(t, "hits", len(only(BossHit, s.shootBoss(0))), 1)
	s.wait(BuriedTicks)
	want(t, "in the same burrow", s.Boss.At == first, false)
	want(t, "the chain so far", s.Chains[0].Front(), 0)
	s.wait(s.Boss.Attack + 2*core.Second)
	want(t, "shoved", s.Chains[0].Front() >= 2*diameter, true)
}

func TestOnlyItsPearlsColourHurtsTheCrabAndItSpoilsRuns(t *testing.T) {
	s := duel(t, Crab)
	pearl := s.Boss.Pearl
	want(t, "deflected", len(only(Deflected, s.shootBoss(pearl+1))), 1)
	want(t, "hits", len(only(BossHit, s.shootBoss(pearl))), 1)
	want(t, "the same pearl", s.Boss.Pearl == pearl, false)
	want(t, "hits while it reels", len(only(BossHit, s.shootBoss(s.Boss.Pearl))), 0)

	s.lay("....YRRRB")
	s.repaint(&s.Chains[0])
	colors := s.Chains[0].colors()
	want(t, "the middle of the run, in "+colors, colors[:2] == "YR" && colors[2] != 'R' && colors[3:] == "RB", true)
}

func TestAStrikeStunsAShooterThatStaysPut(t *testing.T) {
	dodges := map[BossKind]core.Action{Dragon: {Verb: Aim, A: Turn * 7 / 8}, Eye: {Verb: Hop, A: 1}}
	for kind, dodge := range dodges {
		for _, dodged := range []bool{false, true} {
			s := duel(t, kind)
			s.wait(s.Boss.Attack + StrikeTicks - 1)
			if dodged {
				s.Apply(dodge)
			}
			s.wait(HopTicks)
			s.Apply(core.Action{Verb: Fire, A: int32(s.Angle)})
			want(t, "fired", len(s.Shots) == 1, dodged)
			s.wait(stunTicks)
			want(t, "still stunned", s.Stunned, 0)
		}
	}
}

func TestTheEyesShieldFollowsTheShooter(t *testing.T) {
	s := duel(t, Eye)
	s.Boss.Attack = never
	want(t, "deflected", len(only(Deflected, s.shootBoss(0))), 1)
	s.Apply(core.Action{Verb: Hop, A: 1})
	s.wait(HopTicks)
	want(t, "hits from behind", len(only(BossHit, s.shootBoss(0))), 1)
	s.wait(6 * core.Second)
	want(t, "deflected once it has turned", len(only(Deflected, s.shootBoss(0))), 1)
}

func TestTheLastBossLeadsToTheEnding(t *testing.T) {
	s := duel(t, Eye)
	s.Earned, s.Boss.Shield = s.Level.Goal-1, 0
	want(t, "beaten", len(only(BossBeaten, s.shootBoss(0))), 1)
	want(t, "lives", s.Lives, startLives+1)
	s.wait(core.Second)
	want(t, "phase", s.Phase, Cleared)
	s.wait(secondEdition.clearedTicks)
	s.Apply(core.Action{Verb: Fire})
	s.wait(1)
	want(t, "phase after a stray shot", s.Phase, Ending)
	s.wait(EndingTicks)
	want(t, "won", s.Over() && s.Outcome(0).Won, true)
	want(t, "levels cleared", len(s.Outcome(0).Cleared), 1)
}

func TestAChosenTrackHasNoBoss(t *testing.T) {
	s := start(t, core.Setup{Rules: 2, Mode: "adventure", Level: 10, Map: &core.File{Text: straight}})
	want(t, "boss", s.Boss.Kind, NoBoss)
}
