from rezzed.testing import Corp, card, rezzed
from tests.engine.props import corp_turn, log, runner_turn

TEAM = "Team Sponsorship"


class TestTeamSponsorship:
    def score(self, *teams, **corp):
        cards = [card("Breaking News", advancement=2), *(teams or [rezzed(TEAM)])]
        roots = {f"Server {n}": [each] for n, each in enumerate(cards, 1)}
        corp, runner = corp_turn(Corp(roots=roots, **corp))
        corp.score("Breaking News")
        return corp, runner

    def test_installs_ice_from_archives_for_nothing_and_unseen(self):
        corp, runner = self.score(
            hand=["Spin Doctor", "Hedge Fund"], archives=["Pharos"], ice={"HQ": ["Tithe", "Tithe"]}
        )
        corp.choose(TEAM)
        assert corp.choices == ["Pharos", "Spin Doctor"]
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits, corp.clicks) == (["Pharos", "Tithe", "Tithe"], 5, 3)
        assert corp.card("Pharos").known_to == {"corp"}
        assert "Pharos" not in " ".join(log(runner))

    def test_may_install_nothing(self):
        corp, _ = self.score(hand=["Spin Doctor"])
        corp.choose(TEAM)
        corp.choose()
        assert (corp.hand, corp.prompt) == (["Spin Doctor"], None)

    def test_each_copy_installs_a_card(self):
        corp, _ = self.score(rezzed(TEAM), rezzed(TEAM), hand=["Spin Doctor", "Offworld Office"])
        for title in ("Spin Doctor", "Offworld Office"):
            corp.choose(TEAM)
            corp.choose(title)
            corp.choose("new")
        assert corp.hand == []

    def test_can_install_what_the_agenda_drew(self):
        roots = {
            "Server 1": [card("Superconducting Hub", advancement=3)],
            "Server 2": [rezzed(TEAM)],
        }
        corp, _ = corp_turn(Corp(roots=roots, deck=["Tithe", "Pharos"]))
        corp.score("Superconducting Hub")
        corp.choose("Superconducting Hub")
        corp.accept()
        assert corp.choices == ["Pharos", "Tithe"]

    def test_nothing_while_unrezzed_or_for_a_steal(self):
        assert self.score(TEAM, hand=["Tithe"])[0].prompt is None
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(TEAM)]}, deck=["Breaking News"], hand=["Tithe"])
        )
        runner.run("R&D")
        runner.steal()
        assert corp.prompt is None
