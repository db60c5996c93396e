// A .pack file is gzipped. The service worker inflates its copy once, so that no return visit has to.
export const unpacked = (response) =>
  response.ok && !response.headers.has("Patience-Unpacked")
    ? new Response(response.body.pipeThrough(new DecompressionStream("gzip")))
    : response;
