from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, worth
from tests.cards.runs import END, gets_in, meet, run_into, run_through
from tests.engine.props import (
    asset,
    corp_turn,
    event,
    free,
    ice,
    log,
    meat,
    operation,
    resource,
    runner_turn,
)

GAMBLE = "Sure Gamble"
HEDGE = "Hedge Fund"
OFFICE = "Offworld Office"
PAD = "PAD Campaign"
FUND = "Strike Fund"
BADGE = "Solidarity Badge"
AUDREY = "Audrey v2"
ERU = "Eru Ayase-Pessoa"
HANNAH = 'Hannah "Wheels" Pilintra'
LAGO = "Lago Paranoá Shelter"
SEBASTIAO = "Sebastião Souza Pessoa"
EYE = "Eye for an Eye"
PRIVILEGED = "Privileged Access"
CHEST = "The Wizard’s Chest"
BOI = "Boi-tatá"
CREW = "Arruaceiras Crew"
FRIEND = "Friend of a Friend"
MANUEL = "Manuel Lattes de Moura"
CITY_HALL = "New Angeles City Hall"


def barrier(*subroutines, strength=0):
    return ice(*subroutines, strength=strength, subtypes=(v.Sub.BARRIER,))


class TestStrikeFund:
    def test_played_it_gains_4_and_no_more(self):
        _, runner = runner_turn(Runner(hand=[FUND]))
        runner.play(FUND)
        assert (runner.credits, runner.heap, runner.prompt) == (8, [FUND], None)

    def test_each_copy_lost_to_damage_may_gain_2(self):
        hit = operation(meat(2))
        corp, runner = corp_turn(Corp(hand=[hit]), Runner(hand=[FUND, FUND]))
        corp.play(hit)
        runner.accept()
        runner.decline()
        assert (runner.credits, runner.prompt) == (7, None)

    def test_pays_when_trashed_from_the_stack_but_not_for_other_cards(self):
        mill = resource(free(v.Trash(v.top_of_deck(v.RUNNER, 1))))
        _, runner = runner_turn(Runner(rig=[mill], deck=[FUND, GAMBLE], heap=[FUND]))
        runner.use(mill)
        runner.accept()
        assert (runner.credits, runner.prompt) == (7, None)
        runner.use(mill)
        assert (runner.credits, runner.prompt) == (7, None)

    def test_pays_when_trashed_from_the_stack_after_being_set_aside(self):
        @v.PlayAbility
        async def sift(self):
            """Set the top card aside, and trash it."""
            await self.do(v.Trash(await self.do(v.SetAside(v.top_of_deck(v.RUNNER, 1)))))

        prop = event(sift)
        _, runner = runner_turn(Runner(hand=[prop], deck=[FUND]))
        runner.play(prop)
        runner.accept()
        assert runner.credits == 7

    def test_pays_before_buffer_drive_can_take_it_back(self):
        _, runner = runner_turn(Runner(rig=["Buffer Drive"], hand=["The Price"], deck=[FUND]))
        runner.play("The Price")
        runner.accept()
        runner.choose(FUND)
        assert (runner.credits, runner.deck) == (6, [FUND])

    def test_does_not_pay_when_discarded(self):
        _, runner = runner_turn(Runner(hand=[FUND, *[GAMBLE] * 5]))
        runner.end_turn()
        runner.choose(FUND)
        assert (runner.heap, runner.credits, runner.prompt) == ([FUND], 5, None)

    def test_does_not_pay_when_trashed_from_a_host(self):
        _, runner = runner_turn(Runner(rig=["Bling"], hand=["Smartware Distributor"], deck=[FUND]))
        runner.install("Smartware Distributor")
        runner.accept()
        runner.end_turn()
        assert (runner.heap, runner.credits, runner.prompt) == ([FUND], 5, None)


class TestThePrice:
    @staticmethod
    def start(*deck, **runner):
        corp, runner = runner_turn(Runner(hand=["The Price"], deck=deck, **runner))
        runner.play("The Price")
        return corp, runner

    def test_trashes_4_and_installs_one_of_them_for_3_less(self):
        _, runner = self.start("Carmen", GAMBLE, "Bling", GAMBLE, "Cleaver", heap=["Mayfly"])
        assert (runner.choices, runner.deck) == (["Bling", "Carmen"], ["Cleaver"])
        assert not runner.can.choose("Bling", "Carmen")
        runner.choose("Carmen")
        assert (runner.rig, runner.credits) == (["Carmen"], 2)
        assert runner.heap == ["Mayfly", GAMBLE, "Bling", GAMBLE, "The Price"]

    def test_the_install_may_be_declined(self):
        _, runner = self.start("Cleaver")
        runner.choose()
        assert (runner.rig, runner.heap) == ([], ["Cleaver", "The Price"])

    def test_offers_only_what_can_be_paid_for(self):
        _, runner = self.start("Carmen", "Cleaver", credits=1)
        assert runner.choices == ["Cleaver"]

    def test_a_trashed_strike_fund_pays_in_time_for_the_install(self):
        _, runner = self.start("Carmen", FUND, credits=1)
        runner.accept()
        runner.choose("Carmen")
        assert (runner.rig, runner.credits) == (["Carmen"], 0)

    def test_cannot_install_a_card_that_left_the_game_as_it_was_trashed(self):
        corp, runner = runner_turn(
            Corp(identity="Skorpios Defense Systems"),
            Runner(hand=["The Price"], deck=["Cleaver", "Mayfly"]),
        )
        runner.play("The Price")
        corp.choose("Cleaver")
        assert (runner.removed, runner.choices) == (["Cleaver"], ["Mayfly"])


