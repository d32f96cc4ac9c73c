"""Letting the bot play at a table."""

from random import Random

from rezzed.bots.standard.bot import Question, StandardBot, Strength, think
from rezzed.engine.decision import PASS, Topic


def advice(table, seed=0, strength=Strength.STANDARD):
    return think(Question.at(table, strength, seed))


def take_the_turn(table, side, seed=0):
    """The bot plays that side until the turn ends. The other passes, or does the least it can."""
    bot, turn = StandardBot(Random(seed)), table.referee.game.turn
    while (decision := table.referee.decision) and table.referee.game.turn is turn:
        if decision.seat == side:
            table.answer(bot.keys(table))
        elif decision.topic is Topic.PRIORITY:
            table.answer((PASS,))
        else:
            table.answer(tuple(option.key for option in decision.options[: decision.least]))
    return table.view("spectator")
