package server

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"runtime"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/cluster"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// botsPerCore bounds the bots in rooms, whose thinking is charged to no visitor.
const botsPerCore = 16

// dialCluster names the arcade after its host key, which all its nodes share.
func (s *Server) dialCluster() (err error) {
	sum := sha256.Sum256(s.HostKey.PublicKey().Marshal())
	s.node, err = cluster.Dial(cluster.Config{
		URL: s.NATS, Arcade: hex.EncodeToString(sum[:8]), Name: s.keeper.Holder,
		Rulebook: s.Games.Rulebook(), Log: s.Log, Release: s.keeper.Release,
		Deleted: func(id account.ID) { s.visits.end(id, nil, errDeleted) },
	})
	if err != nil {
		return core.Errorf("cannot reach NATS: %w", err)
	}
	s.keeper.AskHolder = func(ctx context.Context, lease runs.Lease) { s.node.AskHolder(ctx, lease.Holder, lease.Run) }
	return nil
}

// openLobby takes the end of ctx for the start of the server's stopping.
func (s *Server) openLobby(ctx context.Context) error {
	config := room.Config{
		Games: s.Games, Now: s.keeper.Now, SaveMatch: s.keeper.SaveMatch, BotSlots: make(chan struct{}, botsPerCore*runtime.NumCPU()),
		Failed: func(err error) { s.Log.Error("panic", "cause", err.Error()) },
		IsShut: func() bool { return ctx.Err() != nil || s.keepsPlayersOut() },
	}
	if s.node == nil {
		s.lobby = lobby.New(config, nil)
		return nil
	}
	s.lobby = lobby.New(config, s.node)
	err := s.node.Serve(s.lobby, ctx.Done())
	if err != nil {
		s.closeLobby()
	}
	return err
}

// keepsPlayersOut reports whether a player who connected again would not reach this server's rooms.
// No key gets in without the database, and a lone server shares no room with the process that replaces it.
func (s *Server) keepsPlayersOut() bool {
	return !s.reachesDatabase() || s.node == nil && s.draining.Load()
}

func (s *Server) closeLobby() {
	s.lobby.Close()
	if s.node != nil {
		s.node.Close()
	}
}
