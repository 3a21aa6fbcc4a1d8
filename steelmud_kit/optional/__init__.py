"""The other books' rules, on the same hooks as perks."""
