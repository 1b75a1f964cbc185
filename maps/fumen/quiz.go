package fumen

import "strings"

// Quiz is the pieces to play, which a comment gives as "#Q=[hold](current)next;note".
type Quiz struct {
	Hold string // a letter, or ""
	// Queue has the letters of the current piece and of those that follow.
	Queue string
	Note  string
}

const pieceLetters = "IOTSZJL"

func arePieces(letters string) bool { return strings.Trim(letters, pieceLetters) == "" }

// ParseQuiz reports whether a comment is a quiz.
func ParseQuiz(comment string) (quiz Quiz, ok bool) {
	pieces, ok := strings.CutPrefix(comment, "#Q=")
	if !ok {
		return Quiz{}, false
	}
	pieces, quiz.Note, _ = strings.Cut(pieces, ";")
	pieces, opens := strings.CutPrefix(strings.ToUpper(strings.ReplaceAll(pieces, " ", "")), "[")
	quiz.Hold, pieces, _ = strings.Cut(pieces, "](")
	current, next, closes := strings.Cut(pieces, ")")
	quiz.Queue = current + next
	if !opens || !closes || len(quiz.Hold) > 1 || len(current) > 1 || !arePieces(quiz.Hold+quiz.Queue) {
		return Quiz{}, false
	}
	return quiz, true
}

// String returns the quiz as a comment.
func (q Quiz) String() string {
	split := min(len(q.Queue), 1)
	comment := "#Q=[" + q.Hold + "](" + q.Queue[:split] + ")" + q.Queue[split:]
	if q.Note != "" {
		comment += ";" + q.Note
	}
	return comment
}

// after returns the quiz once a piece has been played. One that is not at hand changes nothing.
func (q Quiz) after(played Block) Quiz {
	letter, split := string(rune(played)), min(len(q.Queue), 1)
	current, next := q.Queue[:split], q.Queue[split:]
	switch {
	case letter == current:
		q.Queue = next
	case letter == q.Hold:
		q.Hold, q.Queue = current, next
	case q.Hold == "" && strings.HasPrefix(next, letter):
		q.Hold, q.Queue = current, next[1:]
	}
	return q
}

// nextComment returns what a page inherits. The last piece leaves the hold, and after that only
// the note is left.
func (q Quiz) nextComment() string {
	if q.Queue == "" {
		q.Hold, q.Queue = "", q.Hold
	}
	if q.Queue == "" {
		return q.Note
	}
	return q.String()
}
