"""The campaign's days, counted from 1, and the seasons that they fall in."""

from attrs import evolve, frozen

from steelmud_kit.entries import choices

SEASONS = ("Spring", "Summer", "Autumn", "Winter")
SEASON_DAYS = 90
WEEK = 7


@frozen
class Date:
    day: int = 1
    of_year: int = SEASONS.index("Autumn") * SEASON_DAYS  # 0 is the first of Spring

    @property
    def season(self) -> str:
        return SEASONS[self.of_year // SEASON_DAYS]

    @property
    def turns_in(self) -> int:
        """The days until the next season."""
        return SEASON_DAYS - self.of_year % SEASON_DAYS

    def after(self, days: int = 1) -> Date:
        return Date(self.day + days, (self.of_year + days) % (len(SEASONS) * SEASON_DAYS))

    def in_season(self, season: str) -> Date:
        """The same day of the campaign, as the first of another season."""
        name = choices("season", SEASONS)[season]
        return self if name == self.season else evolve(self, of_year=SEASONS.index(name) * SEASON_DAYS)

    def __str__(self) -> str:
        return f"Day {self.day}, {self.season}"


def days(count: int) -> str:
    return f"{count} day{'s' * (count != 1)}"
