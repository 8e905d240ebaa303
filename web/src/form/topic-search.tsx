// Finding a built-in list of words by its title, or by a word in it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../book/wording.ts";
import type { FoundTopic } from "../engine/protocol.ts";
import { useServices } from "../ui/services.ts";
import { useTask } from "../ui/task.tsx";
import { useForm } from "./context.ts";

const MOST_SHOWN = 12;

export function TopicSearch(): VNode {
  const form = useForm();
  const { errands } = useServices();
  const [sought, setSought] = useState("");
  const search = useTask<FoundTopic[]>();
  const seek = (text: string): void => {
    setSought(text);
    if (text.trim() === "") search.reset();
    else search.start(async (watch) => (await errands.ask({ ask: "topics", sought: text }, [], watch)).value);
  };
  const found = search.result ?? [];
  return (
    <>
      <label class="row">
        Search the ready-made words
        <input
          type="text"
          autocomplete="off"
          placeholder="such as Egypt"
          value={sought}
          onInput={({ currentTarget }) => seek(currentTarget.value)}
        />
      </label>
      <p role="status" class="help">
        {search.result && `${counted(found.length, "topic")} found`}
        {found.length > MOST_SHOWN && `; here are the first ${MOST_SHOWN}`}
      </p>
      <div class="found-topics">
        {found.slice(0, MOST_SHOWN).map(({ name, title, audience, words }) => (
          <label key={name} class="chip column" title={words.join(", ")}>
            <input
              type="radio"
              name="topic"
              checked={form.draft.values.words?.[0] === `topic:${name}`}
              onChange={() => form.set("words", [`topic:${name}`])}
            />
            <bdi>{title}</bdi>
            <bdi class="aside">
              For {audience}: {words.join(", ")}
            </bdi>
          </label>
        ))}
      </div>
    </>
  );
}
