"""Solves many small zero-sum games at once, by the simplex method."""

import numpy as np

from steelmud_kit.tourney.tracks import Floats

TINY = 1e-12


def best_mixes(payoffs: Floats) -> tuple[Floats, Floats]:
    """The best mixes for the rows and the columns of each game. Payoffs are the rows' own, from 0 to 1."""
    games, rows, columns = payoffs.shape
    tableau = np.zeros((games, rows + 1, columns + rows + 1))
    tableau[:, :rows, :columns] = payoffs + 1
    tableau[:, :rows, columns:-1] = np.eye(rows)
    tableau[:, :rows, -1] = 1
    tableau[:, rows, :columns] = -1
    basis = np.tile(np.arange(columns, columns + rows), (games, 1))
    while (open_ := np.flatnonzero((tableau[:, rows, :-1] < -TINY).any(axis=1))).size:
        # Bland's rule, which cannot cycle: the first column that improves, and the lowest tied row.
        table, each = tableau[open_], np.arange(open_.size)
        column = (table[:, rows, :-1] < -TINY).argmax(axis=1)
        entering = table[each, :, column]
        usable = entering[:, :rows] > TINY
        ratios = np.where(usable, table[:, :rows, -1] / np.where(usable, entering[:, :rows], 1), np.inf)
        tied = ratios <= ratios.min(axis=1, keepdims=True) + TINY
        row = np.where(tied, basis[open_], columns + rows).argmin(axis=1)
        pivot = table[each, row] / entering[each, row, None]
        table -= entering[:, :, None] * pivot[:, None, :]
        table[each, row] = pivot
        tableau[open_], basis[open_, row] = table, column
    weights = np.zeros((games, columns + rows))
    np.put_along_axis(weights, basis, tableau[:, :rows, -1], axis=1)
    return _as_mix(tableau[:, rows, columns:-1]), _as_mix(weights[:, :columns])


def _as_mix(weights: Floats) -> Floats:
    weights = weights.clip(min=0)
    mix: Floats = weights / weights.sum(axis=1, keepdims=True)
    return mix
