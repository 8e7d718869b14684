// node precompile.cjs FOLDER: takes the loader's steps in the site's Pyodide, then runs precompile.py.
const fs = require("node:fs");
const [folder, wheel] = process.argv.slice(2);

(async () => {
  const { loadPyodide } = require(`${folder}/pyodide/pyodide.js`);
  // Tracebacks keep their lines. Their columns would be a sixth of the bytecode.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: `${folder}/pyodide/`, env });
  for (const name of ["in", "out"]) {
    pyodide.FS.mkdir(`/${name}`);
    pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: `${folder}/${name}` }, `/${name}`);
  }
  await pyodide.loadPackage(`${folder}/${wheel}`);
  pyodide.runPython(fs.readFileSync(`${folder}/pyxel/import_hook.py`, "utf8"));
  pyodide.runPython("sys.meta_path.pop(0)");
  pyodide.runPython(fs.readFileSync(`${__dirname}/precompile.py`, "utf8"));
})().catch((error) => {
  console.error(`${error}`.trim().split("\n").pop());
  process.exit(1);
});
