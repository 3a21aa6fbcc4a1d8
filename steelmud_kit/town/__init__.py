"""Between contracts: days in a settlement, and what they are spent on."""
