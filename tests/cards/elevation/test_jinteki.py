from rezzed.cards.vocabulary import (
    ICE,
    Credits,
    DamageType,
    Gain,
    GainSubroutines,
    Sabotage,
    Subroutine,
    SwapIce,
    facts,
    prevent_damage,
    yours,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power, remotes
from tests.cards.runs import gets_in, meet, run_into
from tests.engine.props import (
    asset,
    breaker,
    corp_turn,
    free,
    happened,
    log,
    net,
    on,
    resource,
    runner_turn,
)

DECK = ["Tithe", "Palisade", "Diviner", "Whitespace", "Ping", "Hedge Fund"]


class TestAUCo:
    AU = "AU Co."

    def turn_begins(self, power, *others):
        sting = asset(free(*[net(1)] * power))
        roots = remotes(*map(rezzed, (sting, *others)))
        corp, runner = corp_turn(Corp(identity=self.AU, deck=DECK, roots=roots), grip(5))
        corp.use(sting)
        corp.end_turn()
        runner.end_turn()
        return corp

    def test_each_time_that_the_corp_does_damage_gives_one_counter(self):
        corp, runner = meet("Empiricist", Corp(identity=self.AU), grip(5))
        corp.choose()
        assert (len(runner.hand), power(corp, self.AU)) == (2, 2)

    def test_damage_that_the_runner_suffers_gives_none(self):
        corp, runner = meet("Semak-samun", Corp(identity=self.AU), grip(5))
        runner.accept()
        assert (len(runner.hand), power(corp, self.AU)) == (2, 0)

    def test_prevented_damage_gives_none(self):
        shield = resource(prevent_damage(Credits(0), 1, DamageType.NET))
        corp, runner = meet("Tithe", Corp(identity=self.AU), grip(5, rig=[shield]))
        runner.use(shield)
        runner.finish_run()
        assert (len(runner.hand), power(corp, self.AU)) == (5, 0)

    def test_cards_trashed_from_hq_together_give_one_counter_each_time(self):
        corp, _ = corp_turn(
            Corp(
                identity=self.AU,
                hand=["Hansei Review", "Tithe", "Ping", "Palisade"],
                roots={"Server 1": [card("Longevity Serum", advancement=3)]},
            )
        )
        corp.score("Longevity Serum")
        corp.choose("Tithe", "Ping")
        corp.choose()
        assert power(corp, self.AU) == 1
        corp.play("Hansei Review")
        assert power(corp, self.AU) == 2

    def test_sabotage_counts_only_if_a_card_comes_from_hq(self):
        saboteur = resource(free(Sabotage(2)))
        for picks, counters in ((["Ping"], 1), ([], 0)):
            corp, runner = runner_turn(
                Corp(identity=self.AU, hand=["Ping"]), Runner(rig=[saboteur])
            )
            runner.use(saboteur)
            corp.choose(*picks)
            assert power(corp, self.AU) == counters

    def test_playing_discarding_and_the_runners_trashing_give_none(self):
        corp, runner = corp_turn(Corp(identity=self.AU, hand=["Hedge Fund", *["PAD Campaign"] * 6]))
        corp.play("Hedge Fund")
        corp.end_turn()
        corp.choose("PAD Campaign")
        runner.run("HQ")
        runner.trash()
        assert (len(corp.archives), power(corp, self.AU)) == (3, 0)

    def test_two_counters_trash_one_of_the_top_three_and_take_the_others(self):
        corp = self.turn_begins(5)
        corp.accept()
        assert corp.choices == ["Diviner", "Palisade", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Palisade")
        assert (corp.archives, sorted(corp.hand)) == (
            ["Palisade"],
            ["Diviner", "Tithe", "Whitespace"],
        )
        assert (power(corp, self.AU), corp.prompt) == (3, None)
        assert [corp.card(each).known_to for each in DECK[:3]] == [{"corp"}] * 3

    def test_may_be_declined(self):
        corp = self.turn_begins(2)
        corp.decline()
        assert (corp.hand, power(corp, self.AU)) == (["Tithe"], 2)

    def test_one_counter_is_not_enough(self):
        corp = self.turn_begins(1)
        assert (corp.prompt, corp.hand) == (None, ["Tithe"])

    def test_is_ordered_among_other_triggers_only_once_it_can_be_used(self):
        clock = asset(on(facts.TurnBegins, yours)(Gain(1)))
        for counters, prompt in ((1, None), (2, "Choose what resolves next.")):
            assert self.turn_begins(counters, clock).prompt == prompt


class TestPTUntaian:
    PT = "PT Untaian"

    def turn_ends(self, hand=3, **corp):
        corp, runner = corp_turn(
            Corp(
                identity=self.PT,
                hand=["Hedge Fund"] * hand,
                roots={
                    "Server 1": [card("Offworld Office", advancement=3)],
                    "Server 2": ["PAD Campaign"],
                    "Server 3": [rezzed("Urtica Cipher")],
                },
                ice={"HQ": ["Pharos", "Tithe", rezzed("Colossus")]},
                **corp,
            )
        )
        corp.end_turn()
        return corp, runner

    def test_a_credit_puts_a_counter_on_an_unrezzed_card_that_can_be_advanced(self):
        corp, runner = self.turn_ends()
        corp.accept()
        assert corp.choices == ["Offworld Office", "Pharos"]
        corp.choose("Offworld Office")
        assert (corp.credits, corp.card("Offworld Office").counters("advancement")) == (4, 4)
        assert runner.is_active
        assert not corp.can.score("Offworld Office")

    def test_may_be_declined_and_is_not_offered_in_the_runners_turn(self):
        corp, runner = self.turn_ends()
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 5, 3)

    def test_needs_a_small_hq_and_a_credit(self):
        for corp, runner in (self.turn_ends(hand=4), self.turn_ends(credits=0)):
            assert (corp.prompt, runner.is_active) == (None, True)

    def test_can_wait_for_project_ingatan_to_install_a_card(self):
        corp, _ = self.turn_ends(
            score_area=[card("Project Ingatan", agenda=1)], archives=["Send a Message"]
        )
        corp.choose("Project Ingatan")
        corp.accept()
        corp.choose("Send a Message")
        corp.choose("new")
        corp.accept()
        assert "Send a Message" in corp.choices

    def test_with_a_large_hq_it_waits_unasked_for_the_other_triggers(self):
        corp, _ = self.turn_ends(
            hand=4, score_area=[card("Project Ingatan", agenda=1)], archives=["Tithe"]
        )
        assert "from Archives" in corp.prompt

    def test_hq_is_counted_as_it_resolves(self):
        corp, runner = self.turn_ends(score_area=[card("Off the Books", agenda=1)], deck=["Sprint"])
        corp.choose("Off the Books")
        corp.accept()
        corp.choose("Sprint")
        assert (len(corp.hand), corp.prompt, runner.is_active) == (4, None, True)


class TestProprionegation:
    AGENDA = "Proprionegation"

    def start(self, counters=1, **corp):
        corp = Corp(
            score_area=[card(self.AGENDA, agenda=counters)],
            hand=["Ping"],
            archives=["Sprint"],
            **corp,
        )
        return runner_turn(corp, grip(5))

    def test_scoring_gives_a_counter_that_needs_a_run(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.AGENDA, advancement=5)]}))
        corp.score(self.AGENDA)
        assert corp.card(self.AGENDA).counters("agenda") == 1
        assert not corp.can.use(self.AGENDA)

    def test_sends_the_runner_from_the_door_to_the_outermost_ice_of_archives(self):
        corp, runner = self.start(ice={"Archives": [rezzed("Tithe"), rezzed("Palisade")]})
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use(self.AGENDA)
        assert runner.running == "Archives"
        assert not corp.can.use(self.AGENDA)
        runner.encounter("Tithe")
        assert not gets_in(runner)

    def test_with_no_ice_there_the_runner_may_jack_out_or_breach_archives(self):
        corp, runner = self.start()
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use(self.AGENDA)
        assert runner.can.jack_out()
        runner.finish_run()
        assert runner.accessed == ["Sprint"]

    def test_cuts_an_encounter_short(self):
        corp, runner = self.start(ice={"HQ": [rezzed("Palisade")]})
        runner.run("HQ")
        runner.encounter("Palisade")
        corp.use(self.AGENDA)
        runner.finish_run()
        assert runner.accessed == ["Sprint"]

    def test_makes_the_runner_face_the_ice_of_archives_again(self):
        corp, runner = self.start(ice={"Archives": [rezzed("Tithe")]})
        runner.run("Archives")
        corp.wait_for_beat()
        corp.use(self.AGENDA)
        runner.finish_run()
        assert len(runner.hand) == 3

    def test_a_runner_who_is_already_approaching_that_ice_does_not_approach_it_again(self):
        corp, runner = self.start(ice={"Archives": ["Tithe"]})
        runner.run("Archives")
        corp.rez("Tithe")
        corp.use(self.AGENDA)
        runner.finish_run()
        assert len(happened(runner, facts.IceApproached)) == 1


