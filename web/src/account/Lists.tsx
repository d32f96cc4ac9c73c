import { useState } from "react";
import type { DeckInfo, Person } from "../api/generated";
import { request, useGet } from "../api/http";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { Decklist } from "../lobby/DeckForm";
import { Act } from "../site/Form";
import { Modal } from "../site/Modal";
import { Section } from "../site/Page";

export function Decks() {
  const { data: decks, mutate } = useGet<DeckInfo[]>("/me/decks");
  const [shown, show] = useState<DeckInfo>();

  async function remove(deck: DeckInfo) {
    await request("DELETE", `/me/decks/${deck.id}`);
    await mutate();
    show(undefined);
  }
  return (
    <Section title="Decks">
      {decks?.length === 0 && (
        <p className="hint">A list that you paste in a waiting room is kept here.</p>
      )}
      <ul className="items">
        {decks?.map((deck) => (
          <li key={deck.id} className={`side-${deck.side}`}>
            <Icon name={deck.side} label={SIDE_NAME[deck.side]} />
            <bdi className="grow">{deck.name}</bdi>
            <button type="button" className="button" onClick={() => show(deck)}>
              Show
            </button>
          </li>
        ))}
      </ul>
      {shown && (
        <Modal title={<bdi>{shown.name}</bdi>} onClose={() => show(undefined)}>
          <Decklist deck={shown} />
          <div className="buttons">
            <Act tone="danger" onClick={() => remove(shown)}>
              Delete this deck
            </Act>
          </div>
        </Modal>
      )}
    </Section>
  );
}

export function Blocked() {
  const { data: people, mutate } = useGet<Person[]>("/me/blocks");
  return (
    <Section title="Blocked">
      <p className="hint">
        You don’t see a blocked person’s chat, and neither of you can join or watch the other’s
        games. To block someone, click their name.
      </p>
      <ul className="items">
        {people?.map((person) => (
          <li key={person.id}>
            <bdi className="grow">{person.name}</bdi>
            <Act onClick={() => request("DELETE", `/me/blocks/${person.id}`).then(() => mutate())}>
              Unblock
            </Act>
          </li>
        ))}
      </ul>
    </Section>
  );
}