class TestSolidarityBadge:
    @staticmethod
    def trash_from_rnd(runner):
        runner.run("R&D")
        runner.trash()

    def test_gets_a_counter_for_the_first_corp_card_trashed_each_turn(self):
        corp, runner = runner_turn(Corp(deck=[asset()] * 6), Runner(rig=[BADGE]))
        self.trash_from_rnd(runner)
        self.trash_from_rnd(runner)
        assert runner.card(BADGE).counters("power") == 1
        next_turn(corp, runner)
        runner.decline()
        self.trash_from_rnd(runner)
        assert runner.card(BADGE).counters("power") == 2

    def test_a_trash_before_it_was_installed_was_the_first(self):
        _, runner = runner_turn(Corp(deck=[asset()] * 3), Runner(hand=[BADGE]))
        self.trash_from_rnd(runner)
        runner.install(BADGE)
        self.trash_from_rnd(runner)
        assert runner.card(BADGE).counters("power") == 0

    def test_ignores_runner_cards_and_what_the_corp_trashes(self):
        prop = resource(v.paid(v.Trash(v.THIS), v.Trash(v.IN_HQ, by=v.CORP)))
        corp, runner = runner_turn(Corp(hand=[HEDGE], deck=[asset()]), Runner(rig=[BADGE, prop]))
        runner.use(prop)
        assert (corp.archives, runner.card(BADGE).counters("power")) == ([HEDGE], 0)
        self.trash_from_rnd(runner)
        assert runner.card(BADGE).counters("power") == 1

    def test_spends_one_counter_to_draw_or_to_remove_a_tag(self):
        corp, runner = corp_turn(Runner(rig=[card(BADGE, power=3)], tags=2))
        corp.end_turn()
        runner.accept()
        runner.choose("draw")
        assert (runner.hand, runner.tags, runner.prompt) == ([GAMBLE], 2, None)
        next_turn(corp, runner)
        runner.accept()
        runner.choose("tag")
        assert (runner.hand, runner.tags, runner.card(BADGE).counters("power")) == ([GAMBLE], 1, 1)

    def test_offers_nothing_without_a_counter(self):
        corp, runner = corp_turn(Runner(rig=[BADGE], tags=1))
        corp.end_turn()
        assert (runner.is_active, runner.prompt) == (True, None)


class TestAudreyV2:
    def test_gets_a_counter_for_each_accessed_card_that_the_runner_trashes(self):
        _, runner = runner_turn(Corp(deck=[asset(), HEDGE]), Runner(rig=[AUDREY, "Gourmand"]))
        runner.run("R&D")
        runner.trash()
        runner.run("R&D")
        runner.use("Gourmand")
        assert runner.card(AUDREY).counters("virus") == 2

    def test_ignores_another_card_trashed_and_an_accessed_one_that_the_corp_trashes(self):
        wreck = resource(free(v.Trash(v.IN_HQ)))
        bomb = asset(v.when_accessed(v.Trash(v.THIS)))
        corp, runner = runner_turn(
            Corp(hand=[HEDGE], roots={"Server 1": [rezzed(bomb)]}), Runner(rig=[AUDREY, wreck])
        )
        runner.use(wreck)
        run_through(runner, "Server 1")
        assert (corp.archives, runner.card(AUDREY).counters("virus")) == ([HEDGE, bomb], 0)

    def test_a_counter_breaks_up_to_2_subroutines_of_any_ice(self):
        _, runner = meet(ice(*[v.EndTheRun()] * 3), Runner(rig=[card(AUDREY, virus=1)]))
        runner.use(AUDREY, "break")
        assert (runner.unbroken, runner.card(AUDREY).counters("virus")) == ([END], 0)
        assert (runner.credits, runner.can.use(AUDREY, "break")) == (5, False)

    def test_a_card_from_the_grip_gives_3_strength_for_the_encounter(self):
        _, runner = meet("Palisade", Runner(rig=[card(AUDREY, virus=1)], hand=[GAMBLE]))
        assert not runner.can.use(AUDREY, "break")
        runner.use(AUDREY, "boost")
        assert (runner.card(AUDREY).strength, runner.heap) == (3, [GAMBLE])
        assert not runner.can.use(AUDREY, "boost")
        runner.use(AUDREY, "break")
        assert gets_in(runner)
        assert runner.card(AUDREY).strength == 0


