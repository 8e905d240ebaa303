// Running a draft through the engine, with whichever of the page's fonts it turns out to need.

import { type Engine, Problem, type Reply, type Watch } from "../engine/engine.ts";
import { ANDIKA, type Family } from "../engine/font-list.ts";
import { askForFont, familyFor, loadedFonts, loadFamily, missingCharacter } from "../engine/fonts.ts";
import type { Catalog, Request, Spec } from "../engine/protocol.ts";
import { type Draft, templateSettings, valuesOf } from "./draft.ts";
import { type Job, jobOf, type Naming, withFonts } from "./job.ts";

export interface Order {
  draft: Draft;
  naming: Naming;
  /** The families that an earlier run of this draft needed. */
  families?: Family[];
}

export interface Done<R extends Request> extends Reply<R> {
  job: Job;
  families: Family[];
}

export async function run<R extends Request>(
  engine: Engine,
  catalog: Catalog,
  { draft, naming, families: known }: Order,
  request: (spec: Spec) => R,
  watch: Watch,
): Promise<Done<R>> {
  const plain = jobOf(draft, catalog, naming);
  const wantsAndika = plain.spec.keys.some(([key, [name]]) => key.endsWith("-font") && name === ANDIKA.name);
  const families = [...(known ?? (wantsAndika ? [ANDIKA] : []))];
  for (;;) {
    const fonts = (await Promise.all(families.map(loadFamily))).flat();
    const job = withFonts(plain, fonts, templateSettings(draft, catalog).values.font ?? []);
    try {
      const reply = await engine.ask(request(job.spec), [...loadedFonts(), ...job.inputs], watch);
      return { ...reply, job, families };
    } catch (error) {
      const character = error instanceof Problem && missingCharacter(error.message);
      if (!character) throw error;
      const family = familyFor(character, valuesOf(draft, catalog, "lang")[0] ?? "", families);
      if (!family) throw askForFont(error, character);
      families.push(family);
    }
  }
}