class TestSericultureExpansion:
    AGENDA = "Sericulture Expansion"

    def turn_ends(self, counters, **corp):
        roots = {
            "Server 1": [card("Offworld Office", advancement=2)],
            "HQ": [rezzed("Crisium Grid")],
        }
        corp, runner = corp_turn(
            Corp(score_area=[card(self.AGENDA, agenda=counters)], roots=roots, **corp)
        )
        corp.end_turn()
        return corp, runner

    def test_gets_a_counter_for_each_extra_advancement(self):
        for advancement, counters in ((3, 0), (5, 2)):
            roots = {"Server 1": [card(self.AGENDA, advancement=advancement)]}
            corp, _ = corp_turn(Corp(roots=roots))
            corp.score(self.AGENDA)
            assert corp.card(self.AGENDA).counters("agenda") == counters

    def test_a_counter_puts_two_advancements_on_any_installed_card_too_late_to_score(self):
        corp, runner = self.turn_ends(2)
        corp.accept()
        assert corp.choices == ["Crisium Grid", "Offworld Office"]
        corp.choose("Offworld Office")
        assert corp.card("Offworld Office").counters("advancement") == 4
        assert (corp.card(self.AGENDA).counters("agenda"), runner.is_active) == (1, True)
        assert not corp.can.score("Offworld Office")

    def test_may_be_declined_and_is_not_offered_in_the_runners_turn(self):
        corp, runner = self.turn_ends(1)
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.clicks, corp.card(self.AGENDA).counters("agenda")) == (None, 3, 1)

    def test_needs_a_counter(self):
        corp, runner = self.turn_ends(0)
        assert (corp.prompt, runner.is_active) == (None, True)

    def test_is_not_ordered_among_other_triggers(self):
        for counters in (0, 1):
            corp, _ = self.turn_ends(counters, identity="PT Untaian")
            assert "HQ holds at most 3" in corp.prompt

    def test_waits_for_off_the_books_to_install_a_card(self):
        scored = [card(self.AGENDA, agenda=1), card("Off the Books", agenda=1)]
        corp, _ = corp_turn(Corp(score_area=scored, deck=["Offworld Office"], ice={"HQ": ["Ping"]}))
        corp.end_turn()
        corp.accept()
        corp.choose("Offworld Office")
        corp.accept()
        corp.choose("new")
        corp.accept()
        corp.choose("Offworld Office")
        assert corp.card("Offworld Office").counters("advancement") == 2