class TestBanner:
    def test_a_barrier_cannot_end_the_run_but_does_the_rest(self):
        wall = barrier(v.EndTheRun(), v.Together(v.Tag(1), v.EndTheRun()), strength=5)
        _, runner = meet(wall, Runner(rig=["Banner"]))
        runner.use("Banner")
        assert (runner.credits, len(runner.unbroken)) == (3, 2)
        assert gets_in(runner)
        assert runner.tags == 1

    def test_bran_still_installs_ice(self):
        corp, runner = meet(
            "Brân 1.0",
            Corp(hand=["Tithe"]),
            Runner(rig=["Banner", card("Leech", virus=1)]),
        )
        runner.use("Leech")
        runner.use("Banner")
        corp.choose("Tithe")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("R&D"), corp.credits) == (["Brân 1.0", "Tithe"], 5)
        assert gets_in(runner)

    def test_needs_a_barrier_that_is_no_stronger(self):
        _, runner = runner_turn(Runner(rig=["Banner"]))
        assert not runner.can.use("Banner")
        for other in (ice(v.EndTheRun()), barrier(v.EndTheRun(), strength=6)):
            _, runner = meet(other, Runner(rig=["Banner"]))
            assert not runner.can.use("Banner")

    def test_lasts_for_one_encounter(self):
        _, runner = meet("Palisade", Corp(ice={"R&D": [rezzed("Eli 1.0")]}), Runner(rig=["Banner"]))
        runner.use("Banner")
        runner.encounter("Eli 1.0")
        assert not gets_in(runner)
        runner.run("R&D")
        runner.encounter("Palisade")
        runner.leave_encounter()
        assert runner.running is None

    def test_does_not_reach_ice_that_is_encountered_in_the_meantime(self):
        wall = barrier(v.ForceEncounter(v.named("Palisade")))
        _, runner = meet(wall, Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Banner"]))
        runner.use("Banner")
        assert not gets_in(runner)

    def test_the_ices_paid_ability_still_ends_the_run(self):
        corp, runner = meet("Border Control", Runner(rig=["Banner"]))
        runner.use("Banner")
        corp.use("Border Control")
        assert runner.running is None


class TestMonkeywrench:
    def test_weakens_its_host_by_2_and_that_servers_other_ice_by_1(self):
        host, outer, inner, elsewhere = (ice(strength=4) for _ in range(4))
        corp, runner = runner_turn(
            Corp(ice={"HQ": [*map(rezzed, (outer, host, inner))], "R&D": [rezzed(elsewhere)]}),
            Runner(hand=["Monkeywrench"], rig=["Cleaver"]),
        )
        runner.install("Monkeywrench", on=host)
        strengths = [corp.card(each).strength for each in (outer, host, inner, elsewhere)]
        assert (strengths, runner.card("Cleaver").strength) == ([3, 2, 3, 4], 3)

    def test_goes_only_on_ice_and_works_from_unrezzed_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe", rezzed("Palisade")]}), Runner(hand=["Monkeywrench"])
        )
        assert not runner.can.install("Monkeywrench")
        runner.install("Monkeywrench", on="Tithe")
        assert corp.card("Palisade").strength == 1


class TestEruAyasePessoa:
    @staticmethod
    def start(*rig, stolen=(), **corp):
        return runner_turn(
            Corp(archives=[OFFICE], **corp), Runner(rig=[ERU, *rig], score_area=stolen)
        )

    def test_takes_a_tag_to_breach_rnd_from_archives_once_a_turn(self):
        corp, runner = self.start(score_area=worth(2))
        runner.use(ERU)
        assert (runner.running, runner.tags, runner.clicks) == ("Archives", 1, 3)
        runner.finish_run()
        assert (runner.accessed, corp.card(OFFICE).faceup) == ([HEDGE], False)
        assert not runner.can.use(ERU)
        next_turn(corp, runner)
        assert runner.can.use(ERU)

    def test_the_tag_is_a_cost_so_it_cannot_be_prevented(self):
        _, runner = self.start(CITY_HALL)
        runner.use(ERU)
        assert (runner.tags, runner.prompt) == (1, None)

    def test_breaches_archives_if_the_run_is_not_declared_successful(self):
        _, runner = self.start(roots={"Archives": [rezzed("Crisium Grid")]})
        runner.use(ERU)
        runner.finish_run()
        assert sorted(runner.accessed) == ["Crisium Grid", OFFICE]

    def test_accesses_2_once_either_player_has_3_points(self):
        for points in ({"score_area": worth(3)}, {"stolen": worth(3)}):
            _, runner = self.start(**points)
            runner.use(ERU)
            runner.finish_run()
            assert runner.accessed == [HEDGE] * 2

    def test_adds_nothing_to_plain_runs(self):
        _, runner = self.start(score_area=worth(3))
        run_through(runner, "R&D", "Archives")
        assert runner.accessed == [HEDGE, OFFICE]

    def test_adds_to_another_cards_breach_of_rnd_from_archives_but_not_of_hq(self):
        for server, expected in ((v.RND, [HEDGE] * 2), (v.HQ, ["Tithe"])):
            detour = v.instead_of_breach(v.BreachServer(server))
            prop = event(v.Run(v.only(v.ARCHIVES), if_successful=detour), detour=detour)
            _, runner = runner_turn(
                Corp(hand=["Tithe"] * 2, score_area=worth(3)), Runner(rig=[ERU], hand=[prop])
            )
            runner.play(prop)
            runner.finish_run()
            assert runner.accessed == expected


