from rezzed.cards.vocabulary import (
    AGENDA,
    ICE,
    IN_GRIP,
    INSTALLED,
    RUNNER,
    RUNNER_CARD,
    Credits,
    Damage,
    DamageType,
    Draw,
    Faction,
    GainSubroutines,
    Modifier,
    ResolveSubroutineOf,
    Reveal,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    Where,
    current,
    facts,
    prevent_damage,
    this,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power, worth
from tests.cards.runs import after_runs_on, bid, gets_in, meet, run_on, run_through
from tests.engine.props import (
    asset,
    corp_turn,
    event,
    free,
    happened,
    log,
    meat,
    net,
    on,
    operation,
    resource,
    runner_turn,
)
from tests.table.props import CORP, asked, pick
from tests.tables import table_at

DECK = ["Tithe", "Palisade", "Ping", "Whitespace"]


def konjin(corp_bid, runner_bid, runner=None):
    corp, runner = meet(
        "Konjin", Corp(ice={"HQ": [rezzed("Palisade"), rezzed("Tithe"), "Pharos"]}), runner
    )
    corp.choose(corp_bid)
    runner.choose(runner_bid)
    return corp, runner


class TestKonjin:
    def test_matching_bids_are_paid_and_do_nothing(self):
        corp, runner = konjin(2, 2)
        assert (corp.credits, runner.credits) == (3, 3)
        assert gets_in(runner)

    def test_on_different_bids_the_corp_may_pick_any_other_rezzed_ice_or_none(self):
        corp, runner = konjin(1, 0)
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose()
        assert gets_in(runner)

    def test_the_runner_meets_that_ice_without_moving_and_comes_back(self):
        corp, runner = konjin(0, 1, Runner(hand=["Sure Gamble"]))
        corp.choose("Tithe")
        assert (runner.encountering, runner.running) == ("Tithe", "R&D")
        runner.leave_encounter()
        assert (runner.encountering, runner.hand) == ("Konjin", [])
        assert gets_in(runner)

    def test_that_ice_can_end_the_run_unless_it_is_broken(self):
        corp, runner = konjin(0, 1, Runner(rig=["Cleaver"]))
        corp.choose("Palisade")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        runner.run("R&D")
        corp.choose(1)
        runner.choose(0)
        corp.choose("Palisade")
        assert not gets_in(runner)
        assert runner.encountering is None

    def test_the_other_ice_is_not_passed_and_konjins_own_subroutines_come_after_it(self):
        corp, runner = meet(
            "Konjin",
            Corp(ice={"HQ": [rezzed("Congratulations!")]}),
            grip(5, rig=["Stick and Poke"]),
        )
        bid(corp, runner, 0, 1)
        corp.choose("Congratulations!")
        runner.leave_encounter()
        assert (runner.encountering, len(runner.unbroken), runner.heap) == ("Konjin", 1, [])
        assert gets_in(runner)
        assert (corp.credits, len(runner.heap)) == (7, 1)


def shield():
    return resource(prevent_damage(Credits(1), 1, DamageType.NET))


class TestHyoubuInstitute:
    HYOUBU = "Hyoubu Institute"

    def start(self, **corp):
        return corp_turn(
            Corp(identity=self.HYOUBU, **corp),
            Runner(hand=["Cleaver", "Mayfly"], deck=["Leech", "Unity"]),
        )

    def seen(self, corp, *titles):
        return [each for each in titles if "corp" in corp.card(each).known_to]

    def test_a_click_reveals_the_top_of_the_stack(self):
        corp, runner = self.start()
        corp.use(self.HYOUBU)
        corp.choose("stack")
        assert self.seen(corp, "Cleaver", "Mayfly", "Leech", "Unity") == ["Leech"]
        assert (corp.clicks, corp.credits, runner.deck) == (2, 6, ["Leech", "Unity"])

    def test_or_one_random_card_of_the_grip(self):
        corp, runner = self.start()
        corp.use(self.HYOUBU)
        corp.choose("grip")
        assert len(self.seen(corp, "Cleaver", "Mayfly")) == 1
        assert (corp.prompt, runner.prompt, corp.credits) == (None, None, 6)

    def test_only_the_first_card_revealed_each_turn_pays_in_either_players_turn(self):
        spy = asset(free(Reveal(IN_GRIP)))
        corp, runner = self.start(roots={"Server 1": [rezzed(spy)]})
        corp.use(spy)
        corp.use(spy)
        assert corp.credits == 6
        corp.end_turn()
        runner.run("HQ")
        corp.use(spy)
        assert corp.credits == 7

    def test_an_empty_grip_reveals_nothing(self):
        corp, _ = corp_turn(Corp(identity=self.HYOUBU))
        corp.use(self.HYOUBU)
        corp.choose("grip")
        assert corp.credits == 5

    def test_what_the_runner_reveals_does_not_pay(self):
        corp, runner = runner_turn(Corp(identity=self.HYOUBU, deck=["Byte!"]))
        runner.run("R&D")
        runner.go_on()
        assert (len(happened(corp, facts.Revealed)), corp.credits) == (1, 5)


class TestProjectYagiUda:
    YAGI = "Project Yagi-Uda"

    def run(self, server, **corp):
        return run_on(server, Corp(score_area=[card(self.YAGI, agenda=1)], **corp), grip(5))

    def test_gets_a_counter_for_each_advancement_past_three_to_use_only_in_a_run(self):
        for advancement, counters in ((3, 0), (5, 2)):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card(self.YAGI, advancement=advancement)]})
            )
            corp.score(self.YAGI)
            assert corp.card(self.YAGI).counters("agenda") == counters
            assert not corp.can.use(self.YAGI)

    def test_counts_from_three_whatever_its_requirement(self):
        city = asset(Modifier(Stat.ADVANCEMENT_REQUIREMENT, -1, of=AGENDA))
        for advancement, counters in ((2, 0), (4, 1)):
            yagi = card(self.YAGI, advancement=advancement)
            corp, _ = corp_turn(Corp(roots={"Server 1": [yagi], "Server 2": [rezzed(city)]}))
            corp.score(self.YAGI)
            assert corp.card(self.YAGI).counters("agenda") == counters

    def test_swaps_a_card_of_the_attacked_root_for_one_that_can_go_there(self):
        corp, runner = self.run(
            "Server 1",
            hand=["Urtica Cipher", "Crisium Grid", "Tithe", "Hedge Fund"],
            ice={"Server 1": ["Ping"], "HQ": ["Palisade"]},
            roots={"Server 1": [card("Offworld Office", advancement=2)]},
        )
        corp.wait_for_beat()
        corp.use(self.YAGI)
        assert corp.choices == ["Offworld Office", "Ping"]
        assert not corp.can.choose()
        corp.choose("Offworld Office")
        assert corp.choices == ["Crisium Grid", "Urtica Cipher"]
        corp.choose("Urtica Cipher")
        runner.decline()
        assert "Offworld Office" in corp.hand
        assert not any("Urtica" in line or "Offworld" in line for line in log(runner))
        assert not corp.can.use(self.YAGI)
        runner.finish_run()
        assert (runner.accessed, len(runner.hand)) == (["Urtica Cipher"], 3)

    def test_the_runner_may_jack_out_even_before_the_first_ice(self):
        corp, runner = self.run("R&D", hand=["Tithe"], ice={"R&D": ["Ping"]})
        corp.use(self.YAGI)
        corp.choose("Ping")
        corp.choose("Tithe")
        runner.accept()
        assert (corp.ice("R&D"), corp.hand, runner.running) == (["Tithe"], ["Ping"], None)

    def test_ice_swapped_in_during_the_approach_can_be_rezzed(self):
        corp, runner = self.run("R&D", hand=["Palisade"], ice={"R&D": ["Tithe"]})
        corp.rez("Tithe")
        corp.use(self.YAGI)
        corp.choose("Tithe")
        corp.choose("Palisade")
        runner.decline()
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_swapping_the_encountered_ice_ends_the_encounter_and_the_runner_passes(self):
        corp, runner = self.run("R&D", hand=["Tithe"], ice={"R&D": [rezzed("Palisade")]})
        runner.encounter("Palisade")
        corp.use(self.YAGI)
        corp.choose("Palisade")
        corp.choose("Tithe")
        runner.decline()
        assert not corp.can.rez("Tithe")
        assert gets_in(runner)

    def test_with_no_legal_swap_the_corp_is_still_asked_and_the_runner_may_jack_out(self):
        corp, runner = self.run(
            "R&D",
            hand=["Offworld Office", "La Costa Grid"],
            ice={"R&D": [rezzed("Tithe")]},
            roots={"R&D": [rezzed("Crisium Grid")]},
        )
        corp.use(self.YAGI)
        assert (corp.prompt is not None, corp.choices) == (True, [])
        corp.choose()
        runner.accept()
        assert (corp.root("R&D"), runner.running) == (["Crisium Grid"], None)

    def test_gets_no_beat_unless_both_hq_and_the_server_have_a_card(self):
        for position in ({"hand": ["Tithe"]}, {"roots": {"R&D": [rezzed("Crisium Grid")]}}):
            corp, _ = self.run("R&D", **position)
            assert not corp.can.wait_for_beat()


