from rezzed.cards.vocabulary import (
    ASSET,
    INSTALLED,
    PROGRAM,
    Gain,
    GainAbilities,
    Modifier,
    Prevent,
    Stat,
    facts,
    this,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import asset, corp_turn, free, on, resource, runner_turn, upgrade


class TestJeevesModelBioroids:
    def serving(self, *, awake=True, roots=None, **rest):
        jeeves = {"Server 1": [card("Jeeves Model Bioroids", faceup=awake)]}
        return corp_turn(Corp(roots=jeeves | (roots or {}), **rest))

    def test_three_clicks_for_credits_give_one_more_once_each_turn(self):
        corp, runner = self.serving(clicks=6)
        for action in [corp.take_credit] * 3 + [corp.draw] * 3:
            action()
        assert corp.clicks == 1
        corp.end_turn()
        runner.end_turn()
        for _ in range(3):
            corp.take_credit()
        assert corp.clicks == 1

    def test_different_actions_give_none(self):
        corp, _ = self.serving()
        corp.take_credit()
        corp.take_credit()
        corp.draw()
        assert corp.clicks == 0

    def test_the_three_need_not_be_in_a_row(self):
        corp, _ = self.serving(clicks=4)
        for action in (corp.take_credit, corp.draw, corp.take_credit, corp.take_credit):
            action()
        assert corp.clicks == 1

    def test_a_purge_is_enough(self):
        corp, _ = self.serving()
        corp.purge()
        assert corp.clicks == 1

    def test_installs_of_different_types_are_one_action(self):
        corp, _ = self.serving(hand=["Tithe", "Turtlebacks", "Crisium Grid"])
        for title in corp.hand:
            corp.install(title, "new")
        assert corp.clicks == 1

    def test_advancing_different_cards_is_one_action(self):
        corp, _ = self.serving(roots={"Server 2": ["Offworld Office"]}, ice={"HQ": ["Pharos"]})
        corp.advance("Offworld Office", 2)
        corp.advance("Pharos")
        assert corp.clicks == 1

    def test_the_extra_click_of_a_double_counts(self):
        corp, _ = self.serving(hand=["Hedge Fund", "Interns"], archives=["Turtlebacks"])
        corp.play("Hedge Fund")
        corp.play("Interns")
        corp.choose("Turtlebacks")
        corp.choose("new")
        assert corp.clicks == 1

    def test_one_cards_ability_counts_but_not_that_of_two_copies(self):
        mines = {f"Server {n}": [rezzed("Regolith Mining License", credit=15)] for n in (2, 3)}
        corp, _ = self.serving(roots=mines, clicks=4)
        first, second = (corp.card("Regolith Mining License", at=server) for server in mines)
        for mine in (first, first, second):
            corp.use(mine)
        assert corp.clicks == 1
        corp.use(first)
        assert corp.clicks == 1

    def test_it_need_only_be_rezzed_for_the_third_click(self):
        corp, _ = self.serving(awake=False)
        corp.take_credit()
        corp.take_credit()
        corp.rez("Jeeves Model Bioroids")
        corp.take_credit()
        assert corp.clicks == 1  # CR 9.6.5b, 9.6.6

    def test_rezzed_after_the_third_it_has_missed_the_turn(self):
        corp, _ = self.serving(awake=False, clicks=6)
        corp.purge()
        corp.rez("Jeeves Model Bioroids")
        for _ in range(3):
            corp.take_credit()
        assert corp.clicks == 0

    def test_the_runners_clicks_give_nothing(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Jeeves Model Bioroids")]}))
        for _ in range(3):
            runner.take_credit()
        assert (runner.clicks, corp.clicks) == (1, 0)

    def test_is_free_with_six_haas_bioroid_cards_other_than_alliances(self):
        assert not costs_influence("jeeves_model_bioroids", magnet=3, eli_1_0=3)
        assert costs_influence("jeeves_model_bioroids", magnet=3, eli_1_0=2, tithe=3)


class TestMagnet:
    def rezzed_against(self, *rig):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Magnet"], "R&D": [rezzed("Pharos")]}), Runner(rig=rig)
        )
        runner.run("HQ")
        corp.rez("Magnet")
        return corp, runner

    def test_ends_the_run(self):
        _, runner = meet("Magnet")
        assert runner.unbroken == [END]
        assert not gets_in(runner)

    def test_the_corp_must_pull_one_program_off_ice_and_it_stops_working(self):
        corp, runner = self.rezzed_against(
            card("Botulus", on="Pharos", virus=2),
            card("Chisel", on="Pharos"),
            "Leprechaun",
            card("Corroder", on="Leprechaun"),
        )
        assert corp.choices == ["Botulus", "Chisel"]
        assert not corp.can.choose()
        corp.choose("Botulus")
        botulus = runner.card("Botulus")
        assert (botulus.host, botulus.installed, botulus.counters("virus")) == ("Magnet", True, 2)
        assert (runner.card("Chisel").host, runner.unused_memory) == ("Pharos", 1)
        assert not runner.can.use("Botulus")

    def test_parasite_arrives_blank_and_does_not_trash_it(self):
        corp, runner = self.rezzed_against(card("Parasite", on="Pharos", virus=3))
        assert (runner.card("Parasite").host, corp.card("Magnet").strength) == ("Magnet", 3)
        assert (corp.ice("HQ"), corp.card("Pharos").strength) == (["Magnet"], 5)
        assert runner.card("Parasite").subtypes == {"trojan", "virus"}

    def test_a_program_on_it_works_until_it_is_rezzed(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Magnet"]}), Runner(rig=[card("Botulus", on="Magnet")])
        )
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Magnet")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Botulus").counters("virus") == 1

    def test_choosing_a_program_that_is_already_on_it_moves_none(self):
        corp, runner = self.rezzed_against(card("Botulus", on="Magnet"), card("Hush", on="Pharos"))
        assert corp.choices == ["Botulus", "Hush"]
        corp.choose(runner.card("Botulus"))
        assert (runner.card("Botulus").host, runner.card("Hush").host) == ("Magnet", "Pharos")

    def test_a_program_installed_on_it_gets_nothing_for_arriving(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Magnet")]}), Runner(hand=["Botulus"]))
        runner.install("Botulus", on="Magnet")
        assert runner.card("Botulus").counters("virus") == 0

    def test_hush_on_it_wins_and_frees_the_others(self):
        rig = [card("Botulus", on="Magnet", virus=1), card("Hush", on="Magnet")]
        _, runner = meet("Magnet", Runner(rig=rig))
        runner.use("Botulus")
        assert gets_in(runner)

    def test_with_hush_on_it_the_rez_pulls_nothing(self):
        corp, runner = self.rezzed_against(card("Hush", on="Magnet"), card("Botulus", on="Pharos"))
        assert (corp.prompt, runner.card("Botulus").host) == (None, "Pharos")

    def test_a_program_on_it_cannot_gain_an_ability(self):
        gift = free(Gain(1), dormant=True)
        giver = resource(gift=gift, grant=GainAbilities(INSTALLED & PROGRAM, gift, says="A gift."))
        rig = [giver, card("Botulus", on="Magnet"), "Leech"]
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Magnet")]}), Runner(rig=rig))
        assert (runner.can.use("Leech"), runner.can.use("Botulus")) == (True, False)


class TestProductRecall:
    def recalling(self, roots, *, rig=(), **rest):
        corp, _ = corp_turn(Corp(hand=["Product Recall"], roots=roots, **rest), Runner(rig=rig))
        corp.play("Product Recall")
        return corp

    def test_trashes_one_rezzed_asset_for_its_trash_cost(self):
        corp = self.recalling({"Server 1": [rezzed("Turtlebacks"), rezzed("Crisium Grid")]})
        assert not corp.can.choose()
        assert not corp.can.choose("Turtlebacks", "Crisium Grid")
        corp.choose("Turtlebacks")
        assert (corp.credits, corp.root("Server 1")) == (5 + 4, ["Crisium Grid"])
        assert corp.archives == ["Turtlebacks", "Product Recall"]

    def test_an_upgrade_will_do(self):
        corp = self.recalling({"HQ": [rezzed("Crisium Grid")]})
        assert (corp.credits, corp.root("HQ")) == (5 + 5, [])

    def test_unrezzed_cards_ice_and_the_runners_cards_will_not(self):
        corp = self.recalling(
            {"Server 1": ["Turtlebacks", "Crisium Grid"]},
            ice={"HQ": [rezzed("Tithe")]},
            archives=[card("Spin Doctor", faceup=True)],
            rig=["Leech"],
        )
        assert (corp.prompt, corp.credits) == (None, 5)
        assert corp.archives == ["Spin Doctor", "Product Recall"]

    def test_another_cards_change_to_the_trash_cost_counts(self):
        guard = upgrade(dearer=Modifier(Stat.TRASH_COST, 2, of=INSTALLED & ASSET))
        corp = self.recalling({"Server 1": [rezzed("Turtlebacks"), rezzed(guard)]})
        corp.choose("Turtlebacks")
        assert corp.credits == 5 + 4 + 2

    def test_the_cards_own_change_counts_though_it_ends_with_the_trash(self):
        studio = "Full Immersion RecStudio"
        corp = self.recalling({"Server 1": [rezzed(studio), card("Turtlebacks", on=studio)]})
        assert corp.credits == 5 + 3 + 3

    def test_a_card_that_is_trashed_into_rnd_still_pays(self):
        corp = self.recalling({"Server 1": [rezzed("Marilyn Campaign", credit=8)]})
        corp.accept()
        assert (corp.credits, "Marilyn Campaign" in corp.deck) == (5 + 3, True)

    def test_a_prevented_trash_pays_nothing(self):
        sturdy = asset(stay=on(facts.WouldTrash, this)(Prevent()))
        corp = self.recalling({"Server 1": [rezzed(sturdy)]})
        assert (corp.credits, corp.root("Server 1")) == (5, [sturdy])

    def test_is_free_with_six_haas_bioroid_cards_other_than_alliances(self):
        assert not costs_influence("product_recall", magnet=3, eli_1_0=3)
        assert costs_influence(
            "product_recall", magnet=3, eli_1_0=2, jeeves_model_bioroids=3, tithe=3
        )
