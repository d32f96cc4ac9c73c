import "@fontsource-variable/inter/wght.css";
import "@fontsource/rajdhani/600.css";
import "@fontsource/rajdhani/700.css";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/site.css";
import "./styles/lobby.css";
import "./styles/browse.css";
import "./styles/decks.css";
import "./styles/chat.css";
import "./styles/fixing.css";
import "./styles/time.css";
import "./styles/board.css";
import "./styles/prompt.css";
import "./styles/choosing.css";
import "./styles/runs.css";
import "./styles/panels.css";
import "./styles/learn.css";
import "./styles/result.css";
import "./styles/keys.css";
import "./styles/guide.css";
import "./styles/overlay.css";
import "./styles/compact.css";
import "./styles/tall.css";
import "./styles/flat.css";
import "./styles/touch.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
