import type { DeckChoice, Format, Side } from "../api/generated";
import { useDecks } from "../decks/useDecks";
import { Select } from "../site/Form";

interface Props {
  label: string;
  name: string;
  side: Side;
  format: Format;
  /** The name for leaving it to the server. */
  otherwise?: string;
}

export function DeckSelect({ label, name, side, format, otherwise }: Props) {
  const decks = useDecks().decks?.filter(
    (each) => each.side === side && each.legal_in.includes(format),
  );
  const options = (decks ?? []).map((deck) => [
    `${deck.saved_at ? "saved" : "built_in"} ${deck.id}`,
    deck.name,
  ]);
  return (
    <Select
      label={label}
      name={name}
      options={Object.fromEntries([...(otherwise ? [["", otherwise]] : []), ...options])}
    />
  );
}

export function selected(value: string | undefined): DeckChoice | undefined {
  const [kind, id] = value?.split(" ") ?? [];
  return kind && id ? { [kind]: id } : undefined;
}
