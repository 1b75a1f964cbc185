//go:build linux

package main

import "math"

// ridge pulls each weight towards what it was before as strongly as that many samples would, so
// that a rare case is not decided by luck, nor forgotten.
const ridge = 60

type term struct {
	index  int
	amount float64
}

// regression is a linear least-squares problem, kept as its normal equations.
type regression struct {
	products [][]float64 // of each pair of terms: the lower triangle
	targets  []float64
}

func newRegression(size int) *regression {
	return &regression{triangle(size), make([]float64, size)}
}

func triangle(size int) [][]float64 {
	rows := make([][]float64, size)
	for i := range rows {
		rows[i] = make([]float64, i+1)
	}
	return rows
}

func (r *regression) add(terms []term, target float64) {
	for _, a := range terms {
		r.targets[a.index] += a.amount * target
		row := r.products[a.index]
		for _, b := range terms {
			if b.index < len(row) {
				row[b.index] += a.amount * b.amount
			}
		}
	}
}

// fade makes the samples so far count for less.
func (r *regression) fade(factor float64) {
	for i, row := range r.products {
		r.targets[i] *= factor
		for j := range row {
			row[j] *= factor
		}
	}
}

// solve returns the weights, by Cholesky's method.
func (r *regression) solve(before []float64) []float64 {
	lower := triangle(len(r.targets))
	weights := make([]float64, len(r.targets))
	for i, row := range lower {
		for j := range i {
			row[j] = (r.products[i][j] - dot(row[:j], lower[j])) / lower[j][j]
		}
		row[i] = math.Sqrt(r.products[i][i] + ridge - dot(row[:i], row))
		weights[i] = (r.targets[i] + ridge*before[i] - dot(row[:i], weights)) / row[i]
	}
	for i := len(weights) - 1; i >= 0; i-- {
		weights[i] /= lower[i][i]
		for j := range i {
			weights[j] -= lower[i][j] * weights[i]
		}
	}
	return weights
}

func dot(a, b []float64) (sum float64) {
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}
