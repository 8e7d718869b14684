from game.rules import HI_ROLLER
from game.screens.menus.title_layout import lay_out
from game.ui.input import Device


def test_the_riverboat_leads_where_its_button_does(start, shape):
    by_button = start(shape=shape)
    by_button.press("tour")
    player = start(shape=shape, device=Device.TOUCH)
    player.click(lay_out(shape).berth.centre)
    assert player.state == by_button.state != "Title"


def test_a_game_under_way_moves_no_button(start, read, shape):
    player = start(shape=shape)
    places = {each.id: each.box for each in player.screen.targets()}
    assert player.focus == "hi-roller"
    player.press("hi-roller", "roll")
    player = start(shape=shape)
    assert "CONTINUE HI ROLLER" in read(player) and player.focus == "continue"
    assert {name: player.target(name).box for name in places} == places


def test_a_new_game_begun_by_mistake_says_so_and_leaves_the_other_on_offer(start, read):
    player = start(HI_ROLLER)
    player.play_turn()
    player = start()
    player.press("hi-roller")
    assert "This is a new game. Your other one waits on the title." in read(player)
    player = start()
    assert "Round 2" in player.target("continue").spoken
