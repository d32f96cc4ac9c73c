"""A game with its two seats and its spectators."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import points_to_win
from rezzed.decks.deck import Deck
from rezzed.engine.corrections import Correction, subroutines
from rezzed.engine.decision import Decision, Refused, Window
from rezzed.engine.library import Library
from rezzed.engine.log import Entry, Tone
from rezzed.engine.referee import Referee
from rezzed.engine.setup import new_state
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import RUNNER, Side
from rezzed.table import causes, commands, messages, sight
from rezzed.table.board import Board
from rezzed.table.copying import shallow
from rezzed.table.faults import RulesError
from rezzed.table.flow import Flow, Pause
from rezzed.table.journal import Given
from rezzed.table.log import News, line_for
from rezzed.table.messages import FromSeat, Sync, Update
from rezzed.table.pacing import Keys, Pace
from rezzed.table.packed import Packed
from rezzed.table.past import Past, Reach, Undo
from rezzed.table.plans.desk import Desk
from rezzed.table.projection import Projection
from rezzed.table.prompts import build_prompt
from rezzed.table.proposals import Proposal, needs_agreement, propose
from rezzed.table.screens import Screen
from rezzed.table.setting import Setting
from rezzed.table.view import Kind, Prompt, View, Viewer

Updates = dict[Viewer, Update]
TAKEN_BACK = "The last play hit a bug in Rezzed, so it was taken back. Fix the game by hand."


class Table:
    def __init__(
        self,
        referee: Referee,
        kind: Kind = Kind.CASUAL,
        setting: Setting | None = None,
        past: Past | None = None,
    ) -> None:
        setting = setting or Setting()
        self.kind = kind
        self.log = Packed(Entry)
        self.unstored_log: list[Entry] = []  # Until whoever stores them takes them out.
        self.cause: causes.Cause | None = None  # Of the latest updates, if it can be repeated.
        self._flow = flow = Flow(
            referee, setting, past or Past(referee.snapshot), sealed=kind is Kind.SEALED
        )
        if flow.pace is Pace.SEALED and not flow.journal:
            flow.held = setting.held
        if setting.had_a_plan:
            flow.pilot.stopped = "The game was reloaded."
        self._desk = Desk()
        self._proposal = setting.proposal
        self._proposals = setting.proposals
        self._spoiled_at = setting.spoiled_at
        self._screens = setting.screens
        self._keys: dict[str, str] = {}
        self.refresh()

    @classmethod
    def deal(
        cls,
        corp: Deck,
        runner: Deck,
        key: bytes,
        kind: Kind = Kind.CASUAL,
        library: Library = LIBRARY,
    ) -> "Table":
        state = new_state(corp.lineup(), runner.lineup(), key, points_to_win(corp, runner))
        return cls(Referee(state, library), kind)

    def fork(self, referee: Referee | None = None) -> "Table":
        """An independent copy, optionally of another game that is at the same decision."""
        return self._twin(referee or self.referee.fork())

    def bookmark(self) -> Callable[[], "Table"]:
        """A way back to this moment, which costs little unless it is taken."""
        twin, referee = self._twin(self.referee), self.referee
        for screen in twin._screens.values():
            screen.view = None  # Freeing it is slower once it has left the processor's cache.
        snapshot, answers = referee.snapshot, list(referee.answers)

        def go_back() -> Table:
            twin._flow.referee = Referee.restore(snapshot, answers, referee.game.library)
            twin.referee.game.log.clear()
            twin.refresh(twin.cause)
            return twin

        return go_back

    def _twin(self, referee: Referee) -> "Table":
        twin = shallow(self)
        twin._flow = self._flow.fork(referee)
        twin._desk = shallow(self._desk)
        twin.unstored_log = list(self.unstored_log)
        twin._screens = {viewer: replace(screen) for viewer, screen in self._screens.items()}
        return twin

    @property
    def setting(self) -> Setting:
        flow = self._flow
        return Setting(
            {viewer: replace(screen, view=None) for viewer, screen in self._screens.items()},
            flow.orders,
            flow.aim,
            flow.held if flow.pace is Pace.SEALED else None,
            flow.pilot.route is not None,
            self._proposal,
            self._proposals,
            flow.stop_at,
            self._spoiled_at,
        )

    @property
    def journal(self) -> list[Given]:
        """The answers given here, until whoever stores them takes them out."""
        return self._flow.journal

    @property
    def past(self) -> Past:
        return self._flow.past

    @property
    def viewers(self) -> list[Viewer]:
        return list(self._screens)

    def attend(self, viewer: Viewer) -> None:
        """Start making views for spectators of this kind."""
        if viewer not in self._screens:
            self._screens[viewer] = Screen()
            self._show(Board(self.referee.game), viewer, News([]))

    def dismiss(self, viewer: Viewer) -> None:
        self._screens.pop(viewer, None)

    @property
    def referee(self) -> Referee:
        return self._flow.referee

    @property
    def pause(self) -> Pause | None:
        """The clock stands still while a correction is being considered."""
        return None if self._proposal else self._flow.pause

    def view(self, viewer: Viewer) -> View:
        view = self._screens[viewer].view
        assert view is not None
        return view

    def sync(self, viewer: Viewer) -> Sync:
        log = [line_for(viewer, entry) for entry in self.log]
        return Sync(self._screens[viewer].updates, self.view(viewer), log)

    # What players send

    def submit(self, seat: Side, message: FromSeat) -> Updates:
        """Raises `Refused`, having changed nothing, if the message can't be taken."""
        flow, game = self._flow, self.referee.game
        screen = self._screens[sight.VIEWER[seat]]
        if self.referee.decision is None:
            raise Refused("The game is over.")
        match message:
            case messages.Answer():
                keys = self.keys_for(seat, message)
                if message.always:
                    flow.orders[seat] = flow.orders[seat].with_habit(game, flow.decision, keys)
                self._answer(keys)
            case messages.Order():
                flow.reconsider(seat, flow.orders[seat].changed_by(seat, message))
            case messages.Secret(card=handle, order=id, on=on):
                card = screen.card(game, handle)
                flow.reconsider(seat, flow.orders[seat].with_secret(game, seat, card, id, on))
            case messages.Aim() | messages.Quote() | messages.Go() | messages.Halt():
                self._plan(seat, message)
            case messages.Mark(prompt=number, broken=broken):
                self._check_encounter_prompt(seat, number)
                self._correct(seat, subroutines.MarkSubroutines(tuple(broken)), then_pass=True)
            case messages.Skip(prompt=number):
                self._check_encounter_prompt(seat, number)
                self._correct(seat, subroutines.SkipSubroutines(), then_pass=True)
            case messages.Fire(card=handle, subroutine=id):
                fire = subroutines.FireSubroutine(screen.card(game, handle).ref, id)
                self._correct(seat, fire, then_pass=False)
            case messages.Command():
                self._command(seat, self.meaning(seat, message))
            case messages.Reply():
                self._reply(seat, message)
            case messages.Concede():
                flow.concede(seat, Ending.CONCESSION)
        may_undo = isinstance(message, messages.Command | messages.Reply)  # Too slow to repeat.
        return self.refresh(None if may_undo else causes.Sent(seat, message))

    def repeat(self, cause: causes.Cause) -> Updates:
        match cause:
            case causes.Sent():
                return self.submit(cause.seat, cause.message)
            case causes.Answered():
                return self.answer(cause.keys)
            case causes.Forfeited():
                return self.forfeit(cause.seat, cause.ending)
            case causes.Resumed():
                return self.resume()

    def meaning(self, seat: Side, command: messages.Command) -> commands.Meaning:
        game, screen = self.referee.game, self._screens[sight.VIEWER[seat]]
        picked = [screen.card(game, handle) for handle in command.cards]
        return commands.read(game, seat, command.text, picked)

    def _command(self, seat: Side, meaning: commands.Meaning) -> None:
        match meaning:
            case messages.Concede():
                self._flow.concede(seat, Ending.CONCESSION)
            case commands.Report():
                raise Refused("There is nobody here to report to.")
            case Reach():
                # In a sealed beat, whether the Corp has answered is itself a secret.
                is_sealed = seat is RUNNER and self._flow.pace is Pace.SEALED
                undo = self.past.undo(
                    self.referee.game,
                    seat,
                    meaning,
                    spoiled_at=self._spoiled_at,
                    may_have_chosen=is_sealed,
                )
                self._correct(seat, undo)
            case _:
                self._correct(seat, meaning)

    def recover(self, error: RulesError) -> Updates:
        """From the decision before, leave the card that raised to the players."""
        if (decision := self.referee.decision) is not None:
            is_new = error.excuse and error.excuse.index >= len(self.referee.game.cards)
            if error.excuse and not is_new:
                with suppress(RulesError):
                    self._flow.correct(decision.seat, error.excuse, then_pass=False)
                    return self.refresh()
            self.referee.game.say(None, TAKEN_BACK, tone=Tone.CORRECTION)
            self._flow.stop_at = decision.number
            self._flow.reconsider(decision.seat)
        return self.refresh()

    def keys_for(self, seat: Side, answer: messages.Answer) -> Keys:
        """What an answer means to the engine, or which of the ways to break ice it is."""
        self._prompt(seat, answer.prompt)
        if any(pick not in self._keys for pick in answer.picks):
            raise Refused("That is not one of the choices.")
        return tuple(self._keys[pick] for pick in answer.picks)

    def picks_for(self, keys: Keys) -> list[str] | None:
        """The choices of the waiting player's prompt that mean this, if there are any."""
        ids = {key: id for id, key in self._keys.items()}
        picks = [ids.get(key) for key in self._desk.as_a_button(keys)]
        return None if None in picks else [pick for pick in picks if pick]

    def is_shortcut(self, keys: Keys) -> bool:
        return self._desk.offers(keys)

    def answer(self, keys: Keys) -> Updates:
        """Answer the pending decision, and go on to the next that anyone must be asked."""
        self._answer(keys)
        return self.refresh(causes.Answered(keys))

    def _answer(self, keys: Keys) -> None:
        if self.is_shortcut(keys):
            self._desk.take(self._flow, keys)
        else:
            self._flow.answer(keys)

    def forfeit(self, seat: Side, ending: Ending) -> Updates:
        self._flow.concede(seat, ending)
        return self.refresh(causes.Forfeited(seat, ending))

    def resume(self) -> Updates:
        """The pause is over."""
        if self.pause is not None:
            self._flow.resume()
        return self.refresh(causes.Resumed())

    def _prompt(self, seat: Side, number: int | None = None) -> Prompt:
        prompt = self.view(sight.VIEWER[seat]).prompt
        if prompt is None:
            raise Refused("It isn’t your decision.")
        if number not in (None, prompt.number):
            raise Refused("That answer is for a different prompt.")
        return prompt

    def _check_encounter_prompt(self, seat: Side, number: int | None) -> None:
        self._prompt(seat, number)
        if self._flow.decision.window is not Window.ENCOUNTER:
            raise Refused("That can be done only while subroutines can be broken.")

    def _plan(
        self, seat: Side, message: messages.Aim | messages.Quote | messages.Go | messages.Halt
    ) -> None:
        if seat is not RUNNER:
            raise Refused("Only the Runner can do that.")
        match message:
            case messages.Aim():
                self._check_encounter_prompt(seat, None)
                self._desk.aim(self._flow, message.subroutines)
            case messages.Quote():
                self._prompt(seat, message.prompt)
                self._desk.quote(self._flow, message)
            case messages.Go():
                self._prompt(seat)
                self._desk.go(self._flow, message.route)
            case messages.Halt():
                self._flow.halt()

    def _correct(
        self, seat: Side, correction: Correction | Undo, *, then_pass: bool = False
    ) -> None:
        game = self.referee.game
        if not isinstance(correction, Undo):
            correction.check(game, seat)
        if self._proposal is not None:
            raise Refused("Another correction is waiting for a reply.")
        if not needs_agreement(self.kind, game, seat, correction):
            self._carry_out(seat, correction, then_pass=then_pass)
            return
        self._proposals += 1
        view = propose(game, self._proposals, seat, correction)
        self._proposal = Proposal(view, correction, then_pass, self._flow.decision.number)

    def _reply(self, seat: Side, reply: messages.Reply) -> None:
        proposal = self._proposal
        if proposal is None or proposal.view.number != reply.proposal:
            raise Refused("That correction is no longer waiting.")
        proposer = proposal.view.by
        if reply.agreed and seat is proposer:
            raise Refused("Your opponent must agree to it.")
        verb = "agrees to" if reply.agreed else "withdraws" if seat is proposer else "declines"
        is_undo = isinstance(proposal.correction, Undo)
        if not (is_undo and reply.agreed):
            what = "an undo" if is_undo else "a correction"
            self.referee.game.say(seat, f"{verb} {what}.", tone=Tone.CORRECTION)
        if reply.agreed:
            self._carry_out(proposer, proposal.correction, then_pass=proposal.then_pass)
        self._proposal = None

    def _carry_out(self, seat: Side, correction: Correction | Undo, *, then_pass: bool) -> None:
        if not isinstance(correction, Undo):
            self._flow.correct(seat, correction, then_pass=then_pass)
            return
        self._flow.go_back(correction.to)
        if correction.has_disclosed:
            self._spoiled_at = correction.to
        self._desk = Desk()
        for screen in self._screens.values():
            screen.prompted_for = 0
        agreed = "" if correction.is_free else f", and the {seat.opponent.word} agrees"
        self.referee.game.say(seat, f"undoes {correction.words}{agreed}.", tone=Tone.CORRECTION)

    # What viewers get

    def refresh(self, cause: causes.Cause | None = None) -> Updates:
        """Rebuild every view, and say what changed for each viewer that anything did for."""
        game, decision = self.referee.game, self.referee.decision
        entries, game.log = game.log, []
        self.log += entries
        self.unstored_log += entries
        self.cause = cause
        if self._proposal and (decision is None or decision.number != self._proposal.decision):
            self._proposal = None
        board, news = Board(game), News(entries)
        shown = ((viewer, self._show(board, viewer, news)) for viewer in self._screens)
        return {viewer: update for viewer, update in shown if update}

    def _show(self, board: Board, viewer: Viewer, news: News) -> Update | None:
        decision = self.referee.decision
        screen, seat = self._screens[viewer], sight.SEAT[viewer]
        orders = self._flow.orders[seat] if seat else None
        projection = Projection(board, viewer, screen.handles, screen.handles_issued, orders)
        extras: dict[str, Any] = {}
        if decision is not None and decision.seat is seat:
            extras = self._ask(projection, screen, decision)
        if seat is RUNNER:
            extras |= self._desk.show(projection, self._flow)
        view = projection.view(
            kind=self.kind,
            waiting=decision.seat if decision else None,
            proposal=self._proposal.view if self._proposal else None,
            **extras,
        )
        return screen.show(projection, view, news)

    def _ask(
        self, projection: Projection, screen: Screen, decision: Decision[Any]
    ) -> dict[str, Any]:
        flow = self._flow
        if flow.held is not None:
            return {"held": flow.pace is Pace.SEALED}
        shortcuts = self._desk.shortcuts(projection, flow)
        prompt, self._keys = build_prompt(
            projection,
            decision,
            screen.prompt_number(decision.number),
            shortcuts,
            beat=self.pause.seconds if self.pause else None,
            full_control=flow.orders[decision.seat].view.full_control,
        )
        self._keys |= {choice.id: choice.id for choice in shortcuts}
        return {"prompt": prompt}
