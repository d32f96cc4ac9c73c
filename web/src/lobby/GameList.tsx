import { Link, useLocation } from "wouter";
import type { GameInfo } from "../api/generated";
import { request } from "../api/http";
import { useLobby, type Wanted } from "../api/lobby";
import { useSession } from "../api/session";
import { counted, SIDE_NAME } from "../cards/catalog";
import { Act, Check } from "../site/Form";
import { GameRow } from "./GameRow";
import { FORMATS, freeSide, KINDS, SIDES } from "./terms";

const CHOICES = {
  status: ["Show", { "": "All games", waiting: "To join", live: "Under way" }],
  format: ["Format", { "": "Any format", ...FORMATS }],
  kind: ["Kind of table", { "": "Any table", ...KINDS }],
  side: ["Free seat", { "": "Either side", corp: "Corp wanted", runner: "Runner wanted" }],
} as const;

function Filters() {
  const { wanted, setWanted } = useLobby();
  const set = (change: Wanted) => setWanted({ ...wanted, ...change });
  return (
    <search className="filters" aria-label="Filters">
      <input
        type="search"
        aria-label="Title or player"
        placeholder="Title or player"
        maxLength={100}
        value={wanted.text ?? ""}
        onChange={(event) => set({ text: event.target.value })}
      />
      {Object.entries(CHOICES).map(([name, [label, options]]) => (
        <select
          key={name}
          aria-label={label}
          value={wanted[name as keyof typeof CHOICES] ?? ""}
          onChange={(event) => set({ [name]: event.target.value || null })}
        >
          {Object.entries(options).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      ))}
      <Check
        label="No password"
        checked={!!wanted.unlocked}
        onChange={(event) => set({ unlocked: event.target.checked })}
      />
    </search>
  );
}

function Way({ info }: { info: GameInfo }) {
  const { me } = useSession();
  const [, navigate] = useLocation();
  const [href, side] = [`/games/${info.id}`, freeSide(info)];
  const isMine = !!me && SIDES.some((each) => info[each]?.person?.id === me.person.id);
  const words = isMine ? "Return" : side ? `Join as ${SIDE_NAME[side]}` : "Watch";
  if (side && !isMine && me && !info.locked) {
    const join = () => request("POST", `${href}/join`, {}).then(() => navigate(href));
    return (
      <Act tone="primary" onClick={join}>
        {words}
      </Act>
    );
  }
  if (!side && !isMine && info.terms.spectators === "none") return null;
  return (
    <Link className={side && !isMine ? "button primary" : "button"} href={href}>
      {words}
    </Link>
  );
}

export function GameList() {
  const { listing, wanted } = useLobby();
  const isFiltered = Object.values(wanted).some(Boolean);
  return (
    <section className="sheet listing" aria-label="Games">
      <header>
        <h2>Games</h2>
        {!!listing?.online && <p className="hint">{counted(listing.online, "player")} online</p>}
      </header>
      <Filters />
      <ul className="game-rows">
        {listing?.games.map((info) => (
          <GameRow key={info.id} info={info}>
            <Way info={info} />
          </GameRow>
        ))}
      </ul>
      {listing?.total === 0 && (
        <p className="vacant">
          {isFiltered ? "No game fits these filters." : "No games yet. Open one, or play a bot."}
        </p>
      )}
      {listing && listing.total > listing.games.length && (
        <p className="hint">
          These are {listing.games.length} of {listing.total}. Use the filters to see others.
        </p>
      )}
    </section>
  );
}
