import { useState } from "react";
import { Link, Redirect, useLocation, useSearchParams } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import type { About, Me } from "../api/generated";
import { request, useGet } from "../api/http";
import { useSession } from "../api/session";
import { Field, Form } from "../site/Form";
import { Sheet } from "../site/Page";

export const NEW_PASSWORD = {
  type: "password",
  autoComplete: "new-password",
  required: true,
  minLength: 8,
  hint: "8 characters or more.",
};
export const PASSWORD = { type: "password", autoComplete: "current-password", required: true };

/** Where they were going, if that is a page of this site. */
function useNext(): string {
  const next = useSearchParams()[0].get("next") ?? "";
  return /^(\/[\w-]+)+$/.test(next) ? next : "/";
}

export function LogIn() {
  const { me, changed } = useSession();
  const next = useNext();
  if (me && !me.person.guest) return <Redirect to={next} replace />;
  return (
    <Sheet title="Log in">
      {me && <p className="hint">Your games and decks as a guest will join your account.</p>}
      <Form
        submit="Log in"
        onSubmit={async (values) => changed(await request<Me>("POST", "/login", values))}
        beside={<Link href="/reset">Forgotten your password?</Link>}
      >
        <Field label="Name" name="name" autoComplete="username" required />
        <Field label="Password" name="password" {...PASSWORD} />
      </Form>
    </Sheet>
  );
}

export function Register() {
  const { me, changed } = useSession();
  const next = useNext();
  if (me && !me.person.guest) return <Redirect to={next} replace />;
  const name = /^Guest \d+$/.test(me?.person.name ?? "") ? "" : me?.person.name;
  return (
    <Sheet title="Register">
      <p className="hint">
        An account keeps your name, and lets you go on with a game on any device.
        {me && " Your games and decks stay yours."}
      </p>
      <Form
        submit="Register"
        onSubmit={async (values) => changed(await request<Me>("POST", "/register", values))}
      >
        <Field
          label="Name"
          name="name"
          autoComplete="username"
          required
          maxLength={30}
          defaultValue={name}
        />
        <Field label="Password" name="password" {...NEW_PASSWORD} />
        <Field
          label="E-mail"
          name="email"
          type="email"
          placeholder="Optional"
          hint="Used only to reset your password."
        />
      </Form>
    </Sheet>
  );
}

function AskForLink() {
  const { data: about } = useGet<About>("/site");
  const [sent, setSent] = useState(false);
  if (!about) return null;
  if (!about.mail) return <p>This site sends no mail. Ask one of its admins for a reset link.</p>;
  if (sent)
    return (
      <p role="status">
        If that account has an e-mail address, a link is on its way. It works for an hour.
      </p>
    );
  return (
    <Form
      submit="Send me a link"
      onSubmit={(values) => request("POST", "/resets", values).then(() => setSent(true))}
    >
      <Field label="Name or e-mail" name="name_or_email" required />
    </Form>
  );
}

export function Reset() {
  const { changed } = useSession();
  const [, navigate] = useLocation();
  const token = useLocationProperty(() => location.hash.slice(1));

  async function reset({ password = "" }) {
    changed(await request<Me>("POST", "/resets/complete", { token, password }));
    navigate("/", { replace: true });
  }
  return (
    <Sheet title="Reset your password">
      {token ? (
        <Form submit="Set it, and log in" onSubmit={reset}>
          <Field label="New password" name="password" {...NEW_PASSWORD} />
        </Form>
      ) : (
        <AskForLink />
      )}
    </Sheet>
  );
}
