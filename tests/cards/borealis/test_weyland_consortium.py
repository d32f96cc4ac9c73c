from rezzed.cards.vocabulary import (
    AGENDA,
    CORP_CARD,
    ICE,
    IN_THIS_ROOT,
    INSTALLED,
    THIS,
    UNREZZED,
    Draw,
    EndTheRun,
    GainSubroutines,
    Modifier,
    Rez,
    Score,
    Stat,
    Subroutine,
    Target,
    Trash,
    when_your_turn_begins,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, next_turn, remotes, score
from tests.cards.runs import END, gets_in, meet, rez_in_run
from tests.engine.props import breaker, corp_turn, free, log, resource, runner_turn, upgrade

OB = "Ob Superheavy Logistics"
RND = ["Hedge Fund", "Offworld Office", "Tithe", "Ping", "Palisade", "Archer", "Spin Doctor"]
FUND = "Hedge Fund"
GAMBLE = "Sure Gamble"
PAD = "PAD Campaign"
OFFICE = "Offworld Office"
AZEF = "Azef Protocol"
EXCAVATOR = "Svyatogor Excavator"
MAD = "Mutually Assured Destruction"
TRUST = "Trust Operation"
CAPTURE = "Regulatory Capture"
FIELD = "Kimberlite Field"
ARCHITECTURE = "Hostile Architecture"
YAKOV = "Yakov Erikovich Avdakov"
ZATO = "ZATO City Grid"


def scrap(victim, *others, deck=RND, **corp):
    """The Corp trashes the first of its cards in Server 1, all of which are ice."""
    shredder = upgrade(free(Trash(Target(1, INSTALLED))))
    corp, _ = corp_turn(
        Corp(
            identity=OB,
            deck=deck,
            ice={"Server 1": [victim, *others]},
            roots={"HQ": [rezzed(shredder)]},
            **corp,
        )
    )
    corp.use(shredder)
    corp.choose(victim.title)
    return corp, shredder


class TestOb:
    def test_fetches_a_card_exactly_one_cheaper_and_installs_and_rezzes_it_for_nothing(self):
        corp, _ = scrap(rezzed("Eli 1.0"), "Pharos", credits=0)
        corp.accept()
        assert corp.choices == ["Ping"]
        corp.choose("Ping")
        corp.choose("Server 1")
        corp.choose()
        assert (corp.ice("Server 1"), corp.card("Ping").rezzed) == (["Ping", "Pharos"], True)

    def test_declining_keeps_it_for_later_but_a_fruitless_search_uses_it_up(self):
        corp, shredder = scrap(rezzed("Eli 1.0"), rezzed("Pharos"), rezzed("Whitespace"))
        corp.decline()
        corp.use(shredder)
        corp.choose("Pharos")
        corp.accept()
        assert corp.choices == []
        corp.choose()
        corp.use(shredder)
        corp.choose("Whitespace")
        assert (corp.prompt, len(corp.deck)) == (None, 7)

    def destroy(self, *titles):
        ice = {"HQ": [rezzed(title) for title in titles]}
        corp, _ = corp_turn(Corp(identity=OB, deck=RND, hand=[MAD], ice=ice))
        corp.play(MAD)
        corp.choose(*titles)
        return corp

    def test_of_cards_trashed_together_the_corp_picks_the_one_to_replace(self):
        for trashed, found in (("Tithe", "Spin Doctor"), ("Palisade", "Ping")):
            corp = self.destroy("Tithe", "Palisade")
            corp.accept()
            corp.choose(trashed)
            assert corp.choices == [found]

    def test_cards_trashed_together_are_declined_together(self):
        corp = self.destroy("Tithe", "Palisade")
        corp.decline()
        assert corp.prompt is None

    def test_cards_of_one_rez_cost_need_no_pick(self):
        corp = self.destroy("Eli 1.0", "Palisade")
        corp.accept()
        assert corp.choices == ["Ping"]

    def test_a_card_of_rez_cost_zero_only_shuffles_and_uses_it_up(self):
        corp, runner = runner_turn(
            Corp(
                identity=OB,
                deck=RND,
                hand=["Extract"],
                roots={"Server 1": [rezzed("Gaslight")]},
                ice={"HQ": [rezzed("Palisade")]},
            )
        )
        runner.end_turn()
        corp.accept()
        corp.accept()
        assert corp.choices == []
        corp.choose()
        assert any("shuffles" in line for line in log(runner))
        corp.choose(FUND)  # Only now does Gaslight search.
        corp.play("Extract")
        corp.accept()
        assert (corp.prompt, "Palisade" in corp.archives) == (None, True)

    def test_shuffles_before_spin_doctor_draws(self):
        corp, _ = scrap(rezzed("Tithe"))
        corp.accept()
        corp.choose("Spin Doctor")
        corp.choose("new")
        shuffle, draw = [line for line in log(corp) if "shuffles" in line or "draws 2" in line]
        assert "shuffles" in shuffle and "draws 2" in draw

    def test_daily_quest_stays_unrezzed_and_is_shown_outside_the_action_phase(self):
        corp, runner = runner_turn(
            Corp(
                identity=OB,
                deck=[FUND, "Daily Quest"],
                roots={"Server 1": [rezzed(EXCAVATOR)]},
                ice={"HQ": [rezzed("Ping")]},
            )
        )
        runner.end_turn()
        corp.accept()
        corp.accept()
        corp.choose("Daily Quest")
        corp.choose("new")
        assert (corp.root("Server 2"), corp.card("Daily Quest").rezzed) == (["Daily Quest"], False)
        assert any("reveals Daily Quest" in line for line in log(runner))

    def test_anemone_fetched_with_border_control_strikes_before_the_run_ends(self):
        corp, runner = runner_turn(
            Corp(
                identity=OB,
                deck=[FUND, "Anemone"],
                hand=[FUND],
                ice={"HQ": [rezzed("Border Control")]},
            ),
            Runner(hand=[GAMBLE] * 3),
        )
        runner.run("HQ")
        corp.use("Border Control")
        corp.accept()
        corp.choose("Anemone")
        corp.choose("HQ")
        corp.accept()
        assert (len(runner.hand), runner.running) == (1, None)

    def test_an_emptied_server_is_gone_before_the_install(self):
        decoy = upgrade(free(Trash(THIS)), cost=1)
        corp, runner = runner_turn(
            Corp(identity=OB, deck=RND, roots={"Server 1": [rezzed(decoy)], "Server 2": [PAD]})
        )
        runner.run("Server 1")
        corp.use(decoy)
        corp.accept()
        corp.choose("Spin Doctor")
        assert (corp.can.choose("Server 1"), corp.can.choose("Server 2")) == (False, True)

    def test_an_operation_or_an_agenda_has_no_rez_cost(self):
        corp, _ = scrap(rezzed("Tithe"), deck=["Offworld Office", "Sprint", "Spin Doctor"])
        corp.accept()
        assert corp.choices == ["Spin Doctor"]

    def test_ignores_an_unrezzed_card(self):
        corp, _ = scrap(card("Eli 1.0"))
        assert corp.prompt is None

    def test_ignores_installing_over_a_card_and_the_unique_rule(self):
        corp, _ = corp_turn(
            Corp(
                identity=OB,
                ice={"HQ": [rezzed("Eli 1.0")]},
                roots={"Server 1": [rezzed("Spin Doctor")], "Server 2": ["Spin Doctor"]},
                hand=["Tithe"],
            )
        )
        corp.install("Tithe", "HQ", trash=["Eli 1.0"])
        assert corp.prompt is None
        corp.rez(corp.card("Spin Doctor", "Server 2"))
        assert (corp.prompt, corp.archives) == (None, ["Eli 1.0", "Spin Doctor"])

    def test_ignores_what_the_runner_trashes(self):
        corp, runner = runner_turn(
            Corp(identity=OB, ice={"HQ": [rezzed("Whitespace")]}),
            Runner(rig=[card("Chisel", on="Whitespace")]),
        )
        runner.run("HQ")
        runner.finish_run()
        assert (corp.prompt, corp.archives) == (None, ["Whitespace"])

    def test_archer_stays_unrezzed_and_is_shown_if_no_agenda_is_forfeited(self):
        corp, _ = scrap(rezzed("Funhouse"), score_area=["Hostile Takeover"])
        corp.accept()
        corp.choose("Archer")
        corp.choose("HQ")
        corp.decline()
        archer = corp.card("Archer")
        assert (archer.server, archer.rezzed, archer.known_to) == ("HQ", False, {"corp", "runner"})
        assert corp.points == 1

    def test_resolves_before_border_control_ends_the_run_and_ignores_tread_lightly(self):
        corp, runner = runner_turn(
            Corp(identity=OB, deck=RND, ice={"HQ": [rezzed("Border Control")]}, credits=0),
            Runner(hand=["Tread Lightly"]),
        )
        runner.play("Tread Lightly")
        runner.choose("HQ")
        corp.use("Border Control")
        corp.accept()
        corp.choose("Palisade")
        assert runner.running == "HQ"
        corp.choose("HQ")
        assert (corp.card("Palisade").rezzed, runner.running) == (True, None)

    def test_a_campaign_fetched_as_the_turn_begins_pays_nothing_that_turn(self):
        fading = upgrade(when_your_turn_begins(Trash(THIS)), cost=3)
        corp, runner = runner_turn(
            Corp(identity=OB, deck=["Hedge Fund", "Nico Campaign"], roots={"HQ": [rezzed(fading)]})
        )
        runner.end_turn()
        corp.accept()
        corp.choose("Nico Campaign")
        corp.choose("new")
        assert (corp.card("Nico Campaign").counters("credit"), corp.credits) == (9, 5)


class TestAzefProtocol:
    def ready(self, *others, counters=3, **corp):
        return corp_turn(
            Corp(roots={"Server 1": [card(AZEF, advancement=counters), *others]}, **corp),
            Runner(hand=[GAMBLE] * 3, rig=["Cleaver"]),
        )

    def test_trashes_another_of_the_corps_cards_to_score_and_does_two_damage(self):
        corp, runner = self.ready("Tucana", ice={"HQ": [rezzed("Tithe")]}, hand=[FUND])
        corp.score(AZEF)
        assert corp.choices == ["Tithe", "Tucana"]
        corp.choose("Tucana")
        assert (corp.points, corp.archives, len(runner.hand)) == (2, ["Tucana"], 1)

    def test_cannot_be_scored_alone(self):
        corp, _ = self.ready(hand=[FUND])
        assert not corp.can.score(AZEF)

    def test_a_card_that_scores_it_can_be_the_one_trashed(self):
        notary = upgrade(free(Score(Target(1, INSTALLED & AGENDA))))
        corp, _ = self.ready(rezzed(notary))
        corp.use(notary)
        corp.choose(AZEF)
        assert (corp.points, corp.archives) == (2, [notary])

    def test_stealing_it_costs_nothing(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [AZEF]}), Runner(hand=[GAMBLE]))
        runner.run("Server 1")
        runner.steal()
        assert (runner.points, runner.hand) == (2, [GAMBLE])

    def test_cannot_trash_the_card_that_lowers_its_requirement(self):
        grid = upgrade(Modifier(Stat.ADVANCEMENT_REQUIREMENT, -1, of=AGENDA & IN_THIS_ROOT))
        corp, _ = self.ready(rezzed(grid), counters=2)
        assert not corp.can.score(AZEF)
        corp, _ = self.ready(rezzed(grid), counters=2, ice={"HQ": ["Tithe"]})
        corp.score(AZEF)
        assert (corp.points, corp.archives) == (2, ["Tithe"])

    def test_ob_can_fetch_malapert_in_time_for_the_score(self):
        corp, _ = self.ready(
            identity=OB, ice={"HQ": [rezzed("Ping")]}, deck=["Malapert Data Vault", FUND]
        )
        corp.score(AZEF)
        corp.accept()
        corp.choose("Malapert Data Vault")
        corp.choose("Server 1")
        corp.choose()  # Nothing is trashed first.
        corp.choose("Malapert Data Vault")
        corp.accept()
        corp.choose(FUND)
        assert (corp.points, corp.hand) == (2, [FUND])

    def test_is_not_scored_if_ob_installs_an_asset_over_it(self):
        corp, runner = self.ready(
            identity=OB, ice={"HQ": [rezzed("Tithe")]}, deck=["Spin Doctor", FUND, FUND]
        )
        corp.score(AZEF)
        corp.accept()
        corp.choose("Spin Doctor")
        corp.choose("Server 1")
        corp.choose()  # Nothing else is trashed first.
        assert (corp.points, corp.archives, len(runner.hand)) == (0, ["Tithe", AZEF], 3)


