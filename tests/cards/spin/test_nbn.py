from rezzed.cards.vocabulary import TakeBadPublicity
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import gets_in, meet, rez_in_run, run_through
from tests.engine.props import (
    breaker,
    corp_turn,
    log,
    operation,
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


class TestCharacterAssassination:
    def test_it_trashes_a_resource_and_fall_guy_cannot_help(self):
        title = "Character Assassination"
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(title, advancement=4)]}),
            Runner(rig=["Fall Guy", "Bazaar", "Corroder"]),
        )
        corp.score(title)
        assert corp.choices == ["Bazaar", "Fall Guy"]
        corp.choose("Bazaar")
        assert runner.heap == ["Bazaar"]


class TestShipmentFromSanSan:
    def test_it_places_up_to_two_counters_on_one_advanceable_card(self):
        for amount in (1, 2):
            corp, _ = corp_turn(
                Corp(hand=["Shipment from SanSan"], ice={"HQ": ["Pharos", "Tithe"]})
            )
            corp.play("Shipment from SanSan")
            assert corp.choices == ["Pharos"]
            corp.choose("Pharos")
            corp.choose(amount)
            assert (corp.card("Pharos").counters("advancement"), corp.clicks) == (amount, 1)


class TestMuckraker:
    def traces(self, *spends):
        corp, runner = rez_in_run(
            "Muckraker", "R&D", Corp(ice={"R&D": ["Muckraker"]}), Runner(credits=6)
        )
        for spent in spends:
            runner.choose(spent)
        return gets_in(runner), runner.tags, corp.bad_publicity

    def test_each_trace_tags_and_a_tagged_runner_is_stopped(self):
        assert self.traces(0, 1, 2) == (False, 3, 1)

    def test_an_untagged_runner_gets_in(self):
        assert self.traces(1, 2, 3) == (True, 0, 1)


class TestCitySurveillance:
    def test_each_runner_turn_costs_a_credit_or_a_tag(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("City Surveillance")]}))
        corp.end_turn()
        runner.accept()
        assert (runner.credits, runner.tags) == (4, 0)
        next_turn(corp, runner)
        runner.decline()
        assert (runner.credits, runner.tags) == (4, 1)


class TestSnoop:
    def test_it_shows_the_grip_and_a_won_trace_lets_it_trash_a_card_there(self):
        corp, runner = meet("Snoop", Runner(hand=["Corroder", "Bazaar"]))
        assert any("Corroder" in line for line in log(corp))
        corp.choose(0)
        runner.choose(2)
        corp.use("Snoop")
        corp.choose("Corroder")
        assert (runner.heap, power(corp, "Snoop")) == (["Corroder"], 0)

    def test_its_counter_is_not_offered_against_an_empty_grip(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Snoop", power=1)]}))
        assert not corp.can.use("Snoop")


class TestTGTBT:
    def test_it_is_revealed_in_rnd_and_tags_before_the_steal(self):
        corp, runner = runner_turn(Corp(deck=["TGTBT", "Tithe"]))
        runner.run("R&D")
        runner.go_on()
        assert (runner.tags, runner.points) == (1, 0)
        assert any("reveals TGTBT" in line for line in log(corp))

    def test_it_tags_from_archives_too(self):
        _, runner = runner_turn(Corp(archives=["TGTBT"]))
        run_through(runner, "Archives")
        assert (runner.tags, runner.points) == (1, 1)


class TestSweepsWeek:
    def test_it_gains_a_credit_per_card_in_the_grip(self):
        corp, _ = corp_turn(Corp(hand=["Sweeps Week"]), grip(4))
        corp.play("Sweeps Week")
        assert corp.credits == 8


class TestRSVP:
    def test_no_credit_can_be_spent_until_the_run_ends(self):
        _, runner = meet("RSVP", Corp(deck=["PAD Campaign"]), Runner(hand=["Sure Gamble"]))
        assert not runner.can.trash()
        runner.finish_run()
        assert runner.can.play("Sure Gamble")

    def test_a_cost_of_zero_can_still_be_paid(self):
        tool = breaker(strength=9)
        corp, runner = meet(
            "RSVP",
            Corp(credits=0, deck=["Project Junebug", "Tithe"], ice={"R&D": [rezzed("Palisade")]}),
            Runner(rig=[tool]),
        )
        runner.encounter("Palisade")
        runner.use(tool, "smash")
        runner.trash()
        assert corp.archives == ["Project Junebug"]

    def test_yog_still_breaks(self):
        _, runner = meet("RSVP", Corp(ice={"R&D": [rezzed("Quandary")]}), Runner(rig=["Yog.0"]))
        runner.encounter("Quandary")
        runner.use("Yog.0")
        assert gets_in(runner)


class TestMarketResearch:
    def test_it_is_worth_three_only_if_the_runner_was_tagged(self):
        for tags, points in ((1, 3), (0, 2)):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card("Market Research", advancement=4)]}),
                Runner(tags=tags),
            )
            corp.score("Market Research")
            assert corp.points == points


class TestWraparound:
    def test_it_has_seven_strength_until_a_fracter_is_installed(self):
        corp, runner = meet("Wraparound", Runner(rig=["Carmen"], hand=["Corroder"]))
        assert corp.card("Wraparound").strength == 7
        assert not gets_in(runner)
        runner.install("Corroder")
        assert corp.card("Wraparound").strength == 0


class TestBroadcastSquare:
    def after(self, spent):
        scandal = operation(TakeBadPublicity(2))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Broadcast Square")]}, hand=[scandal])
        )
        corp.play(scandal)
        corp.choose(0)
        runner.choose(spent)
        return corp.bad_publicity

    def test_a_won_trace_prevents_all_of_it(self):
        assert self.after(2) == 0

    def test_a_lost_one_prevents_none(self):
        assert self.after(3) == 2


class TestCorporateShuffle:
    def test_hq_is_shuffled_in_and_five_are_drawn(self):
        corp, _ = corp_turn(Corp(hand=["Corporate Shuffle", "Tithe", "Ping"]))
        corp.play("Corporate Shuffle")
        assert (len(corp.hand), len(corp.deck), corp.clicks) == (5, 7, 1)
