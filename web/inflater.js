// A worker that inflates zlib streams, so that the page's own thread is free to start the runtime.

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function inflate(packed) {
  const { body } = new Response(typeof packed === "string" ? fromBase64(packed) : packed);
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

onmessage = ({ data, ports: [port] }) =>
  inflate(data).then(
    (bytes) => port.postMessage({ bytes }, [bytes]),
    (error) => port.postMessage({ error: `${error}` }),
  );