class TestSvyatogorExcavator:
    def begin(self, *others, **corp):
        roots = remotes(rezzed(EXCAVATOR), *others)
        return corp_turn_begins(Corp(roots=roots, **corp), Runner(rig=["Cleaver"]))[0]

    def test_trashes_another_of_the_corps_cards_for_three(self):
        corp = self.begin(ice={"HQ": ["Tithe", rezzed("Palisade")]}, hand=[FUND])
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (corp.credits, corp.archives) == (8, ["Tithe"])

    def test_can_be_declined(self):
        corp = self.begin(ice={"HQ": ["Tithe"]})
        corp.decline()
        assert (corp.credits, corp.archives) == (5, [])

    def test_alone_it_offers_nothing(self):
        corp = self.begin()
        assert (corp.prompt, corp.credits) == (None, 5)

    def test_a_campaign_can_pay_out_before_it_is_trashed(self):
        corp = self.begin(rezzed(PAD))
        corp.choose(PAD)
        corp.accept()
        assert (corp.credits, corp.archives) == (9, [PAD])

    def test_what_ob_fetches_misses_the_start_of_this_turn(self):
        corp = self.begin(identity=OB, ice={"HQ": [rezzed("Palisade")]}, deck=[FUND, PAD])
        corp.accept()
        corp.accept()
        corp.choose(PAD)
        corp.choose("new")
        assert (corp.card(PAD).rezzed, corp.credits) == (True, 8)


