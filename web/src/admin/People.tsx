import { useState } from "react";
import type { Account } from "../api/generated";
import { useGet } from "../api/http";
import { Act, Field } from "../site/Form";
import { Section } from "../site/Page";
import { Badges } from "../site/PersonName";
import { When } from "../site/When";
import { act, SanctionDialog, SanctionWords } from "./Sanctions";

export function Measures({ account: { person, muted, banned } }: { account: Account }) {
  const [imposing, setImposing] = useState(false);
  const lift = (penalty: string) =>
    act("DELETE", `/admin/people/${person.id}/sanctions/${penalty}`);
  if (person.admin) return null;
  return (
    <>
      {muted && <Act onClick={() => lift("mute")}>Unmute</Act>}
      {banned && <Act onClick={() => lift("ban")}>Unban</Act>}
      <button type="button" className="button" onClick={() => setImposing(true)}>
        Mute or ban…
      </button>
      {imposing && <SanctionDialog person={person} onClose={() => setImposing(false)} />}
    </>
  );
}

function Row({ account }: { account: Account }) {
  const { person, muted, banned, since } = account;
  const [link, setLink] = useState<string>();
  const offer = async () =>
    setLink((await act<{ link: string }>("POST", `/admin/people/${person.id}/reset-link`)).link);
  return (
    <li>
      <div className="grow">
        <bdi>{person.name}</bdi> <Badges person={person} />
        <p className="hint">
          Since <When at={since} />
        </p>
        {muted && (
          <p className="problem">
            Muted <SanctionWords sanction={muted} />
          </p>
        )}
        {banned && (
          <p className="problem">
            Banned <SanctionWords sanction={banned} />
          </p>
        )}
      </div>
      <Measures account={account} />
      {!person.guest && !person.admin && <Act onClick={offer}>Reset link</Act>}
      {link && (
        <div className="whole">
          <Field
            label="Give them this link"
            hint="It works once, within a day."
            readOnly
            value={link}
            onFocus={(event) => event.target.select()}
          />
        </div>
      )}
    </li>
  );
}

export function People() {
  const [name, setName] = useState("");
  const { data } = useGet<Account[]>(`/admin/people?${new URLSearchParams({ name })}`, {
    keepPreviousData: true,
  });
  return (
    <Section title="People">
      <input
        type="search"
        aria-label="Find a person"
        placeholder="Find by name"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <ul className="items long">
        {data?.map((account) => (
          <Row key={account.person.id} account={account} />
        ))}
      </ul>
      {data?.length === 0 && <p className="vacant">Nobody has such a name.</p>}
    </Section>
  );
}
