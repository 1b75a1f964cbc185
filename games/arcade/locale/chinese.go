package locale

import "github.com/runecade/runecade/term/cell"

func chinese() cell.Catalog {
	return cell.Catalog{}
}
