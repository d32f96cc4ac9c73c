import { useCombobox } from "downshift";
import { useState } from "react";
import type { Prompt } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { completions } from "./names";
import { useTable } from "./table";

const LISTED = 8;

/** Naming a card: a box that completes titles. */
export function NameBox({ prompt }: { prompt: Prompt }) {
  const { answer } = useTable();
  const catalog = useCatalog();
  const [typed, setTyped] = useState("");
  const items = completions(prompt.choices, typed, LISTED);
  const box = useCombobox({
    items,
    itemToString: (choice) => choice?.label ?? "",
    defaultHighlightedIndex: 0,
    onInputValueChange: ({ inputValue }) => setTyped(inputValue),
  });
  const named = items.find(({ label }) => label?.toLowerCase() === typed.trim().toLowerCase());
  const isListing = box.isOpen && typed.trim() !== "";
  const shown = catalog.get((isListing ? items[box.highlightedIndex] : named)?.id ?? "");
  return (
    <form
      className="name-box"
      onSubmit={(event) => {
        event.preventDefault();
        if (named) answer([named.id]);
      }}
    >
      <div className="completions" hidden={!isListing && !named}>
        {shown && (
          <div className="slot-large card">
            <CardFace card={shown} size="large" />
          </div>
        )}
        <ul {...box.getMenuProps({ "aria-label": "Titles" })} hidden={!isListing}>
          {isListing &&
            items.map((item, index) => (
              <li key={item.id} {...box.getItemProps({ item, index })}>
                {item.label}
              </li>
            ))}
          {isListing && items.length === 0 && <li className="hint">No card has that title.</li>}
        </ul>
      </div>
      <input
        {...box.getInputProps({ "aria-label": "Card title", autoFocus: true })}
        placeholder="Start typing a title"
      />
      <button type="submit" className="button primary" data-confirm disabled={!named}>
        Confirm
      </button>
    </form>
  );
}
