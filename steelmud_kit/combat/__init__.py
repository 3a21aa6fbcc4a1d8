"""A fight: its state, the actions that change it, and the tactics that choose them."""
