package core

// Feat is how near a run came to one medal.
type Feat struct {
	Medal    string
	Progress int
	Earned   bool
}
