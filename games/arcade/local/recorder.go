package local

import (
	"context"
	"sync/atomic"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// recorder writes the file of --record. That holds the last run which the player finishes before
// the menu or, if there is none, the one that they leave.
type recorder struct {
	sh      *shell.Shell
	library *runs.Library
	path    string

	last *recording // the latest run that was followed
	// finished says that the file holds a finished run.
	finished bool
	failure  atomic.Pointer[error]
}

// recording is the audience of one run. With no recorder, it does nothing.
type recording struct {
	recorder *recorder
	runs.Playing
	written bool
}

func (r *recorder) follow(playing runs.Playing) play.Audience {
	// After the menu, only going on with the run that was left is still what was asked for.
	goesOn := r.last != nil && !r.finished && r.last.Run.Rules == playing.Run.Rules && r.last.Run.Setup.Seed == playing.Run.Setup.Seed
	if r.path == "" || r.sh.WasHome() && !goesOn {
		return &recording{}
	}
	r.last = &recording{recorder: r, Playing: playing}
	return r.last
}

func (rec *recording) Publish(record.Record, bool) {
	if rec.recorder != nil && rec.Run.Over() && !rec.written {
		rec.recorder.finished = true
		rec.write()
	}
}

// Close leaves a run that can still rank for the end of the session, since writing it takes its
// rank away.
func (rec *recording) Close() {
	if rec.recorder != nil && !rec.recorder.finished && rec.Handle.Standing() != runs.Ranked {
		rec.write()
	}
}

func (rec *recording) write() {
	r, text := rec.recorder, rec.Run.Text()
	rec.written = true
	r.sh.Write(func() error {
		err := files.Replace(r.path, text)
		r.failure.Store(&err)
		return nil // finish reports it, with an exit status
	})
}

// finish writes a run that was left while it could rank, and returns why the file is not written.
func (r *recorder) finish(keeper *runs.Keeper) (err error) {
	if last := r.last; last != nil && !r.finished && !last.written {
		err = r.writeRanked(keeper, last)
	} else if failure := r.failure.Load(); failure != nil {
		err = *failure
	}
	if err != nil {
		return core.Errorf("not recorded: %w", err)
	}
	return nil
}

func (r *recorder) writeRanked(keeper *runs.Keeper, left *recording) error {
	ctx := context.Background()
	if err := keeper.Flush(ctx, account.Local); err != nil {
		return err
	}
	if id := left.Handle.ID(); id != 0 { // an untouched run is not stored
		replay, err := r.library.Export(ctx, id)
		if err != nil {
			return err
		}
		if replay.Unranked {
			r.sh.Warn(runs.UnrankedNotice(id))
		}
	}
	return files.Replace(r.path, left.Run.Text())
}