class TestSting:
    def areas(self, scored, stolen):
        return (
            Corp(
                roots={"Server 1": [card("Sting!", advancement=3)]},
                score_area=["Hostile Takeover", *["Sting!"] * scored],
            ),
            grip(5, score_area=["Hostile Takeover", *["Sting!"] * stolen]),
        )

    def test_scoring_does_one_more_for_each_copy_that_the_runner_has(self):
        for scored, stolen, damage in ((0, 0, 1), (2, 0, 1), (1, 1, 2), (0, 2, 3)):
            corp, runner = corp_turn(*self.areas(scored, stolen))
            corp.score("Sting!")
            assert len(runner.heap) == damage

    def test_stealing_does_one_more_for_each_copy_that_the_corp_has(self):
        for scored, stolen, damage in ((0, 0, 1), (0, 2, 1), (1, 1, 2), (2, 0, 3)):
            _, runner = runner_turn(*self.areas(scored, stolen))
            run_through(runner, "Server 1")
            assert len(runner.heap) == damage

    def test_other_agendas_do_not_set_it_off(self):
        _, runner = runner_turn(Corp(hand=["Offworld Office"], score_area=["Sting!"]), grip(5))
        run_through(runner, "HQ")
        assert (runner.points, runner.heap) == (2, [])