class TestHannahWheelsPilintra:
    @staticmethod
    def start(*root, guards=(), **runner):
        return runner_turn(
            Corp(roots={"Server 1": root or [PAD]}, ice={"Server 1": [*map(rezzed, guards)]}),
            Runner(rig=[HANNAH], **runner),
        )

    def test_runs_a_remote_server_and_gives_the_click_back_once_a_turn(self):
        corp, runner = self.start()
        runner.use(HANNAH, "run")
        assert (runner.running, runner.clicks) == ("Server 1", 4)
        runner.finish_run()
        assert (runner.tags, runner.can.use(HANNAH, "run")) == (0, False)
        next_turn(corp, runner)
        assert runner.can.use(HANNAH, "run")

    def test_tags_if_that_run_is_unsuccessful_and_not_for_a_later_one(self):
        _, runner = self.start(guards=["Palisade"])
        runner.use(HANNAH, "run")
        runner.finish_run()
        assert runner.tags == 1
        run_through(runner, "Server 1")
        assert runner.tags == 1

    def test_an_earlier_failure_does_not_count(self):
        _, runner = self.start()
        runner.run("HQ")
        runner.jack_out()
        runner.use(HANNAH, "run")
        runner.finish_run()
        assert runner.tags == 0

    def test_a_run_that_is_neither_successful_nor_unsuccessful_brings_no_tag(self):
        _, runner = self.start(rezzed("Crisium Grid"))
        runner.use(HANNAH, "run")
        runner.finish_run()
        assert (runner.accessed, runner.tags) == (["Crisium Grid"], 0)

    def test_tags_even_if_she_was_trashed_during_the_run(self):
        _, runner = self.start(guards=[ice(v.Trash(v.RESOURCE), v.EndTheRun())])
        runner.use(HANNAH, "run")
        runner.finish_run()
        assert (runner.heap, runner.tags) == ([HANNAH], 1)

    def test_is_trashed_for_a_click_more_and_a_tag_less(self):
        for tags, left in ((2, 1), (0, 0)):
            _, runner = self.start(tags=tags)
            runner.use(HANNAH, "getaway")
            assert (runner.clicks, runner.tags, runner.heap) == (5, left, [HANNAH])


class TestLagoParanoaShelter:
    @staticmethod
    def start(deck=("Cleaver", "Carmen", "Mayfly", GAMBLE)):
        return corp_turn(Corp(hand=[PAD, "Crisium Grid", "Tithe"]), Runner(rig=[LAGO], deck=deck))

    def test_trashes_the_top_card_to_draw_on_the_first_root_install_of_each_turn(self):
        corp, runner = self.start()
        corp.install("Crisium Grid", "HQ")
        runner.accept()
        assert (runner.heap, runner.hand) == (["Cleaver"], ["Carmen"])
        corp.end_turn()
        runner.end_turn()
        corp.install(PAD, "new")
        runner.accept()
        assert runner.hand == ["Carmen", GAMBLE]

    def test_ice_does_not_count_and_declining_uses_it_up(self):
        corp, runner = self.start()
        corp.install("Tithe", "HQ")
        assert runner.prompt is None
        corp.install(PAD, "new")
        runner.decline()
        corp.install("Crisium Grid", "HQ")
        assert (runner.prompt, runner.heap, runner.hand) == (None, [], [])

    def test_can_trash_the_last_card_of_the_stack(self):
        corp, runner = self.start([FUND])
        corp.install(PAD, "new")
        runner.accept()
        runner.accept()
        assert (runner.heap, runner.credits) == ([FUND], 7)

    def test_offers_nothing_with_an_empty_stack(self):
        corp, runner = self.start([])
        corp.install(PAD, "new")
        assert runner.prompt is None

    def test_ignores_the_runners_installs_but_not_the_corps_on_the_runners_turn(self):
        builder = ice(v.Install(v.IN_HQ, to=v.IN_A_NEW_SERVER))
        corp, runner = runner_turn(
            Corp(hand=[PAD], ice={"HQ": [rezzed(builder)]}), Runner(rig=[LAGO], hand=["Botulus"])
        )
        runner.install("Botulus", on=builder)
        assert runner.prompt is None
        runner.run("HQ")
        corp.choose("new")
        runner.accept()
        assert runner.hand == [GAMBLE]


class TestSebastiaoSouzaPessoa:
    @staticmethod
    def tag(amount=1, **runner):
        prop = operation(v.Tag(amount))
        corp, runner = corp_turn(Corp(hand=[prop] * 2), Runner(identity=SEBASTIAO, **runner))
        corp.play(prop)
        return corp, runner

    def test_the_first_tags_install_one_connection_from_the_grip_for_2_less(self):
        _, runner = self.tag(2, hand=[FRIEND, ERU, "Daily Casts", "Cleaver"], heap=[MANUEL])
        assert runner.choices == [ERU, FRIEND]
        runner.choose(FRIEND)
        assert (runner.rig, runner.credits, runner.prompt) == ([FRIEND], 4, None)

    def test_may_be_declined(self):
        _, runner = self.tag(hand=[FRIEND])
        runner.choose()
        assert runner.rig == []

    def test_does_nothing_if_already_tagged(self):
        _, runner = self.tag(hand=[FRIEND], tags=1)
        assert (runner.tags, runner.prompt) == (2, None)

    def test_works_again_in_the_same_turn_once_the_tags_are_gone(self):
        _, runner = runner_turn(Runner(identity=SEBASTIAO, rig=[FRIEND, ERU], hand=[MANUEL, LAGO]))
        runner.use(FRIEND, "9")
        runner.choose(LAGO)
        runner.remove_tag()
        runner.use(ERU)
        runner.choose(MANUEL)
        assert runner.rig == [ERU, LAGO, MANUEL]

    def test_the_basic_action_on_a_connection_costs_a_card_from_hq(self):
        corp, runner = corp_turn(
            Corp(hand=[HEDGE, "Tithe"]), Runner(identity=SEBASTIAO, rig=[FRIEND], tags=1)
        )
        corp.trash_resource(FRIEND)
        corp.choose("Tithe")
        assert (corp.archives, corp.credits, runner.heap) == (["Tithe"], 3, [FRIEND])

    def test_with_hq_empty_only_other_resources_and_other_means_will_do(self):
        raid = operation(v.Trash(v.RESOURCE))
        corp, runner = corp_turn(
            Corp(hand=[raid]), Runner(identity=SEBASTIAO, rig=[FRIEND], tags=1)
        )
        corp.play(raid)
        assert runner.heap == [FRIEND]
        corp, runner = corp_turn(Runner(identity=SEBASTIAO, rig=[FRIEND, "Cookbook"], tags=1))
        assert not corp.can.trash_resource(FRIEND)
        corp.trash_resource("Cookbook")
        assert runner.heap == ["Cookbook"]


