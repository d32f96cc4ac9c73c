import * as Popover from "@radix-ui/react-popover";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Choice, LegView, ServerView } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { plainText, RichText } from "../cards/RichText";
import { CloseMenu } from "./ActionMenu";
import { ChoiceButton } from "./ChoiceButton";
import { useTable } from "./table";

function Leg({ leg, onChange }: { leg: LegView; onChange: (approach: string) => void }) {
  const { view } = useTable();
  const ice = view.cards[leg.ice];
  const title = useCatalog().get(ice?.id ?? "")?.title;
  const chosen = leg.approaches.find((each) => each.id === leg.approach);
  return (
    <li>
      <span>{ice?.id ? <CardName id={ice.id} /> : "Facedown ice"}</span>
      {chosen && (
        <select
          aria-label={`Approach to ${title ?? "facedown ice"}`}
          value={chosen.id}
          onChange={(event) => onChange(event.target.value)}
        >
          {leg.approaches.map(({ id, label, cost }) => (
            <option key={id} value={id}>
              {cost && id !== chosen.id ? `${label} (${plainText(cost)})` : label}
            </option>
          ))}
        </select>
      )}
      <span className="price">
        <RichText text={chosen?.cost ?? ""} />
      </span>
      {leg.note && (
        <small>
          <RichText text={leg.note} />
        </small>
      )}
      {leg.approach === "fire" && (
        <small className="fires">
          <RichText text={leg.subroutines.map((text) => `[subroutine] ${text}`).join(" ")} />
        </small>
      )}
    </li>
  );
}

interface Props {
  server: ServerView;
  /** The plain run action, unless the run is already under way. */
  run?: Choice;
  extra?: ReactNode;
  children: ReactElement;
}

/** One click on a server shows the cheapest way in, and a second takes it. */
export function RouteMenu({ server, run, extra, children }: Props) {
  const { view, prompt, send, busy } = useTable();
  const [openFor, setOpenFor] = useState<number>();
  const [changes, setChanges] = useState<Record<string, string>>({});
  // Until the route after this one arrives, the one on show isn't what was asked for.
  const [outdated, setOutdated] = useState<number>();
  const isOpen = !!prompt && openFor === prompt.number && !busy;
  const route = view.route?.server === server.id ? view.route : undefined;
  const isReady = !!route && route.number !== outdated;

  function quote(approaches: Record<string, string>) {
    if (!prompt) return;
    setChanges(approaches);
    setOutdated(route?.number);
    send({ type: "quote", prompt: prompt.number, server: server.id, approaches });
  }

  function go() {
    if (!isReady) return;
    setOpenFor(undefined);
    send({ type: "go", route: route.number });
  }

  return (
    <Popover.Root
      open={isOpen}
      onOpenChange={(open) => {
        setOpenFor(open ? prompt?.number : undefined);
        if (open) quote({});
      }}
    >
      <Popover.Trigger
        asChild
        onClick={(click) => {
          if (!isOpen) return;
          click.preventDefault();
          // A double click is too quick to have read a route that needs it.
          if (click.detail < 2 || !route?.needs_care) go();
        }}
      >
        {children}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu route"
          aria-label={`Route to ${server.name}`}
          side="right"
          align="start"
          sideOffset={8}
          collisionPadding={8}
        >
          <h2>{run ? `Run ${server.name}` : "The rest of the run"}</h2>
          {!!route?.legs.length && (
            <ol>
              {route.legs.map((leg, position) => (
                <Leg
                  key={position}
                  leg={leg}
                  onChange={(approach) => quote({ ...changes, [leg.ice]: approach })}
                />
              ))}
            </ol>
          )}
          {route?.ends_at && <p className="problem">This ends up at {route.ends_at}.</p>}
          {route?.warning && <p className="problem">{route.warning}</p>}
          <p className="total">{route ? <RichText text={route.summary} /> : "Working it out…"}</p>
          <button
            type="button"
            className={route?.warning ? "button danger" : "button primary"}
            data-option
            data-spends
            aria-disabled={!isReady}
            onClick={go}
          >
            <span>
              {route?.warning ? "Go anyway" : "Go"}{" "}
              <small className="for-mouse">or click {server.name} again</small>
            </span>
            <RichText text={run?.cost ?? ""} />
          </button>
          {run && <ChoiceButton choice={{ ...run, label: "Run step by step" }} />}
          {extra && <Popover.Close asChild>{extra}</Popover.Close>}
          <CloseMenu />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