class TestByte:
    def access(self, server, **corp):
        return run_into(server, Corp(**corp), grip(4))

    def test_four_credits_give_a_tag_and_three_net_damage(self):
        for server, where in (
            ("HQ", {"hand": ["Byte!"]}),
            ("R&D", {"deck": ["Byte!"]}),
            ("Server 1", {"roots": {"Server 1": ["Byte!"]}}),
        ):
            corp, runner = self.access(server, **where)
            corp.accept()
            assert (corp.credits, runner.tags, len(runner.hand)) == (1, 1, 1)

    def test_may_be_declined(self):
        corp, runner = self.access("HQ", hand=["Byte!"])
        corp.decline()
        assert (corp.credits, runner.tags, len(runner.hand)) == (5, 0, 4)

    def test_is_revealed_in_rnd_even_if_the_corp_cannot_pay(self):
        corp, runner = self.access("R&D", deck=["Byte!"], credits=3)
        assert (corp.prompt, runner.accessing, runner.tags) == (None, "Byte!", 0)
        assert any("reveals Byte!" in line for line in log(corp))

    def test_does_nothing_in_archives(self):
        _, runner = self.access("Archives", archives=["Byte!"])
        runner.finish_run()
        assert (runner.accessed, runner.tags) == (["Byte!"], 0)


