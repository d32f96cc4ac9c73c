from rezzed.testing import Corp, card
from tests.engine.props import corp_turn, runner_turn

POETRI = "Poétrï Luxury Brands"
RND = ["Send a Message", "Tithe", "Hedge Fund", "Palisade"]


def scored():
    corp, runner = corp_turn(
        Corp(
            identity=POETRI,
            deck=RND,
            hand=["Ping"],
            ice={"HQ": ["Pharos"]},
            roots={"Server 1": [card("Government Takeover", advancement=9)]},
        )
    )
    corp.score("Government Takeover")
    return corp, runner


def stolen(hand):
    corp, runner = runner_turn(Corp(identity=POETRI, hand=hand, archives=["Offworld Office"]))
    runner.run("Archives")
    runner.steal()
    return corp, runner


class TestPoetri:
    def test_a_score_installs_a_non_agenda_from_the_top_three_at_its_cost(self):
        corp, _ = scored()
        assert corp.choices == ["Tithe"]
        assert [corp.card(each).known_to for each in RND] == [{"corp"}] * 3 + [set()]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Pharos"], 4)
        assert corp.deck == ["Send a Message", "Hedge Fund", "Palisade"]
        assert corp.card("Tithe").known_to == {"corp"}

    def test_may_install_nothing(self):
        corp, _ = scored()
        corp.choose()
        assert (corp.deck, corp.prompt) == (RND, None)

    def test_a_steal_installs_a_non_agenda_from_hq(self):
        corp, _ = stolen(["Send a Message", "Hedge Fund", "Nico Campaign"])
        assert corp.choices == ["Nico Campaign"]
        assert corp.can.choose()
        corp.choose("Nico Campaign")
        corp.choose("new")
        assert corp.root("Server 1") == ["Nico Campaign"]

    def test_the_corp_is_asked_even_with_only_agendas_so_as_not_to_give_that_away(self):
        corp, _ = stolen(["Send a Message"])
        assert (corp.prompt is not None, corp.choices) == (True, [])

    def test_can_install_ice_in_time_for_send_a_message_to_rez_it(self):
        corp, runner = runner_turn(
            Corp(identity=POETRI, hand=["Pharos"], archives=["Send a Message"], credits=0)
        )
        runner.run("Archives")
        runner.steal()
        assert corp.prompt == "Choose what resolves next."
        corp.choose(POETRI)
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose("Pharos")
        assert corp.card("Pharos").rezzed
