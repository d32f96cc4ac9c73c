import type { CSSProperties } from "react";
import type { Choice, Prompt, View } from "../api/generated";
import { SIDE_NAME, useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { useMedia } from "../site/useMedia";
import { ChoiceButton } from "./ChoiceButton";
import { isCardPick, isWorthwhile, kindOf, needsDialog, offersPlays, pickedOn } from "./choices";
import { FireDialog } from "./FireDialog";
import { NameBox } from "./NameBox";
import { hostName, nameAmong } from "./names";
import { WaitButton } from "./Orders";
import { Confirm, EveryTime, Split, TypedNumber } from "./PromptForms";
import { useTable } from "./table";

const GOES_ON = ["pass", "continue", "keep"];

function isAtItsDoor(view: View, prompt: Prompt, { card, refusal }: Choice): boolean {
  const attacked = view.servers.find(({ id }) => id === view.run?.server);
  return prompt.window === "before_server" && !refusal && !!attacked?.root?.includes(card ?? "");
}

/** Plays on cards stay on the cards, except those that a window is mostly opened for. */
function isShortcut(view: View, prompt: Prompt, choice: Choice): boolean {
  const kind = kindOf(choice);
  if (kind === "rez") return choice.card === view.run?.ice || isAtItsDoor(view, prompt, choice);
  if (prompt.window === "encounter" && view.waiting === "runner") return kind === "pass";
  if (kind === "remove_tag" && !view.runner.tags) return !choice.refusal;
  if (prompt.topic === "action")
    return choice.card ? kind === "score" && !choice.refusal : kind !== "run";
  return !choice.card || isWorthwhile(choice);
}

function Buttons({ prompt, confirms }: { prompt: Prompt; confirms: boolean }) {
  const { view, seat, info } = useTable();
  const catalog = useCatalog();
  const isPlays = offersPlays(prompt);
  const canHover = useMedia("(hover: hover)");
  const shown = prompt.choices.filter((choice) =>
    isPlays
      ? isShortcut(view, prompt, choice)
      : !isCardPick(prompt, choice) && !pickedOn(prompt, choice) && kindOf(choice) !== "subroutine",
  );
  const cards = shown.flatMap((choice) => choice.card ?? []);
  const canScore = shown.some((choice) => kindOf(choice) === "score" && !choice.refusal);
  const button = (choice: Choice) => {
    const kind = kindOf(choice);
    const title = choice.card && nameAmong(view, catalog, choice.card, cards);
    const { encounter } = view;
    // A learner isn’t offered the dialog’s ways round the rules.
    const fires = !info.terms.lesson && encounter?.subroutines.some((line) => !line.status);
    if (kind === "pass" && seat === "runner" && prompt.window === "encounter" && encounter && fires)
      return <FireDialog key={prompt.number} prompt={prompt} pass={choice} encounter={encounter} />;
    // A card's name says enough, unless it has several triggers waiting.
    const isAlone = cards.filter((card) => card === choice.card).length === 1;
    if (prompt.topic === "trigger_order" && title && isAlone && shown.length > 2 && canHover)
      return <ChoiceButton key={choice.id} choice={choice} short={title} />;
    const isVerb = kind === "rez" || kind === "score";
    return (
      <ChoiceButton
        key={choice.id}
        choice={choice}
        usual={GOES_ON.includes(kind) && !canScore}
        className={GOES_ON.includes(kind) || kind === "score" ? "primary" : ""}
        before={title && !isVerb && kind !== "install" && <b>{title} </b>}
        after={isVerb ? ` ${title}` : choice.host && ` ${hostName(view, catalog, choice.host)}`}
      />
    );
  };
  const goesOn = (choice: Choice) => GOES_ON.includes(kindOf(choice));
  // The way on is always in the same place, and nothing else ever is.
  return (
    <>
      <div className="options">{shown.filter((choice) => !goesOn(choice)).map(button)}</div>
      {shown.filter(goesOn).map(button)}
      {!confirms && !shown.some(goesOn) && <span className="way-on" />}
    </>
  );
}

function Controls({ prompt }: { prompt: Prompt }) {
  const { view, picks } = useTable();
  if (prompt.topic === "access" || needsDialog(view, prompt)) return null; // They are by the cards.
  if (prompt.shape === "card_name") return <NameBox key={prompt.number} prompt={prompt} />;
  if (prompt.shape === "number" && prompt.choices.length > 11)
    return <TypedNumber key={prompt.number} prompt={prompt} />;
  const picksCards =
    !offersPlays(prompt) &&
    prompt.choices.some((choice) => pickedOn(prompt, choice) || isCardPick(prompt, choice));
  const confirms =
    !["one", "number"].includes(prompt.shape) ||
    prompt.most === 0 ||
    (picksCards && prompt.topic !== "candidate");
  return (
    <>
      <EveryTime prompt={prompt} />
      {prompt.shape === "split" ? (
        <Split prompt={prompt} />
      ) : (
        <Buttons prompt={prompt} confirms={confirms} />
      )}
      {confirms && <Confirm prompt={prompt} picks={picks} />}
    </>
  );
}

function PlanStatus() {
  const { view } = useTable();
  if (!view.plan) return null;
  const { text, stopped } = view.plan;
  const again = view.run ? " Click the server to plan the rest." : "";
  return (
    <small className={`plan ${stopped ? "stopped" : ""}`}>
      <RichText text={stopped ? `Plan stopped. ${text}${again}` : `Plan: ${text}`} />
    </small>
  );
}

export function PromptBar() {
  const { view, prompt, seat, info, send } = useTable();
  const installs =
    prompt?.topic === "choice" && prompt.choices.find((each) => kindOf(each) === "install");
  const named = installs
    ? view.cards[installs.card ?? ""]?.id
    : prompt?.topic !== "access" && prompt?.source;
  const title = useCatalog().get(named || "")?.title ?? "";
  const letters = title.length + (prompt?.text.length ?? 0);
  const canWait =
    seat &&
    !view.result &&
    (!prompt || prompt.beat || ["action", "jack_out"].includes(prompt.topic));
  const ownWait = view.held ? "Your answer counts when the beat ends." : "Following the plan…";
  const waitingFor = view.proposal
    ? "A correction is waiting for a reply."
    : view.waiting &&
      (view.waiting === seat ? ownWait : `Waiting for the ${SIDE_NAME[view.waiting]}…`);
  return (
    <section
      className={`prompt ${prompt ? "asking" : ""}`}
      aria-label="Prompt"
      data-topic={prompt?.topic}
      data-shape={prompt?.shape}
    >
      {!!prompt?.beat && (
        <span
          key={prompt.number}
          className="beat"
          style={{ "--seconds": `${prompt.beat}s` } as CSSProperties}
        />
      )}
      {canWait && <WaitButton />}
      {prompt && <span className="whose">Your move</span>}
      <p
        className="question"
        aria-live="polite"
        aria-atomic
        style={{ "--letters": letters } as CSSProperties}
      >
        {named && <CardName id={named} />}
        {/* With a new key, the same question is read out again. */}
        <span key={prompt?.number}>
          {prompt ? <RichText text={prompt.text} /> : (waitingFor ?? "The game is over.")}
        </span>
        {view.waiting && !info[view.waiting]?.connected && (
          <small className="away">They are disconnected.</small>
        )}
        {prompt?.most === 0 && <small>There is nothing to pick.</small>}
        <PlanStatus />
      </p>
      {view.plan && !view.plan.stopped && (
        <button type="button" className="button" onClick={() => send({ type: "halt" })}>
          Stop the plan
        </button>
      )}
      {view.plan && !prompt && <span className="way-on" />}
      {prompt && <Controls prompt={prompt} />}
      {view.result && (
        <a className="button primary" href="/">
          New game
        </a>
      )}
    </section>
  );
}
