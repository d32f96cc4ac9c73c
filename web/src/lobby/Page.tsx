import type { ReactNode } from "react";
import logo from "../icon.svg";

export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="page">
      <header>
        <a className="wordmark" href="/">
          <img src={logo} alt="" />
          Rezzed
        </a>
        <p>Netrunner in the browser, with every rule enforced.</p>
      </header>
      <main className="sheet">
        <h1>{title}</h1>
        {children}
      </main>
      <footer>A fan project. Netrunner and its cards belong to their publishers.</footer>
    </div>
  );
}
