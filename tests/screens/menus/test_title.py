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
