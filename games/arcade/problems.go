package arcade

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
)

// The kinds of problem. Each also starts its line once the terminal is restored.
const (
	problemSaving   = "not saved"
	problemSettings = "settings"
	problemRecord   = "not recorded"
	problemDamage   = "damaged store"
	problemRun      = "not continued"
	problemTerminal = "terminal"
)

// report notes a lasting problem or, for nil, that it is over. The game plays on.
func (s *Session) report(kind string, err error) {
	if err == nil {
		delete(s.problems, kind)
		return
	}
	if s.problems[kind] == nil || kind != problemSaving { // that one is retried all the time
		s.line.tell(cell.Red, map[string]cell.Msg{
			problemSaving: "Not saving: {}", problemSettings: "Settings: {}", problemRecord: "Not recorded: {}",
			problemDamage: "The store was damaged. A new one was begun, and the old one is kept as {}",
			problemRun:    "{}", problemTerminal: "{}",
		}[kind], s.brief(err))
	}
	s.problems[kind] = err
}

// reportLater is report for the worker. The loop may have ended by then.
func (s *Session) reportLater(kind string, err error) {
	if err != nil {
		s.worker.postOrAtEnd(func() { s.report(kind, err) }, func() { s.problems[kind] = err })
	}
}

// StoreSetAside tells the player, from any goroutine, where a damaged store went.
func (s *Session) StoreSetAside(path string) {
	s.reportLater(problemDamage, setAside(path))
}

// setAside is where a damaged store was moved to.
type setAside string

func (path setAside) Error() string {
	return "it is kept as " + string(path) + ", and a new one was begun"
}

// Problems returns what was still wrong when the session ended, a line each, and
// whether something that the player asked for was lost.
func (s *Session) Problems() (lines []string, lost bool) {
	for _, kind := range slices.Sorted(maps.Keys(s.problems)) {
		for line := range strings.Lines(s.explain(s.problems[kind])) {
			lines = append(lines, kind+": "+cell.Printable(strings.TrimSpace(line)))
		}
	}
	return lines, s.problems[problemRecord] != nil
}

// complain shows why something that the player just asked for did not happen.
func (s *Session) complain(err error) { s.line.tell(cell.Red, "{}", s.brief(err)) }

// explain returns an error's text. Visitors to a server are not told its paths.
func (s *Session) explain(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && s.Paths == nil {
		return pathErr.Err.Error()
	}
	return err.Error()
}

// brief returns an error as one short line, translated if players meet it in the
// ordinary way of things.
func (s *Session) brief(err error) any {
	for known, message := range map[error]cell.Msg{
		store.ErrNameTaken:  "That name is taken.",
		store.ErrDailyFirst: "Finish this daily board yourself first.",
		store.ErrDailyGuest: "Guests can watch this daily board from tomorrow.",
		store.ErrFull:       "the storage limit has been reached",
		store.ErrDiskFull:   "the disk is full or cannot be written",
		store.ErrReadOnly:   "the folder for scores cannot be written",
		store.ErrNewer:      "the store was made by a newer runecade, and is left untouched",
		hall.ErrNoRoom:      "No room has that code.",
	} {
		if errors.Is(err, known) {
			return message
		}
	}
	if path, ok := errors.AsType[setAside](err); ok {
		return filepath.Base(string(path))
	}
	if _, ok := errors.AsType[*store.BrokenError](err); ok {
		return cell.Msg("That saved run does not replay to its result. It is kept as it is.")
	}
	line, _, _ := strings.Cut(s.explain(err), "\n")
	if s.Paths != nil {
		for _, path := range []string{s.Paths.Store, s.Paths.Settings} {
			line = strings.ReplaceAll(line, filepath.Dir(path)+string(filepath.Separator), "")
		}
	}
	return line
}
