// Turns drawings into picture files, by way of Chromium.
import { launchChromium } from "../../../test/browser/harness.ts";
import { type Art, documentOf } from "./svg.ts";

export async function develop(
  format: "webp" | "png",
  width: number,
  height: number,
  art: Art,
): Promise<Uint8Array> {
  const browser = await launchChromium(["--disable-accelerated-2d-canvas"]);
  try {
    const page = await browser.newPage();
    const job = { format, width, height, svg: documentOf(width, height, art) };
    const address = await page.evaluate(async ({ format, width, height, svg }) => {
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d")!.drawImage(image, 0, 0);
      return canvas.toDataURL(`image/${format}`, 0.95);
    }, job);
    return Buffer.from(address.split(",")[1]!, "base64");
  } finally {
    await browser.close();
  }
}
