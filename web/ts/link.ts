/** The fragment of a share link: `v1.`, then base64url of zlib-compressed JSON. */

const FORMAT = "v1";
/** Firefox refuses longer addresses. */
const MOST_CHARACTERS = 1_000_000;
const MOST_BYTES = 40 << 20;

async function through(bytes: BlobPart, transform: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_BYTES) throw new RangeError("This link is too large: it holds more than the limit of 32 MB.");
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}

export async function pack(snapshot: unknown): Promise<string> {
  const packed = await through(JSON.stringify(snapshot), new CompressionStream("deflate"));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  const payload = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (payload.length > MOST_CHARACTERS) {
    throw new RangeError("This is too large for a link. Put the YAML on a web server, and link to it with ?src=.");
  }
  return `${FORMAT}.${payload}`;
}

export async function unpack(fragment: string): Promise<object> {
  const [format, payload = ""] = fragment.split(".");
  if (format !== FORMAT) throw new Error("This link comes from a newer release of the playground.");
  try {
    // A link that was copied from a page may have been broken across lines.
    const binary = atob(
      payload
        .replace(/%(20|0A|0D)/gi, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return JSON.parse(await (await through(bytes, new DecompressionStream("deflate"))).text());
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error("This link is cut off or damaged. Copy the whole of it and try again.");
  }
}
