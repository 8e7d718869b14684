from game.match.tour_match import TourMatch
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text.language import tr_later
from game.ui.targets import Target


class RouteScreen(Menu):
    title = tr_later("THE TOUR")

    def __init__(self, stage: Stage, match: TourMatch) -> None:
        super().__init__(stage)
        self.tour = match

    def targets(self) -> list[Target]:
        return [self.back_button()]
