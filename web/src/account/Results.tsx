import { useState } from "react";
import type { Results as Both, WinCount } from "../api/generated";
import { useGet } from "../api/http";
import { SIDE_NAME } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { Check } from "../site/Form";
import { Section } from "../site/Page";

function Rows({ heading, tallies }: { heading: string; tallies: WinCount[] }) {
  return (
    <tbody>
      <tr>
        {[heading, "Won", "Lost", "Drawn"].map((words) => (
          <th key={words} scope="col">
            {words}
          </th>
        ))}
      </tr>
      {[...tallies.entries()].map(([rank, { side, identity, deck, wins, losses, draws }]) => (
        <tr key={rank}>
          <td>
            {deck !== null ? (
              <bdi>{deck}</bdi>
            ) : identity ? (
              <CardName id={identity} />
            ) : (
              SIDE_NAME[side]
            )}
          </td>
          <td>{wins}</td>
          <td>{losses}</td>
          <td>{draws}</td>
        </tr>
      ))}
    </tbody>
  );
}

export function Results() {
  const { data, error } = useGet<Both>("/me/record");
  const [bots, setBots] = useState(false);
  const tallies = bots ? data?.against_bots : data?.against_people;
  return (
    <Section title="Wins and losses">
      <Check label="Against bots instead" checked={bots} onChange={() => setBots(!bots)} />
      {tallies?.by_side.length ? (
        <table className="tallies">
          <Rows heading="Side" tallies={tallies.by_side} />
          <Rows heading="Identity" tallies={tallies.by_identity} />
          <Rows heading="Deck" tallies={tallies.by_deck} />
        </table>
      ) : (
        <p className="hint">
          {data ? `No finished games against ${bots ? "bots" : "people"} yet.` : error?.message}
        </p>
      )}
    </Section>
  );
}
