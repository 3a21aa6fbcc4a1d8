"""The rules that every part of the game shares: creatures, gear, checks, the blow and what it leaves."""
