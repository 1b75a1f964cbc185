package fx

// Bitmap is a small picture typed as text, a string for each row. A dot is clear,
// and what any other mark means is up to whoever draws it.
type Bitmap []string

// Each visits every mark that is not clear.
func (b Bitmap) Each(visit func(x, y int, mark byte)) {
	for y, row := range b {
		for x := range len(row) {
			if row[x] != '.' {
				visit(x, y, row[x])
			}
		}
	}
}