class TestPublicHealthPortal:
    def test_as_the_corps_turn_begins_reveals_the_top_card_and_gains_two(self):
        corp, runner = corp_turn(
            Corp(deck=DECK, roots={"Server 1": [rezzed("Public Health Portal")]})
        )
        corp.end_turn()
        assert corp.credits == 5
        runner.end_turn()
        assert (corp.credits, corp.hand) == (7, ["Tithe"])
        assert any("reveals Tithe" in line for line in log(runner))
        assert corp.card("Palisade").known_to == set()


class TestStorgoticResonator:
    RESONATOR = "Storgotic Resonator"
    ANARCH = "Hoshiko Shiro"

    def start(self, *effects, power=0, identity=ANARCH, **runner):
        tool = asset(free(*effects or [net(1)]))
        roots = {"Server 1": [rezzed(self.RESONATOR, power=power)], "Server 2": [rezzed(tool)]}
        return *corp_turn(Corp(roots=roots), Runner(identity=identity, **runner)), tool

    def test_the_first_card_of_the_runners_faction_trashed_each_turn_gives_a_counter(self):
        corp, runner, tool = self.start(net(2), hand=["Cleaver"] * 6)
        corp.use(tool)
        corp.use(tool)
        assert power(corp, self.RESONATOR) == 1
        corp.end_turn()
        runner.run("HQ")
        corp.use(tool)
        assert power(corp, self.RESONATOR) == 2

    def test_installed_cards_count_and_other_factions_do_not_use_it_up(self):
        rig = ["Cleaver", "Unity", "Mayfly", card("Leech", faceup=False), "Daily Casts"]
        corp, _, tool = self.start(Trash(Target(1, INSTALLED & RUNNER_CARD)), rig=rig)
        for title, counters in (("Unity", 0), ("Mayfly", 0), ("Leech", 0), ("Cleaver", 1)):
            corp.use(tool)
            corp.choose(title)
            assert power(corp, self.RESONATOR) == counters

    def test_neutral_is_no_faction(self):
        corp, runner, tool = self.start(identity="The Catalyst", hand=["Sure Gamble"])
        corp.use(tool)
        assert (runner.heap, power(corp, self.RESONATOR)) == (["Sure Gamble"], 0)

    def test_what_the_runner_trashes_does_not_count(self):
        corp, runner, _ = self.start(rig=["Cleaver"], hand=["Leech"])
        corp.end_turn()
        runner.install("Leech", trash=["Cleaver"])
        assert (runner.heap, power(corp, self.RESONATOR)) == (["Cleaver"], 0)

    def test_nor_does_a_current_that_the_rules_trash(self):
        strike = event(current(RUNNER), faction=Faction.ANARCH, subtypes=(Sub.CURRENT,))
        roots = {
            "Server 1": [rezzed(self.RESONATOR)],
            "Server 2": [card("Hostile Takeover", advancement=2)],
        }
        corp, runner = runner_turn(Corp(roots=roots), Runner(identity=self.ANARCH, hand=[strike]))
        runner.play(strike)
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert (runner.heap, power(corp, self.RESONATOR)) == ([strike], 0)

    def test_a_click_and_a_counter_do_one_net_damage_which_can_earn_the_counter_back(self):
        corp, runner, _ = self.start(power=1, hand=["Cleaver"] * 3)
        corp.use(self.RESONATOR)
        corp.use(self.RESONATOR)
        assert (len(runner.hand), corp.clicks) == (1, 1)
        assert not corp.can.use(self.RESONATOR)


