"""Putting ways and routes to the Runner."""

from collections.abc import Collection
from dataclasses import replace

from rezzed.engine import wording
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Ref
from rezzed.engine.terms import RUNNER, Side
from rezzed.table.plans.money import FREE, Purse
from rezzed.table.plans.route import ASK, FIRE, NOTHING, Approach, Leg, Route
from rezzed.table.plans.scene import Scene, Tool, itself
from rezzed.table.plans.ways import Way, best_for_each_set, ways
from rezzed.table.projection import Projection
from rezzed.table.view import ApproachView, Choice, LegView, RouteView

BREAK = "break"
TOO_DEAR = "Too few credits that it can spend."


def _in_order(way: Way) -> list[Ref]:
    return list(dict.fromkeys(step.tool.card for step in way.steps))


def _titles(game: Game, way: Way) -> str:
    return " + ".join(_title(game, ref) for ref in _in_order(way))


def _cost(way: Way) -> str:
    is_alone = len(way.cards) == 1 and itself(way.steps[0].tool.card) in way.price.stock
    words = way.price.words().replace("trash 1 card", "trash it" if is_alone else "trash 1 card")
    return f"{words}, and its drawback" if way.catches else words


def _id(projection: Projection, cards: Collection[Ref]) -> str:
    handles = (projection.show(projection.game.cards[ref.index]) for ref in cards)
    return " ".join([BREAK, *sorted(handles)])


def break_offers(
    projection: Projection, scene: Scene, aim: Collection[str]
) -> list[tuple[Choice, Way | None]]:
    """A button for each card that can break something, and for mixes that do better."""
    wanted = [id for id in scene.unbroken if id in aim] or list(scene.unbroken)
    best = best_for_each_set(ways(scene, wanted), most_mixes=2)
    offers: list[tuple[Choice, Way | None]] = [
        (_button(projection, scene, way, wanted), way) for way in best
    ]
    served = {ref for way in best if len(way.cards) == 1 for ref in way.cards}
    if unserved := tuple(tool for tool in scene.tools if tool.card not in served):
        rich = Purse(dict.fromkeys(scene.purse.credits, 999), scene.purse.stock)
        for card in dict.fromkeys(tool.card for tool in unserved if tool.reach):
            own = tuple(_payable_anyhow(tool, rich) for tool in unserved if tool.card == card)
            if (way := ways(replace(scene, tools=own, purse=rich), wanted)[0]).steps:
                button = _button(projection, scene, way, wanted, TOO_DEAR)
                offers.append((button, None))
    return offers


def _payable_anyhow(tool: Tool, purse: Purse) -> Tool:
    credits = {frozenset(purse.credits): tool.price.total}
    return replace(tool, price=replace(tool.price, credits=credits))


def _button(
    projection: Projection, scene: Scene, way: Way, wanted: list[str], refusal: str | None = None
) -> Choice:
    game = projection.game
    broken = [id for id in wanted if id not in way.left]
    left = [words for id, words in scene.unbroken.items() if id not in broken]
    label = (
        f"Break {len(broken)}, leaving {wording.quoted(each.removesuffix('.') for each in left)}"
        if left
        else "Break all"
    )
    is_mix = len(way.cards) > 1
    return Choice(
        _id(projection, way.cards),
        f"{_titles(game, way)}: {label}" if is_mix else label,
        None if is_mix else projection.show(game.cards[way.steps[0].tool.card.index]),
        cost=_cost(way),
        refusal=refusal,
    )


