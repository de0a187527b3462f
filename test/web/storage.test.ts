import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { PATIENCE_MS } from "../browser/harness.ts";
import { until, usePages } from "./page.ts";

const lab = usePages();
const fixture = (name) => readFile(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const RELEASED = { "stored.best": 41, "slot.1": { name: "写し", flags: [true, null] } };

/** Starts a game that waits, and in its next tick does whatever `act` is given. */
async function begin(page, id = "demo") {
  await page.evaluate((id) => {
    window.act = (action) => {
      window.action = action;
      player.step();
    };
    const update = (_state, context) => {
      window.action?.(context);
      window.action = undefined;
      context.idle();
    };
    return start({ id, stored: { best: 0 }, update });
  }, id);
  return page;
}

async function anotherTab(page, id = "demo") {
  const tab = await page.context().newPage();
  await tab.goto(lab.site.url);
  return begin(tab, id);
}

const recordsOf = (page) => page.evaluate(() => Object.fromEntries(player.session.records));

/** Puts rows straight into storage, and gives all that it then holds. */
const rawRows = (page, { database = "utsushi", store = "records", rows = [] } = {}) =>
  page.evaluate(
    async ([database, name, rows]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name);
      const store = (await done(opening)).transaction(name, "readwrite").objectStore(name);
      for (const [key, value] of rows) store.put(value, key);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      return Object.fromEntries(keys.map((key, index) => [key.join("/"), values[index]]));
    },
    [database, store, rows],
  );

const expectRows = (page) => expect.poll(() => rawRows(page), { timeout: PATIENCE_MS });

async function importFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Import saves").click(),
  ]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

const forbidStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );

test("stored values and saves outlive the page, apart from another game's, and a replay holds them", async () => {
  const page = await begin(await lab.open());
  await page.evaluate(() => {
    act(({ host }) => host.saves.set("gone", 1));
    act(({ stored, host }) => {
      stored.best = 7;
      host.saves.set("slot", { at: [1, 2] });
      host.saves.set("gone", undefined);
    });
  });
  await page.reload();
  await begin(page);
  expect(await page.evaluate(() => player.session.world.stored.best)).toBe(7);
  expect(await page.evaluate(() => player.replay().records)).toEqual({
    "stored.best": 7,
    slot: { at: [1, 2] },
  });
  expect(await recordsOf(await anotherTab(page, "dem"))).toEqual({});
});

test("records of release 0.1 open", async () => {
  const page = await lab.open();
  await rawRows(page, JSON.parse(await fixture("records-0.1.json")));
  expect(await recordsOf(await begin(page))).toEqual(RELEASED);
});

test("two tabs keep each other's saves, and hear of them", async () => {
  const one = await begin(await lab.open());
  const two = await anotherTab(one);
  await Promise.all([
    one.evaluate(() =>
      act(({ host, stored }) => {
        stored.best = 5;
        host.saves.set("slot.1", 5);
      }),
    ),
    two.evaluate(() => act(({ host }) => host.saves.set("slot.2", "two"))),
  ]);
  for (const tab of [one, two]) {
    await until(tab, () => player.session.records.size === 3);
    expect(await recordsOf(tab)).toEqual({ "slot.1": 5, "slot.2": "two", "stored.best": 5 });
    expect(await tab.evaluate(() => player.session.world.stored.best)).toBe(5);
  }
  await one.evaluate("setHidden(true)");
  await two.evaluate(() => act(({ host }) => host.saves.set("slot.1", undefined)));
  await expectRows(two).not.toHaveProperty(["demo/slot.1"]);
  await one.evaluate("setHidden(false)");
  await until(one, () => !player.session.records.has("slot.1"));
});