class TestSaisentan:
    def named(self, kind, *sides):
        corp, runner = meet("Saisentan", *sides)
        corp.choose(kind)
        return corp, runner

    def test_does_three_net_damage_if_the_type_is_missed(self):
        _, runner = self.named("Program", grip(9))
        assert gets_in(runner)
        assert len(runner.heap) == 3

    def test_each_hit_does_one_more_which_does_not_set_itself_off(self):
        _, runner = self.named("Event", grip(9))
        runner.finish_run()
        assert [each.amount for each in happened(runner, facts.DamageDone)] == [1] * 6

    def test_a_prevented_damage_is_no_hit(self):
        guard = shield()
        _, runner = self.named("Event", grip(9, rig=[guard], credits=1))
        runner.leave_encounter()
        runner.use(guard)
        runner.finish_run()
        assert len(runner.heap) == 4

    def test_a_gained_subroutine_counts_for_each_card_but_only_with_net_damage(self):
        for damage, total in ((net(2), 10), (meat(2), 8)):
            gained = Subroutine(damage, dormant=True)
            grid = asset(gained, GainSubroutines(gained, of=ICE))
            _, runner = self.named("Event", Corp(roots={"Server 1": [rezzed(grid)]}), grip(12))
            runner.finish_run()
            assert len(runner.heap) == total

    def test_damage_from_other_cards_does_not_count(self):
        sting = asset(free(net(1)))
        corp, runner = self.named("Event", Corp(roots={"Server 1": [rezzed(sting)]}), grip(9))
        corp.use(sting)
        assert len(runner.heap) == 1

    def test_the_type_lasts_for_the_encounter(self):
        corp, runner = self.named("Event", grip(12))
        runner.finish_run()
        runner.run("R&D")
        corp.choose("Program")
        runner.finish_run()
        assert len(runner.heap) == 9


