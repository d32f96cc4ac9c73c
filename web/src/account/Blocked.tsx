import type { Person } from "../api/generated";
import { request, useGet } from "../api/http";
import { Act } from "../site/Form";
import { Section } from "../site/Page";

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
