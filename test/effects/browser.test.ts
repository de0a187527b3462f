import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { afterAll, expect, test } from "vitest";
import { launchChromium, newPage, PATIENCE_MS, serveFolder, shownPixels } from "../browser/harness.ts";

const out = mkdtempSync(join(tmpdir(), "utsushi-gallery-"));
execFileSync(process.execPath, ["dist/cli/main.js", "build", "examples/effects", "-o", out]);
const [browser, site] = [await launchChromium(), await serveFolder(out)];

afterAll(async () => {
  await browser.close();
  await site.close();
  rmSync(out, { recursive: true });
});

function plainPng(width, height, color) {
  const picture = Surface.rgba(width, height);
  picture.clear(color);
  return Buffer.from(encodePng(picture));
}

test("the gallery takes a picture that is dropped or chosen, shrinks a large one, and names a file that is none", async () => {
  const page = await newPage(browser, { viewport: { width: 800, height: 560 } });
  const shows = (x, y, color) =>
    expect
      .poll(
        async () =>
          Buffer.from((await shownPixels(page)).rgba).toString(
            "hex",
            4 * (y * 800 + x),
            4 * (y * 800 + x) + 3,
          ),
        { timeout: PATIENCE_MS },
      )
      .toBe(color);
  const drop = (name, bytes) =>
    page
      .locator("canvas")
      .first()
      .evaluate(
        (canvas, [fileName, contents]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(contents)], fileName));
          canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [name, [...bytes]],
      );
  // The browser starts to catch choosers a moment after it is asked to.
  const chooser = page.waitForEvent("filechooser", { timeout: 0 });
  await page.goto(site.url);
  await shows(5, 40, "c8402c");
  await page.keyboard.press("Space");

  await drop("wide.png", plainPng(1280, 200, "#30c060"));
  await shows(161, 190, "30c060");
  await shows(161, 189, "000000");

  await page.mouse.click(750, 530);
  await (await chooser).setFiles({
    name: "small.png",
    mimeType: "image/png",
    buffer: plainPng(9, 9, "#f0e010"),
  });
  await shows(480, 240, "f0e010");

  await drop("<b>notes.txt", Buffer.from("no picture"));
  await page.getByText("<b>notes.txt is not a picture").waitFor();
  expect(page.errors).toEqual([]);
});
