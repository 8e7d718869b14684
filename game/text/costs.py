"""What a press would cost, told before it is made."""

from datetime import date

from game.records.counts import Counts
from game.records.origin import Kind, Origin
from game.text.figures import date_in_words
from game.text.language import tr


def of_playing(origin: Origin, counts: Counts, today: date) -> list[str]:
    """How a game on a friend's dice would differ from an ordinary one."""
    if counts.is_practice:
        return [tr("Seen before: practice only.")]
    lines = []
    if counts.daily and origin.daily:
        day = date_in_words(origin.daily)
        if origin.daily == today:
            lines.append(tr("It is your daily game too."))
        elif counts.streak:
            lines.append(tr("It is your daily game of {date} too, played early.", date=day))
        else:
            lines.append(
                tr("It is your daily game of {date} too, but too late for the streak.", date=day)
            )
    if origin.against_practice:
        lines.append(tr("Their game was practice, so this one does not count between you."))
    return lines


def of_giving_up(origin: Origin, counts: Counts, other_player: str) -> str:
    """`other_player` is the name of the game's player, or "" if that is the current one."""
    if counts.streak:
        cost = tr(
            "This day's attempt is lost, and cannot keep the streak. Another is only practice."
        )
    elif counts.daily:
        cost = tr("This day's attempt is given up. The next is only practice.")
    elif origin.kind is Kind.CHALLENGE and not counts.is_practice:
        cost = tr("You have seen these dice, so the next try is only practice.")
    else:
        cost = tr("This game is thrown away, and gets no score.")
    if not other_player:
        return cost
    whose = tr("This is {name}'s game.", name=other_player)
    return f"{whose} {cost}"
