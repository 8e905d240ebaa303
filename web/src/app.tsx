// The three screens, and the way between them.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AnswerScreen } from "./answer-screen.tsx";
import type { Restored } from "./book/desk.ts";
import { ConvertScreen } from "./convert-screen.tsx";
import { loadAsset } from "./engine/assets.ts";
import { MakeScreen } from "./make/make-screen.tsx";
import { namedBlob, save } from "./ui/files.tsx";
import { Icon } from "./ui/icon.tsx";

const SCREENS = { "#make": "Make puzzles", "#answer": "Find an answer", "#convert": "Convert" };

function currentScreen(): string {
  return location.hash in SCREENS ? location.hash : "#make";
}

async function saveLicences(): Promise<void> {
  save(namedBlob("licences.txt", await loadAsset("licences.txt")));
}

/** Every screen stays in the page, hidden or not, and so keeps what the user gave it. */
export function App({ restored }: { restored: Restored }): VNode {
  const [screen, setScreen] = useState(currentScreen);
  useEffect(() => {
    const follow = (): void => setScreen(currentScreen());
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return (
    <>
      <header class="masthead">
        <h1>puzzlebook</h1>
        <nav aria-label="Screens">
          {Object.entries(SCREENS).map(([hash, title]) => (
            <a key={hash} href={hash} aria-current={hash === screen ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <p class="privacy">
          <Icon name="lock" />
          Names and photos never leave this device.
        </p>
      </header>
      <main>
        <div hidden={screen !== "#make"}>
          <MakeScreen restored={restored} />
        </div>
        <div hidden={screen !== "#answer"}>
          <AnswerScreen />
        </div>
        <div hidden={screen !== "#convert"}>
          <ConvertScreen />
        </div>
      </main>
      <footer>
        Everything is made here in your browser: no account, no tracking, and no request to any other site.{" "}
        <button type="button" class="link" onClick={saveLicences}>
          Licences
        </button>
      </footer>
    </>
  );
}
