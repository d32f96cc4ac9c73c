import { Link } from "wouter";
import { useSession } from "../api/session";
import { useCatalog } from "../cards/catalog";

export function SyncHint() {
  const [catalog, { me }] = [useCatalog(), useSession()];
  if ([...catalog.values()].some((card) => card.official)) return null;
  return (
    <p className="hint">
      This site describes its {catalog.size.toLocaleString("en")} cards in our own words. For
      official text, rulings and art,{" "}
      {me?.person.admin ? (
        <Link href="/admin">sync the cards</Link>
      ) : (
        "ask its host to sync the cards"
      )}
      .
    </p>
  );
}
