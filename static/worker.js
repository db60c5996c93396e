// Starts Python in the coach's worker. The first message gives the addresses of the runtime and the app.
onmessage = async ({ data: { interpreter, app } }) => {
  const early = [];
  onmessage = (event) => early.push(event);
  try {
    const archive = fetch(app).then(({ body }) =>
      new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
    // Left to itself, Pyodide reads its folder from a stack trace, and brackets in the path mislead it.
    const indexURL = new URL(".", interpreter).href;
    const pyodide = await (await import(interpreter)).loadPyodide({ indexURL });
    pyodide.FS.writeFile("patience.zip", new Uint8Array(await archive));
    pyodide.pyimport("sitecustomize").mount("patience.zip");
    pyodide.pyimport("patience.web.worker").main();
  } catch (error) {
    return reportError(error);
  }
  for (const event of early) onmessage(event);
};
