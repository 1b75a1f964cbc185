package runs

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// spooled is a checkpoint as a file in the spool.
type spooled struct {
	Checkpoint
	Replay string
}

const spoolExtension = ".json"

func (k *Keeper) spoolPath(c Checkpoint) string {
	return filepath.Join(k.Spool, fmt.Sprintf("%x%s", c.Lease.Token, spoolExtension))
}

// spool puts a checkpoint in the spool, unless it is in the store. It does so only once: by then
// the file may hold what another process has played since.
func (w *write) spool(k *Keeper) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.spooled || w.stored {
		return nil
	}
	path := k.spoolPath(*w.checkpoint)
	data, err := json.Marshal(spooled{*w.checkpoint, string(w.checkpoint.Text())})
	if err != nil {
		return err
	}
	if err := files.MakeFolderFor(path); err != nil {
		return err
	}
	err = files.Replace(path, data)
	w.spooled = err == nil
	return err
}

// unspool notes that the checkpoint is in the store.
func (w *write) unspool(k *Keeper) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stored = true
	if w.spooled {
		_ = os.Remove(k.spoolPath(*w.checkpoint)) // one that stays is only saved twice, which changes nothing
	}
}

// SaveSpooled queues what earlier processes left in the spool. A file that cannot be read
// stays there, and is named in the error.
func (k *Keeper) SaveSpooled() error {
	entries, _ := os.ReadDir(k.Spool) // there is seldom such a folder
	var errs []error
	var found []Checkpoint
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != spoolExtension {
			continue
		}
		path := filepath.Join(k.Spool, entry.Name())
		c, err := k.readSpooled(path)
		if err != nil {
			errs = append(errs, core.InFile(path, err))
			continue
		}
		found = append(found, c)
	}
	// The order decides which attempt at a daily board was the first.
	slices.SortFunc(found, func(a, b Checkpoint) int { return a.At.Compare(b.At) })
	if k.OnSpooled != nil { // for all first, since a match needs the account of each of its players
		for _, c := range found {
			k.OnSpooled(c.Player, c.Name)
		}
	}
	for _, c := range found {
		id := writeID{player: c.Player, name: k.spoolPath(c)}
		k.backlog.add(&write{id: id, checkpoint: &c, done: func(Ack) {}, spooled: true})
		k.examineLater(&c)
	}
	return errors.Join(errs...)
}

func (k *Keeper) readSpooled(path string) (Checkpoint, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Checkpoint{}, err
	}
	var file spooled
	if err := json.Unmarshal(data, &file); err != nil {
		return Checkpoint{}, err
	}
	claim, err := record.Parse(file.Replay, k.Rulebook)
	if err != nil {
		return Checkpoint{}, err
	}
	file.Record = claim.Record
	// If the store lacks the run, that is not its player's doing: a backup has taken its place.
	file.Stored = false
	return file.Checkpoint, nil
}
