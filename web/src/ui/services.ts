// What every screen is given.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Engine } from "../engine/engine.ts";
import type { Catalog } from "../engine/protocol.ts";

/** Each engine is a worker of its own, so that a long download holds up no preview. */
export interface Services {
  catalog: Catalog;
  previews: Engine;
  downloads: Engine;
  /** For small pictures, and for reading lists and templates. */
  errands: Engine;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("the services are missing");
  return services;
}