class TestEnvelopment:
    def test_rezzes_with_four_subroutines_that_end_the_run_ahead_of_its_own(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Envelopment"]}))
        runner.run("R&D")
        corp.rez("Envelopment")
        runner.encounter("Envelopment")
        assert runner.unbroken == [*[END] * 4, "Trash this card."]
        assert not gets_in(runner)
        assert corp.ice("R&D") == ["Envelopment"]

    def test_loses_one_as_each_of_the_corps_turns_begins_and_outlasts_them(self):
        corp, runner = runner_turn(Corp(ice={"R&D": [rezzed("Envelopment", power=2)]}))
        for left in (1, 0, 0):
            runner.end_turn()
            corp.end_turn()
            assert corp.card("Envelopment").counters("power") == left
            assert len(corp.card("Envelopment").subroutines) == left + 1

    def test_losing_a_counter_is_not_ordered_against_the_excavator(self):
        corp, runner = runner_turn(
            Corp(
                ice={"R&D": [rezzed("Envelopment", power=2)]},
                roots={"Server 1": [rezzed(EXCAVATOR)]},
            )
        )
        runner.end_turn()
        corp.decline()
        assert (corp.prompt, corp.card("Envelopment").counters("power")) == (None, 1)

    def test_with_no_counters_it_trashes_itself(self):
        corp, runner = meet("Envelopment")
        assert gets_in(runner)
        assert corp.archives == ["Envelopment"]

    def test_the_runner_is_already_past_ice_that_ob_puts_in_its_place(self):
        corp, runner = meet("Envelopment", Corp(identity=OB, deck=[FUND, "Border Control"]))
        corp.accept()
        corp.choose("Border Control")
        corp.choose("R&D")
        assert gets_in(runner)
        assert corp.ice("R&D") == ["Border Control"]


class TestMaskirovka:
    def test_gains_two_and_ends_the_run(self):
        corp, runner = meet("Maskirovka")
        assert not gets_in(runner)
        assert corp.credits == 7


class TestStavka:
    def rezzing(self, *others):
        return rez_in_run(
            "Stavka",
            "R&D",
            Corp(ice={"R&D": ["Stavka"], "HQ": others}),
            Runner(rig=["Daily Casts"]),
        )

    def test_trashes_another_card_for_five_strength_until_the_run_ends(self):
        corp, runner = self.rezzing("Tithe", rezzed("Palisade"))
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        runner.encounter("Stavka")
        runner.leave_encounter()
        assert (corp.card("Stavka").strength, corp.archives) == (7, ["Tithe"])
        runner.finish_run()
        assert corp.card("Stavka").strength == 2

    def test_declined_or_alone_it_gains_nothing(self):
        corp, _ = self.rezzing("Tithe")
        corp.decline()
        assert (corp.card("Stavka").strength, corp.archives) == (2, [])
        corp, _ = self.rezzing()
        assert (corp.prompt, corp.card("Stavka").strength) == (None, 2)

    def test_works_when_an_ability_rezzes_it_before_the_approach(self):
        switch = upgrade(free(Rez(Target(1, UNREZZED & ICE))))
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe"), "Stavka"]}, roots={"HQ": [rezzed(switch)]})
        )
        runner.run("R&D")
        corp.use(switch)
        corp.choose("Stavka")
        corp.accept()
        corp.choose(switch)
        assert corp.card("Stavka").strength == 7

    def test_outside_a_run_the_trash_buys_no_strength(self):
        corp, runner = corp_turn(
            Corp(hand=[TRUST], archives=["Stavka"], ice={"HQ": ["Tithe"]}), Runner(tags=1)
        )
        corp.play(TRUST)
        corp.choose("Stavka")
        corp.choose("R&D")
        corp.accept()
        corp.end_turn()
        runner.run("R&D")
        assert (corp.card("Stavka").strength, corp.ice("HQ")) == (2, [])

    def test_trashes_two_programs(self):
        corp, runner = meet("Stavka", Runner(rig=["Cleaver", "Corroder", "Mayfly", "Daily Casts"]))
        corp.choose("Cleaver")
        assert corp.choices == ["Corroder", "Mayfly"]
        corp.choose("Corroder")
        assert runner.heap == ["Cleaver", "Corroder"]


