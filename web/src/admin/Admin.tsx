import { useState } from "react";
import type { About, Deed, Act as Done } from "../api/generated";
import { useGet } from "../api/http";
import { useSession } from "../api/session";
import { Act, Field, Form } from "../site/Form";
import { Page, Section, Sheet } from "../site/Page";
import { When } from "../site/When";
import { Bugs } from "./Bugs";
import { CardSync } from "./CardSync";
import { People } from "./People";
import { Reports } from "./Reports";
import { act } from "./Sanctions";

const PAGE = 100;
const DEEDS: Record<Deed, string> = {
  broadcast: "broadcast",
  stop_new_games: "stopped new games",
  allow_new_games: "allowed new games",
  close_report: "closed a report about",
  delete_message: "deleted a line by",
  mute: "muted",
  unmute: "unmuted",
  ban: "banned",
  unban: "unbanned",
  reset_link: "made a reset link for",
  open_bug: "downloaded an error report",
  close_bug: "closed an error report",
  sync_cards: "started a card sync",
  make_admin: "made an admin of",
  revoke_admin: "took admin rights from",
};

function TheSite() {
  const { data: about } = useGet<About>("/site");
  return (
    <Section title="The site">
      <Form
        submit="Broadcast"
        done="Sent."
        clears
        onSubmit={(values) => act("POST", "/admin/broadcast", values)}
      >
        <Field label="A message to every game and the lobby" name="text" required maxLength={500} />
      </Form>
      {about && (
        <div className="buttons">
          <Act
            tone={about.new_games ? "danger" : ""}
            onClick={() => act("PUT", "/admin/new-games", { on: !about.new_games })}
          >
            {about.new_games ? "Stop new games" : "Allow new games"}
          </Act>
          <p className="hint">
            {about.new_games
              ? "Games under way go on, and survive a restart."
              : "New games are stopped, until you allow them or restart."}
          </p>
        </div>
      )}
    </Section>
  );
}

function Acts() {
  const [before, setBefore] = useState<number>();
  const { data: acts } = useGet<Done[]>(`/admin/acts${before ? `?before=${before}` : ""}`);
  return (
    <Section title="What admins have done">
      <ol className="items long">
        {acts?.map(({ id, by, deed, about, note, at }) => (
          <li key={id}>
            <p className="grow">
              <bdi>{by?.name ?? "The command line"}</bdi> {DEEDS[deed]} <bdi>{about?.name}</bdi>{" "}
              <bdi className="hint">{note}</bdi>
            </p>
            <small>
              <When at={at} />
            </small>
          </li>
        ))}
      </ol>
      <div className="buttons">
        {before && (
          <button type="button" className="button" onClick={() => setBefore(undefined)}>
            Latest
          </button>
        )}
        {acts?.length === PAGE && (
          <button type="button" className="button" onClick={() => setBefore(acts.at(-1)?.id)}>
            Earlier
          </button>
        )}
      </div>
    </Section>
  );
}

export function Admin() {
  if (!useSession().me?.person.admin) return <Sheet title="Admin">This page is for admins.</Sheet>;
  return (
    <Page title="Admin" className="wide halves">
      <div className="stack">
        <TheSite />
        <CardSync />
        <Reports />
        <Bugs />
        <Acts />
      </div>
      <People />
    </Page>
  );
}