class TestEyeForAnEye:
    @staticmethod
    def start(*hand, runner=None, **corp):
        corp, runner = runner_turn(
            Corp(**{"hand": ["Tithe"] * 4, **corp}), Runner(hand=[EYE, *hand], **(runner or {}))
        )
        runner.play(EYE)
        return corp, runner

    def test_cannot_be_played_while_tagged(self):
        _, runner = runner_turn(Runner(hand=[EYE], tags=1))
        assert not runner.can.play(EYE)

    def test_runs_hq_for_a_tag_and_2_accesses(self):
        _, runner = self.start()
        assert (runner.running, runner.tags) == ("HQ", 0)
        runner.go_on()
        assert (runner.tags, runner.can.use(EYE)) == (1, False)
        runner.finish_run()
        assert runner.accessed == ["Tithe"] * 2

    def test_a_failed_run_brings_no_tag(self):
        _, runner = self.start(ice={"HQ": [rezzed("Palisade")]})
        assert not gets_in(runner)
        assert runner.tags == 0

    def test_trades_a_card_in_the_grip_for_each_accessed_card_even_an_agenda(self):
        corp, runner = self.start(GAMBLE, "Cleaver", hand=[OFFICE] * 2)
        runner.use(EYE)
        runner.choose("Cleaver")
        runner.use(EYE)
        assert (corp.archives, runner.heap) == ([OFFICE] * 2, ["Cleaver", GAMBLE, EYE])

    def test_none_of_it_outlasts_the_run(self):
        _, runner = self.start(GAMBLE)
        runner.finish_run()
        runner.run("HQ")
        assert not runner.can.use(EYE)
        runner.finish_run()
        assert (len(runner.accessed), runner.tags) == (3, 1)

    def test_the_extra_access_does_not_need_the_tag(self):
        _, runner = self.start(runner={"rig": [CITY_HALL]})
        runner.use(CITY_HALL)
        runner.finish_run()
        assert (runner.tags, len(runner.accessed)) == (0, 2)

    def test_the_tag_comes_in_time_for_sebastiao_to_install_manuel(self):
        _, runner = self.start(MANUEL, runner={"identity": SEBASTIAO})
        runner.choose(MANUEL)
        runner.finish_run()
        assert len(runner.accessed) == 3


class TestPrivilegedAccess:
    @staticmethod
    def start(points=2, rig=(), **corp):
        corp, runner = runner_turn(
            Corp(archives=[OFFICE], score_area=worth(points), **corp),
            Runner(hand=[PRIVILEGED, ERU], heap=[FRIEND, "Cleaver", "Bling"], rig=rig),
        )
        runner.play(PRIVILEGED)
        runner.go_on()
        return corp, runner

    def test_cannot_be_played_while_tagged(self):
        _, runner = runner_turn(Runner(hand=[PRIVILEGED], tags=1))
        assert not runner.can.play(PRIVILEGED)

    def test_takes_a_tag_for_the_breach_and_installs_a_resource_from_the_heap_for_2_less(self):
        _, runner = self.start()
        assert (runner.running, runner.tags, runner.choices) == ("Archives", 1, [FRIEND])
        runner.choose(FRIEND)
        assert (runner.rig, runner.credits) == ([FRIEND], 4)
        assert (runner.running, runner.prompt, runner.accessed) == (None, None, [])

    def test_at_3_points_also_installs_a_program_at_full_price_and_in_either_order(self):
        _, runner = self.start(3)
        assert runner.can.choose("resource")
        runner.choose("program")
        assert runner.choices == ["Cleaver"]
        runner.choose("Cleaver")
        runner.choose(FRIEND)
        assert (runner.rig, runner.credits) == (["Cleaver", FRIEND], 1)

    def test_both_installs_may_be_declined(self):
        _, runner = self.start(3)
        runner.choose("resource")
        runner.choose()
        runner.choose()
        assert (runner.rig, runner.running) == ([], None)

    def test_asks_no_order_if_the_heap_has_nothing_for_one_of_the_installs(self):
        for title in (FRIEND, "Cleaver"):
            _, runner = runner_turn(
                Corp(score_area=worth(3)), Runner(hand=[PRIVILEGED], heap=[title])
            )
            runner.play(PRIVILEGED)
            runner.go_on()
            assert runner.choices == [title]

    def test_can_bring_back_a_resource_that_sebastiaos_install_put_in_the_heap(self):
        _, runner = runner_turn(Runner(identity=SEBASTIAO, rig=[ERU], hand=[PRIVILEGED, ERU]))
        runner.play(PRIVILEGED)
        runner.choose(ERU)
        assert (runner.heap, runner.choices) == ([ERU], [ERU])

    def test_a_prevented_tag_installs_nothing_and_there_is_still_no_breach(self):
        _, runner = self.start(3, rig=[CITY_HALL])
        runner.use(CITY_HALL)
        assert (runner.tags, runner.running, runner.prompt, runner.accessed) == (0, None, None, [])

    def test_a_tag_from_ice_in_a_failed_run_installs_nothing(self):
        _, runner = self.start(3, ice={"Archives": [rezzed(ice(v.Tag(1), v.EndTheRun()))]})
        assert (runner.tags, runner.running, runner.prompt) == (1, None, None)


