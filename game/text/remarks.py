"""What rivals say before and after a game. Five games in a row never bring the same line."""

from typing import NamedTuple

from game.records.rivalry import Rivalry
from game.text.language import tr, tr_later


class Remarks(NamedTuple):
    """In a rival's remarks, {mine} are their wins and {yours} the player's."""

    first: str
    leading: tuple[str, str, str]
    trailing: tuple[str, str, str]
    any_time: tuple[str, str]
    won: tuple[str, ...]
    lost: tuple[str, ...]
    tied: str

    def greeting(self, so_far: Rivalry) -> str:
        if not so_far.games:
            return _said(self.first, so_far)
        if so_far.losses > so_far.wins:
            standing = self.leading
        elif so_far.losses < so_far.wins:
            standing = self.trailing
        else:
            standing = self.tied, self.tied, self.tied
        lines = [standing[0], standing[1], self.any_time[0], standing[2], self.any_time[1]]
        return _said(lines[so_far.games % len(lines)], so_far)

    def last_word(self, with_this_game: Rivalry, players_lead: int) -> str:
        if not players_lead:
            return _said(self.tied, with_this_game)
        lines = self.lost if players_lead > 0 else self.won
        return _said(lines[with_this_game.games % len(lines)], with_this_game)


def _said(line: str, rivalry: Rivalry) -> str:
    return tr(line, mine=rivalry.losses, yours=rivalry.wins)


# Translators: Pip is an eager chick, Ruby a sly fox and Duke a learned owl. Keep each line short.
PIP = Remarks(
    first=tr_later("Hi! Are you new too?"),
    leading=(
        tr_later("I'm ahead! Me! {mine}-{yours}!"),
        tr_later("Is it still my lucky day?"),
        tr_later("I told my mum I'm winning."),
    ),
    trailing=(
        tr_later("{yours}-{mine}. I've practised!"),
        tr_later("Today I'll catch you up!"),
        tr_later("Go easy on me this time?"),
    ),
    any_time=(tr_later("I polished the dice!"), tr_later("Again! Again!")),
    won=(
        tr_later("I won? I won!"),
        tr_later("That makes {mine} for me!"),
        tr_later("Don't be sad. Have a seed."),
        tr_later("{mine}-{yours}! I'll write it down."),
        tr_later("Wait till Duke hears this!"),
    ),
    lost=(
        tr_later("You're so good at this."),
        tr_later("That makes {yours} for you. Wow."),
        tr_later("I nearly had you. Nearly."),
        tr_later("{yours}-{mine}. I counted twice."),
        tr_later("Second is good too!"),
    ),
    tied=tr_later("We're the same! Hooray!"),
)
RUBY = Remarks(
    first=tr_later("A new face. How sweet."),
    leading=(
        tr_later("{mine}-{yours}, darling. Again?"),
        tr_later("Back for another lesson?"),
        tr_later("I do love a brave loser."),
    ),
    trailing=(
        tr_later("{yours}-{mine}? Enjoy it."),
        tr_later("I was only being polite."),
        tr_later("No more favours, darling."),
    ),
    any_time=(tr_later("Sit. I've warmed the dice."), tr_later("I hoped it would be you.")),
    won=(
        tr_later("Don't pout, darling."),
        tr_later("Win number {mine}. But who counts?"),
        tr_later("Was that your best?"),
        tr_later("{mine}-{yours}. It suits me."),
        tr_later("Do come again. Bring luck."),
    ),
    lost=(
        tr_later("I let you have that one."),
        tr_later("Win number {yours}. Savour it."),
        tr_later("These dice are not mine."),
        tr_later("{yours}-{mine}. Tell no one."),
        tr_later("Well. I shall remember that."),
    ),
    tied=tr_later("Level? How very dull."),
)
DUKE = Remarks(
    first=tr_later("Good day. Shall we begin?"),
    leading=(
        tr_later("{mine}-{yours}, as predicted."),
        tr_later("The odds remain with me."),
        tr_later("You have studied, I trust?"),
    ),
    trailing=(
        tr_later("{yours}-{mine}. A small sample."),
        tr_later("I have checked my sums."),
        tr_later("The averages will tell."),
    ),
    any_time=(tr_later("Five dice. Such depths."), tr_later("Ah, my esteemed colleague.")),
    won=(
        tr_later("The result was probable."),
        tr_later("Win number {mine}, by my tables."),
        tr_later("Do look at the review."),
        tr_later("{mine}-{yours}. Duly recorded."),
        tr_later("Arithmetic is rarely wrong."),
    ),
    lost=(
        tr_later("Hoo! Most instructive."),
        tr_later("Win number {yours} for you. Bravo."),
        tr_later("I must revise my tables."),
        tr_later("{yours}-{mine}. Duly recorded."),
        tr_later("A worthy game. I bow."),
    ),
    tied=tr_later("Level. How elegant."),
)
