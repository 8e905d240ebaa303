// Serves web/dist on this machine alone.

import { context } from "esbuild";

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** Port 0 is any that is free. */
export async function serve(folder: string, port: number): Promise<Server> {
  const server = await context({ logLevel: "silent" });
  const address = await server.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${address.port}/`, stop: () => server.dispose() };
}
