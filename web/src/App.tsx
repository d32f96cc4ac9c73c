import { useEffect, useState } from "react";
import { api } from "./api/http";
import { type Catalog, CatalogContext } from "./cards/catalog";
import { PreviewProvider } from "./cards/Preview";
import { GamePage } from "./GamePage";
import { Home } from "./lobby/Home";
import { Page } from "./lobby/Page";

export function App() {
  const [catalog, setCatalog] = useState<Catalog>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    api.cards().then(
      (cards) => setCatalog(new Map(cards.map((card) => [card.id, card]))),
      (problem: Error) => setError(problem.message),
    );
  }, []);

  if (error) return <Page title="Rezzed didn’t load">{error}</Page>;
  if (!catalog) return null;
  const id = /^\/games\/([^/]+)/.exec(location.pathname)?.[1];
  return (
    <CatalogContext value={catalog}>
      <PreviewProvider>{id ? <GamePage id={id} /> : <Home />}</PreviewProvider>
    </CatalogContext>
  );
}
