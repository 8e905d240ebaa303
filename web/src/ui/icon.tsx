// Line icons, on a square of 20.

import type { VNode } from "preact";

const PATHS = {
  add: "M10 4v12M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  down: "M5 8l5 5 5-5",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  file: "M5 2h7l4 4v12H5zM8 9h5M8 13h5",
  left: "M12 5l-5 5 5 5",
  link: "M8 12l4-4M9 6l1.5-1.5a3.5 3.5 0 015 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 01-5-5L6 9",
  lock: "M5 9h10v8H5zM7 9V6a3 3 0 016 0v3",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
  renew: "M16 10a6 6 0 11-2-4.5M15 2v4h-4",
  right: "M8 5l5 5-5 5",
  up: "M5 12l5-5 5 5",
  zoom: "M9 14A5 5 0 109 4a5 5 0 000 10zM13 13l4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  /** It keeps the keyboard's focus, which a disabled button would lose. */
  isOff?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isOff = false, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="bare"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