class TestExtract:
    def playing(self, *ice):
        corp, _ = corp_turn(Corp(hand=["Extract", FUND], ice={"HQ": ice}), Runner(rig=["Cleaver"]))
        corp.play("Extract")
        return corp

    def test_gains_six_and_three_more_for_one_of_the_corps_installed_cards(self):
        corp = self.playing("Tithe", rezzed("Palisade"))
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (corp.credits, corp.archives) == (11, ["Tithe", "Extract"])

    def test_declined_or_with_nothing_installed_it_gains_six(self):
        corp = self.playing("Tithe")
        corp.decline()
        assert (corp.credits, corp.ice("HQ")) == (8, ["Tithe"])
        corp = self.playing()
        assert (corp.prompt, corp.credits) == (None, 8)


class TestMutuallyAssuredDestruction:
    def test_gives_a_tag_for_each_rezzed_card_that_it_trashes(self):
        for picks in ((), ("Palisade", PAD)):
            corp, runner = corp_turn(
                Corp(
                    hand=[MAD],
                    ice={"HQ": ["Tithe", rezzed("Palisade"), rezzed("Ping")]},
                    roots={"Server 1": [rezzed(PAD)]},
                ),
                Runner(rig=["Cleaver"]),
            )
            corp.play(MAD)
            assert corp.choices == [PAD, "Palisade", "Ping"]
            corp.choose(*picks)
            assert (runner.tags, set(corp.archives)) == (len(picks), {*picks, MAD})
            assert (corp.clicks, corp.credits) == (0, 1)

    def test_needs_three_clicks(self):
        corp, _ = corp_turn(Corp(hand=[MAD], clicks=2))
        assert not corp.can.play(MAD)


