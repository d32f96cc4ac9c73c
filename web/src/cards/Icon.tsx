/** Our own drawings, as strokes on a 24-unit grid. */
const PATHS = {
  credit: "M12 2l8.5 5v10L12 22l-8.5-5V7zM15.5 9.2A4.3 4.3 0 1015.5 14.8",
  click: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2.5",
  recurring_credit:
    "M10 6l7 4v8l-7 4-7-4v-8zM12.5 12A3.2 3.2 0 1012.5 16M13 2.5c5 0 8.5 3 8.5 8M13 2.5l2.5 3",
  interrupt: "M3 12h8M11 4v16M15 7l5 5-5 5",
  subroutine: "M5 4v10h14M14 8.5l5.5 5.5-5.5 5.5",
  mu: "M6 6h12v12H6zM10 2v4M14 2v4M10 18v4M14 18v4M2 10h4M2 14h4M18 10h4M18 14h4",
  link: "M9 15l6-6M10.5 6.5l2-2a4.9 4.9 0 017 7l-2 2M13.5 17.5l-2 2a4.9 4.9 0 01-7-7l2-2",
  trash: "M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14",
  tag: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 1.5V9M12 15v7.5M1.5 12H9M15 12h7.5",
  publicity: "M3 10v5h4l11 5V5L7 10zM8 15.5V21M21.5 10v5",
  core: "M12 21C5 16 3 12.5 3 9a4.5 4.5 0 019-1 4.5 4.5 0 019 1c0 3.5-2 7-9 12zM12 8l-2 4 4 2-2 4",
  hand: "M3 8l8-3 5 13-8 3zM14 4h7v14h-2",
  points: "M3 21h18M6 21v-8M12 21V4M18 21V9",
  advancement: "M5 12l7-7 7 7M5 19l7-7 7 7",
  virus:
    "M12 7a5 5 0 100 10 5 5 0 000-10zM12 2v5M12 17v5M3.3 7l4.4 2.5M16.3 14.5l4.4 2.5M3.3 17l4.4-2.5M16.3 9.5L20.7 7",
  power: "M13 2L5 14h6l-1 8 9-13h-6z",
  strength: "M12 2l8 3v7c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10V5z",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  hidden: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM4 3l16 18",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 4h16v12H10l-5 4v-4H4zM8 8.5h8M8 12h5",
  // Card types
  agenda: "M3 21h18M6 21v-8M12 21V4M18 21V9",
  asset: "M4 21V9l8-5v17M12 10h8v11M2 21h20M8 11v1M8 15v1M16 14v1M16 17v1",
  ice: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  operation: "M6 2h9l4 4v16H6zM9.5 11h6M9.5 15h6",
  upgrade: "M12 19V5M6 11l6-6 6 6M5 22h14",
  event: "M3 12h4l3-8 4 16 3-8h4",
  hardware: "M3 5h18v11H3zM8 20h8M12 16v4",
  program: "M8 6l-6 6 6 6M16 6l6 6-6 6M13.5 4l-3 16",
  resource: "M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c0-5 3.5-7 8-7s8 2 8 7",
  // Factions
  haas_bioroid: "M12 2l10 10-10 10L2 12zM9 8v8M15 8v8M9 12h6",
  jinteki: "M12 22V11M12 11C12 6 8 4 4 4c0 5 3 7 8 7zM12 15c0-5 4-7 8-7 0 5-3 7-8 7z",
  nbn: "M12 11v11M7.5 15a6.3 6.3 0 119 0M4.5 18a10.5 10.5 0 1115 0",
  weyland_consortium: "M2 21L12 3l10 18zM7 12h10M12 12v9",
  anarch: "M12 2l2 7 7-3-4 6 5 5-7-1-3 6-2-7-8 1 6-5-4-7 6 4z",
  criminal: "M12 3a4.5 4.5 0 00-2.3 8.4L8 21h8l-1.7-9.6A4.5 4.5 0 0012 3z",
  shaper: "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10",
  corp: "M12 2l9 5v10l-9 5-9-5V7zM8 16V9h8v7M12 9v7",
  runner: "M3 5l8 7-8 7M13 19h8",
};

export type IconName = keyof typeof PATHS;

export function isIcon(name: string): name is IconName {
  return Object.hasOwn(PATHS, name);
}

/** With a label it is read out; without, it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg
      className={`icon icon-${name}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