class TestPhatGioanBaotixita:
    PHAT = "Phật Gioan Baotixita"

    def start(self, turn, phat):
        roots = {
            "Server 1": [phat],
            "Server 2": [card("Superconducting Hub", advancement=3)],
            "Server 3": [card("Project Ingatan", advancement=3)],
        }
        return turn(Corp(roots=roots), grip(5))

    def test_gets_a_counter_as_each_corp_turn_ends(self):
        corp, runner = self.start(corp_turn, rezzed(self.PHAT))
        corp.end_turn()
        assert corp.card(self.PHAT).counters("power") == 1
        runner.end_turn()
        assert corp.card(self.PHAT).counters("power") == 1

    def test_a_score_does_one_damage_and_one_more_for_each_of_up_to_two_counters(self):
        for removed in (0, 1, 2):
            corp, runner = self.start(corp_turn, rezzed(self.PHAT, power=3))
            corp.score("Project Ingatan")
            assert corp.choices == ["0", "1", "2"]
            corp.choose(removed)
            assert len(runner.heap) == 1 + removed
            assert corp.card(self.PHAT).counters("power") == 3 - removed

    def test_cannot_remove_more_than_it_has(self):
        corp, _ = self.start(corp_turn, rezzed(self.PHAT, power=1))
        corp.score("Project Ingatan")
        assert corp.choices == ["0", "1"]

    def test_only_the_first_steal_of_a_turn_does_damage(self):
        _, runner = self.start(runner_turn, rezzed(self.PHAT))
        for server in ("Server 2", "Server 3"):
            runner.run(server)
            runner.steal()
            assert len(runner.heap) == 1

    def test_a_score_before_its_rez_was_the_first(self):
        corp, runner = self.start(corp_turn, self.PHAT)
        corp.score("Superconducting Hub")
        corp.decline()
        corp.rez(self.PHAT)
        corp.score("Project Ingatan")
        assert (corp.points, runner.heap) == (3, [])


class TestEmpiricist:
    def test_draws_may_put_a_card_back_tags_and_does_three_damage(self):
        corp, runner = meet("Empiricist", Corp(deck=DECK, hand=["Sprint"]), grip(4))
        runner.go_on()
        assert corp.choices == ["Sprint", "Tithe"]
        corp.choose("Sprint")
        assert (corp.hand, corp.deck[:2]) == (["Tithe"], ["Sprint", "Palisade"])
        assert (runner.tags, len(runner.hand), runner.running) == (1, 1, "R&D")

    def test_may_keep_every_card(self):
        corp, _ = meet("Empiricist", Corp(deck=DECK), grip(4))
        corp.choose()
        assert (corp.hand, corp.deck) == (["Tithe"], DECK[1:])