class TestTrustOperation:
    def test_trashes_a_resource_and_brings_back_a_card_rezzed_for_no_cost_at_all(self):
        corp, runner = corp_turn(
            Corp(
                hand=[TRUST, "Ping"],
                archives=["Archer", FUND, PAD],
                ice={"HQ": ["Tithe"]},
                credits=0,
            ),
            Runner(tags=1, rig=["Cleaver", "Fall Guy", "Smartware Distributor"]),
        )
        corp.play(TRUST)
        assert corp.choices == ["Fall Guy", "Smartware Distributor"]
        corp.choose("Fall Guy")
        assert corp.choices == ["Archer", PAD]
        corp.choose("Archer")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.card("Archer").rezzed) == (["Archer", "Tithe"], True)
        assert (runner.heap, runner.tags) == (["Fall Guy"], 1)

    def test_needs_no_resource_and_shows_an_agenda_that_it_installs(self):
        corp, runner = corp_turn(Corp(hand=[TRUST], archives=[OFFICE]), Runner(tags=1))
        corp.play(TRUST)
        corp.choose(OFFICE)
        corp.choose("new")
        assert (corp.root("Server 1"), corp.card(OFFICE).faceup) == ([OFFICE], False)
        assert any(f"reveals {OFFICE}" in line for line in log(runner))

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=[TRUST], archives=[PAD]))
        assert not corp.can.play(TRUST)


