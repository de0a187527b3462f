// `npm run bench -- calls [PATTERN]`: shapes, rotation and bitmap text, small and large, beside Canvas 2D.
import { openPages } from "../browser-pages.ts";
import { CALLS, LOADS, ourFrames } from "../calls/calls.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

export async function run(): Promise<void> {
  const pages = await openPages(new URL("../calls/page.ts", import.meta.url));
  const rows: Row[] = [];
  for (const name of Object.keys(CALLS).filter((key) => key.match(process.argv[3] ?? ""))) {
    for (const [count, size] of LOADS) {
      const inPage = (browser: string, who: string) =>
        pages.call<number>(browser, "trial", who, name, count, size);
      const others = [`Node ${Math.round(1000 * (await time(ourFrames(name, count, size))))} µs`];
      if (pages.versions.has("firefox"))
        others.push(`Firefox ${Math.round(1000 * (await inPage("firefox", "utsushi")))} µs`);
      rows.push({
        name: `${count} ${name}, ${size} px`,
        ours: await inPage("chromium", "utsushi"),
        peers: { "Canvas 2D": await inPage("chromium", "canvas") },
        note: others.join(", "),
      });
    }
  }
  await pages.close();
  report(`A 640×480 frame of one kind of call, in ${pages.versions.get("chromium")}`, rows);
}
