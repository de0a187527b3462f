import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../formats/input-error.ts";

export type Handler = (url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

export interface LoopbackServer {
  /** Ends with a slash. */
  readonly url: string;
  close(): Promise<void>;
}

const ADDRESS = "127.0.0.1";
const USUAL_PORT = 4747;
const PORTS_TO_TRY = 20;
/** A site whose name has been pointed at this machine still sends that name. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Answers with a whole body, which no other site may embed and no cache may keep. */
export function reply(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
): void {
  response.writeHead(status, {
    "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
  });
  response.end(body);
}

/** Serves this machine alone. With no `port`, it takes the first free one from its usual. */
export async function serveOnLoopback(handle: Handler, port?: number): Promise<LoopbackServer> {
  const server = createServer(async (request, response) => {
    const { host = "", origin = `http://${host}` } = request.headers;
    if (!OWN_HOST.test(host) || origin !== `http://${host}`) {
      return reply(response, 403, "text/plain", "This server answers only its own pages, on this machine.");
    }
    if (!request.url?.startsWith("/")) return reply(response, 400, "text/plain", "That is not a path.");
    try {
      await handle(new URL(`http://${ADDRESS}${request.url}`), request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else reply(response, 500, "text/plain", `${error}`);
    }
  });
  for (let attempt = 0; !server.listening; attempt++) {
    const wanted = port ?? (attempt < PORTS_TO_TRY ? USUAL_PORT + attempt : 0);
    await once(server.listen(wanted, ADDRESS), "listening").catch((error: NodeJS.ErrnoException) => {
      if (port === undefined && wanted !== 0) return;
      const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be used (${error.code})`;
      throw new InputError(`port ${wanted} ${cause}; give another with --port`);
    });
  }
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
