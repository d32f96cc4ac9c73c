import type { CardInfo, Choice, LogLine, Side, View } from "../api/generated";
import { kindOf } from "../board/choices";

export interface Moment {
  view: View;
  log: LogLine[];
  /** What the hint is about to suggest. */
  advised: Choice[];
  catalog: ReadonlyMap<string, CardInfo>;
}

export interface Tip {
  id: string;
  title: string;
  text: string;
  /** It is shown the first time that this holds. */
  when: (moment: Moment) => boolean;
  /** A selector for what it is about. */
  at?: string;
}

type When = Tip["when"];
const PROMPT = '[aria-label="Prompt"]';
const HAND = '[aria-label="Your hand"]';

const always: When = () => true;
const topic =
  (name: string): When =>
  ({ view }) =>
    view.prompt?.topic === name;
const cited =
  (rule: string, side?: Side): When =>
  ({ log }) =>
    log.some((line) => line.rule === rule && (!side || line.side === side));
const both =
  (one: When, other: When): When =>
  (moment) =>
    one(moment) && other(moment);

const any =
  (...tests: When[]): When =>
  (moment) =>
    tests.some((test) => test(moment));

type Test = (card: CardInfo, choice: Choice) => boolean;

function among(choices: (moment: Moment) => Choice[]) {
  return (kind: string, test: Test = () => true): When =>
    (moment) =>
      choices(moment).some((choice) => {
        const card = moment.catalog.get(moment.view.cards[choice.card ?? ""]?.id ?? "");
        return kindOf(choice) === kind && !choice.refusal && (!card || test(card, choice));
      });
}
const offered = among(({ view }) => view.prompt?.choices ?? []);
const advised = among((moment) => moment.advised);

/** So that a first turn isn't a lecture, an idea waits for a later click, or for a hint. */
function from(turn: number, clicksLeft: number): When {
  return ({ view }) =>
    view.prompt?.topic === "action" &&
    (view.turn > turn || (view.turn === turn && view[view.active].clicks <= clicksLeft));
}

const isA = (type: string) => (card: CardInfo) => card.card_type_id === type;
const has = (subtype: string) => (card: CardInfo) => !!card.subtypes?.includes(subtype);
const isForARemote: Test = (_, { label }) => /new server|Server \d/.test(label ?? "");
const goesRunning = any(advised("run"), advised("play", has("run")), ({ view }) => !!view.run);

const MULLIGAN: Tip = {
  id: "mulligan",
  title: "Your opening hand",
  text: "Your cards are along the bottom. Point at any card, or tap it, to read it. You may swap the whole hand once, but this one is good: press Keep.",
  when: topic("mulligan"),
  at: HAND,
};
const DISCARD: Tip = {
  id: "discard",
  title: "Hand size",
  text: "You can keep only five cards at the end of your turn. Click those to give up, then confirm.",
  when: topic("discard"),
  at: HAND,
};
const LOG: Tip = {
  id: "log",
  title: "The log",
  text: "Everything that happens is written in the log. Point at a card’s name there, or tap it, to read it. A line’s § gives the rule behind it.",
  when: from(3, 4),
  at: '[role="log"]',
};

const CORP: Tip[] = [
  {
    id: "goal",
    title: "You are the Corp",
    text: "Your deck holds agendas. You win by scoring them, and the Runner by stealing them. This short game goes to 4 points; a full one goes to 7. You can leave at any time and come back.",
    when: always,
  },
  MULLIGAN,
  {
    id: "clicks",
    title: "Three clicks",
    text: "Each turn you draw a card, then take three actions, each for a [click]. You can always gain 1[credit] or draw. Cards that you can use are lit: select one to see what it can do.",
    when: topic("action"),
    at: PROMPT,
  },
  {
    id: "servers",
    title: "Servers and ice",
    text: "The Runner can attack your hand (HQ), your deck (R&D) and your discards (Archives). Install ice in front of them. It goes in facedown, and you pay its price only when you need it.",
    when: offered("install", isA("ice")),
    at: ".server.central",
  },
  {
    id: "operations",
    title: "Money",
    text: "An operation is played once, then discarded, or trashed. Many, like Hedge Fund, make money far faster than a click does. You need credits to switch ice on and to score.",
    when: any(advised("play"), both(offered("play"), from(2, 2))),
    at: HAND,
  },
  {
    id: "remotes",
    title: "A place to score",
    text: "Agendas go into new, remote servers, facedown. So do assets, which work for you while they last, so the Runner can’t tell them apart. Put ice in front of a remote before you trust it with an agenda.",
    when: any(
      advised("install", isForARemote),
      both(offered("install", isA("agenda")), from(2, 3)),
    ),
  },
  {
    id: "runs",
    title: "The Runner’s turn",
    text: "The Runner has four clicks. With one they can run on a server. If they get past its ice they see a card there, and steal it if it is an agenda.",
    when: ({ view }) => view.turn > 1 || (view.turn === 1 && view.active === "runner"),
  },
  {
    id: "rez",
    title: "Rez your ice?",
    text: "The Runner has reached facedown ice. To rez it is to pay its cost and turn it faceup for good. Its subroutines [subroutine] then fire, unless the Runner can pay to break them.",
    when: ({ view }) => view.prompt?.window === "approach",
    at: PROMPT,
  },
  {
    id: "assets",
    title: "Rezzing other cards",
    text: "Most assets do nothing until they are rezzed, which takes credits but no click. The game stops before your turn so that you can rez one in time for it to pay out.",
    when: both(({ view }) => view.prompt?.window === "turn_start", offered("rez", isA("asset"))),
    at: PROMPT,
  },
  {
    id: "advance",
    title: "Advancing",
    text: "Select an installed agenda to advance it, for [click] and 1[credit]. The number in its corner says how many advancements it needs. Most take two turns, so the Runner gets one chance. Some operations speed it up.",
    when: offered("advance", isA("agenda")),
  },
  {
    id: "score",
    title: "Scoring",
    text: "That agenda is ready. Scoring takes no click, and once it is scored the Runner can never steal it.",
    when: offered("score"),
    at: PROMPT,
  },
  {
    id: "breakers",
    title: "Icebreakers",
    text: "The Runner has paid to break a subroutine. Ice that can be broken still costs them credits on every run, so more of it buys you turns in which they can’t afford to come.",
    when: ({ view }) => !!view.encounter?.subroutines.some((line) => line.status === "broken"),
  },
  {
    id: "stolen",
    title: "A steal",
    text: "The Runner has found an agenda. That happens in every game. Agendas that pile up in HQ are at risk too, so score them when you can.",
    when: cited("1.17.3", "runner"),
  },
  DISCARD,
  LOG,
];

