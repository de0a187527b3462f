/** Top row first. A folder imports only from the rows below its own. */
const layers = [
  ["cli"],
  ["node", "web"],
  ["check"],
  ["novel"],
  ["text", "effects", "tiles"],
  ["game"],
  ["gfx", "script"],
  ["kernels", "math", "formats"],
];

const layerRules = layers.flatMap((row, depth) =>
  row.flatMap((folder) => {
    const barred = layers
      .slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    return {
      name: `${folder}-imports-only-lower-layers`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: `^src/(${barred.join("|")})/` },
    };
  }),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: "only-the-node-host-touches-node",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(cli|node)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
