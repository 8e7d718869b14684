"""What rivals say before and after a game. Five games in a row never bring the same line."""

from typing import NamedTuple

from game.records.rivalry import Rivalry
from game.text.language import later, tr


class Talk(NamedTuple):
    """From the rival's side. In the blanks, {mine} are their wins and {yours} the player's."""

    first: str
    leading: tuple[str, str, str]
    trailing: tuple[str, str, str]
    any_time: tuple[str, str]
    won: tuple[str, ...]
    lost: tuple[str, ...]
    tied: str

    def greeting(self, so_far: Rivalry) -> str:
        a, b, c = self.leading if so_far.losses > so_far.wins else self.trailing
        lines = [a, b, self.any_time[0], c, self.any_time[1]]
        if so_far.wins == so_far.losses:
            lines = [self.tied, self.tied, self.any_time[0], self.tied, self.any_time[1]]
        return _said(lines[so_far.games % len(lines)] if so_far.games else self.first, so_far)

    def last_word(self, with_this_game: Rivalry, players_lead: int) -> str:
        lines = self.lost if players_lead > 0 else self.won if players_lead else [self.tied]
        return _said(lines[with_this_game.games % len(lines)], with_this_game)


def _said(line: str, rivalry: Rivalry) -> str:
    return tr(line, mine=rivalry.losses, yours=rivalry.wins)


# Translators: Pip is an eager chick, Ruby a sly fox and Duke a learned owl. Keep each line short.
PIP = Talk(
    first=later("Hi! Are you new too?"),
    leading=(
        later("I'm ahead! Me! {mine}-{yours}!"),
        later("Is it still my lucky day?"),
        later("I told my mum I'm winning."),
    ),
    trailing=(
        later("{yours}-{mine}. I've practised!"),
        later("Today I'll catch you up!"),
        later("Go easy on me this time?"),
    ),
    any_time=(
        later("I polished the dice!"),
        later("Again! Again!"),
    ),
    won=(
        later("I won? I won!"),
        later("That makes {mine} for me!"),
        later("Don't be sad. Have a seed."),
        later("{mine}-{yours}! I'll write it down."),
        later("Wait till Duke hears this!"),
    ),
    lost=(
        later("You're so good at this."),
        later("That makes {yours} for you. Wow."),
        later("I nearly had you. Nearly."),
        later("{yours}-{mine}. I counted twice."),
        later("Second is good too!"),
    ),
    tied=later("We're the same! Hooray!"),
)
RUBY = Talk(
    first=later("A new face. How sweet."),
    leading=(
        later("{mine}-{yours}, darling. Again?"),
        later("Back for another lesson?"),
        later("I do love a brave loser."),
    ),
    trailing=(
        later("{yours}-{mine}? Enjoy it."),
        later("I was only being polite."),
        later("No more favours, darling."),
    ),
    any_time=(
        later("Sit. I've warmed the dice."),
        later("I hoped it would be you."),
    ),
    won=(
        later("Don't pout, darling."),
        later("Win number {mine}. But who counts?"),
        later("Was that your best?"),
        later("{mine}-{yours}. It suits me."),
        later("Do come again. Bring luck."),
    ),
    lost=(
        later("I let you have that one."),
        later("Win number {yours}. Savour it."),
        later("These dice are not mine."),
        later("{yours}-{mine}. Tell no one."),
        later("Well. I shall remember that."),
    ),
    tied=later("Level? How very dull."),
)
DUKE = Talk(
    first=later("Good day. Shall we begin?"),
    leading=(
        later("{mine}-{yours}, as predicted."),
        later("The odds remain with me."),
        later("You have studied, I trust?"),
    ),
    trailing=(
        later("{yours}-{mine}. A small sample."),
        later("I have checked my sums."),
        later("The averages will tell."),
    ),
    any_time=(
        later("Five dice. Such depths."),
        later("Ah, my esteemed colleague."),
    ),
    won=(
        later("The result was probable."),
        later("Win number {mine}, by my tables."),
        later("Do look at the review."),
        later("{mine}-{yours}. Duly recorded."),
        later("Arithmetic is rarely wrong."),
    ),
    lost=(
        later("Hoo! Most instructive."),
        later("Win number {yours} for you. Bravo."),
        later("I must revise my tables."),
        later("{yours}-{mine}. Duly recorded."),
        later("A worthy game. I bow."),
    ),
    tied=later("Level. How elegant."),
)