const RUNNER: Tip[] = [
  {
    id: "goal",
    title: "You are the Runner",
    text: "The Corp’s deck holds agendas. You win by stealing them before it scores them. This short game goes to 4 points; a full one goes to 7. You can leave at any time and come back.",
    when: always,
  },
  MULLIGAN,
  {
    id: "clicks",
    title: "Four clicks",
    text: "Each turn you take four actions, each for a [click]. You can always gain 1[credit] or draw. Cards that you can use are lit: select one to see what it can do.",
    when: topic("action"),
    at: PROMPT,
  },
  {
    id: "events",
    title: "Money",
    text: "An event is played once, then discarded, or trashed. Many, like Sure Gamble, make money far faster than a click does. Other cards are installed, and stay.",
    when: any(
      advised("play", (card) => !has("run")(card)),
      both(offered("play"), from(1, 2)),
    ),
    at: HAND,
  },
  {
    id: "runs",
    title: "Running",
    text: "Agendas can be in the Corp’s hand (HQ), its deck (R&D), its discards (Archives) or a remote server. Select a server to see what a run there would cost, and to start it. Some events make a run too.",
    when: any(goesRunning, from(1, 3)),
    at: ".server.central",
  },
  {
    id: "ice",
    title: "Ice",
    text: "The bars in front of a server are ice. While one is facedown it does nothing, but the Corp may pay to turn it faceup, or rez it, as you arrive. Making it pay is often worth a click.",
    when: both(
      ({ view }) => view.servers.some((server) => !!server.ice),
      any(goesRunning, from(1, 2)),
    ),
    at: ".ice .card",
  },
  {
    id: "encounter",
    title: "An encounter",
    text: "This ice is rezzed, and each subroutine [subroutine], or sub, that you don’t break will fire. If you have an icebreaker that can do it, a button shows the price.",
    when: ({ view }) => view.prompt?.window === "encounter",
    at: '[aria-label="Encounter"]',
  },
  {
    id: "jack-out",
    title: "Go on?",
    text: "After passing ice, or before a server with none, you may jack out, which gives the run up. Usually you continue.",
    when: topic("jack_out"),
    at: PROMPT,
  },
  {
    id: "access",
    title: "You’re in",
    text: "You access a card. If it is an agenda, you steal it. If it has a trash cost, you may pay that to be rid of it. Otherwise it stays, and you have learned something.",
    when: topic("access"),
  },
  {
    id: "breakers",
    title: "Icebreakers",
    text: "Each kind of ice has its breaker: a fracter for barriers, a decoder for code gates, a killer for sentries. It must be as strong as the ice, and you pay for each use.",
    when: any(
      advised("install", has("icebreaker")),
      both(offered("install", has("icebreaker")), from(2, 4)),
    ),
    at: HAND,
  },
  {
    id: "advanced",
    title: "An advanced card",
    text: "The Corp is putting counters on a facedown card. It is probably an agenda that will be scored next turn, though it could be a trap. This is the time to run.",
    when: both(cited("1.18.1"), topic("action")),
    at: ".server.remote",
  },
  {
    id: "damage",
    title: "Damage",
    text: "Each point of damage trashes a random card from your hand, the grip. If you must lose more cards than you hold, you lose the game. Keep three or four before you run at the unknown.",
    when: ({ view, log }) =>
      !!view.encounter?.subroutines.some(({ text }) => text.includes("damage")) ||
      log.some(({ parts }) => parts.some((part) => /takes \d+ \w+ damage/.test(String(part)))),
    at: HAND,
  },
  {
    id: "scored",
    title: "A score",
    text: "The Corp has scored, and that agenda is out of your reach. It has spent credits to do so, which may leave its other ice unaffordable for now.",
    when: cited("1.17.3", "corp"),
  },
  DISCARD,
  LOG,
];

const END: Tip = {
  id: "end",
  title: "That’s the whole game",
  text: "Now learn the other side, or play the bot with any deck, from the lobby. Hint is there in every game against it.",
  when: ({ view }) => !!view.result,
};

export function nextTip(side: Side, moment: Moment, seen: string[]): Tip | undefined {
  const tips = moment.view.result ? [END] : side === "corp" ? CORP : RUNNER;
  return tips.find((tip) => !seen.includes(tip.id) && tip.when(moment));
}
