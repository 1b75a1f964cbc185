package session

import (
	"context"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
)

// quickMap is the length of the longest map that is sure to be read within a frame.
const quickMap = 1 << 10

// Start implements [screens.Navigator]. A map may be as a player wrote it, or from a record of older
// rules, so it is read first.
func (s *Session) Start(request runs.Request) {
	chosen := request.Setup.Map
	if chosen == nil || chosen == s.playedMap {
		s.start(request)
		return
	}
	game := s.Shell.Games.Find(request.Rules.Game)
	read := func(context.Context) (*core.File, error) {
		defer s.Shell.Worked(time.Now())
		file, err := game.ReadMap(*chosen)
		return file, core.InFile(chosen.Name, err)
	}
	startOn := func(file *core.File) {
		request.Setup.Map = file
		s.start(request)
	}
	if len(chosen.Text) > quickMap {
		shell.Open(s.Shell, read, startOn)
		return
	}
	file, err := read(context.Background())
	if err != nil {
		s.Shell.Complain(err)
		return
	}
	startOn(file)
}

func (s *Session) start(request runs.Request) {
	playing, err := s.Runs.Start(request, s.Profile.Name())
	if err != nil {
		s.Shell.Complain(err)
		return
	}
	s.show(playing, func(audience play.Audience) *play.Screen { return play.New(s.Env(), playing, request, audience) })
}

// notePlayedMap spares a restart the reading of its map.
func (s *Session) notePlayedMap(playing runs.Playing) {
	run := playing.Run
	s.playedMap = nil
	if run.Rules.Version == s.Shell.Games.Find(run.Rules.Game).Rules.Latest().Version {
		s.playedMap = run.Setup.Map
	}
}
