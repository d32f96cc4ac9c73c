import * as Dialog from "@radix-ui/react-dialog";
import type { ReactNode } from "react";
import type { Order, OrdersView, Side, Stop } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { OpenDialog } from "../site/Modal";
import { useTable } from "./table";

type Flag = Exclude<keyof OrdersView, "stops" | "habits">;

function useOrder() {
  const { send } = useTable();
  return (orders: Omit<Order, "type">) => send({ type: "order", ...orders }, { orders });
}

export function OrderBox(props: { flag: Flag; className?: string; children: ReactNode }) {
  const [{ view }, order] = [useTable(), useOrder()];
  return (
    <label className={`check ${props.className ?? ""}`}>
      <input
        type="checkbox"
        checked={!!view.orders?.[props.flag]}
        onChange={({ target }) => order({ [props.flag]: target.checked })}
      />
      <span>{props.children}</span>
    </label>
  );
}

export function WaitButton() {
  const [{ view }, order] = [useTable(), useOrder()];
  const waiting = !!view.orders?.wait;
  const holdsBeat =
    !!view.prompt?.beat &&
    !(view.kind === "sealed" && view.active === "runner" && view.waiting === "corp");
  return (
    <button
      type="button"
      className={`button wait ${holdsBeat ? "urgent" : ""}`}
      aria-pressed={waiting}
      title="Stop at my next chance to rez or use a card. My opponent isn’t told."
      onClick={() => order({ wait: !waiting })}
    >
      {holdsBeat ? "Wait" : waiting ? "Will wait at next window" : "Wait at next window"}
    </button>
  );
}

/** Each stop's name, and when it stops by default for the Corp and for the Runner. */
const STOPS: Record<Stop, [string, Partial<Record<Side, string>>]> = {
  turn_start: ["Before my turn begins", { corp: "With a facedown card in a root" }],
  after_actions: ["After my last click", { corp: "If a card may be scored or rezzed" }],
  turn_end: ["After I discard", {}],
  their_turn_start: ["Before their turn begins", {}],
  their_before_action: ["Before each of their actions", {}],
  their_after_actions: ["After their last click", {}],
  their_turn_end: ["After they discard", {}],
  run_start: ["As a run begins", {}],
  approach: ["Approaching ice", { corp: "If it is unrezzed" }],
  encounter: ["Encountering ice", {}],
  passed_ice: ["After passing ice", {}],
  jack_out: ["A chance to jack out", { runner: "Unless a plan covers it" }],
  before_ice: ["Before the next ice", {}],
  before_server: ["Before the server", { corp: "With a facedown card in its root" }],
};
const SETTINGS = { default: null, always: true, never: false };
const NOT_FOR: Record<Side, Stop> = { corp: "jack_out", runner: "encounter" };

export function StopsDialog({ seat, onClose }: { seat: Side; onClose: () => void }) {
  const [{ view }, order] = [useTable(), useOrder()];
  const stops = (Object.keys(STOPS) as Stop[]).filter((stop) => stop !== NOT_FOR[seat]);
  return (
    <OpenDialog className="dialog stops" onClose={onClose}>
      <header>
        <Dialog.Title>Stops</Dialog.Title>
        <Dialog.Description>
          Where the game waits for you. Your opponent isn’t told.
        </Dialog.Description>
        <Dialog.Close className="button">Close</Dialog.Close>
      </header>
      {stops.map((stop) => {
        const [name, usual] = STOPS[stop];
        const wanted = view.orders?.stops?.[stop];
        return (
          <label key={stop} className={wanted === undefined ? "" : "changed"}>
            {name}
            <select
              value={wanted === undefined ? "default" : wanted ? "always" : "never"}
              onChange={({ target }) =>
                order({
                  stops: { [stop]: SETTINGS[target.value as keyof typeof SETTINGS] },
                })
              }
            >
              <option value="default">{usual[seat] ?? "Briefly, if a card matters"}</option>
              {stop !== "jack_out" && <option value="always">Always</option>}
              <option value="never">Never</option>
            </select>
          </label>
        );
      })}
    </OpenDialog>
  );
}

export function ForgetHabits() {
  const { view, send } = useTable();
  const catalog = useCatalog();
  const titles = new Set(view.orders?.habits?.map(({ card }) => catalog.get(card)?.title));
  if (titles.size === 0) return null;
  return (
    <button
      type="button"
      className="button"
      onClick={() => send({ type: "order", forget_habits: true })}
    >
      Ask me again about {[...titles].join(", ")}
    </button>
  );
}