class TestRegulatoryCapture:
    def test_needs_one_advancement_fewer_for_each_of_up_to_four_bad_publicity(self):
        for bad_publicity, needed in ((0, 6), (1, 5), (4, 2), (5, 2)):
            for counters in (needed - 1, needed):
                corp, _ = corp_turn(
                    Corp(
                        roots={"Server 1": [card(CAPTURE, advancement=counters)]},
                        bad_publicity=bad_publicity,
                    )
                )
                assert corp.can.score(CAPTURE) is (counters == needed)

    def test_hosted_bad_publicity_does_not_count(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [card(CAPTURE, advancement=5)],
                    "Server 2": [rezzed("Luana Campos", bad_publicity=2)],
                }
            )
        )
        assert not corp.can.score(CAPTURE)


class TestKimberliteField:
    def scoring(self, *rig):
        return score(
            FIELD,
            4,
            Corp(ice={"HQ": [rezzed("Palisade"), rezzed("Tithe"), "Pharos"]}),
            Runner(rig=rig, hand=["Mayfly"]),
        )

    def test_trades_a_rezzed_card_for_a_runner_card_that_costs_no_more(self):
        corp, runner = self.scoring("Cleaver", "Carmen", "Smartware Distributor")
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Palisade")
        assert corp.choices == ["Cleaver", "Smartware Distributor"]
        corp.choose("Cleaver")
        assert (corp.archives, runner.heap) == (["Palisade"], ["Cleaver"])

    def test_a_facedown_card_has_no_cost_to_compare(self):
        corp, runner = self.scoring("Cleaver", card("Smartware Distributor", faceup=False))
        corp.accept()
        corp.choose("Tithe")
        assert (corp.prompt, corp.archives, runner.heap) == (None, ["Tithe"], [])

    def test_can_be_declined(self):
        corp, runner = self.scoring("Smartware Distributor")
        corp.decline()
        assert (corp.archives, runner.heap) == ([], [])


class TestHostileArchitecture:
    def start(self, architecture, *rig, **corp):
        return runner_turn(
            Corp(roots={"Server 1": [architecture], "Server 2": [PAD], "Server 3": [PAD]}, **corp),
            Runner(hand=[GAMBLE] * 5, credits=20, rig=rig),
        )

    def raid(self, runner, server):
        runner.run(server)
        runner.trash()
        runner.finish_run()
        return len(runner.hand)

    def test_the_first_installed_card_trashed_each_turn_does_two_damage_even_itself(self):
        corp, runner = self.start(rezzed(ARCHITECTURE))
        assert (self.raid(runner, "Server 2"), self.raid(runner, "Server 3")) == (3, 3)
        runner.end_turn()
        corp.end_turn()
        assert self.raid(runner, "Server 1") == 1

    def test_ignores_uninstalled_cards_and_the_runners_own(self):
        _, runner = self.start(rezzed(ARCHITECTURE), "Fall Guy", hand=[PAD])
        runner.use("Fall Guy", "gain")
        assert (self.raid(runner, "HQ"), self.raid(runner, "Server 2")) == (5, 3)

    def test_does_nothing_unrezzed(self):
        _, runner = self.start(ARCHITECTURE)
        assert self.raid(runner, "Server 1") == 5

    def test_a_card_trashed_before_it_was_rezzed_was_still_the_first(self):
        corp, runner = self.start(ARCHITECTURE)
        self.raid(runner, "Server 2")
        runner.run("Server 3")
        corp.rez(ARCHITECTURE)
        runner.trash()
        assert len(runner.hand) == 5

    def test_many_cards_at_once_do_damage_once(self):
        bomb = resource(free(Trash(INSTALLED & CORP_CARD)))
        _, runner = self.start(rezzed(ARCHITECTURE), bomb)
        runner.use(bomb)
        assert len(runner.hand) == 3

    def test_ignores_what_the_corp_trashes(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(ARCHITECTURE)]}, hand=["Extract"]),
            Runner(hand=[GAMBLE] * 2),
        )
        corp.play("Extract")
        corp.accept()
        assert (corp.archives, len(runner.hand)) == ([ARCHITECTURE, "Extract"], 2)