class TestAmanuensis:
    def test_adds_1_memory(self):
        _, runner = runner_turn(Runner(rig=["Amanuensis"]))
        assert runner.memory_limit == 5

    def test_gets_a_counter_as_the_runners_turn_ends_only_if_tagged(self):
        for tags, counters in ((2, 1), (0, 0)):
            corp, runner = runner_turn(Runner(rig=["Amanuensis"], tags=tags))
            runner.end_turn()
            assert runner.card("Amanuensis").counters("power") == counters
            corp.end_turn()
            assert runner.card("Amanuensis").counters("power") == counters

    def test_each_removal_may_spend_a_counter_to_draw_2(self):
        _, runner = runner_turn(Runner(rig=[card("Amanuensis", power=1)], tags=3, credits=6))
        runner.remove_tag()
        runner.decline()
        runner.remove_tag()
        runner.accept()
        runner.remove_tag()
        assert (runner.hand, runner.prompt) == ([GAMBLE] * 2, None)

    def test_two_tags_removed_together_are_one_removal(self):
        prop = event(v.RemoveTags(2))
        _, runner = runner_turn(Runner(rig=[card("Amanuensis", power=2)], tags=2, hand=[prop]))
        runner.play(prop)
        runner.accept()
        assert (runner.card("Amanuensis").counters("power"), runner.prompt) == (1, None)

    def test_ignores_tags_that_the_corp_removes(self):
        prop = operation(v.RemoveTags(1))
        corp, runner = corp_turn(
            Corp(hand=[prop]), Runner(rig=[card("Amanuensis", power=1)], tags=1)
        )
        corp.play(prop)
        assert (runner.tags, runner.prompt) == (0, None)


class TestTheWizardsChest:
    DECK = (GAMBLE, "Carmen", "Bling", FRIEND, "Cleaver", "Mayfly", BADGE, ERU)

    @staticmethod
    def open(kind, deck=DECK):
        corp, runner = runner_turn(Runner(rig=[CHEST], deck=deck, credits=0))
        run_through(runner, "HQ", "R&D", "Archives")
        runner.use(CHEST)
        assert runner.choices == ["Hardware", "Program", "Resource"]
        runner.choose(kind)
        return corp, runner

    def test_needs_all_three_central_servers_in_this_turn(self):
        corp, runner = runner_turn(Runner(rig=[CHEST]))
        run_through(runner, "HQ", "R&D", "R&D")
        assert not runner.can.use(CHEST)
        run_through(runner, "Archives")
        assert runner.can.use(CHEST)
        next_turn(corp, runner)
        assert not runner.can.use(CHEST)

    def test_the_turn_waits_for_it_after_the_last_click_but_no_run_does(self):
        _, runner = runner_turn(Runner(rig=[CHEST], deck=self.DECK))
        run_through(runner, "HQ", "R&D", "Archives")
        runner.run("R&D")
        assert not runner.can.wait_for_beat()
        runner.finish_run()
        runner.wait_for_beat()
        runner.use(CHEST)
        assert (runner.clicks, runner.heap) == (0, [CHEST])

    def test_shows_cards_as_far_as_the_second_of_the_type_and_installs_one_for_free(self):
        _, runner = self.open("Program")
        assert (runner.choices, runner.deck) == (["Carmen", "Cleaver"], ["Mayfly", BADGE, ERU])
        assert runner.card("Bling").known_to == {"corp", "runner"}
        assert not runner.can.choose("Carmen", "Cleaver")
        runner.choose("Carmen")
        assert (runner.rig, runner.heap, runner.clicks) == (["Carmen"], [CHEST], 1)
        assert sorted([*runner.deck, "Carmen"]) == sorted(self.DECK)

    def test_finds_the_other_types_and_may_install_nothing(self):
        for kind, found in (("Hardware", ["Bling", BADGE]), ("Resource", [ERU, FRIEND])):
            _, runner = self.open(kind)
            assert runner.choices == found
            runner.choose()
            assert sorted(runner.deck) == sorted(self.DECK)
            assert runner.deck != list(self.DECK)

    def test_with_only_one_of_the_type_it_goes_through_the_stack_and_offers_that(self):
        _, runner = self.open("Program", ["Carmen", GAMBLE])
        assert runner.deck == []
        runner.choose("Carmen")
        assert (runner.rig, runner.deck) == (["Carmen"], [GAMBLE])

    def test_with_none_of_the_type_everything_goes_back(self):
        _, runner = self.open("Program", [GAMBLE] * 2)
        assert (runner.prompt, runner.deck) == (None, [GAMBLE] * 2)


