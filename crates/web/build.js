// Bundles ui/ into dist/. With --check it writes nothing, and fails if dist/ is out of date.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const checking = process.argv.includes("--check");

const installed = (path) => readFileSync(`node_modules/${path}`, "utf8");

/** The notices that the bundled libraries' licences ask for. */
const credits = [
  "Sixfold's board, under MIT OR Apache-2.0. It includes:",
  `Preact. ${installed("preact/LICENSE")}`,
  `Preact Signals. ${installed("@preact/signals/LICENSE")}`,
  "Connect (The Connect Authors) and Protobuf-ES (Buf Technologies, Inc.), under Apache-2.0:",
  "https://www.apache.org/licenses/LICENSE-2.0. Protobuf-ES has code under this notice:",
  installed("@bufbuild/protobuf/dist/esm/wire/varint.js").match(/^(\/\/.*\n)+/)[0],
].join("\n");

const { outputFiles = [] } = await build({
  entryPoints: [
    { in: "ui/main.tsx", out: "board" },
    { in: "ui/styles/index.css", out: "board" },
    "ui/index.html",
    "ui/icon.svg",
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  banner: { js: `/*!\n${credits}*/` },
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  outdir: "dist",
  write: !checking,
});

for (const { path, contents } of outputFiles) {
  if (!readFileSync(path).equals(contents)) {
    console.error(`${path} is stale: run \`npm run build\` in crates/web`);
    process.exitCode = 1;
  }
}
