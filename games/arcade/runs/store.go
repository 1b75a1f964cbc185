package runs

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Why a [Store] gives up waiting. Another write would only wait as long again.
var (
	ErrLocked      = errors.New("another program has the store locked")
	ErrUnreachable = errors.New("the database cannot be reached")
)

// Store keeps runs. Any number of processes may share one. A negative limit is none.
type Store interface {
	// Save writes checkpoints in one transaction. It asks judge about each, with the
	// rows behind the facts locked. Saving a checkpoint twice changes nothing.
	Save(ctx context.Context, checkpoints []Checkpoint, judge func(Checkpoint, Facts) Verdict) ([]Ack, error)
	// Unrank gives an unfinished, ranked run another standing.
	Unrank(ctx context.Context, id int64, standing Standing) error
	SetAside(ctx context.Context, id int64) error
	// RenameRun changes the name beside one run.
	RenameRun(ctx context.Context, id int64, name string) error
	// SaveExams adds to the medals of a player, unless their account is gone. It marks each run as
	// examined, unless that has been played further.
	SaveExams(ctx context.Context, player account.ID, exams []Exam) error
	// Delete removes runs. Where one was its player's best, their next best takes over.
	Delete(ctx context.Context, ids ...int64) error
	// Forget removes a player's lifetime figures, stars and medals, and their attempts at daily
	// boards before a day. With withAccount, their account and their copies of matches go too.
	Forget(ctx context.Context, player account.ID, before string, withAccount bool) error

	// Entry returns nil if there is no such run.
	Entry(ctx context.Context, id int64) (*Entry, error)
	// Lease returns who holds a run. It is zero if there is no such run.
	Lease(ctx context.Context, id int64) (Lease, error)
	// Load returns nil if there is no such run.
	Load(ctx context.Context, id int64) (*Stored, error)
	// List returns a player's runs, newest first.
	List(ctx context.Context, filter Filter, limit int) ([]Entry, error)
	// Top returns the head of a table. Of two equal results, the earlier ranks higher.
	Top(ctx context.Context, table Table, scope Scope, limit int) ([]Entry, error)
	// Tables returns the all-time tables that hold a score, and those of the days from
	// since on.
	Tables(ctx context.Context, since string) ([]Table, error)
	// Best returns the merit of a player's best run in a table, or nil.
	Best(ctx context.Context, player account.ID, table Table) (*int, error)
	// Totals also returns the merits of up to latest results, oldest first.
	Totals(ctx context.Context, player account.ID, game, mode string, latest int) (Totals, []int, error)
	// Results returns a player's ranked runs of a game, oldest first.
	Results(ctx context.Context, player account.ID, game string) ([]Result, error)
	// Cleared returns a player's most stars and best time on each level that has any, in a
	// mode's epoch.
	Cleared(ctx context.Context, player account.ID, game string, mode core.Mode) ([]core.Cleared, error)
	// FirstAttempt returns nil if the player has not begun a daily board.
	FirstAttempt(ctx context.Context, player account.ID, table Table) (*Attempt, error)
	// Unexamined returns the IDs of a player's runs of a game that have changed since they were examined.
	Unexamined(ctx context.Context, player account.ID, game string) ([]int64, error)
	Awards(ctx context.Context, player account.ID) ([]Award, error)
	// FinishedDays returns the days on which a player finished a first attempt.
	FinishedDays(ctx context.Context, player account.ID) ([]string, error)
}

// Result is the little of a ranked run that a chart needs, since a player may have very many.
type Result struct {
	ID int64
	// Table is shared by the results in it, and counts daily boards as of all time.
	Table        *Table
	Merit, Ticks int
}

// Scope is which runs a table shows.
type Scope uint8

// The scopes.
const (
	EveryRun Scope = iota
	// VisitorsBests is the best run of each player but [account.Local].
	VisitorsBests
)

// Filter picks some of a player's runs. Its zero fields pick all, but for Player.
type Filter struct {
	Player     account.ID
	Game, Mode string
	State      State
	Unfinished bool
	Unranked   bool
	// BestIn, if set, picks only the best run of a table.
	BestIn *Table
}

// Attempt is a player's first attempt at a daily board.
type Attempt struct {
	Finished bool
	// Run is nil if the run was deleted, or was never saved.
	Run *Entry
}

// Lease is the right to write to a run. Each opening of the run makes a new one, and
// from then on the store refuses the one before.
type Lease struct {
	// Run is the run's random key. Unlike its ID, it is known before the first save.
	Run   int64
	Token int64
	// Holder names the process that has the run open, or is "".
	Holder string
}

// Stored is a run as the store returns it.
type Stored struct {
	Entry
	Lease Lease
	// Revision counts the run's saves.
	Revision int64
	// Text is as much of the record as can be read. It is empty if the run was stored
	// without its replay.
	Text []byte
	// Rivals has the names of the people in a match's seats.
	Rivals map[int]string
}

// Checkpoint is a run at one moment. It shares nothing that play goes on to change,
// so it can be saved from another goroutine.
type Checkpoint struct {
	Lease Lease
	// Stored says that the run has been saved before. If it is missing, it was deleted.
	Stored bool
	// Resumed is set if the run was read from the store. The lease is granted only if
	// nobody has saved it since.
	Resumed *Resumed
	// Since, if set, is from the last save under this lease. The store can then do less work.
	Since *Mark `json:"-"`

	Player   account.ID
	Name     string
	Seat     int
	Daily    string
	Standing Standing
	State    State
	At       time.Time
	// Match is set if other people played too.
	Match *Match

	Record  record.Record `json:"-"`
	Tail    []byte        // the record's last lines
	Outcome core.Outcome
}

// Resumed is how far a run had been saved when it was read.
type Resumed struct {
	Revision int64
	Steps    int
}

// Mark is the store's note of how a save has left a run. One that is out of date does no harm.
type Mark struct {
	ID, Revision int64
	Standing     Standing
	// Level and Cleared, a count, are from the run's outcome.
	Level, Cleared int
	// ChunkedSteps is how many steps were in chunks, which are never written again, at ChunkedAt.
	ChunkedSteps int
	ChunkedAt    time.Time
}

// Table returns the table that the run is played for.
func (c Checkpoint) Table() Table { return TableOf(c.Record.Rules, c.Record.Setup, c.Daily) }

// Text returns the checkpoint as a replay file.
func (c Checkpoint) Text() []byte {
	text := c.Record.AppendHead(nil)
	text = c.Record.AppendSteps(text, c.Record.Steps)
	return append(text, c.Tail...)
}

// Ack is what became of a checkpoint.
type Ack struct {
	ID       int64
	Standing Standing
	Finished bool
	// Refusal is ErrTakenOver or ErrFull if nothing was stored.
	Refusal error
	// For a finished run: its place if its table shows it, whether it beats its player's
	// best of all time, and whether there was no room for its replay.
	Place    int
	NewBest  bool
	NoReplay bool
	// Mark is for the next checkpoint of a run that goes on.
	Mark *Mark
	// Rating is set for a copy of a rated match.
	Rating *ladder.Change
}