class TestCompleteImage:
    IMAGE = "Complete Image"

    def after_a_turn(self, *, score=3, runs=("R&D",), **runner):
        return after_runs_on(
            runs, Corp(hand=[self.IMAGE]), Runner(score_area=worth(score), **runner)
        )

    def played(self, **position):
        corp, runner = self.after_a_turn(**position)
        corp.play(self.IMAGE)
        return corp, runner

    def test_needs_three_points_and_a_successful_run(self):
        for corp, _ in (self.after_a_turn(score=2), self.after_a_turn(runs=())):
            assert not corp.can.play(self.IMAGE)

    def test_a_wrong_name_does_one_damage_and_the_action_phase_ends(self):
        corp, runner = self.played(hand=["Sure Gamble"] * 3)
        corp.choose("Cleaver")
        assert (len(runner.hand), corp.prompt) == (2, None)
        assert not corp.can.take_credit()

    def test_a_right_name_repeats_with_a_new_name(self):
        corp, runner = self.played(hand=["Sure Gamble"] * 4)
        for name in ("Sure Gamble", "Sure Gamble", "Cleaver"):
            corp.choose(name)
        assert (len(runner.hand), corp.prompt) == (1, None)

    def test_can_flatline(self):
        corp, _ = self.played(hand=["Sure Gamble"])
        corp.choose("Sure Gamble")
        corp.choose("Sure Gamble")
        assert corp.won == "flatline"

    def test_prevented_damage_stops_it(self):
        guard = shield()
        corp, runner = self.played(hand=["Sure Gamble"], rig=[guard])
        corp.choose("Sure Gamble")
        runner.use(guard)
        assert (runner.hand, corp.prompt) == (["Sure Gamble"], None)

    def test_a_trashed_cards_draw_comes_before_the_next_name(self):
        worse = event(on(facts.Trashed, this)(Draw(3), where=Where.ANYWHERE))
        corp, runner = self.played(hand=[worse])
        corp.choose(worse)
        assert (len(runner.hand), corp.prompt) == (3, "Name a card.")


class TestLetheiaNisei:
    LETHEIA = "Letheia Nisei"

    def approached(self, corp_bid, runner_bid, ice=("Tithe",), upgrades=()):
        corp, runner = runner_turn(
            Corp(
                ice={"R&D": [rezzed(each) for each in ice]},
                roots={"R&D": [rezzed(self.LETHEIA), *upgrades]},
            ),
            grip(5),
        )
        runner.run("R&D")
        bid(corp, runner, corp_bid, runner_bid)
        return corp, runner

    def test_matching_bids_do_nothing(self):
        corp, runner = self.approached(1, 1)
        assert gets_in(runner)
        assert (runner.credits, corp.archives) == (4, [])

    def test_on_different_bids_trashing_it_sends_the_runner_through_all_the_ice_again(self):
        corp, runner = self.approached(1, 0, ice=["Tithe", "Tithe"])
        corp.accept()
        runner.decline()
        assert gets_in(runner)
        assert (corp.archives, len(runner.hand)) == ([self.LETHEIA], 1)

    def test_the_runner_may_jack_out_instead(self):
        corp, runner = self.approached(1, 0)
        corp.accept()
        runner.accept()
        assert (runner.running, runner.accessed, len(runner.hand)) == (None, [], 4)

    def test_the_corp_may_keep_it_and_it_works_in_the_next_run(self):
        corp, runner = self.approached(1, 0, ice=[])
        corp.decline()
        assert gets_in(runner)
        runner.run("R&D")
        bid(corp, runner, 0, 1)
        assert corp.can.accept()

    def test_a_second_copy_does_nothing_at_the_second_approach(self):
        corp, runner = self.approached(1, 0, upgrades=[self.LETHEIA])
        corp.accept()
        runner.decline()
        corp.rez(self.LETHEIA)
        assert gets_in(runner)

    def test_other_servers_are_not_guarded(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed(self.LETHEIA)]}))
        runner.run("R&D")
        assert gets_in(runner)


