import { useEffect } from "react";
import { mutate } from "swr";
import type { SyncStatus } from "../api/generated";
import { useGet } from "../api/http";
import { counted } from "../cards/catalog";
import { Act } from "../site/Form";
import { Section } from "../site/Page";
import { When } from "../site/When";
import { act } from "./Sanctions";

const refreshInterval = (status?: SyncStatus) => (status?.fetching ? 400 : 2000);

export function CardSync() {
  const { data: status } = useGet<SyncStatus>("/admin/sync", { refreshInterval });
  const last = status?.last;
  useEffect(() => {
    if (last) for (const path of ["/cards", "/sets"]) mutate(path);
  }, [last]);
  if (!status) return null;
  const { fetching, report, failure } = status;
  return (
    <Section title="Cards">
      {last ? (
        <p>
          Last synced: <When at={last} />.
        </p>
      ) : (
        <p className="caution">A card sync is available.</p>
      )}
      <p className="hint">
        A sync brings official text, art, rulings, new cards and new ban lists from NetrunnerDB.
        Games under way aren’t affected.
      </p>
      <div className="buttons" aria-live="polite">
        {fetching ? (
          <label>
            <progress
              value={fetching.total ? fetching.done : undefined}
              max={fetching.total ?? 1}
            />{" "}
            Reading {fetching.what}…
          </label>
        ) : (
          <Act tone={last ? "" : "primary"} onClick={() => act("POST", "/admin/sync")}>
            Sync cards
          </Act>
        )}
        {failure && <p className="problem">{failure} Nothing has changed.</p>}
        {report && (
          <p className="verdict">
            There are {counted(report.cards, "card")}, {report.new} of them new.
          </p>
        )}
      </div>
      {report?.notes.map((note) => (
        <p key={note} className="hint">
          {note}
        </p>
      ))}
    </Section>
  );
}