class TestAnvil:
    def meeting(self):
        decoder = breaker(2, strength=3)
        corp, runner = meet(
            "Anvil",
            Corp(ice={"HQ": ["Tithe", rezzed("Palisade")]}),
            Runner(rig=[decoder, "Cleaver"]),
        )
        return corp, runner, decoder

    def test_trashes_another_card_to_be_unbreakable_for_that_encounter(self):
        corp, runner, decoder = self.meeting()
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert not runner.can.use(decoder, "smash")
        runner.go_on()
        assert runner.choices == ["Cleaver", decoder]
        runner.choose("Cleaver")
        assert gets_in(runner)
        assert (corp.credits, runner.credits, runner.heap) == (6, 4, ["Cleaver"])
        runner.run("R&D")
        corp.decline()
        runner.use(decoder, "smash")
        assert (runner.unbroken, corp.archives) == ([], ["Tithe"])

    def test_a_subroutine_that_it_gained_can_still_be_broken(self):
        extra = Subroutine(EndTheRun(), dormant=True)
        lender = upgrade(extra, GainSubroutines(extra, of=ICE))
        decoder = breaker(3, strength=3)
        corp, runner = meet(
            "Anvil",
            Corp(ice={"HQ": ["Tithe"]}, roots={"HQ": [rezzed(lender)]}),
            Runner(rig=[decoder]),
        )
        corp.accept()
        corp.choose("Tithe")
        runner.use(decoder, "smash")
        assert (len(runner.unbroken), END in runner.unbroken) == (2, False)

    def test_alone_it_offers_nothing_and_gains_even_if_the_runner_has_nothing_to_lose(self):
        corp, runner = meet("Anvil", Runner(credits=0))
        assert gets_in(runner)
        assert corp.credits == 6


class TestEndOfTheLine:
    def test_turns_a_tag_into_four_meat_damage(self):
        corp, runner = corp_turn(Corp(hand=["End of the Line"]), Runner(tags=2, hand=[GAMBLE] * 5))
        corp.play("End of the Line")
        assert (runner.tags, len(runner.hand), corp.credits) == (1, 1, 2)

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["End of the Line"]))
        assert not corp.can.play("End of the Line")


class TestYakovErikovichAvdakov:
    def test_pays_for_each_card_of_its_server_trashed_at_once_itself_included(self):
        corp, _ = corp_turn(
            Corp(
                hand=[MAD],
                roots={"Server 1": [rezzed(YAKOV), rezzed(PAD)]},
                ice={"Server 1": [rezzed("Tithe")], "HQ": [rezzed("Palisade")]},
                credits=4,
            )
        )
        corp.play(MAD)
        corp.choose(YAKOV, PAD, "Tithe", "Palisade")
        assert corp.credits == 6

    def test_pays_when_the_runner_trashes_from_its_root_but_not_from_hq_itself(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed(YAKOV)]}, hand=[PAD]), Runner(credits=6)
        )
        runner.run("HQ")
        runner.choose("HQ")
        runner.trash()
        assert (corp.credits, corp.archives) == (5, [PAD])
        runner.trash()
        assert corp.credits == 7

    def test_ignores_installing_over_a_card(self):
        corp, _ = corp_turn(
            Corp(roots={"HQ": [rezzed(YAKOV)]}, ice={"HQ": ["Tithe"]}, hand=["Ping"])
        )
        corp.install("Ping", "HQ", trash=["Tithe"])
        assert (corp.credits, corp.archives) == (5, ["Tithe"])

    def test_ignores_the_unique_rule(self):
        corp, _ = corp_turn(Corp(roots={"HQ": [rezzed(YAKOV)], "R&D": [YAKOV]}))
        corp.rez(corp.card(YAKOV, "R&D"))
        assert (corp.credits, corp.archives) == (3, [YAKOV])

    def test_pays_before_ob_fetches_a_copy_that_displaces_it(self):
        corp, _ = corp_turn(
            Corp(
                identity=OB,
                hand=["Extract"],
                deck=[FUND, YAKOV],
                roots={"HQ": [rezzed(YAKOV)]},
                ice={"HQ": [rezzed("Palisade")]},
            )
        )
        corp.play("Extract")
        corp.accept()
        corp.choose("Palisade")
        corp.accept()
        corp.choose(YAKOV)
        corp.choose("R&D")
        assert (corp.root("HQ"), corp.credits) == ([], 13)

    def test_ignores_a_program_hosted_on_its_ice(self):
        shredder = upgrade(free(Trash(Target(1, INSTALLED))))
        corp, runner = corp_turn(
            Corp(roots={"HQ": [rezzed(YAKOV), rezzed(shredder)]}, ice={"HQ": ["Tithe"]}),
            Runner(rig=[card("Botulus", on="Tithe")]),
        )
        corp.use(shredder)
        corp.choose("Botulus")
        assert (corp.credits, runner.heap) == (5, ["Botulus"])