class TestFlowerSermon:
    SERMON = "Flower Sermon"

    def scored(self, **roots):
        roots = {"Server 1": [card(self.SERMON, advancement=4)], **roots}
        corp, runner = corp_turn(Corp(deck=DECK, hand=["Offworld Office"], roots=roots))
        corp.score(self.SERMON)
        return corp, runner

    def test_a_counter_reveals_one_draws_two_and_puts_one_back_once_per_turn(self):
        corp, runner = self.scored()
        corp.use(self.SERMON)
        assert corp.choices == ["Offworld Office", "Palisade", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Offworld Office")
        assert corp.deck == ["Offworld Office", "Ping", "Whitespace"]
        assert (corp.card(self.SERMON).counters("agenda"), corp.clicks) == (4, 3)
        assert not corp.can.use(self.SERMON)
        said = " ".join(log(runner))
        assert [each in said for each in ("Tithe", "Palisade", "Offworld")] == [True, False, False]

    def test_the_runner_cannot_tell_that_the_revealed_card_went_back(self):
        corp, runner = self.scored()
        corp.use(self.SERMON)
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == {"corp"}
        assert sum("Tithe" in line for line in log(runner)) == 1

    def test_can_be_used_again_as_the_runner_reaches_rnd(self):
        corp, runner = self.scored()
        corp.use(self.SERMON)
        corp.choose("Offworld Office")
        corp.end_turn()
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use(self.SERMON)
        corp.choose("Tithe")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_daily_business_show_adds_to_the_draw(self):
        corp, _ = self.scored(**{"Server 2": [rezzed("Daily Business Show")]})
        corp.use(self.SERMON)
        assert corp.choices == ["Palisade", "Ping", "Tithe"]
        corp.choose("Palisade")
        corp.choose("Ping")
        assert corp.deck == ["Ping", "Whitespace", "Palisade"]

    def last_click_spent(self, turn):
        corp = Corp(deck=DECK, score_area=[card(self.SERMON, agenda=1)], clicks=1)
        table = table_at(corp, Runner(clicks=1), turn=turn)
        pick(table, "credit")
        return table

    def test_gets_a_beat_as_the_runners_turn_ends(self):
        viewer, prompt = asked(self.last_click_spent("runner"))
        assert (viewer, prompt.topic) == (CORP, "priority")
        assert any(each.id.startswith("use:") for each in prompt.choices)

    def test_but_not_as_the_corps_does(self):
        assert asked(self.last_click_spent("corp"))[1].topic == "action"


class TestPranaCondenser:
    PRANA = "Prāna Condenser"

    def start(self, effect, power=0, **runner):
        harm = operation(effect)
        roots = {"Server 1": [rezzed(self.PRANA, power=power)]}
        corp, runner = corp_turn(Corp(hand=[harm], roots=roots), grip(5, **runner))
        corp.play(harm)
        return corp, runner

    def outcome(self, corp, runner):
        return len(runner.heap), corp.credits, corp.card(self.PRANA).counters("power")

    def test_may_prevent_one_of_each_lot_of_net_damage_for_a_counter_and_three_credits(self):
        corp, runner = self.start(net(3))
        corp.accept()
        assert (self.outcome(corp, runner), corp.prompt) == ((2, 8, 1), None)

    def test_may_be_declined(self):
        corp, runner = self.start(net(1))
        corp.decline()
        assert self.outcome(corp, runner) == (1, 5, 0)

    def test_not_for_other_damage_or_what_cannot_be_prevented(self):
        for damage in (meat(1), Damage(1, DamageType.NET, preventable=False)):
            corp, runner = self.start(damage)
            assert (self.outcome(corp, runner), corp.prompt) == ((1, 5, 0), None)

    def test_not_for_damage_that_the_runner_suffers(self):
        corp, runner = meet("Semak-samun", Corp(roots={"Server 1": [rezzed(self.PRANA)]}), grip(5))
        runner.accept()
        assert self.outcome(corp, runner) == (3, 5, 0)

    def test_in_the_corps_turn_it_comes_before_the_runners_prevention(self):
        corp, runner = self.start(net(1), rig=[shield()])
        corp.accept()
        assert (self.outcome(corp, runner), runner.prompt) == ((0, 8, 1), None)

    def test_in_the_runners_turn_they_can_leave_it_nothing_to_prevent(self):
        guard = shield()
        corp, runner = meet(
            "Tithe", Corp(roots={"Server 1": [rezzed(self.PRANA)]}), grip(5, rig=[guard])
        )
        runner.use(guard)
        assert gets_in(runner)
        assert self.outcome(corp, runner) == (0, 6, 0)

    def test_two_clicks_and_trashing_it_do_one_net_damage_per_counter(self):
        corp, runner = self.start(net(1), power=3)
        corp.accept()
        corp.use(self.PRANA)
        assert (len(runner.heap), corp.clicks, corp.prompt) == (4, 0, None)
        assert self.PRANA in corp.archives


class TestEngramFlush:
    GRIP = ("Sure Gamble", "Jailbreak", "Overclock", "Cleaver")

    def named(self, kind, *sides, hand=GRIP):
        corp, runner = meet("Engram Flush", Runner(hand=hand), *sides)
        corp.choose(kind)
        return corp, runner

    def test_each_subroutine_may_trash_one_card_of_the_named_type(self):
        corp, runner = self.named("Event")
        runner.leave_encounter()
        assert corp.choices == ["Jailbreak", "Overclock", "Sure Gamble"]
        corp.choose("Jailbreak")
        assert corp.choices == ["Overclock", "Sure Gamble"]
        corp.choose("Sure Gamble")
        assert gets_in(runner)
        assert runner.heap == ["Jailbreak", "Sure Gamble"]

    def test_may_be_declined(self):
        corp, runner = self.named("Program")
        runner.leave_encounter()
        corp.choose()
        corp.choose()
        assert gets_in(runner)
        assert runner.heap == []

    def test_with_no_such_card_the_grip_is_only_revealed(self):
        corp, runner = self.named("Hardware")
        assert gets_in(runner)
        assert all("corp" in corp.card(each).known_to for each in self.GRIP[1:])

    def test_a_reveal_by_another_card_trashes_nothing(self):
        spy = asset(free(Reveal(IN_GRIP)))
        corp, runner = self.named("Event", Corp(roots={"Server 1": [rezzed(spy)]}))
        corp.use(spy)
        assert (corp.prompt, runner.heap) == (None, [])

    def test_a_subroutine_that_a_card_resolves_can_trash_only_during_the_encounter(self):
        batty = asset(free(ResolveSubroutineOf(ICE)))
        corp, runner = self.named("Program", Corp(roots={"Server 1": [rezzed(batty)]}))
        corp.use(batty)
        assert corp.choices == ["Cleaver"]
        corp.choose()
        runner.leave_encounter()
        corp.choose()
        corp.choose()
        corp.use(batty)
        assert (runner.encountering, corp.prompt, runner.heap) == (None, None, [])

    def test_with_no_type_named_the_grip_is_only_revealed(self):
        blade = card("AirbladeX (JSRF Ed.)", power=3)
        corp, runner = meet("Engram Flush", Runner(hand=self.GRIP, rig=[blade]))
        runner.use(blade.title)
        assert gets_in(runner)
        assert (runner.heap, "corp" in corp.card("Cleaver").known_to) == ([], True)

    def test_the_second_subroutine_reaches_cards_drawn_after_the_first(self):
        corp, runner = self.named("Event", hand=["Steelskin Scarring"])
        corp.choose("Steelskin Scarring")
        runner.accept()
        assert corp.choices == ["Sure Gamble"] * 2


class TestHyoubuPrecogManifold:
    MANIFOLD = "Hyoubu Precog Manifold"

    def watching(self, server, runner=None):
        corp, runner = corp_turn(Corp(hand=[self.MANIFOLD] * 2), runner)
        corp.play(self.MANIFOLD)
        corp.choose(server)
        return corp, runner

    def test_different_bids_end_each_run_on_that_server_which_is_still_successful(self):
        corp, runner = self.watching("R&D")
        corp.end_turn()
        for successes in (1, 2):
            runner.run("R&D")
            bid(corp, runner, 0, 1)
            assert (runner.running, runner.accessed) == (None, [])
            assert len(happened(runner, facts.RunSuccessful)) == successes

    def test_matching_bids_and_other_servers_let_the_runner_in(self):
        corp, runner = self.watching("R&D")
        corp.end_turn()
        runner.run("R&D")
        bid(corp, runner, 2, 2)
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]
        runner.run("HQ")
        assert gets_in(runner)

    def test_sees_a_run_that_sneakdoor_beta_turns_to_hq(self):
        corp, runner = self.watching("HQ", Runner(rig=["Sneakdoor Beta"]))
        corp.end_turn()
        runner.use("Sneakdoor Beta")
        bid(corp, runner, 0, 1)
        assert (runner.running, runner.accessed) == (None, [])

    def test_bars_other_lockdowns_until_the_corps_next_turn(self):
        corp, runner = self.watching("HQ")
        assert not corp.can.play(self.MANIFOLD)
        corp.end_turn()
        runner.end_turn()
        assert corp.archives == [self.MANIFOLD]
        assert corp.can.play(self.MANIFOLD)