class TestBoiTata:
    @staticmethod
    def start(*rig, **runner):
        sentry = ice(*[v.EndTheRun()] * 3, strength=4, subtypes=(v.Sub.SENTRY,))
        return runner_turn(
            Corp(ice={"R&D": [rezzed(sentry)]}, roots={"Server 1": [asset()]}),
            Runner(rig=[BOI, *rig], credits=10, **runner),
        )

    @staticmethod
    def prices(corp, runner):
        runner.run("R&D")
        runner.encounter(corp.ice("R&D")[0])
        before = runner.credits
        runner.use(BOI, "boost")
        boosted = runner.credits
        runner.use(BOI, "break")
        assert (runner.card(BOI).strength, runner.unbroken) == (4, [END])
        return before - boosted, boosted - runner.credits

    def test_pays_3_for_3_strength_and_2_for_2_sentry_subroutines(self):
        assert self.prices(*self.start()) == (3, 2)

    def test_breaks_nothing_else(self):
        _, runner = meet(barrier(v.EndTheRun()), Runner(rig=[BOI]))
        assert not runner.can.use(BOI, "break")

    def test_each_costs_1_less_in_a_turn_in_which_installed_cards_were_trashed(self):
        corp, runner = self.start(FRIEND, HANNAH)
        runner.use(FRIEND, "5")
        runner.use(HANNAH, "getaway")
        assert self.prices(corp, runner) == (2, 1)
        runner.finish_run()
        next_turn(corp, runner)
        assert self.prices(corp, runner) == (3, 2)

    def test_a_program_trashed_to_make_room_counts(self):
        corp, runner = self.start("Mayfly", hand=[AUDREY])
        runner.install(AUDREY)
        runner.choose("Mayfly")
        assert self.prices(corp, runner) == (2, 1)

    def test_corp_cards_and_uninstalled_cards_do_not_count(self):
        prop = event(v.Trash(v.top_of_deck(v.RUNNER, 1)))
        corp, runner = self.start(hand=[prop])
        runner.play(prop)
        runner.run("Server 1")
        runner.trash()
        assert self.prices(corp, runner) == (3, 2)

    def test_what_the_corp_or_the_rules_trash_does_not_count(self):
        prop = event(v.Trash(v.named(FRIEND), by=v.CORP))
        corp, runner = self.start(FRIEND, ERU, hand=[prop, ERU])
        runner.play(prop)
        runner.install(ERU)
        assert sorted(runner.heap) == sorted([FRIEND, prop, ERU])
        assert self.prices(corp, runner) == (3, 2)


class TestHeliamphora:
    @staticmethod
    def breach(*archives, rig=("Heliamphora",), **corp):
        return run_into("Archives", Corp(archives=archives, **corp), Runner(rig=rig))

    def test_hosts_a_card_faceup_and_uninstalled_in_place_of_accessing_it(self):
        corp, runner = self.breach(OFFICE)
        assert OFFICE in runner.prompt
        runner.accept()
        taken = corp.card(OFFICE)
        assert (taken.host, taken.faceup, taken.installed) == ("Heliamphora", True, False)
        assert (corp.archives, runner.accessed, runner.points, runner.running) == ([], [], 0, None)

    def test_takes_one_card_in_each_breach(self):
        corp, runner = self.breach(HEDGE, PAD, "Tithe")
        runner.choose(PAD)
        assert PAD in runner.prompt
        runner.accept()
        assert (runner.accessed, runner.running) == ([HEDGE, "Tithe"], None)
        runner.run("Archives")
        runner.choose(HEDGE)
        runner.accept()
        assert (corp.archives, runner.running) == (["Tithe"], None)

    def test_each_copy_takes_its_own_card(self):
        corp, runner = self.breach(HEDGE, PAD, "Tithe", rig=["Heliamphora"] * 2)
        for title in (HEDGE, PAD):
            runner.choose(title)
            runner.accept()
        assert (corp.archives, runner.running) == (["Tithe"], None)

    def test_one_answer_passes_over_a_pile_but_not_its_agenda(self):
        _, runner = self.breach(*[HEDGE] * 12, OFFICE)
        runner.choose("Pass over")
        assert (OFFICE in runner.prompt, len(runner.accessed)) == (True, 12)

    def test_cannot_take_a_card_in_the_root_or_in_another_server(self):
        _, runner = self.breach(roots={"Archives": ["Crisium Grid"]})
        runner.leave()
        run_through(runner, "R&D")
        assert runner.accessed == ["Crisium Grid", HEDGE]

    def test_does_not_name_a_card_that_arrived_facedown_during_the_breach(self):
        mill = asset(v.when_accessed(v.Trash(v.top_of_deck(v.CORP, 1))))
        corp, runner = self.breach(mill)
        runner.decline()
        runner.leave()
        assert "facedown" in runner.prompt and HEDGE not in runner.prompt
        runner.accept()
        assert (corp.card(HEDGE).host, corp.card(HEDGE).faceup) == ("Heliamphora", True)

    def test_a_purge_costs_2_random_cards_from_hq_and_sends_back_what_it_holds(self):
        corp, runner = self.breach(OFFICE, hand=[HEDGE] * 2)
        runner.accept()
        runner.end_turn()
        corp.purge()
        assert (corp.hand, corp.archives) == ([HEDGE], [HEDGE, HEDGE, OFFICE])
        assert (runner.heap, corp.card(OFFICE).faceup) == (["Heliamphora"], True)

    def test_it_is_the_corp_that_trashes_from_hq_and_unseen(self):
        corp, runner = corp_turn(Corp(hand=["Tithe"]), Runner(rig=["Heliamphora", BADGE]))
        corp.purge()
        assert (corp.archives, runner.card(BADGE).counters("power")) == (["Tithe"], 0)
        assert not any("Tithe" in line for line in log(runner))


