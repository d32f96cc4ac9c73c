from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import (
    corp_turn,
    log,
    runner_turn,
)

GRIP = ["Sure Gamble", "Bazaar", "Overclock", "Corroder", "Desperado"]


def invade(corp_spends, runner_spends):
    corp, runner = corp_turn(Corp(hand=["Invasion of Privacy"]), Runner(hand=GRIP))
    corp.play("Invasion of Privacy")
    corp.choose(corp_spends)
    runner.choose(runner_spends)
    return corp, runner


class TestInvasionOfPrivacy:
    def test_shows_the_grip_and_trashes_as_many_resources_and_events_as_the_margin(self):
        corp, runner = invade(1, 1)
        assert corp.choices == ["Bazaar", "Overclock", "Sure Gamble"]
        assert corp.card("Corroder").known_to == {"corp", "runner"}
        assert not corp.can.choose("Bazaar", "Overclock", "Sure Gamble")
        corp.choose("Bazaar", "Overclock")
        assert sorted(runner.heap) == ["Bazaar", "Overclock"]
        assert (corp.clicks, corp.credits, corp.bad_publicity) == (1, 2, 0)

    def test_the_corp_may_trash_nothing(self):
        corp, runner = invade(0, 0)
        corp.choose()
        assert runner.heap == []

    def test_a_tie_gives_bad_publicity_and_shows_nothing(self):
        corp, runner = invade(0, 2)
        assert (corp.bad_publicity, runner.heap) == (1, [])
        assert corp.card("Corroder").known_to == {"runner"}

    def test_needs_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Invasion of Privacy"], clicks=1))
        assert not corp.can.play("Invasion of Privacy")


JACKSON = "Jackson Howard"


class TestJacksonHoward:
    def test_a_click_draws_two_once_he_is_rezzed(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [JACKSON]}))
        assert not corp.can.use(JACKSON, "draw")
        corp.rez(JACKSON)
        corp.use(JACKSON, "draw")
        assert (len(corp.hand), corp.clicks) == (2, 2)

    def test_leaves_the_game_to_shuffle_in_up_to_three_unseen(self):
        archives = ["Offworld Office", "Tithe", "Palisade", "Sprint"]
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(JACKSON)]}, archives=archives))
        corp.use(JACKSON, "recycle")
        assert not corp.can.choose(*archives)
        corp.choose(*archives[:3])
        assert (corp.removed, corp.archives, len(corp.deck)) == ([JACKSON], ["Sprint"], 13)
        assert not any("Offworld" in line for line in log(runner))

    def test_empties_archives_just_before_the_runner_arrives(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(JACKSON)]}, archives=["Offworld Office"])
        )
        runner.run("Archives")
        corp.wait_for_beat()
        assert not runner.can.jack_out()
        corp.use(JACKSON, "recycle")
        corp.choose("Offworld Office")
        assert not gets_in(runner)

    def test_choosing_no_card_still_shuffles(self):
        deck = ["Tithe", "Palisade", "Sprint", "Hedge Fund", "Archer", "Pharos"]
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed(JACKSON)]}, deck=deck, archives=["Ping"])
        )
        corp.use(JACKSON, "recycle")
        corp.choose()
        assert corp.deck != deck and sorted(corp.deck) == sorted(deck)

    def test_a_run_on_his_server_ends_with_it_and_is_not_successful(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(JACKSON)]}), Runner(rig=["Desperado"])
        )
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(JACKSON, "recycle")
        runner.finish_run()
        assert runner.credits == 5 and "Server 1" not in corp.servers

    def test_rumor_mill_blanks_him(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(JACKSON)]}), Runner(hand=["Rumor Mill"])
        )
        runner.play("Rumor Mill")
        runner.end_turn()
        assert not corp.can.use(JACKSON, "draw") and not corp.can.use(JACKSON, "recycle")