class TestKakurenbo:
    def played(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Kakurenbo", "Offworld Office", "Ping", "Sprint"],
                archives=[card(each, faceup=True) for each in ("Urtica Cipher", "Crisium Grid")],
            )
        )
        corp.play("Kakurenbo")
        return corp, runner

    def test_takes_three_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Kakurenbo"], clicks=2))
        assert not corp.can.play("Kakurenbo")
        assert self.played()[0].clicks == 0

    def test_trashes_from_hq_then_installs_from_archives_with_two_counters_and_is_removed(self):
        corp, _ = self.played()
        corp.choose("Offworld Office", "Ping")
        assert corp.choices == ["Crisium Grid", "Offworld Office", "Urtica Cipher"]
        corp.choose("Offworld Office")
        corp.choose("new")
        assert corp.card("Offworld Office").counters("advancement") == 2
        assert (corp.hand, corp.removed) == (["Sprint"], ["Kakurenbo"])
        assert sorted(corp.archives) == ["Crisium Grid", "Ping", "Urtica Cipher"]

    def test_the_runner_cannot_follow_a_card_that_was_faceup(self):
        corp, runner = self.played()
        corp.choose()
        corp.choose("Crisium Grid")
        assert not corp.can.choose("HQ")
        corp.choose("new")
        assert corp.card("Crisium Grid").known_to == {"corp"}
        assert not any("installs Crisium" in line for line in log(runner))

    def test_may_only_turn_archives_facedown(self):
        corp, _ = self.played()
        corp.choose()
        corp.choose()
        assert [corp.card(each).faceup for each in corp.archives] == [False, False]
        assert (len(corp.hand), corp.removed) == (3, ["Kakurenbo"])


class TestLaCostaGrid:
    GRID = "La Costa Grid"

    def test_as_the_corps_turn_begins_any_card_of_its_root_gets_a_counter(self):
        corp, runner = corp_turn(
            Corp(
                ice={"Server 1": ["Pharos"]},
                roots={
                    "Server 1": [rezzed(self.GRID), "PAD Campaign"],
                    "Server 2": ["Offworld Office"],
                },
            )
        )
        corp.end_turn()
        runner.end_turn()
        assert corp.choices == [self.GRID, "PAD Campaign"]
        assert not corp.can.choose()
        corp.choose("PAD Campaign")
        assert corp.card("PAD Campaign").counters("advancement") == 1

    def test_goes_only_in_a_remote(self):
        corp, _ = corp_turn(Corp(hand=[self.GRID]))
        assert not corp.can.install(self.GRID, "HQ")
        assert corp.can.install(self.GRID, "new")
