// Package solver finds the secrets that fit some turns, and the guesses that
// find the secret soonest, for any rules of package game. A turn is a guess
// with its clue, and a candidate is a secret that fits every turn so far.
//
// Start with [New], and play turns with [Position.After]. A [Position] counts,
// lists and samples its candidates, suggests the next guess, and builds whole
// strategies. Results are the same on every run and thread count, because all
// budgets are in work done, never in time.
package solver