def route_view(
    projection: Projection, route: Route, number: int
) -> tuple[RouteView, dict[tuple[str, str], tuple[Ref, Approach]]]:
    """The view, and what each pair of an ice's handle and an approach's id in it means."""
    game = projection.game
    meanings: dict[tuple[str, str], tuple[Ref, Approach]] = {}
    legs = []
    for leg in route.legs:
        ice, scene = leg.sighting.ice, leg.sighting.scene
        handle = projection.show(game.cards[ice.index])
        offered = {way.cards: way for way in [*leg.options, *([leg.way] if leg.way else [])]}
        views: dict[Approach, ApproachView] = {
            cards: ApproachView(_id(projection, cards), _titles(game, way), _cost(way))
            for cards, way in offered.items()
        }
        if leg.approach != NOTHING and not leg.is_out_of_reach:
            views |= {FIRE: ApproachView(FIRE, "Let it fire"), ASK: ApproachView(ASK, "Ask me")}
        meanings |= {(handle, view.id): (ice, approach) for approach, view in views.items()}
        chosen = views[leg.approach].id if leg.approach in views else None
        lines = list(scene.unbroken.values()) if scene else []
        legs.append(LegView(handle, chosen, list(views.values()), _note(game, leg), lines))
    elsewhere = route.destination.name if route.destination != route.server else None
    warning = _warning(game, route)
    needs_care = bool(
        warning
        or elsewhere
        or any((leg.way and leg.way.given_up) or _harm(leg) for leg in route.legs)
    )
    text = summary(game, route)
    view = RouteView(number, route.server.number, legs, text, elsewhere, warning, needs_care)
    return view, meanings


def _title(game: Game, card: Ref) -> str:
    return game.printed(game.cards[card.index]).title


def _askers(game: Game, leg: Leg, side: Side | None = None) -> list[str]:
    cards = (game.cards[ref.index] for ref in leg.sighting.askers if ref)
    return list({_title(game, c.ref): 0 for c in cards if c.faceup and side in (None, c.owner)})


def _note(game: Game, leg: Leg) -> str:
    sighting = leg.sighting
    if not sighting.rezzed:
        return "Unrezzed. The plan stops if it is rezzed."
    if leg.is_out_of_reach:
        return f"You can’t pay its toll of {sighting.toll.words()}."
    notes = [f"Toll: {leg.toll.words()}."] * (leg.toll != FREE)
    tools = [step.tool for step in leg.way.steps] if leg.way else []
    catches = {tool.card: tool.catch for tool in tools if tool.catch}
    notes += [wording.sentence(f"{_title(game, card)}: {c}") for card, c in catches.items()]
    if harm := _harm(leg):
        notes.append(f"Breaking it may not spare you {harm}.")
    if sighting.askers:
        notes.append(f"You will be asked about {wording.listed(_askers(game, leg) or ['it'])}.")
    if leg.is_an_obstacle:
        notes.append("You can’t afford to break it." if leg.options else "You can’t break it all.")
    return " ".join(notes) or "Nothing to break." * (leg.approach == NOTHING)


def _harm(leg: Leg) -> str:
    tags, damage = leg.sighting.tags, leg.sighting.damage
    parts = [wording.counted(tags, "tag")] * bool(tags) + [f"{damage} damage"] * bool(damage)
    return wording.listed(parts) if parts and not leg.sighting.askers else ""


def _warning(game: Game, route: Route) -> str | None:
    """The first reason to think that this won't get the Runner in."""
    grip = len(game.runner.hand)
    for leg in route.legs:
        scene = leg.sighting.scene
        if leg.is_an_obstacle or (leg.approach == FIRE and scene):
            title = _title(game, leg.sighting.ice)
            own = _askers(game, leg, RUNNER)
            if leg.is_an_obstacle and scene and not scene.enders and not own:
                is_fatal = scene.damage > grip
                return f"{title} would fire{', and flatline you' * is_fatal}."
            if leg.is_an_obstacle or scene is None:
                unless = f" without {wording.listed(own, 'or')}, which isn’t priced" if own else ""
                return f"This doesn’t get you past {title}{unless}."
            if (grip := grip - scene.damage) < 0:
                return f"Letting {title} fire would flatline you."
            if scene.enders:
                return f"Letting {title} fire would end the run."
    return None


def summary(game: Game, route: Route) -> str:
    """Reads: Cleaver 3, Unity 2: 5, leaving 4."""
    parts = [
        f"{_titles(game, way)} {f'({_cost(way)})' if way.given_up else _cost(way)}"
        for leg in route.legs
        if (way := leg.way)
    ]
    if (tolls := sum((leg.toll for leg in route.legs), route.entry)) != FREE:
        parts.append(f"tolls {tolls.words()}")
    if not parts:
        return "Nothing to pay."
    whole = f"{', '.join(parts)}: {route.price.words()}" if len(parts) > 1 else parts[0]
    return f"{wording.capital(whole)}, leaving {wording.credits(route.pool_after)}."