class TestZatoCityGrid:
    def meeting(self, *ice, server="Server 1", grid=rezzed):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [grid(ZATO)]}, ice={server: [rezzed(each) for each in ice]})
        )
        runner.run(server)
        runner.encounter(ice[0])
        return corp, runner

    def test_ice_can_be_trashed_as_it_is_encountered_to_fire_one_subroutine(self):
        corp, runner = self.meeting("Maskirovka")
        corp.choose(END)
        corp.accept()
        assert (runner.running, corp.archives, corp.credits) == (None, ["Maskirovka"], 5)

    def test_declined_the_encounter_goes_on(self):
        corp, runner = self.meeting("Maskirovka")
        corp.choose(END)
        corp.decline()
        assert (runner.encountering, len(runner.unbroken)) == ("Maskirovka", 2)

    def test_border_control_counts_the_ice_that_it_leaves_behind(self):
        corp, runner = self.meeting("Border Control", "Palisade")
        corp.choose("gain")
        corp.accept()
        assert corp.credits == 6
        corp.accept()
        assert (runner.running, corp.archives) == (None, ["Border Control", "Palisade"])

    def test_the_ices_own_encounter_ability_can_go_first(self):
        corp, runner = self.meeting("Tollbooth")
        corp.choose("3[credit]")
        corp.accept()
        assert (runner.credits, runner.running, corp.archives) == (2, None, ["Tollbooth"])

    def test_not_on_another_server_nor_while_unrezzed(self):
        for terms in ({"server": "HQ"}, {"grid": card}):
            corp, _ = self.meeting("Maskirovka", **terms)
            assert corp.prompt is None

    def test_goes_only_in_a_remote_server(self):
        corp, _ = corp_turn(Corp(hand=[ZATO]))
        assert (corp.can.install(ZATO, "HQ"), corp.can.install(ZATO, "new")) == (False, True)


class TestSuperdeepBorehole:
    def drilling(self, *sides, **corp):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": ["Superdeep Borehole"]},
                credits=6,
                score_area=["Superconducting Hub"] * 3,
                **corp,
            ),
            *sides,
        )
        corp.rez("Superdeep Borehole")
        return corp, runner

    def test_hands_over_a_bad_publicity_each_turn_and_wins_with_the_sixth(self):
        corp, runner = self.drilling()
        for taken in range(6):
            hosted = corp.card("Superdeep Borehole").counters("bad_publicity")
            assert (hosted, corp.bad_publicity, corp.won) == (6 - taken, taken, None)
            next_turn(corp, runner)
        assert corp.won == "card_ability"

    def test_the_last_counter_wins_before_another_card_draws_out_rnd(self):
        thirst = upgrade(when_your_turn_begins(Draw(1)))
        corp, runner = corp_turn(
            Corp(
                roots={"HQ": [thirst], "Server 1": ["Superdeep Borehole"]},
                credits=6,
                deck=[FUND] * 5,
            )
        )
        corp.rez("Superdeep Borehole")
        for _ in range(5):
            next_turn(corp, runner)
        corp.rez(thirst)
        next_turn(corp, runner)
        assert corp.won == "card_ability"

    def test_its_counters_give_the_runner_no_credits(self):
        corp, runner = self.drilling(Runner(credits=5))
        corp.end_turn()
        runner.run("Server 1")
        assert not runner.can.trash()

    def test_trashing_it_wins_nothing(self):
        corp, runner = self.drilling(Runner(credits=6))
        corp.end_turn()
        runner.run("Server 1")
        runner.trash()
        assert (corp.won, corp.bad_publicity) == (None, 0)

    def test_the_black_file_puts_off_the_win_until_it_is_gone(self):
        corp, runner = self.drilling(Runner(hand=["The Black File"]), deck=[FUND] * 20)
        for _ in range(5):
            next_turn(corp, runner)
        corp.end_turn()
        runner.install("The Black File")
        runner.end_turn()
        for _ in range(2):
            assert (corp.bad_publicity, corp.won) == (6, None)
            next_turn(corp, runner)
        assert (corp.bad_publicity, corp.won) == (6, None)
        corp.end_turn()
        assert corp.won == "card_ability"