class TestMycoweb:
    def test_installs_ice_from_archives_for_free_rezzes_it_for_two_less_and_fires_it(self):
        corp, runner = meet(
            "Mycoweb", Corp(archives=["Karunā", "PAD Campaign"], hand=["Ping"]), grip(5)
        )
        runner.go_on()
        assert corp.choices == ["Karunā"]
        corp.choose("Karunā")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Karunā", "Mycoweb"], 5)
        corp.choose("Karunā")
        corp.choose("Do 2 net damage.")
        assert (corp.credits, len(runner.hand), corp.prompt) == (3, 3, None)

    def test_may_install_and_rez_nothing_and_has_no_other_ice_to_fire(self):
        corp, runner = meet(
            "Mycoweb",
            Corp(
                archives=["Ping"],
                ice={"HQ": ["Tithe", "Whitespace", "Pharos", rezzed("Palisade")]},
                roots={"HQ": ["Crisium Grid"]},
                credits=4,
            ),
        )
        corp.choose()
        assert corp.choices == ["Tithe", "Whitespace"]
        corp.choose()
        assert (corp.prompt, corp.credits, gets_in(runner)) == (None, 4, True)

    def test_must_fire_a_sentry_and_then_another_code_gate(self):
        ice = [rezzed(each) for each in ("Tithe", "Karunā", "Whitespace", "Diviner", "Palisade")]
        corp, runner = meet("Mycoweb", Corp(ice={"HQ": ice}), grip(5))
        runner.go_on()
        assert corp.choices == ["Karunā", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Tithe")
        corp.choose("Gain")
        assert corp.choices == ["Diviner", "Whitespace"]
        corp.choose("Whitespace")
        corp.choose("loses")
        assert (corp.credits, runner.credits, len(runner.hand)) == (6, 2, 5)

    def test_a_second_copy_lets_it_fire_the_sentry_twice(self):
        ice = [rezzed("Mycoweb"), rezzed("Tithe")]
        corp, runner = meet("Mycoweb", Corp(ice={"HQ": ice}), grip(5))
        corp.choose("net damage")
        corp.choose("sentry")
        corp.choose("net damage")
        assert (len(runner.hand), corp.prompt) == (3, None)


class TestSemakSamun:
    ICE = "Semak-samun"

    def test_ends_the_run_unless_the_runner_takes_three_net_damage(self):
        for answer, hand, passes in (("yes", 1, True), ("no", 4, False)):
            _, runner = meet(self.ICE, grip(4))
            runner.choose(answer)
            assert (len(runner.hand), gets_in(runner)) == (hand, passes)

    def test_a_fracter_breaks_it(self):
        _, runner = meet(self.ICE, Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        assert gets_in(runner)

    def test_nothing_else_does(self):
        other = breaker(strength=9)
        _, runner = meet(self.ICE, Runner(rig=[other, card("Botulus", on=self.ICE, virus=2)]))
        assert not runner.can.use(other, "smash")
        assert not runner.can.use("Botulus")

    def test_a_gained_subroutine_is_not_protected(self):
        other = breaker(strength=9)
        giver = asset(GainSubroutines(Subroutine(Gain(1), dormant=True), of=ICE))
        _, runner = meet(self.ICE, Corp(roots={"Server 1": [rezzed(giver)]}), Runner(rig=[other]))
        runner.use(other, "smash")
        assert ["net damage" in each for each in runner.unbroken] == [True]


class TestPeerReview:
    def played(self, *hand):
        corp, runner = corp_turn(
            Corp(hand=["Peer Review", *hand], roots={"Server 1": ["Crisium Grid"]})
        )
        corp.play("Peer Review")
        return corp, runner

    def test_reveals_all_but_one_gains_seven_and_installs_in_a_remote_root(self):
        corp, runner = self.played("Tithe", "Anoetic Void", "Offworld Office")
        assert not corp.can.choose()
        corp.choose("Offworld Office")
        assert any("reveals Anoetic Void, Tithe" in line for line in log(runner))
        assert (corp.credits, corp.choices) == (8, ["Anoetic Void", "Offworld Office"])
        corp.choose("Anoetic Void")
        assert not corp.can.choose("HQ")
        assert corp.can.choose("Server 1")
        corp.choose("new")
        assert corp.root("Server 2") == ["Anoetic Void"]
        assert not any("Offworld Office" in line for line in log(runner))

    def test_the_runner_cannot_tell_whether_a_revealed_card_was_installed(self):
        logs = []
        for installed in ("Byte!", "Offworld Office"):
            corp, runner = self.played("Byte!", "Offworld Office")
            corp.choose("Offworld Office")
            corp.choose(installed)
            corp.choose("new")
            assert [corp.card(each).known_to for each in (installed, *corp.hand)] == [{"corp"}] * 2
            logs.append(log(runner))
        assert logs[0] == logs[1]

    def test_a_lone_card_stays_hidden_and_need_not_be_installed(self):
        corp, _ = self.played("Offworld Office")
        corp.choose()
        assert (corp.credits, corp.hand) == (8, ["Offworld Office"])
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_pays_with_an_empty_hq(self):
        corp, _ = self.played()
        assert (corp.credits, corp.prompt) == (8, None)


class TestMitraAman:
    MITRA = "Mitra Aman"

    def approach(self, ice=("Tithe",), server="HQ", mitra=None, runner=None):
        return run_into(
            server,
            Corp(
                roots={"HQ": [mitra or rezzed(self.MITRA)]},
                ice={"HQ": list(ice), "R&D": ["Whitespace"]},
                hand=["Palisade", "Hedge Fund"],
                archives=[card("Karunā", faceup=True), "PAD Campaign"],
                credits=0,
            ),
            runner or grip(5),
        )

    def test_gains_three_and_swaps_in_ice_from_hq_that_can_then_be_rezzed(self):
        corp, runner = self.approach(("Tithe", "Ping"))
        corp.accept()
        assert (corp.credits, corp.choices) == (3, ["Karunā", "Palisade"])
        corp.choose("Palisade")
        assert (corp.ice("HQ"), corp.hand) == (["Palisade", "Ping"], ["Hedge Fund", "Tithe"])
        assert self.MITRA in corp.archives
        assert not any(ice in line for line in log(runner) for ice in ("Palisade", "Tithe"))
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_ice_from_archives_comes_unrezzed_and_a_trojan_is_trashed(self):
        corp, runner = self.approach(
            [rezzed("Tithe")], runner=Runner(rig=[card("Botulus", on="Tithe")])
        )
        corp.accept()
        corp.choose("Karunā")
        assert (corp.ice("HQ"), corp.card("Karunā").rezzed) == (["Karunā"], False)
        assert ("Tithe" in corp.archives, runner.heap) == (True, ["Botulus"])

    def test_need_not_swap(self):
        corp, _ = self.approach()
        corp.accept()
        corp.choose()
        assert (corp.credits, corp.ice("HQ"), corp.root("HQ")) == (3, ["Tithe"], [])

    def test_can_wait_for_the_next_ice(self):
        corp, _ = self.approach(("Tithe", "Ping"))
        corp.decline()
        assert (corp.credits, corp.root("HQ")) == (0, [self.MITRA])
        corp.accept()
        corp.choose("Palisade")
        assert corp.ice("HQ") == ["Tithe", "Palisade"]

    def test_swaps_the_ice_that_is_being_approached_by_then(self):
        meddler = resource(on(facts.IceApproached)(SwapIce(ICE)))
        corp, _ = self.approach(runner=Runner(rig=[meddler]))
        corp.accept()
        corp.choose("Palisade")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Palisade"], ["Tithe"])

    def test_needs_to_be_rezzed_and_ice_of_its_own_server(self):
        for corp, runner in (
            self.approach(server="R&D"),
            self.approach(ice=()),
            self.approach(mitra=self.MITRA),
        ):
            runner.finish_run()
            assert (corp.credits, corp.root("HQ")) == (0, [self.MITRA])
