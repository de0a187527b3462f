import { describe, expect, test } from "vitest";
import { takeSeen, until, usePages } from "./page.ts";

const lab = usePages();

async function open(buttons, options = {}) {
  const page = await lab.open(options);
  await page.evaluate((buttons) => start({ buttons }), buttons);
  return page;
}

/** Whether the game takes a key from the browser. */
const takes = (page, init) =>
  page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  );

describe("keyboard", () => {
  test("a page that is all game has focus from the start, and sends only declared keys, with no repeats", async () => {
    const page = await open({ hop: ["Space"] });
    await page.keyboard.down("Space");
    await page.keyboard.down("Space");
    await page.keyboard.press("KeyQ");
    await page.keyboard.up("Space");
    expect(await takeSeen(page)).toEqual(["down Space", "up Space"]);
  });

  test("keys are bound by place, and the browser keeps its shortcuts", async () => {
    const page = await open({ up: ["KeyW"], skip: ["Tab"] });
    for (const modifier of ["ctrlKey", "metaKey", "altKey"])
      expect(await takes(page, { code: "KeyW", [modifier]: true })).toBe(false);
    expect(await takes(page, { code: "Tab", shiftKey: true })).toBe(false);
    expect(await takes(page, { code: "KeyZ", key: "w" })).toBe(false);
    expect(await takes(page, { code: "KeyW", key: "z" })).toBe(true);
    expect(await takeSeen(page)).toEqual(["down KeyW"]);
  });

  test("a game that declares Control can hold it with other keys, but for the vital shortcuts", async () => {
    const page = await open({ up: ["ArrowUp"], fire: ["ControlLeft"], use: ["KeyF"] });
    expect(await takes(page, { code: "KeyF", ctrlKey: true })).toBe(false);
    await page.keyboard.press("ControlLeft+ArrowUp");
    expect(await takeSeen(page)).toEqual([
      "down ControlLeft",
      "down ArrowUp",
      "up ArrowUp",
      "up ControlLeft",
    ]);
  });

  test("letting go of Command releases the keys whose release macOS hides", async () => {
    const page = await open({ up: ["KeyW"] });
    await page.keyboard.down("KeyW");
    await page.keyboard.press("Meta");
    expect(await takeSeen(page)).toEqual(["down KeyW", "up KeyW"]);
  });

  test("inside a long page the game takes Space only while it has focus, and blur releases it", async () => {
    const page = await lab.open();
    await page.evaluate(() => {
      document.body.innerHTML = `<div style="width:320px"></div><input><p style="height:9999px">`;
      return start({ buttons: { hop: ["Space"] } }, {}, document.querySelector("div"));
    });
    expect(await page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, width: 320, height: 240 });
    expect(await takes(page, { code: "Space" })).toBe(false);
    await page.getByRole("application").focus();
    await page.keyboard.down("Space");
    expect(await takeSeen(page)).toEqual(["down Space"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.locator("input").focus();
    expect(await takeSeen(page)).toEqual(["blur"]);
    expect(await page.evaluate(() => player.replay().input.at(-1)[1])).toEqual(["blur"]);
    expect(await page.evaluate(() => player.session.world.input.down)).toEqual([]);
  });

  test.each([5, 60, 300])(
    "each tap between two frames is seen once, at %d ticks a second",
    async (tickRate) => {
      const page = await lab.open();
      await page.evaluate(async (tickRate) => {
        const update = (state, { input }) => {
          for (const change of ["pressed", "released"]) if (input[change]("hop")) state.seen.push(change);
        };
        await start({ tickRate, buttons: { hop: ["Space"] }, update });
        for (const type of ["keydown", "keyup", "keydown", "keyup"])
          player.root.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
      }, tickRate);
      expect(await takeSeen(page)).toEqual(["pressed", "released", "pressed", "released"]);
    },
  );
});

describe("pointer", () => {
  test("it is in game pixels under a letterbox, a transform and a zoom, and a drag may leave the picture", async () => {
    const page = await open({}, { viewport: { width: 840, height: 480 }, deviceScaleFactor: 1.25 });
    await page.mouse.click(100 + 10 * 10 + 1, 20 * 10 + 9);
    expect(await takeSeen(page)).toEqual(["point 10 20", "down Pointer", "up Pointer"]);
    await page.evaluate(() => {
      document.body.style.cssText = "transform:scale(0.5);transform-origin:0 0";
    });
    await page.mouse.move(50 + 63 * 5 + 4, 47 * 5 + 4);
    await page.mouse.down();
    await page.mouse.move(5, 400);
    await page.mouse.up();
    expect(await takeSeen(page)).toEqual(["point 63 47", "down Pointer", "point -9 80", "up Pointer"]);
  });

  test("it is in game pixels under a CSS zoom, and in full screen", async () => {
    const page = await lab.open({ viewport: { width: 840, height: 480 } });
    await page.evaluate(() => {
      document.body.innerHTML = `<div style="width:128px;height:96px;margin:10px;zoom:2"></div>`;
      return start({}, {}, document.querySelector("div"));
    });
    await page.mouse.move(20 + 10 * 4 + 3, 20 + 20 * 4 + 3);
    expect(await takeSeen(page)).toEqual(["point 10 20"]);
    await page.evaluate(() => player.root.requestFullscreen());
    await until(page, () => document.querySelector("canvas").getBoundingClientRect().height === 480);
    await page.mouse.move(100 + 63 * 10 + 9, 47 * 10);
    expect((await takeSeen(page)).at(-1)).toBe("point 63 47");
  });

  test("other buttons and the wheel are sent only if declared", async () => {
    const page = await open({ menu: ["PointerRight"], back: ["WheelUp"] });
    await page.mouse.move(5, 5);
    await page.mouse.down();
    await page.mouse.click(5, 5, { button: "right" });
    await page.mouse.click(5, 5, { button: "middle" });
    await page.mouse.up();
    expect(await takeSeen(page)).toEqual([
      "point 0 0",
      "down Pointer",
      "down PointerRight",
      "up PointerRight",
      "up Pointer",
    ]);
    await page.mouse.wheel(0, 100);
    await takeSeen(page).then((seen) => expect(seen).toEqual([]));
    await page.mouse.wheel(0, -100);
    await until(page, () => player.session.world.state.seen.length > 1);
    expect(await takeSeen(page)).toEqual(["down WheelUp", "up WheelUp"]);
  });
});

describe("pads", () => {
  test("buttons and a stick wake an idle game, a pad with few buttons is harmless, and unplugging releases", async () => {
    const page = await lab.open();
    await page.evaluate(async () => {
      window.pads = [null];
      navigator.getGamepads = () => pads;
      await start({
        buttons: { hop: ["PadA"], left: ["PadLeft"], pause: ["PadStart"] },
        update(state, { input, idle }) {
          state.seen.push(...input.events.map((event) => event.join(" ")));
          idle();
        },
      });
      pads.push({ buttons: [{ pressed: false }], axes: [0.4] });
      dispatchEvent(new Event("gamepadconnected"));
    });
    const seenAfter = async (change) => {
      await page.evaluate(change);
      await until(page, () => player.session.world.state.seen.length > 0);
      return takeSeen(page);
    };
    expect(await seenAfter("pads[1].buttons[0].pressed = true")).toEqual(["down PadA"]);
    expect(await seenAfter("pads[1].axes[0] = -0.6")).toEqual(["down PadLeft"]);
    expect(await seenAfter("pads[1].axes[0] = -0.45; pads[1].buttons[0].pressed = false")).toEqual([
      "up PadA",
    ]);
    expect(await seenAfter("pads.pop(); dispatchEvent(new Event('gamepaddisconnected'))")).toEqual([
      "up PadLeft",
    ]);
  });

  test("a frame that is not allowed pads still plays", async () => {
    const page = await lab.open();
    await page.evaluate(() => {
      navigator.getGamepads = () => {
        throw new DOMException("not allowed", "SecurityError");
      };
      return start({ buttons: { hop: ["PadA", "Space"] } });
    });
    await page.keyboard.press("Space");
    expect(await takeSeen(page)).toEqual(["down Space", "up Space"]);
  });
});

describe("touch pad", () => {
  const BUTTONS = { west: ["ArrowLeft"], east: ["PadRight"], north: ["PadUp"], hop: ["PadA"], debug: ["F2"] };
  const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const boxOf = (page, place) => page.locator(`[data-place=${place}]`).boundingBox();
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

  test.each([
    [390, 700],
    [700, 330],
  ])("two thumbs press and slide on a %d×%d phone", async (width, height) => {
    const page = await open(BUTTONS, phone(width, height));
    const device = await page.context().newCDPSession(page);
    const touch = async (type, ...points) => {
      await device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((at, id) => ({ ...at, id })),
      });
      return takeSeen(page);
    };
    expect(await page.locator("[data-place]").count()).toBe(4);
    const [left, right, up, a] = await Promise.all(
      ["left", "right", "up", "a"].map((place) => boxOf(page, place).then(middle)),
    );
    expect(await touch("touchStart", left)).toEqual(["down @west"]);
    expect(await touch("touchStart", left, a)).toEqual(["down @hop"]);
    expect(await touch("touchMove", { x: right.x, y: up.y }, a)).toEqual([
      "up @west",
      "down @east",
      "down @north",
    ]);
    expect((await touch("touchEnd")).sort()).toEqual(["up @east", "up @hop", "up @north"]);
  });

  test("held upright, it lies below the picture, where a tap is still the pointer", async () => {
    const page = await open(BUTTONS, phone(384, 560));
    const picture = await page.locator("canvas").boundingBox();
    expect(picture.width).toBe(384);
    expect((await boxOf(page, "up")).y).toBeGreaterThan(picture.y + picture.height);
    await page.touchscreen.tap(63, picture.y + 33);
    expect(await takeSeen(page)).toEqual(["point 10 5", "down Pointer", "up Pointer"]);
  });

  test("it is absent with a mouse, and when turned off until the game asks for one", async () => {
    expect(await (await open(BUTTONS)).locator("[data-place]").count()).toBe(0);
    const page = await lab.open(phone(390, 700));
    await page.evaluate((buttons) => start({ buttons, touchPad: false }), BUTTONS);
    expect(await page.locator("[data-place]").count()).toBe(0);
    await page.evaluate(() => player.session.requests.push({ type: "touch-pad", pad: { b: "hop" } }));
    await page.locator("[data-place=b]").tap();
    expect(await takeSeen(page)).toEqual(["down @hop", "up @hop"]);
  });
});

test("a replay replaces the devices, and pauses at its end", async () => {
  const page = await lab.open();
  await page.evaluate(() => {
    window.length_ = Infinity;
    const input = (tick) => (tick >= length_ ? undefined : tick === 1 ? [["down", "KeyA"]] : []);
    return start({ buttons: { any: ["KeyA", "Space"] } }, { input });
  });
  await page.keyboard.press("Space");
  await page.mouse.click(9, 9);
  await page.evaluate("length_ = player.session.world.tick + 3");
  await until(page, () => player.paused && player.session.world.tick === length_);
  expect(await takeSeen(page)).toEqual(["down KeyA"]);
});
