import { expect, test } from "vitest";
import { campaign, targetNames } from "../../fuzz/campaign.ts";

test.each(targetNames)("damaged input to %s gives a result or a clear error", async (name) => {
  const { crash, accepted, refused } = await campaign(name, { seed: 1, count: 400 });
  expect(crash?.error).toBeUndefined();
  expect(accepted + refused).toBe(400);
});
