package arcade

import (
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
)

const (
	// maxUnsaved bounds the runs that are kept in memory while saving fails.
	maxUnsaved = 64
	retryAfter = 3 * time.Second
)

// saver holds the latest snapshot of each run until it is in the store. So a disk
// that was full for a while loses nothing.
type saver struct {
	mu      sync.Mutex
	pending []*pendingSave
	retry   *time.Timer // set while saving fails; it belongs to the worker
}

type pendingSave struct {
	ticket *store.Ticket
	snap   store.Snapshot
	saved  func(store.Placing)
}

func (sv *saver) add(save *pendingSave) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	sv.pending = slices.DeleteFunc(sv.pending, func(p *pendingSave) bool { return p.ticket == save.ticket })
	if len(sv.pending) == maxUnsaved { // a score outlasts a run that was left for a new game
		i := max(slices.IndexFunc(sv.pending, func(p *pendingSave) bool { return !p.snap.Finished && p.snap.Shelved }), 0)
		sv.pending = slices.Delete(sv.pending, i, i+1)
	}
	sv.pending = append(sv.pending, save)
}

func (sv *saver) flush(st *store.Store) error {
	sv.mu.Lock()
	pending := slices.Clone(sv.pending)
	sv.mu.Unlock()
	for _, save := range pending {
		placing, err := st.Save(save.ticket, save.snap)
		if err != nil {
			return err
		}
		save.saved(placing)
		sv.mu.Lock()
		sv.pending = slices.DeleteFunc(sv.pending, func(p *pendingSave) bool { return p == save })
		sv.mu.Unlock()
	}
	return nil
}

// save stores a snapshot in the background, and then calls saved, if it is not
// nil, on the loop. From here on the ticket belongs to the worker.
func (s *Session) save(ticket *store.Ticket, snap store.Snapshot, saved func(store.Placing)) {
	snap.Name = s.name()
	s.saver.add(&pendingSave{ticket, snap, func(placing store.Placing) {
		if saved != nil {
			s.Post(func() { saved(placing) })
		}
	}})
	s.flushSaves()
}

func (s *Session) flushSaves() {
	failing := s.problems[problemSaving] != nil
	s.worker.do("save", func() {
		err, retrying := s.saver.flush(s.Store), s.saver.retry != nil
		if retrying {
			s.saver.retry.Stop()
		}
		if s.saver.retry = nil; err != nil { // no other save need come, as on the results
			s.saver.retry = time.AfterFunc(retryAfter, func() { s.Post(s.flushSaves) })
		}
		// Waking the loop for good news that it knows already would cost a frame.
		if err != nil || failing || retrying {
			s.Post(func() { s.report(problemSaving, err) })
		}
	})
}

// record writes the --record file. It holds the last finished run or, until there
// is one, the last run that was left.
func (s *Session) record(snap store.Snapshot) {
	if s.RecordTo == "" || s.recordedEnding && !snap.Finished {
		return
	}
	s.recordedEnding = snap.Finished
	path := s.RecordTo
	s.worker.do("record", func() { s.reportLater(problemRecord, files.Replace(path, snap.Text())) })
}
