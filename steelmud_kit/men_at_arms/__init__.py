"""Men-at-arms, by Jon Davis: a small game of its own."""