test("a page that is killed while it saves leaves a whole save, never half of one", async () => {
  const page = await begin(await lab.open());
  for (let round = 0; round < 3; round++) {
    const doomed = await anotherTab(page);
    await doomed.evaluate((round) => {
      let count = round * 1000;
      setInterval(() =>
        act(({ host }) => {
          count++;
          for (const key of ["head", "tail"]) host.saves.set(key, { count, bulk: "x".repeat(300_000) });
        }),
      );
    }, round);
    await until(page, (round) => player.session.records.get("head")?.count > round * 1000, round);
    const device = await page.context().newCDPSession(doomed);
    await Promise.all([doomed.waitForEvent("crash"), void device.send("Page.crash").catch(() => {})]);
    const rows = await rawRows(page);
    expect(JSON.parse(rows["demo/head"]).count).toBeGreaterThan(round * 1000);
    expect(rows["demo/head"] === rows["demo/tail"]).toBe(true);
    await doomed.close();
  }
});

test("a full disk keeps the old save, says so, and takes the new one when there is room", async () => {
  const page = await lab.open();
  const device = await page.context().newCDPSession(page);
  const origin = new URL(lab.site.url).origin;
  await device.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await begin(page);
  await page.evaluate(() => act(({ host }) => host.saves.set("slot", "old")));
  await expectRows(page).toEqual({ "demo/slot": '"old"' });
  await page.evaluate(() =>
    act(({ host, random }) =>
      host.saves.set(
        "slot",
        Array.from({ length: 100_000 }, () => random.float()),
      ),
    ),
  );
  await page.getByText("storage is full").waitFor();
  expect(await rawRows(page)).toEqual({ "demo/slot": '"old"' });
  await device.send("Storage.overrideQuotaForOrigin", { origin });
  await page.getByRole("alert").waitFor({ state: "detached" });
  expect(JSON.parse((await rawRows(page))["demo/slot"])).toHaveLength(100_000);
});

test("where storage throws, the game starts, says so, and saves go out and come back as a file", async () => {
  const page = await begin(await lab.open({}, forbidStorage));
  expect(await page.getByRole("alert").innerText()).toContain("saves will not last");
  const released = await fixture("demo-0.1.saves.json");
  await importFile(page, `\ufeff${JSON.stringify(JSON.parse(released), null, 2).replaceAll("\n", "\r\n")}`);
  await until(page, () => player.session.world.stored.best === 41);
  // The way to export must outlast the notice, which comes before there is anything to export.
  await page.getByText("Close").click();
  await page.getByText("Not saving").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Export saves").click()]);
  expect(JSON.parse(await readFile(await file.path(), "utf8"))).toEqual(JSON.parse(released));
});

test("a damaged, foreign or newer file is refused by name, and changes nothing", async () => {
  const page = await begin(await lab.open({}, forbidStorage));
  const released = await fixture("demo-0.1.saves.json");
  for (const [text, message] of [
    [released.slice(0, 70), "mine.json is not a file of exported saves"],
    [released.replace('"demo"', '"<i>chess"'), 'mine.json holds the saves of another game, "<i>chess"'],
    [released.replace('"version":1', '"version":2'), "mine.json was exported by a newer version"],
  ]) {
    await importFile(page, text);
    await page.getByText(message).waitFor();
  }
  expect(await recordsOf(page)).toEqual({});
});

test("a record that cannot be read is reported and kept, even when the game saves in its place", async () => {
  const page = await lab.open();
  await rawRows(page, { rows: [[["demo", "stored.best"], "{4"]] });
  await begin(page);
  expect(await page.getByRole("alert").innerText()).toContain("could not be read");
  await page.evaluate(() => act(({ stored }) => (stored.best += 3)));
  await expectRows(page).toHaveProperty(["demo/stored.best"], "3");
  expect(Object.values(await rawRows(page))).toContain("{4");
});

test("a replay saves nothing", async () => {
  const page = await lab.open();
  await page.evaluate(() =>
    start(
      { id: "demo", stored: { best: 0 }, update: (_state, { stored }) => stored.best++ },
      { input: () => [] },
    ),
  );
  await until(page, () => player.session.world.stored.best > 5);
  expect(await rawRows(page)).toEqual({});
});
