import { useSession } from "../api/session";
import { Field } from "../site/Form";

export function GuestName() {
  if (useSession().me) return null;
  const hint = "You’ll play as a guest. Register later, and your games and decks stay yours.";
  return <Field label="Your name" name="name" maxLength={30} placeholder="Optional" hint={hint} />;
}
