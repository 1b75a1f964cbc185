package store

import (
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
)

// Nearly all of a server's saves only add a few seconds to a run that is stored already. Such a
// save is an advance. It reads nothing: one statement changes the run's row, provided that the row is
// as the last save left it. The latest steps collect in the row's tail, and no indexed column changes.

// chunkEvery is how often an advance moves those steps to a chunk, and brings the run's date up.
const chunkEvery = 20 * time.Second

// advanceAll stores the checkpoints that are advances, in one exchange with the database.
func (q *session) advanceAll(savings []saving, judge judge) {
	tried := make([]*saving, 0, len(savings))
	statements := make([]Statement, 0, len(savings))
	for i := range savings {
		w := &savings[i]
		if w.Since == nil || w.State != runs.Saved {
			continue
		}
		w.verdict = judge(*w.Checkpoint, runs.Facts{Standing: w.Since.Standing})
		if w.verdict.Standing == w.Since.Standing {
			tried = append(tried, w)
			statements = append(statements, w.advance())
		}
	}
	for i, changed := range q.execAll(statements) {
		tried[i].isAdvanced = changed
	}
}

func (w *saving) advance() Statement {
	const (
		update = `UPDATE runs SET revision = revision + 1, steps = $5, ticks = $6, score = $7, level = $8,
			won = $9, assisted = $10, figures = $11, place = $12, tail = $13`
		ifUnchanged = " WHERE id = $1 AND lease = $2 AND revision = $3 AND standing = $4 AND state = 'saved' AND NOT examined"
	)
	since, o := w.Since, w.Outcome
	args := []any{
		since.ID, w.Lease.Token, since.Revision, string(since.Standing), int64(len(w.Record.Steps)), int64(w.Record.Ticks),
		int64(o.Score), int64(o.Level), o.Won, o.Assisted, figuresOf(o), int64(o.Place),
	}
	if w.isChunkDue() {
		return Statement{update + ", updated = $14" + ifUnchanged, append(args, w.Tail, w.At.UnixMilli())}
	}
	return Statement{update + ifUnchanged, append(args, append(w.unchunkedSteps(), w.Tail...))}
}

func (w *saving) isChunkDue() bool { return w.At.Sub(w.Since.ChunkedAt) >= chunkEvery }

func (w *saving) unchunkedSteps() []byte {
	return w.Record.AppendSteps(nil, w.Record.Steps[w.Since.ChunkedSteps:])
}

func (w *saving) hasProgressed() bool {
	return w.Outcome.Level != w.Since.Level || len(w.Outcome.Cleared) != w.Since.Cleared
}

// finishAdvance makes the writes to other rows that an advance needs now and then.
func (w *saving) finishAdvance() runs.Ack {
	w.id, w.revision = w.Since.ID, w.Since.Revision+1
	mark := w.mark()
	if w.isChunkDue() {
		w.addChunk(w.unchunkedSteps(), 0)
	} else {
		mark.ChunkedSteps, mark.ChunkedAt = w.Since.ChunkedSteps, w.Since.ChunkedAt
	}
	if w.hasProgressed() {
		w.keepProgress()
	}
	return runs.Ack{ID: w.id, Standing: mark.Standing, Mark: mark}
}

// mark describes the run's row after a save that has left no steps in its tail.
func (w *saving) mark() *runs.Mark {
	return &runs.Mark{
		ID: w.id, Revision: w.revision, Standing: w.verdict.Standing,
		Level: w.Outcome.Level, Cleared: len(w.Outcome.Cleared),
		ChunkedSteps: len(w.Record.Steps), ChunkedAt: w.At,
	}
}
