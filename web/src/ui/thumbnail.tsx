// The small pictures of starting points, kinds and themes, which the engine draws when they are shown.

import type { RefObject, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Start } from "../book/starts.ts";
import type { Input, Kind, Request, Spec } from "../engine/protocol.ts";
import { loadPicture } from "../engine/themes.ts";
import { namedBlob } from "./files.tsx";
import { useServices } from "./services.ts";

const SEED: Spec["keys"][number] = ["seed", ["1"]];
const SAMPLE_CLASS: Input = { id: "sample", path: "class.txt", blob: new Blob(["Ada"]) };

/** A larger grid is a blur at this scale. */
const LEGIBLE_SIZE = 6;

/** A worked example may be too bare to show what a kind is. */
const PICTURED_AGE = 7;

/** The address of each picture, by its request. */
const drawn = new Map<string, Promise<string>>();

interface Props {
  request: Request;
  inputs?: Input[];
  extension: "svg" | "png";
}

/** Whether an element has been within a scroll of the window. */
function useIsNear(element: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const note = (entries: IntersectionObserverEntry[]): void => {
      if (entries.some((entry) => entry.isIntersecting)) setNear(true);
    };
    const observer = new IntersectionObserver(note, { rootMargin: "100px" });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isNear;
}

function Thumbnail({ request, inputs, extension }: Props): VNode {
  const { errands } = useServices();
  const [url, setUrl] = useState<string>();
  const key = JSON.stringify(request);
  const frame = useRef<HTMLSpanElement>(null);
  const isNear = useIsNear(frame);
  useEffect(() => {
    if (!isNear) return;
    const draw = async (): Promise<string> => {
      const fetched = request.ask === "picture" && (await loadPicture(request.name));
      if (fetched) return URL.createObjectURL(fetched);
      const { files } = await errands.ask(request, inputs);
      return URL.createObjectURL(namedBlob(`.${extension}`, files[0]).blob);
    };
    const picture = drawn.get(key) ?? draw();
    drawn.set(key, picture);
    picture.then(setUrl, (error) => console.error(`No picture for ${key}`, error));
  }, [key, isNear]);
  return (
    <span ref={frame} class="thumbnail">
      {url && <img src={url} alt="" />}
    </span>
  );
}

export function StartPicture({ start }: { start: Start }): VNode {
  // One puzzle of each sort is enough for a picture, though not for a publisher.
  const keys: Spec["keys"] = [SEED, ["kdp", ["false"]], ["count", [String(start.picturedCount ?? 1)]]];
  keys.push(...Object.entries(start.values ?? {}));
  if (start.typed?.words) keys.push(["words", [start.typed.words]]);
  if (start.leadsWith === "names") keys.push(["names", [SAMPLE_CLASS.path]]);
  const spec = { template: start.template, keys };
  const request: Request = { ask: "page", spec, number: start.picturedPage ?? 0 };
  return <Thumbnail request={request} inputs={[SAMPLE_CLASS]} extension="svg" />;
}

export function KindPicture({ kind: usual }: { kind: Kind }): VNode {
  const { kinds } = useServices().catalog;
  const isTooFine = (usual.size ?? 0) > LEGIBLE_SIZE;
  const kind =
    kinds.find(({ name, size }) => isTooFine && name === usual.name && size === LEGIBLE_SIZE) ?? usual;
  const level = kind.ages[PICTURED_AGE] ?? kind.example_level;
  const keys: Spec["keys"] = [SEED, ["kind", [kind.id]], ["level", [String(level)]]];
  const spec = { template: "worksheet", keys: [...keys, ["count", ["1"]]] satisfies Spec["keys"] };
  return <Thumbnail request={{ ask: "render", spec, outputs: ["kind.svg"] }} extension="svg" />;
}

export function ThemePicture({ name }: { name: string }): VNode {
  return <Thumbnail request={{ ask: "picture", name }} extension="png" />;
}
