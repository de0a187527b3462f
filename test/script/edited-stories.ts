/** Random stories whose every line has an identity, and the edits that an author makes to them. */

const STOCK = [
  "…",
  "Yes.",
  "No.",
  "I see.",
  "She said nothing.",
  "The rain went on.",
  "ann: Really?",
  "bo: Really?",
];
const WORDS =
  "lamp river cold window letter harbour slowly never gate paper bright under seven quiet door salt".split(
    " ",
  );

export class Draft {
  files = [
    { name: "main.story", scenes: [] },
    { name: "two.story", scenes: [] },
    { name: "part/three.story", scenes: [] },
  ];

  /** `repeated` is the share of lines that come from a small stock. */
  constructor(random, repeated) {
    Object.assign(this, { random, repeated });
    const scenes = Array.from({ length: 7 }, (_, index) => ({ label: `s${index}`, body: [] }));
    const [chain, subs] = [scenes.slice(0, 5), scenes.slice(5)];
    for (const scene of subs) Object.assign(scene, { body: this.block(1, []), exit: null });
    for (const [index, scene] of chain.entries())
      Object.assign(scene, { body: this.block(0, subs), exit: chain[index + 1] ?? "end" });
    for (const scene of scenes) this.files[random.int(0, 1)].scenes.push(scene);
    this.first = chain[0];
  }

  sentence() {
    return `${Array.from({ length: this.random.int(3, 7) }, () => this.random.pick(WORDS)).join(" ")}.`;
  }

  line() {
    return { text: this.random.float() < this.repeated ? this.random.pick(STOCK) : this.sentence() };
  }

  option(depth, subs) {
    return { text: this.sentence(), body: this.block(depth, subs) };
  }

  block(depth, subs) {
    const { random } = this;
    return Array.from({ length: depth === 0 ? random.int(10, 24) : random.int(1, 6) }, () => {
      const roll = depth < 2 ? random.float() : 1;
      if (roll < 0.07)
        return { options: Array.from({ length: random.int(2, 3) }, () => this.option(depth + 1, subs)) };
      if (roll < 0.11)
        return {
          test: `n % ${random.int(2, 4)} == 0`,
          arms: [0, 1].map(() => ({ body: this.block(depth + 1, subs) })),
        };
      if (roll < 0.16 && subs.length > 0) return { call: random.pick(subs) };
      return roll < 0.24 ? { command: `#set n += ${random.int(1, 3)}` } : this.line();
    });
  }

  scenes() {
    return this.files.flatMap((file) => file.scenes);
  }

  blocks(body) {
    return [
      body,
      ...body.flatMap((node) => (node.options ?? node.arms ?? []).flatMap((arm) => this.blocks(arm.body))),
    ];
  }

  sceneOf(node) {
    return this.scenes().find((scene) => this.blocks(scene.body).some((block) => block.includes(node)));
  }

  /** A line's block, and how it and the lines on either side of it read, but for a correction. */
  settingOf(node) {
    const block = this.blocks(this.sceneOf(node).body).find((one) => one.includes(node));
    const index = block.indexOf(node);
    const reading = (one) => one?.original ?? one?.text ?? one?.call ?? one;
    return [block, ...[node, block[index - 1], block[index + 1]].map(reading)];
  }

  /** The scripts, and the node that each `file:line` came from. */
  render() {
    const origins = new Map();
    const scripts = this.files.map(({ name, scenes }, index) => {
      const lines =
        index === 0
          ? ['#character ann, "Ann"', '#character bo, "Bo"', "#var n = 0", `#jump ${this.first.label}`]
          : [];
      const write = (node) => {
        origins.set(`${name}:${lines.length + 1}`, node);
        if (node.options) {
          lines.push("#select");
          for (const { text, body } of node.options) lines.push(`> ${text}`) && body.forEach(write);
        } else if (node.arms) {
          for (const [arm, { body }] of node.arms.entries())
            lines.push(arm === 0 ? `#if ${node.test}` : "#else") && body.forEach(write);
        }
        lines.push(node.text ?? node.command ?? (node.call ? `#call ${node.call.label}` : "#end"));
      };
      for (const { label, body, exit } of scenes) {
        lines.push(`*${label}`);
        body.forEach(write);
        lines.push(exit === null ? "#return" : exit === "end" ? "#ending done" : `#jump ${exit.label}`);
      }
      return [name, lines.join("\n")];
    });
    return { scripts: Object.fromEntries(scripts), origins };
  }

  /** One edit, most often in the scene of one of `kept`, and half of those in its very block. They all survive. */
  edit(kept) {
    const { random } = this;
    const focus = random.pick(kept);
    const scene = random.float() < 0.8 ? this.sceneOf(focus) : random.pick(this.scenes());
    const blocks = this.blocks(scene.body);
    const block = (random.float() < 0.5 && blocks.find((one) => one.includes(focus))) || random.pick(blocks);
    const spot = (list) => random.int(0, list.length);
    const holdsKept = (body) => this.blocks(body).some((one) => kept.some((node) => one.includes(node)));
    const choices = blocks.flat().filter((node) => node.options);
    const options = choices.length > 0 ? random.pick(choices).options : [];
    const move = (list, to = list) => {
      const moved = list.splice(spot(list), 1);
      to.splice(spot(to), 0, ...moved);
    };
    const remove = (list, needed) => {
      const index = spot(list);
      if (list.length > 1 && list[index] && !needed(list[index])) list.splice(index, 1);
    };
    const edits = [
      () => block.splice(spot(block), 0, ...Array.from({ length: random.int(1, 3) }, () => this.line())),
      () => remove(block, (node) => holdsKept([node])),
      () => move(block),
      () => options.splice(spot(options), 0, this.option(2, [])),
      () => remove(options, (option) => holdsKept(option.body)),
      () => move(options),
      () => {
        const [node] = kept;
        if (node.original || !(node.text?.length > 3)) return;
        const index = random.int(node.text.indexOf(":") + 2, node.text.length - 2);
        Object.assign(node, {
          original: node.text,
          text: `${node.text.slice(0, index)}q${node.text.slice(index + random.int(0, 1))}`,
        });
      },
      () => Object.assign(scene, { label: `${random.pick(WORDS)}_${random.int(0, 1e6)}` }),
      () => {
        for (const file of this.files) file.scenes = file.scenes.filter((one) => one !== scene);
        const { scenes } = random.pick(this.files);
        scenes.splice(spot(scenes), 0, scene);
      },
    ];
    random.pick(edits)();
  }
}