class TestArruaceirasCrew:
    def test_neither_ability_can_be_used_outside_an_encounter(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[CREW]))
        assert not runner.can.use(CREW)
        runner.run("HQ")
        assert not runner.can.use(CREW)

    def test_a_tag_takes_2_strength_off_for_the_encounter_once_a_turn(self):
        wall = ice(v.Gain(1), strength=3)
        corp, runner = meet(wall, Runner(rig=[CREW]))
        runner.use(CREW, "weaken")
        assert (runner.tags, corp.card(wall).strength) == (1, 1)
        runner.finish_run()
        assert corp.card(wall).strength == 3
        runner.run("R&D")
        assert not runner.can.use(CREW, "weaken")
        runner.finish_run()
        next_turn(corp, runner)
        runner.run("R&D")
        assert runner.can.use(CREW, "weaken")

    def test_is_trashed_with_2_credits_to_trash_ice_of_strength_0_or_less(self):
        for title in ("Palisade", "Tithe"):
            corp, runner = meet(title, Runner(rig=[CREW]))
            runner.use(CREW, "weaken")
            runner.use(CREW, "wreck")
            assert (corp.archives, runner.heap, runner.credits) == ([title], [CREW], 3)
            assert gets_in(runner)

    def test_stronger_ice_survives(self):
        corp, runner = meet("Tithe", Runner(rig=[CREW]))
        runner.use(CREW, "wreck")
        assert (corp.ice("R&D"), runner.heap) == (["Tithe"], [CREW])

    def test_trashing_needs_the_2_credits(self):
        _, runner = meet("Whitespace", Runner(rig=[CREW], credits=1))
        assert not runner.can.use(CREW, "wreck")


class TestFriendOfAFriend:
    def test_gains_5_and_removes_a_tag_if_there_is_one(self):
        for tags, left in ((2, 1), (0, 0)):
            _, runner = runner_turn(Runner(rig=[FRIEND], tags=tags))
            runner.use(FRIEND, "5")
            assert (runner.credits, runner.tags) == (10, left)
            assert (runner.clicks, runner.heap) == (3, [FRIEND])

    def test_gains_9_and_a_tag_only_while_untagged(self):
        _, runner = runner_turn(Runner(rig=[FRIEND] * 2))
        runner.use(FRIEND, "9")
        assert (runner.credits, runner.tags, runner.clicks, runner.heap) == (14, 1, 3, [FRIEND])
        assert not runner.can.use(FRIEND, "9")


class TestManuelLattesDeMoura:
    @staticmethod
    def hunted(points, *hand, **runner):
        return corp_turn(
            Corp(hand=hand, score_area=worth(points)),
            Runner(rig=[MANUEL, FRIEND], tags=1, **runner),
        )

    def test_accesses_one_more_card_in_hq_and_rnd_only_while_tagged(self):
        for tags, each in ((2, 2), (0, 1)):
            _, runner = runner_turn(Corp(hand=["Tithe"] * 4), Runner(rig=[MANUEL], tags=tags))
            run_through(runner, "HQ", "R&D")
            assert runner.accessed == ["Tithe"] * each + [HEDGE] * each

    def test_at_3_points_the_basic_action_on_him_costs_a_card_from_hq(self):
        corp, runner = self.hunted(3, HEDGE, "Tithe")
        corp.trash_resource(MANUEL)
        corp.choose("Tithe")
        assert (corp.archives, corp.credits, runner.heap) == (["Tithe"], 3, [MANUEL])

    def test_with_hq_empty_he_is_safe_but_only_he_and_only_at_3_points(self):
        corp, _ = self.hunted(3)
        assert (corp.can.trash_resource(MANUEL), corp.can.trash_resource(FRIEND)) == (False, True)
        corp, _ = self.hunted(2)
        assert corp.can.trash_resource(MANUEL)

    def test_other_ways_to_trash_him_cost_nothing_more(self):
        raid = operation(v.Trash(v.named(MANUEL)))
        corp, runner = self.hunted(3, raid)
        corp.play(raid)
        assert runner.heap == [MANUEL]

    def test_with_sebastiao_he_costs_2_cards(self):
        corp, _ = self.hunted(3, HEDGE, identity=SEBASTIAO)
        assert not corp.can.trash_resource(MANUEL)
        corp, runner = self.hunted(3, HEDGE, "Tithe", PAD, identity=SEBASTIAO)
        corp.trash_resource(MANUEL)
        corp.choose(HEDGE, PAD)
        assert (corp.hand, runner.heap) == (["Tithe"], [MANUEL])
