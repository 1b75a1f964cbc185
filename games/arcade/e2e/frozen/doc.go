// Package frozen holds the tests that keep released rules from changing.
//
// They play every sample replay, and compare hashes of the state along the way
// with those that the released code gave. A sample or a hash that stops matching
// is a fault in the change, never in the sample.
//
// The samples are the .replay files in ../testdata, and the bundles in
// ../testdata/frozen. A bundle is a gzipped series of replays, each under a line
// "# name". Those in refused.gz have set-ups that the rules must refuse.
//
// To freeze a new version of some rules, add a bundle and run
//
//	go test ./games/arcade/e2e/frozen -write-hashes
//
// which adds the hashes that are missing and changes no others.
package frozen
