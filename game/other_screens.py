"""The screens beyond the 1992 flow. Each opens over the screen that has asked for it."""

from collections import defaultdict
from functools import partial

from game.rules.tour.run import Phase
from game.scenes import scenes
from game.screens.alert import AlertScreen
from game.screens.choices import ChoicesScreen
from game.screens.menus.attract import AttractScreen
from game.screens.menus.code_entry import CodeEntryScreen
from game.screens.menus.daily import DailyScreen
from game.screens.menus.help import HelpScreen
from game.screens.menus.looks import LooksScreen
from game.screens.menus.name_entry import NameEntryScreen
from game.screens.menus.new_game.screen import NewGameScreen
from game.screens.menus.options import OptionsScreen
from game.screens.menus.player_picker import PlayerPickerScreen
from game.screens.menus.players import PlayersScreen
from game.screens.menus.records.game_list import GameListScreen
from game.screens.menus.records.high_scores import HighScoresScreen
from game.screens.menus.records.progress import RecordsScreen
from game.screens.menus.records.trophies import TrophiesScreen
from game.screens.menus.sending import SendingScreen
from game.screens.menus.showroom.screen import ShowroomScreen
from game.screens.play.pads import PadsScreen
from game.screens.play.review.drill import DrillScreen
from game.screens.play.review.lesson import ReviewScreen
from game.screens.progress import ProgressScreen
from game.screens.sharing import Sharing
from game.screens.tour.build import BuildScreen
from game.screens.tour.cabin.screen import TourRecordsScreen
from game.screens.tour.ending import EndingScreen
from game.screens.tour.map.route import RouteScreen
from game.screens.tour.map.screen import MapScreen
from game.screens.tour.opening import TourLoadingScreen, opened, waiting_run
from game.screens.tour.placing import PlacingScreen
from game.screens.tour.run_invitation import RunInvitationScreen
from game.screens.tour.shelf.screen import ShelfScreen
from game.screens.tour.shop import ShopScreen
from game.screens.tour.table import TourTableScreen
from game.screens.tour.ticket.past import PastTicketScreen
from game.stage import events
from game.stage.events import OtherEvent
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.topics import REAL_DICE_TOPIC, SHOP_TOPIC
from game.ui.art.skins import Skins


class OtherScreens:
    def __init__(self, stage: Stage, sharing: Sharing, skins: Skins) -> None:
        self._stage, self._sharing, self._skins = stage, sharing, skins
        self._deleted_rows: dict[str, list[str]] = defaultdict(list)

    def tour_screen(self, event: events.TourAsked | events.NewRunAsked | events.RunMoved) -> Screen:
        stage = self._stage
        if isinstance(event, events.RunMoved):
            return self._run_screen(event)
        if isinstance(event, events.NewRunAsked):
            match = waiting_run(stage, events.TourAsked())
        elif stage.profile.facts.is_read:
            match = opened(stage, event)
        else:
            return TourLoadingScreen(stage, event)
        return self._run_screen(events.RunMoved(match)) if match else ShelfScreen(stage)

    def _run_screen(self, event: events.RunMoved) -> Screen:
        stage = self._stage
        match, steps = event
        match match.run.phase:
            case Phase.MAP:
                return MapScreen(stage, self._sharing, match, steps)
            case Phase.SITTING:
                return TourTableScreen(stage, match, steps)
            case Phase.SHOP:
                return ShopScreen(stage, match, steps)
            case Phase.WON | Phase.LOST:
                return EndingScreen(stage, self._sharing, match)

    def screen_for(self, event: OtherEvent) -> Screen:
        """An event without a case here is an error for mypy, which sees a missing return."""
        stage = self._stage
        match event:
            case events.QuestionAsked(question):
                return AlertScreen(stage, question)
            case events.ChoicesOffered(headline, answers):
                return ChoicesScreen(stage, headline, answers)
            case events.NameAsked(name, on_done, is_own):
                return NameEntryScreen(stage, name, on_done, is_own)
            case events.PlayerAsked(title, players, pick, add):
                return PlayerPickerScreen(stage, title, players, pick, add)
            case events.TaskStarted(heading, task):
                return ProgressScreen(stage, heading, task)
            case events.NewGameAsked():
                return NewGameScreen(stage)
            case events.RouteAsked(match):
                return RouteScreen(stage, match)
            case events.BuildAsked(match):
                return BuildScreen(stage, match)
            case events.PlacingAsked():
                return PlacingScreen(stage, event)
            case events.RunInvitationAsked(setup, duel):
                return RunInvitationScreen(stage, setup, duel)
            case events.TicketAsked(saved):
                return PastTicketScreen(stage, self._sharing, saved)
            case events.TourRecordsAsked(mode):
                return TourRecordsScreen(stage, mode)
            case events.DailyAsked(mode):
                return DailyScreen(stage, mode)
            case events.TopTenAsked(mode, newest):
                return HighScoresScreen(stage, self._deleted_rows, mode, newest)
            case events.GamesAsked(mode):
                return GameListScreen(stage, mode)
            case events.ProgressAsked(mode):
                return RecordsScreen(stage, mode)
            case events.TrophiesAsked(mode):
                return TrophiesScreen(stage, mode)
            case events.HelpAsked(mode, has_real_dice):
                topic = REAL_DICE_TOPIC if has_real_dice else None
                return HelpScreen(stage, stage.modes[mode.rules.id], topic)
            case events.TourHelpAsked(edition, is_in_the_shop):
                return HelpScreen(stage, None, SHOP_TOPIC if is_in_the_shop else None, edition)
            case events.CodeEntryAsked():
                return CodeEntryScreen(stage, self._sharing.texts)
            case events.PlayersAsked():
                return PlayersScreen(stage)
            case events.OptionsAsked():
                return OptionsScreen(stage, self._sharing)
            case events.LooksAsked():
                return LooksScreen(stage, self._sharing, self._skins)
            case events.ShowroomAsked():
                return ShowroomScreen(stage, partial(scenes, stage, self._sharing))
            case events.TitleLeftIdle():
                return AttractScreen(stage)
            case events.PadsAsked(match):
                return PadsScreen(stage, match)
            case events.SendingAsked(outcome):
                return SendingScreen(stage, self._sharing, outcome)
            case events.ReviewAsked(outcome):
                return ReviewScreen(stage, outcome)
            case events.RecordsAsked(mode):
                return HighScoresScreen(stage, self._deleted_rows, mode, newest=())
            case events.DrillAsked(mode, player, first):
                return DrillScreen(stage, mode, player, first)
