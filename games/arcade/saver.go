package arcade

import (
	"slices"
	"sync"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
)

// maxUnsaved bounds the runs that are kept in memory while saving fails.
const maxUnsaved = 64

// saver holds the latest snapshot of each run until it is in the store. So a disk
// that was full for a while loses nothing.
type saver struct {
	mu      sync.Mutex
	pending []*pendingSave
	failed  bool // the last flush did; it belongs to the worker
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
	failing := s.problems[problemSaving] != nil
	s.saver.add(&pendingSave{ticket, snap, func(placing store.Placing) {
		if saved != nil {
			s.Post(func() { saved(placing) })
		}
	}})
	s.worker.do("save", func() {
		// Waking the loop for good news that it knows already would cost a frame.
		if err := s.saver.flush(s.Store); err != nil || failing || s.saver.failed {
			s.saver.failed = err != nil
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
	s.worker.do("record", func() { s.reportLater(problemRecord, files.Replace(s.RecordTo, snap.Text())) })
}
