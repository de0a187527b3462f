// No address here names a file. A page gets the engine, the game's bundle and converted assets, and the project's
// folder hands out nothing that lies outside it.
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename, resolve } from "node:path";
import { text } from "node:stream/consumers";
import * as v from "valibot";
import type { DevStatus } from "../../formats/dev-status.ts";
import type { AssetRequest } from "../../game/asset.ts";
import { errorInStack } from "../author-error.ts";
import { pageHtml } from "../build/html.ts";
import { describeFailure, messageFor } from "../failure.ts";
import { bundleGame, type GameBundle } from "../game-module.ts";
import { locateProject, openProject, type Project, type ProjectOptions } from "../project.ts";
import { AssetCache } from "./asset-cache.ts";
import { CLIENT_ADDRESS, engineAddress, engineModules } from "./engine-modules.ts";
import { reply } from "./loopback.ts";
import { type Findings, startReview } from "./story-review.ts";
import { type Watch, watchProject } from "./watch.ts";

/** The page shows the body of such an answer as the error. */
const UNPROCESSABLE = 422;
const requestSchema = v.object({
  kind: v.string(),
  file: v.string(),
  options: v.optional(v.unknown()),
  folder: v.optional(v.string()),
});

export interface DevOptions extends ProjectOptions {
  /** Hears that the project has been read again without error, and which paths had changed. */
  onReload?(changed: readonly string[]): void;
  /** Hears of all its errors and warnings, once for each reading. */
  onProblems?(problems: readonly string[]): void;
}

/** A project as `dev` serves it: read again on every change, with its pages told at once. */
export class DevSite {
  readonly #path: string;
  readonly #options: DevOptions;
  readonly #watch: Watch;
  readonly #assets = new AssetCache();
  readonly #pages = new Set<ServerResponse>();
  /** The last that worked: pages go on with them while an error is mended. */
  #project: Project | undefined;
  #bundle: GameBundle | undefined;
  #status: DevStatus = { errors: [], warnings: [] };
  #reading: Promise<void>;
  #stopReview: (() => void) | undefined;

  /** Throws if there is no project at `path`. One that is there but broken is served with its errors. */
  constructor(path: string, options: DevOptions = {}) {
    this.#path = path;
    this.#options = options;
    this.#watch = watchProject(locateProject(path).root, (changed) => {
      this.#reading = this.#reading.then(() => this.#read(changed));
    });
    this.#reading = this.#read([]);
    engineModules().catch(() => {});
  }

  /** Answers a request for `address`, which is relative to the page. */
  async handle(
    address: string,
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const engine = address.startsWith("engine/") && (await engineModules()).get(address);
    if (engine) return reply(response, 200, "text/javascript", engine);
    await this.#reading;
    if (address === "" || address === "index.html") return reply(response, 200, "text/html", this.#page());
    if (address === this.#bundle?.name) return reply(response, 200, "text/javascript", withMap(this.#bundle));
    if (address === "status") return this.#subscribe(response);
    if (address === "asset") return this.#sendAsset(query.get("request") ?? "", response);
    if (address === "explain" && request.method === "POST") {
      const { message, stack } = JSON.parse(await text(request));
      return reply(
        response,
        200,
        "text/plain",
        errorInStack(`${message}`, `${stack}`)?.message ?? `${message}`,
      );
    }
    reply(response, 404, "text/plain", "There is nothing here.");
  }

  async close(): Promise<void> {
    for (const page of this.#pages) page.end();
    await this.#watch.close();
    await this.#reading;
    this.#stopReview?.();
  }

  async #read(changed: readonly string[]): Promise<void> {
    this.#stopReview?.();
    try {
      const project = await openProject(this.#path, this.#options);
      const bundle = await bundleGame({
        root: project.folder.root,
        input: "utsushi:game",
        modules: { "utsushi:game": (await project.page()).source },
        engineAt: engineAddress,
      });
      this.#watch.add(bundle.files);
      this.#project = project;
      this.#bundle = bundle;
      this.#status = {
        module: bundle.name,
        id: project.game.id,
        errors: [],
        warnings: project.warnings ?? [],
      };
    } catch (error) {
      this.#status = { errors: [describeFailure(error)], warnings: [] };
    }
    for (const path of changed) this.#assets.forget(path);
    const { module } = this.#status;
    if (module && changed.length > 0) this.#options.onReload?.(changed);
    if (module && this.#project?.entry === undefined) {
      for (const page of this.#pages) this.#tell(page);
      this.#stopReview = startReview(this.#path, (findings) => this.#conclude(findings));
    } else this.#conclude(this.#status);
  }

  #conclude({ errors, warnings }: Findings): void {
    this.#status = { ...this.#status, errors, warnings };
    for (const page of this.#pages) this.#tell(page);
    this.#options.onProblems?.([...errors, ...warnings]);
  }

  #page(): string {
    const title = this.#project?.game.title ?? basename(resolve(this.#path));
    return pageHtml({ title, head: `<script type="module" src="${CLIENT_ADDRESS}"></script>` });
  }

  #subscribe(page: ServerResponse): void {
    page.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    this.#pages.add(page);
    page.on("close", () => this.#pages.delete(page));
    this.#tell(page);
  }

  #tell(page: ServerResponse): void {
    page.write(`retry: 500\ndata: ${JSON.stringify(this.#status)}\n\n`);
  }

  async #sendAsset(json: string, response: ServerResponse): Promise<void> {
    if (!this.#project) return reply(response, 503, "text/plain", "The project has errors.");
    try {
      const request = v.parse(requestSchema, JSON.parse(json)) as AssetRequest;
      reply(response, 200, "application/octet-stream", await this.#assets.get(request, this.#project.folder));
    } catch (error) {
      reply(response, UNPROCESSABLE, "text/plain", messageFor(error) ?? `${error}`);
    }
  }
}

/** With its source map in it, the browser's own debugger shows the author's files. */
function withMap({ code, map }: GameBundle): string {
  const encoded = Buffer.from(JSON.stringify(map)).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
}
