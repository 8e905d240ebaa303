// The screens, and the way between them.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AnswerScreen } from "./answer/answer-screen.tsx";
import { formVocabulary } from "./book/plain-words.ts";
import { ConvertScreen } from "./convert/convert-screen.tsx";
import { loadAsset } from "./engine/assets.ts";
import { MadeScreen } from "./made/made-screen.tsx";
import { MakeScreen } from "./make/make-screen.tsx";
import { Notice } from "./make/notices.tsx";
import { useWork } from "./make/work.ts";
import { lastRemoval } from "./store/everything.ts";
import { namedBlob, save } from "./ui/files.tsx";
import { Icon } from "./ui/icon.tsx";
import { VocabularyContext } from "./ui/messages.tsx";
import { useServices } from "./ui/services.ts";
import { useRecords } from "./ui/stored.ts";

const SCREENS = {
  "#make": "Make puzzles",
  "#made": "My work",
  "#answer": "Find an answer",
  "#convert": "Convert",
};

function currentScreen(): string {
  return location.hash in SCREENS ? location.hash : "#make";
}

async function saveLicences(): Promise<void> {
  save(namedBlob("licences.txt", await loadAsset("licences.txt")));
}

export function App(): VNode {
  useRecords();
  const [screen, setScreen] = useState(currentScreen);
  useEffect(() => {
    const follow = (): void => setScreen(currentScreen());
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  const removal = lastRemoval();
  const [told, setTold] = useState(removal);
  useLayoutEffect(() => window.scrollTo(0, 0), [screen, removal]);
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
        <div role="status">
          {removal !== told && (
            <Notice onClose={() => setTold(removal)}>
              Your names, files and settings were removed from this browser.
            </Notice>
          )}
        </div>
        <Screens key={removal} screen={screen} />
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

/** A hidden screen keeps what the user gave it, until their data is removed, here or in another tab. */
function Screens({ screen }: { screen: string }): VNode {
  const { catalog } = useServices();
  const work = useWork(catalog);
  const vocabulary = useMemo(() => formVocabulary(catalog), [catalog]);
  return (
    <>
      <div hidden={screen !== "#make"}>
        <VocabularyContext.Provider value={vocabulary}>
          <MakeScreen work={work} />
        </VocabularyContext.Provider>
      </div>
      {screen === "#made" && <MadeScreen work={work} />}
      <div hidden={screen !== "#answer"}>
        <AnswerScreen />
      </div>
      <div hidden={screen !== "#convert"}>
        <ConvertScreen isShown={screen === "#convert"} />
      </div>
    </>
  );
}
